package format

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A diagram is one XR as boxes and arrows, in no particular language. Arrows lead from what is deleted first.
type diagram struct {
	id, title string
	boxes     []box
	arrows    []arrow
}

type box struct {
	id    string
	lines []string
	look  look
}

// A look is how a box stands out. Its lines say the same in words.
type look struct{ fill, stroke string }

type arrow struct {
	from, to string
	// label has a line in each item.
	label  []string
	dashed bool
}

// maxLabelled is the most arrows that get sentences. Past it they take more room than the boxes, so each has only the word for its need.
const maxLabelled = 20

// Directions, which Mermaid and Graphviz spell alike.
const (
	downwards = "TB"
	sideways  = "LR"
)

// direction is downwards, unless a wave has too many boxes for a row. Boxes are wide, so they stack better.
func direction(r report.Report) string {
	const maxRow = 5
	widths := map[int]int{}
	for _, x := range r.XRs {
		for _, res := range x.Resources {
			if widths[res.Wave]++; widths[res.Wave] > maxRow {
				return sideways
			}
		}
	}
	return downwards
}

func diagrams(r report.Report) []diagram {
	blocking := map[object.ID]report.Cause{}
	for _, b := range r.Blockers {
		blocking[b.ID()] = b.Cause
	}
	all := make([]diagram, len(r.XRs))
	for i, x := range r.XRs {
		d := diagram{id: "xr" + strconv.Itoa(i), title: x.String()}
		ids := make(map[string]string, len(x.Resources))
		for j, res := range x.Resources {
			// Names never become identifiers, where they could be keywords.
			ids[res.Key] = d.id + "r" + strconv.Itoa(j)
			d.boxes = append(d.boxes, newBox(ids[res.Key], res, blocking[res.ID()]))
			if res.Within != "" {
				d.arrows = append(d.arrows, arrow{from: ids[res.Within], to: ids[res.Key], label: []string{"composes"}, dashed: true})
			}
		}
		for _, e := range x.Edges {
			a := arrow{from: ids[e.By], to: ids[e.Of], dashed: e.Strength == evidence.Presumed.String()}
			if a.label = strings.Fields(strings.ToLower(string(e.Need))); len(x.Edges) <= maxLabelled {
				a.label = arrowLabel(e)
			}
			d.arrows = append(d.arrows, a)
		}
		all[i] = d
	}
	return all
}

func newBox(id string, r report.Resource, blocking report.Cause) box {
	b := box{id: id, lines: []string{report.Name(r.Key), report.Name(r.Kind)}}
	switch {
	case blocking != "":
		b.lines, b.look = append(b.lines, "root blocker"), look{"#fde0dd", "#c62828"}
	case r.Outside:
		b.lines, b.look = append(b.lines, "in another XR"), look{"#eeeeee", "#757575"}
	case r.Fate == catalog.Orphaned, r.Fate == report.Protected:
		b.lines, b.look = append(b.lines, strings.ToLower(string(r.Fate))), look{"#fff3cd", "#b8860b"}
	}
	return b
}

// arrowLabel says the need in short lines. An edge that has none is named by its evidence.
func arrowLabel(e report.Edge) []string {
	const width = 28
	var lines []string
	for word := range strings.FieldsSeq(report.Printable(cmp.Or(e.Why, string(e.Evidence)))) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
