// Package explain is the explain subcommand. It runs the function's stages on
// files, and says what is deleted in what order, and what a deletion waits for.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Command is the subcommand's flags, for kong.
type Command struct {
	load.Flags

	Output   string `default:"text" enum:"text,edges,json,mermaid,dot" help:"One of text, edges, json, mermaid and dot." short:"o"`
	Resource string `help:"Tell why this resource cannot go yet, and what must go first." placeholder:"NAME" short:"r"`
	Summary  bool   `help:"Give totals, a line for each Composition and shape, and then only the problems."`
	Strict   bool   `help:"Exit with 2 where something is unprotected, and say why on standard error."`
}

// Run explains to standard output.
func (c *Command) Run() error {
	return report.PrintableError(c.run(context.Background(), os.Stdin, os.Stdout, os.Stderr, format.Detect(os.Stdout)))
}

func (c *Command) run(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, t format.Terminal) error {
	if c.Summary && (c.Resource != "" || (c.Output != "text" && c.Output != "json")) {
		return errors.New("--summary is only for text and json, and not for one --resource")
	}
	s, err := c.Load(ctx, stdin)
	if err != nil {
		return err
	}
	s.Warn(stderr)
	r := Explain(ctx, s)
	if c.Resource != "" {
		focused, err := r.On(c.Resource)
		if err != nil {
			return cmp.Or(failure(r), err)
		}
		r = focused
	}
	if err := c.write(stdout, t, r); err != nil {
		return errors.Wrap(err, "cannot write the output")
	}
	if err := failure(r); err != nil || !c.Strict {
		return err
	}
	summary := r.Summary()
	if len(summary.Problems) == 0 && len(s.Unread) > 0 {
		return report.Failed("unprotected, or perhaps not: part of the cluster could not be read")
	}
	if len(summary.Problems) == 0 {
		return nil
	}
	// Standard output may be going to a file or to another program.
	if err := (format.Terminal{Width: format.Unwrapped}).Repeated(stderr, summary.Problems); err != nil {
		return errors.Wrap(err, "cannot write the problems")
	}
	return report.Failed(fmt.Sprintf("unprotected: %s in %s", text.Count(len(summary.Problems), "problem"), text.Count(summary.Totals.Unprotected, "XR")))
}

func (c *Command) write(w io.Writer, t format.Terminal, r report.Report) error {
	switch {
	case c.Summary && c.Output == "json":
		return format.JSON(w, r.Summary())
	case c.Summary:
		return t.Summary(w, r.Summary())
	}
	return map[string]func(io.Writer, report.Report) error{
		"text": t.Text, "edges": format.Edges, "json": format.JSON[report.Report], "mermaid": format.Mermaid, "dot": format.Dot,
	}[c.Output](w, r)
}

func failure(r report.Report) error {
	for _, x := range r.XRs {
		if x.Error != "" {
			return errors.Errorf("cannot order %s: %s", x.Ref, x.Error)
		}
	}
	return nil
}
