package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
)

// A Summary is a Report of many XRs, with all that repeats said once.
type Summary struct {
	Live   bool    `json:"live,omitempty"`
	Totals Totals  `json:"totals"`
	Shapes []Shape `json:"shapes"`
	// Blockers and Problems have the most widespread first.
	Blockers []Repeated[Blocker] `json:"blockers,omitempty"`
	Problems []Repeated[Problem] `json:"problems,omitempty"`
}

// Totals count over all XRs.
type Totals struct {
	XRs       int `json:"xrs"`
	Resources int `json:"resources"`
	Usages    int `json:"usages"`
	// Lacking counts the Usages that the order takes, and the input lacks.
	Lacking   int `json:"lacking"`
	Destroyed int `json:"destroyed"`
	Orphaned  int `json:"orphaned"`
	Protected int `json:"protected"`
	// AtRisk counts the orphaned resources that may go with a destroyed one.
	AtRisk int `json:"atRisk"`
	// These count XRs.
	Deleting    int `json:"deleting"`
	Unprotected int `json:"unprotected"`
}

// A Shape is the XRs of one Composition that have the same kinds in the same order.
type Shape struct {
	Composition string `json:"composition,omitempty"`
	// These are of one XR.
	Resources int   `json:"resources"`
	Usages    int   `json:"usages"`
	Waves     int   `json:"waves"`
	XRs       []Ref `json:"xrs"`
}

// Repeated is something that several XRs have alike, as the first of them has it.
type Repeated[T any] struct {
	First T     `json:"first"`
	XRs   []Ref `json:"xrs"`
}

// Totals returns the counts of one XR.
func (x XR) Totals() Totals {
	t := Totals{XRs: 1, Usages: len(x.Edges)}
	for _, e := range x.Edges {
		t.Lacking += count(e.Usage == "")
	}
	for _, r := range x.Resources {
		if r.Within == "" && !r.Outside {
			t.Resources++
			t.Destroyed += count(r.Fate == catalog.Destroyed)
			t.Orphaned += count(r.Fate == catalog.Orphaned)
			t.Protected += count(r.Fate == Protected)
			t.AtRisk += count(len(r.MayGoWith) > 0)
		}
	}
	t.Deleting, t.Unprotected = count(x.State == XRDeleting || x.State == XRGone), count(len(x.Unprotected) > 0 || x.Error != "")
	return t
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (t *Totals) add(o Totals) {
	*t = Totals{
		t.XRs + o.XRs, t.Resources + o.Resources, t.Usages + o.Usages, t.Lacking + o.Lacking,
		t.Destroyed + o.Destroyed, t.Orphaned + o.Orphaned, t.Protected + o.Protected, t.AtRisk + o.AtRisk, t.Deleting + o.Deleting, t.Unprotected + o.Unprotected,
	}
}

// Waves returns how many waves the XR's deletion takes.
func (x XR) Waves() int {
	if len(x.Resources) == 0 {
		return 0
	}
	return x.Resources[len(x.Resources)-1].Wave
}

// Summary groups what the XRs have alike.
func (r Report) Summary() Summary {
	s := Summary{Live: r.Live}
	var (
		shapes   groups[Shape]
		problems groups[Problem]
		blockers groups[Blocker]
	)
	for _, x := range r.XRs {
		t, ref := x.Totals(), x.Ref
		ref.Key = ""
		s.Totals.add(t)
		if x.Error != "" {
			problems.add(likeness(ref, x.Error), Problem{Kind: Fatal, Message: "The function would fail: " + x.Error + "."}, ref)
			continue
		}
		shapes.add(x.shape(), Shape{Composition: x.Composition, Resources: t.Resources, Usages: t.Usages, Waves: x.Waves()}, ref)
		for _, p := range x.Unprotected {
			problems.add(likeness(ref, x.Composition, p.Message), p, ref)
		}
	}
	for _, b := range r.Blockers {
		blockers.add(likeness(b.XR, b.Key, b.Kind, string(b.Cause), b.Detail, b.LastError), b, b.XR)
	}
	for _, g := range shapes.sorted() {
		g.First.XRs = g.XRs
		s.Shapes = append(s.Shapes, g.First)
	}
	slices.SortStableFunc(s.Shapes, func(a, b Shape) int {
		return cmp.Or(strings.Compare(a.Composition, b.Composition), strings.Compare(a.XRs[0].Kind, b.XRs[0].Kind))
	})
	s.Problems, s.Blockers = problems.sorted(), blockers.sorted()
	return s
}

// shape goes by kinds, since keys and names may differ from one XR to the next.
func (x XR) shape() string {
	kindOf := make(map[string]string, len(x.Resources))
	parts := make([]string, 0, len(x.Resources)+len(x.Edges))
	for _, r := range x.Resources {
		kindOf[r.Key] = fmt.Sprint(r.Wave, r.ID().GroupKind)
		parts = append(parts, kindOf[r.Key])
	}
	for _, e := range x.Edges {
		parts = append(parts, kindOf[e.By]+kindOf[e.Of])
	}
	slices.Sort(parts)
	return strings.Join(append(parts, x.Composition, x.Kind), "\n")
}

// generatedSuffix ends the names that Crossplane and this function generate.
var generatedSuffix = regexp.MustCompile(`-[0-9a-f]{12}\b`)

// likeness is the same for texts that differ only in the names of their XRs.
func likeness(xr Ref, texts ...string) string {
	parts := snapshot.Around(generatedSuffix.ReplaceAllString(strings.Join(texts, "\n"), ""), generatedSuffix.ReplaceAllString(xr.Name, ""), xr.Namespace)
	return strings.Join(append(parts, xr.Kind), "\x00")
}

type groups[T any] struct {
	all   []Repeated[T]
	index map[string]int
}

func (g *groups[T]) add(key string, item T, xr Ref) {
	i, ok := g.index[key]
	if !ok {
		if g.index == nil {
			g.index = map[string]int{}
		}
		i, g.index[key] = len(g.all), len(g.all)
		g.all = append(g.all, Repeated[T]{First: item})
	}
	if xrs := g.all[i].XRs; len(xrs) == 0 || xrs[len(xrs)-1] != xr {
		g.all[i].XRs = append(g.all[i].XRs, xr)
	}
}

func (g *groups[T]) sorted() []Repeated[T] {
	return slices.SortedStableFunc(slices.Values(g.all), func(a, b Repeated[T]) int { return len(b.XRs) - len(a.XRs) })
}
