package evidence

import (
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// denials are the ignores expressions that apply to each resource.
type denials struct {
	ignores map[*inventory.Resource][]*expression
	count   int
}

// rules applies the input's rules, and the same from each resource's annotations.
func rules(s *scene) {
	for i, rule := range s.rules {
		where := fmt.Sprintf("rules[%d]", i)
		s.apply(where, s.expression(where, rule.Resource, true).resources, rule.Uses, rule.Ignores, true)
	}
	for _, r := range s.inv.Resources {
		annotations := r.Written().Object("metadata", "annotations")
		uses, ignores := annotations.String(v1beta1.AnnotationUses), annotations.String(v1beta1.AnnotationIgnores)
		// A nested resource's annotations name its own siblings.
		if uses+ignores != "" && r.Place != inventory.Nested {
			s.apply("annotation on "+r.String(), []*inventory.Resource{r}, config.SplitList(uses), config.SplitList(ignores), !r.Leaving)
		}
	}
}

// apply is not strict with what the user can no longer correct, such as a leaving resource's annotations.
func (s *scene) apply(where string, users []*inventory.Resource, uses, ignores []string, strict bool) {
	if s.denials.ignores == nil {
		s.denials.ignores = map[*inventory.Resource][]*expression{}
	}
	for _, source := range ignores {
		e := s.expression(where, source, strict)
		if s.denials.count += len(users); s.denials.count > MaxEdges {
			s.fail(errors.Errorf("%s: ignores applies more often than the limit of %d edges: narrow the rules", where, MaxEdges))
			return
		}
		for _, r := range users {
			s.denials.ignores[r] = append(s.denials.ignores[r], e)
		}
	}
	for _, source := range uses {
		used := s.expression(where, source, strict).resources
		for _, by := range users {
			if s.stopped() {
				return
			}
			for _, of := range used {
				s.settle(by, anySubject)
				s.addStated(Edge{By: by, Of: of, Strength: Stated, Field: where})
			}
		}
	}
}

// ignored says whether the user has denied an edge.
func (s *scene) ignored(by, of *inventory.Resource) bool {
	return len(s.denials.ignores) > 0 && s.denies(by, of.Top().Key)
}

func (s *scene) denies(by *inventory.Resource, name string) bool {
	denied := false
	// Each expression is tried, so that each learns whether it is used.
	for _, e := range s.denials.ignores[by.Top()] {
		denied = e.matches(name) || denied
	}
	return denied
}
