package evidence

import (
	"context"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// stated is what the user has written: rules, annotations and Usages.
type stated struct {
	expressions

	edges []Edge
	// protected has what those keep, which therefore needs to go on working.
	protected []*inventory.Resource
	// explained has the resources whose authors have said what they use.
	explained map[*inventory.Resource]bool
	ignores   map[*inventory.Resource][]*expression
	ignored   int
}

func readStated(ctx context.Context, inv *inventory.Inventory, cfg config.Config) (*stated, error) {
	s := &stated{
		expressions: expressions{resources: inv.Resources, cancelled: ctx.Err},
		explained:   map[*inventory.Resource]bool{}, ignores: map[*inventory.Resource][]*expression{},
	}
	s.readUsages(inv)
	if !cfg.Enabled(v1beta1.FeatureRules) {
		return s, nil
	}
	return s, s.readRules(inv, cfg.Rules)
}

// readUsages reads the Usages that are edges in themselves: the user's own,
// and those that record what a departing resource used. They cannot be
// disabled, since contradicting one would deadlock.
func (s *stated) readUsages(inv *inventory.Inventory) {
	for _, u := range inv.Usages {
		if u.Used == nil || (!u.Staying && !u.IsRecord()) {
			continue
		}
		if s.protected = append(s.protected, u.Used); u.User == nil {
			continue
		}
		e := Edge{By: u.User, Of: u.Used, Evidence: KindUsages, Rank: rank(KindUsages), Strength: Recorded, Field: text.Quote(u.Key)}
		if u.Staying {
			e.Strength, s.explained[u.User] = Stated, true
		} else if len(u.Used.Children) > 0 && !u.Used.Top().Partial {
			// It stands for an edge to some leaf, and must not outrank an edge from another.
			e.Strength = Presumed
		}
		s.add(e)
		if e.Usage = u; u.Blocks() && e.By != e.Of {
			s.edges = append(s.edges, e)
		}
	}
	for _, u := range inv.InnerUsages {
		if u.User != nil && u.Used != nil && u.User != u.Used {
			s.protected = append(s.protected, u.Used)
			s.edges = append(s.edges, Edge{By: u.User, Of: u.Used, Evidence: KindUsages, Rank: rank(KindUsages), Strength: Inherent, Field: "a Usage in " + u.User.Top().String()})
		}
	}
}

// readRules applies the input's rules, and the same from each resource's annotations.
func (s *stated) readRules(inv *inventory.Inventory, rules []v1beta1.Rule) error {
	for i, rule := range rules {
		where := fmt.Sprintf("rules[%d]", i)
		users, err := s.expression(where, rule.Resource, true)
		if err != nil {
			return err
		}
		if err := s.apply(where, users.resources, rule, true); err != nil {
			return err
		}
	}
	for _, r := range inv.Resources {
		annotations := r.Written().Object("metadata", "annotations")
		uses, ignores := annotations.String(v1beta1.AnnotationUses), annotations.String(v1beta1.AnnotationIgnores)
		// A nested resource's annotations name its own siblings.
		if uses+ignores == "" || r.Place == inventory.Nested {
			continue
		}
		rule := v1beta1.Rule{Uses: config.SplitList(uses), Ignores: config.SplitList(ignores)}
		if err := s.apply("annotation on "+r.String(), []*inventory.Resource{r}, rule, !r.Leaving); err != nil {
			return err
		}
	}
	return nil
}

// apply is not strict with what the user can no longer correct, such as a leaving resource's annotations.
func (s *stated) apply(where string, users []*inventory.Resource, rule v1beta1.Rule, strict bool) error {
	for _, source := range rule.Ignores {
		e, err := s.expression(where, source, strict)
		if err != nil {
			return err
		}
		if s.ignored += len(users); s.ignored > MaxEdges {
			return errors.Errorf("%s: ignores applies more often than the limit of %d edges: narrow the rules", where, MaxEdges)
		}
		for _, r := range users {
			s.ignores[r] = append(s.ignores[r], e)
		}
	}
	for _, source := range rule.Uses {
		used, err := s.expression(where, source, strict)
		if err != nil {
			return err
		}
		if err := s.addRule(where, users, used.resources); err != nil {
			return err
		}
	}
	return s.cancelled()
}

func (s *stated) addRule(where string, users, used []*inventory.Resource) error {
	if len(users) == 0 || len(used) == 0 {
		return nil
	}
	s.protected = append(s.protected, used...)
	for _, by := range users {
		s.explained[by] = true
		for _, of := range used {
			s.add(Edge{By: by, Of: of, Evidence: v1beta1.FeatureRules, Rank: rank(v1beta1.FeatureRules), Strength: Stated, Field: where})
			if len(s.edges) > MaxEdges {
				return errors.Errorf("%s finds more than the limit of %d edges: narrow the rules, or split the XR", v1beta1.FeatureRules, MaxEdges)
			}
		}
	}
	return nil
}

// add adds an edge that the user wrote. A composed XR that is deleted in the
// background vanishes before its children, so they stand in for it.
func (s *stated) add(e Edge) {
	// The user can no longer correct what a leaving resource says, so it must not be fatal.
	if e.By.Leaving {
		e.Strength = max(e.Strength, Recorded)
	}
	if e.By == e.Of {
		return
	}
	for _, e.By = range e.By.Leaves() {
		if e.By != e.Of {
			s.edges = append(s.edges, e)
		}
	}
}

// denies says whether the user has said that a resource does not use what has a name.
func (s *stated) denies(by *inventory.Resource, name string) bool {
	denied := false
	// Each expression is tried, so that each learns whether it is used.
	for _, e := range s.ignores[by.Top()] {
		denied = e.matches(name) || denied
	}
	return denied
}

// appendAllowed appends what is left of a use once the user's denials are taken out.
func (s *stated) appendAllowed(uses []use, u use) []use {
	if len(s.ignores) == 0 {
		return append(uses, u)
	}
	rest := u
	rest.by = nil
	for _, by := range u.by {
		denied := func(of *index.Subject) bool { return s.denies(by.Resource, of.Resource.Top().Key) }
		if s.ignores[by.Resource.Top()] == nil || !slices.ContainsFunc(u.of, denied) {
			rest.by = append(rest.by, by)
			continue
		}
		own := u
		if own.by, own.of = by.Alone(), slices.DeleteFunc(slices.Clone(u.of), denied); len(own.of) > 0 {
			uses = append(uses, own)
		}
	}
	if len(rest.by) > 0 {
		uses = append(uses, rest)
	}
	return uses
}
