// Package format writes a report for a terminal, a diff, a program or a diagram.
// Each format escapes names in its own way, so that they stay text.
package format

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

// JSON writes a report as it is.
func JSON[T any](w io.Writer, r T) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	// JSON allows some characters that steer a terminal.
	var b strings.Builder
	for _, c := range string(text) {
		if unicode.IsControl(c) && c != '\n' || unicode.Is(unicode.Bidi_Control, c) {
			fmt.Fprintf(&b, `\u%04x`, c)
		} else {
			b.WriteRune(c)
		}
	}
	_, err = fmt.Fprintln(w, b.String())
	return err
}

// Edges writes one sorted line for each edge. Where there are several XRs, each line starts with its own.
func Edges(w io.Writer, r report.Report) error {
	var lines []string
	for _, x := range r.XRs {
		prefix := ""
		if len(r.XRs) > 1 {
			prefix = x.String() + ": "
		}
		for _, e := range x.Edges {
			comment := strings.TrimSuffix(fmt.Sprintf("%s, %s: %s", e.Evidence, e.Field, e.Why), ": ")
			lines = append(lines, fmt.Sprintf("%s%s -> %s  # %s\n", prefix, report.Name(e.By), report.Name(e.Of), report.Printable(comment)))
		}
	}
	slices.Sort(lines)
	_, err := io.WriteString(w, strings.Join(lines, ""))
	return err
}
