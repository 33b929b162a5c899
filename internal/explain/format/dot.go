package format

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

// Dot writes a Graphviz graph.
func Dot(to io.Writer, r report.Report) error {
	// Graphviz reads entities and backslash escapes in any label.
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)
	quote := func(lines ...string) string { return `"` + escape.Replace(strings.Join(lines, "\n")) + `"` }

	w := bufio.NewWriter(to)
	fmt.Fprintf(w, `digraph {
  graph [fontname="Helvetica", color="#999999", style=rounded, rankdir=%s, ranksep=0.6, nodesep=0.2]
  node [fontname="Helvetica", fontsize=11, shape=box, style="rounded,filled", fillcolor="#eef2ff"]
  edge [fontname="Helvetica", fontsize=9, color="#555555"]
`, direction(r))
	for _, d := range diagrams(r) {
		fmt.Fprintf(w, "  subgraph cluster_%s {\n    label=%s\n", d.id, quote(d.title))
		for _, b := range d.boxes {
			attributes := "label=" + quote(b.lines...)
			if b.look != (look{}) {
				attributes += fmt.Sprintf(", fillcolor=%q, color=%q", b.look.fill, b.look.stroke)
			}
			fmt.Fprintf(w, "    %s [%s]\n", b.id, attributes)
		}
		for _, a := range d.arrows {
			var attributes []string
			if len(a.label) > 0 {
				attributes = append(attributes, "label="+quote(" "+strings.Join(a.label, "\n ")))
			}
			if a.dashed {
				attributes = append(attributes, "style=dashed")
			}
			fmt.Fprintf(w, "    %s -> %s [%s]\n", a.from, a.to, strings.Join(attributes, ", "))
		}
		fmt.Fprintln(w, "  }")
	}
	fmt.Fprintln(w, "}")
	return w.Flush()
}
