package audit

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

// A Report is the result of an audit. It is also the JSON output, which docs/audit.md documents.
type Report struct {
	Compositions []Composition `json:"compositions"`
	Totals       Totals        `json:"totals"`
}

// Totals count findings by their verdict.
type Totals struct {
	Inferred int `json:"inferred"`
	Missing  int `json:"missing"`
	Reversed int `json:"reversed"`
	Keep     int `json:"keep"`
	// Lines is about how many lines of YAML can go, once the rules are pasted.
	Lines int `json:"linesThatCanGo"`
}

// A Composition has the findings of all its XRs, merged.
type Composition struct {
	// Name is empty where the input does not tell, and Kind too for what belongs to no XR.
	Name     string       `json:"name,omitempty"`
	Kind     string       `json:"kind,omitempty"`
	XRs      []report.Ref `json:"xrs,omitempty"`
	Findings []Finding    `json:"findings"`
	// Rules are the step's own and the new ones together. They are empty where no new one is needed.
	Rules  []v1beta1.Rule `json:"rules,omitempty"`
	Totals Totals         `json:"totals"`
	Notes  []string       `json:"notes,omitempty"`
}

// A Source is a way to write an order.
type Source string

// Sources.
const (
	SourceUsage     Source = "Usage"
	SourceSequencer Source = "Sequencer"
)

// A Finding is about one Usage, or one rule of function-sequencer.
type Finding struct {
	Source Source `json:"source"`
	// Name is a Usage's composition resource name, or a rule's step and position.
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	// Detail says why it must be kept.
	Detail string  `json:"detail,omitempty"`
	Orders []Order `json:"orders,omitempty"`
}

// An Order is what its author wrote of two resources: By must be gone before Of's deletion starts.
type Order struct {
	By      string  `json:"by"`
	Of      string  `json:"of"`
	Verdict Verdict `json:"verdict"`
	// Path has the keys by which the function leads from By to Of, or the other way where it is reversed.
	Path []string `json:"path,omitempty"`
	// Detail has the evidence for the path.
	Detail string `json:"detail,omitempty"`
	// Obstacle says why the order does not hold even with the new rules.
	Obstacle string `json:"obstacle,omitempty"`
	// XR is the first in which it was found.
	XR report.Ref `json:"xr"`
}

// A Verdict says what becomes of an order once its Usage is taken out.
type Verdict string

// Verdicts.
const (
	Inferred Verdict = "Inferred"
	Keep     Verdict = "Keep"
	Missing  Verdict = "Missing"
	Reversed Verdict = "Reversed"
)

// severity is higher for a verdict that needs attention sooner.
func (v Verdict) severity() int { return slices.Index([]Verdict{Inferred, Keep, Missing, Reversed}, v) }

func worse(a, b Verdict) Verdict {
	if b.severity() > a.severity() {
		return b
	}
	return a
}

// String counts the verdicts.
func (t *Totals) String() string {
	return fmt.Sprintf("%d inferred, %d missing, %d reversed, %d to keep", t.Inferred, t.Missing, t.Reversed, t.Keep)
}

func (t *Totals) count(v Verdict) {
	*map[Verdict]*int{Inferred: &t.Inferred, Missing: &t.Missing, Reversed: &t.Reversed, Keep: &t.Keep}[v]++
}

func (t *Totals) add(other Totals) {
	*t = Totals{t.Inferred + other.Inferred, t.Missing + other.Missing, t.Reversed + other.Reversed, t.Keep + other.Keep, t.Lines + other.Lines}
}
