package format

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

// Mermaid writes a flowchart.
func Mermaid(to io.Writer, r report.Report) error {
	w := bufio.NewWriter(to)
	flow := direction(r)
	if flow == sideways {
		// With the default spacing, long arrows run behind boxes.
		fmt.Fprintln(w, `%%{init: {"flowchart": {"rankSpacing": 200, "nodeSpacing": 30, "padding": 8, "wrappingWidth": 400}}}%%`)
	}
	fmt.Fprintln(w, "flowchart", flow)
	for _, d := range diagrams(r) {
		if len(r.XRs) == 1 {
			mermaidBody(w, d, "  ")
			continue
		}
		fmt.Fprintf(w, "  subgraph %s[%s]\n    direction %s\n", d.id, mermaidText(d.title), flow)
		mermaidBody(w, d, "    ")
		fmt.Fprintln(w, "  end")
	}
	return w.Flush()
}

func mermaidBody(w io.Writer, d diagram, indent string) {
	for _, b := range d.boxes {
		fmt.Fprintf(w, "%s%s[%s]\n", indent, b.id, mermaidText(b.lines...))
		if b.look != (look{}) {
			fmt.Fprintf(w, "%sstyle %s fill:%s,stroke:%s,color:#000\n", indent, b.id, b.look.fill, b.look.stroke)
		}
	}
	for _, a := range d.arrows {
		line := "-->"
		if a.dashed {
			line = "-.->"
		}
		if len(a.label) > 0 {
			line += "|" + mermaidText(a.label...) + "|"
		}
		fmt.Fprintf(w, "%s%s %s %s\n", indent, a.from, line, a.to)
	}
}

// mermaidText writes nearly all punctuation as entities, since a label is read as Markdown and as HTML.
func mermaidText(lines ...string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		var b strings.Builder
		for at, c := range line {
			// A statement's keyword and its argument are recognised even inside a label.
			keyword := c == ' ' && strings.HasSuffix(line[:at], "direction")
			if unicode.IsLetter(c) || unicode.IsDigit(c) || (at > 0 && !keyword && strings.ContainsRune("-/ ", c)) {
				b.WriteRune(c)
			} else {
				fmt.Fprintf(&b, "#%d;", c)
			}
			// Formulas, icons and line breaks are looked for after entities are decoded, so an invisible joiner splits them.
			if strings.ContainsRune(`$:\`, c) {
				b.WriteString("#8288;")
			}
		}
		escaped[i] = b.String()
	}
	return `"` + strings.Join(escaped, "<br>") + `"`
}
