package audit

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const sequencerGroup = "sequencer.fn.crossplane.io"

// sequences returns the rules of the function-sequencer steps in a pipeline.
func sequences(x *snapshot.XR, steps []object.Object) ([]*statement, error) {
	var all []*statement
	for _, step := range steps {
		input := step.Object("input")
		if input.Ref().Group != sequencerGroup {
			continue
		}
		// The first rule that orders deletion also counts the line that switches that on.
		switchLine := 1
		for i, rule := range input.List("rules") {
			s := &statement{source: SourceSequencer, name: fmt.Sprintf("%s/rules[%d]", step.String("step"), i)}
			all = append(all, s)
			// A rule's condition does not matter: it skips only the order of creation.
			if !input.Bool("enableDeletionSequencing") || object.Of(rule).Bool("createOnly") {
				s.keep = "It orders only creation, which this function leaves alone."
				continue
			}
			if err := s.follow(x, object.Of(rule)); err != nil {
				return nil, errors.Wrapf(err, "function-sequencer's %s", report.Name(s.name))
			}
			s.lines, switchLine = switchLine, 0
			if object.Of(rule).Bool("deleteOnly") {
				s.lines += linesOf(object.Of(rule))
			}
		}
	}
	return all, nil
}

// follow pairs each resource of a sequence with each of those just before it. Where
// an expression matches nothing, function-sequencer does not join its neighbours.
func (s *statement) follow(x *snapshot.XR, rule object.Object) error {
	var (
		earlier     []*snapshot.Item
		earlierText expression
	)
	for _, v := range rule.List("sequence") {
		written := v.GetStringValue()
		pattern, err := regexp.Compile(anchored(written))
		if err != nil {
			return errors.Wrapf(err, "bad expression %s", report.Name(written))
		}
		var later []*snapshot.Item
		for _, it := range x.Resources {
			if !it.Dropped && pattern.MatchString(it.Key) {
				later = append(later, it)
			}
		}
		if len(later) == 0 {
			s.unmatched = append(s.unmatched, written)
		}
		general := &link{resource: translate(written), other: earlierText}
		for _, by := range later {
			for _, of := range earlier {
				if by != of {
					s.pairs = append(s.pairs, &pair{by: by.ID, of: of.ID, general: general})
				}
			}
		}
		earlier, earlierText = later, general.resource
	}
	return nil
}

// anchored returns the expression that function-sequencer compiles. It adds
// no anchor where either is written, and no group: a|b also matches "ax" and "xb".
func anchored(written string) string {
	if strings.HasPrefix(written, "^") || strings.HasSuffix(written, "$") {
		return written
	}
	return "^" + written + "$"
}

// translate returns the plainest expression of ours that matches what one of function-sequencer's does.
func translate(written string) expression {
	theirs := anchored(written)
	core, start := strings.CutPrefix(theirs, "^")
	core, end := strings.CutSuffix(core, "$")
	before, after, open, closing := ".*", ".*", "", ""
	if start {
		before, open = "", "^"
	}
	if end {
		after, closing = "", "$"
	}
	if !sameExpression(theirs, open+"(?:"+core+")"+closing) || !sameExpression("x"+core, "x(?:"+core+")") {
		return expression{text: ".*(?:" + theirs + ").*"}
	}
	return expression{text: before + core + after}
}

func sameExpression(a, b string) bool {
	first, errA := syntax.Parse(a, syntax.Perl)
	second, errB := syntax.Parse(b, syntax.Perl)
	return errA == nil && errB == nil && first.String() == second.String()
}

// generated says whether function-sequencer composed a Usage.
func generated(u snapshot.Usage) bool {
	return u.Body.String("spec", "reason") == "dependency" && strings.HasSuffix(u.Item.Name, "-dependency")
}
