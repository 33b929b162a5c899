package evidence

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Limits on what users write.
const (
	// MaxExpressions is the most distinct expressions, plain names aside, in rules and annotations.
	MaxExpressions = 500
	// MaxExpressionLength is in bytes.
	MaxExpressionLength = 512
)

// statements are what the user's rules and annotations say.
type statements struct {
	byKey       map[string][]*inventory.Resource
	expressions map[string]*expression
	compiled    int
	written     []writtenAt

	ignores map[*inventory.Resource][]*expression
	denials int
	// stated has the resources whose author has said what they use.
	stated  map[*inventory.Resource]bool
	covered map[gapKey]bool
}

type gapKey struct {
	resource *inventory.Resource
	subject  string
}

// An expression matches whole names. It also matches its own text, so that any name can be written as it is.
type expression struct {
	source    string
	pattern   *regexp.Regexp
	resources []*inventory.Resource
	used      bool
}

type writtenAt struct {
	*expression

	where string
}

func (e *expression) matches(name string) bool {
	if name == e.source || (e.pattern != nil && e.pattern.MatchString(name)) {
		e.used = true
		return true
	}
	return false
}

// rules applies the input's rules, and the same from each resource's annotations.
func rules(s *scene) {
	for i, rule := range s.rules {
		where := fmt.Sprintf("rules[%d]", i)
		s.apply(where, s.expression(where, rule.Resource, true).resources, rule.Uses, rule.Ignores)
	}
	for _, r := range s.inv.Resources {
		annotations := r.Written().Object("metadata", "annotations")
		uses, ignores := annotations.String(v1beta1.AnnotationUses), annotations.String(v1beta1.AnnotationIgnores)
		// A nested resource's annotations name its own siblings.
		if uses+ignores != "" && r.Place != inventory.Nested {
			s.apply("annotation on "+r.String(), []*inventory.Resource{r}, config.SplitList(uses), config.SplitList(ignores))
		}
	}
}

func (s *scene) apply(where string, users []*inventory.Resource, uses, ignores []string) {
	// What a leaving resource says can no longer be corrected.
	strict := len(users) == 0 || slices.ContainsFunc(users, func(r *inventory.Resource) bool { return !r.Leaving })
	for _, source := range ignores {
		e := s.expression(where, source, strict)
		if s.denials += len(users); s.denials > MaxEdges {
			s.fail(errors.Errorf("%s: ignores applies more often than the limit of %d edges: narrow the rules", where, MaxEdges))
			return
		}
		for _, r := range users {
			s.ignores[r] = append(s.ignores[r], e)
		}
	}
	for _, source := range uses {
		used := s.expression(where, source, strict).resources
		for _, by := range users {
			if s.stopped() {
				return
			}
			for _, of := range used {
				s.noteStated(by)
				s.addStated(Edge{By: by, Of: of, Strength: Stated, Field: where})
			}
		}
	}
}

// expression compiles an expression, and finds the resources that it matches.
func (s *scene) expression(where, source string, strict bool) *expression {
	if s.byKey == nil {
		s.byKey, s.expressions, s.ignores = map[string][]*inventory.Resource{}, map[string]*expression{}, map[*inventory.Resource][]*expression{}
		for _, r := range s.inv.Resources {
			if r.Place != inventory.Nested {
				s.byKey[r.Key] = append(s.byKey[r.Key], r)
			}
		}
	}
	e, ok := s.expressions[source]
	if !ok {
		var err error
		if e, err = s.compile(source); err != nil {
			if strict {
				s.fail(errors.Wrapf(err, "%s: bad expression %s", where, text.Quote(source)))
			}
			return e
		}
		s.expressions[source] = e
	}
	if strict {
		s.written = append(s.written, writtenAt{e, where})
	}
	return e
}

func (s *scene) compile(source string) (*expression, error) {
	e := &expression{source: source, resources: s.byKey[source], used: len(s.byKey[source]) > 0}
	if len(source) > MaxExpressionLength {
		return e, errors.Errorf("it is longer than the limit of %d bytes: write several", MaxExpressionLength)
	}
	if regexp.QuoteMeta(source) == source || s.stopped() {
		return e, nil
	}
	// Compiling it alone first keeps a stray parenthesis from escaping the anchors.
	if _, err := regexp.Compile(source); err != nil {
		if e.used {
			return e, nil
		}
		return e, err
	}
	if s.compiled++; s.compiled > MaxExpressions {
		return e, errors.Errorf("there are more than the limit of %d regular expressions: merge them, or write plain names", MaxExpressions)
	}
	pattern, err := regexp.Compile(`^(?:` + source + `)$`)
	if err != nil {
		return e, err
	}
	e.pattern, e.resources = pattern, nil
	for _, r := range s.inv.Resources {
		if r.Place != inventory.Nested && e.matches(r.Key) {
			e.resources = append(e.resources, r)
		}
	}
	return e, nil
}

// ignored says whether the user has denied an edge.
func (s *scene) ignored(by, of *inventory.Resource) bool {
	return len(s.ignores) > 0 && s.denies(by, of.Top().Key)
}

func (s *scene) denies(by *inventory.Resource, name string) bool {
	denied := false
	// Each expression is tried, so that each learns whether it is used.
	for _, e := range s.ignores[by.Top()] {
		denied = e.matches(name) || denied
	}
	return denied
}

func (s *scene) noteStated(r *inventory.Resource) {
	if s.stated == nil {
		s.stated = map[*inventory.Resource]bool{}
	}
	s.stated[r] = true
}

// settle closes a gap that later evidence has filled.
func (s *scene) settle(r *inventory.Resource, subject string) {
	if s.covered == nil {
		s.covered = map[gapKey]bool{}
	}
	s.covered[gapKey{r, subject}] = true
}

func (s *scene) settled(g Gap) bool {
	return s.denies(g.Resource, g.Subject) || s.stated[g.Resource] || s.covered[gapKey{g.Resource, g.Subject}]
}

func (s *scene) unmatched() []string {
	var names []string
	for _, w := range s.written {
		if !w.used {
			names = append(names, text.Quote(w.source)+" in "+w.where)
		}
	}
	return names
}
