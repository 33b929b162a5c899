// Package explain is the explain subcommand. It runs the function's stages on
// files, and says what is deleted in what order, and what a deletion waits for.
package explain

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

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
	Strict   bool   `help:"Exit with 2 where something is unprotected."`
}

// Run explains to standard output.
func (c *Command) Run() error {
	return report.PrintableError(c.run(context.Background(), os.Stdin, os.Stdout, os.Stderr, format.Detect(os.Stdout)))
}

func (c *Command) run(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, t format.Terminal) error {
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
	write := map[string]func(io.Writer, report.Report) error{"text": t.Text, "edges": format.Edges, "json": format.JSON[report.Report], "mermaid": format.Mermaid, "dot": format.Dot}[c.Output]
	if err := write(stdout, r); err != nil {
		return errors.Wrap(err, "cannot write the output")
	}
	if err := failure(r); err != nil || !c.Strict {
		return err
	}
	return unprotected(r)
}

func failure(r report.Report) error {
	for _, x := range r.XRs {
		if x.Error != "" {
			return errors.Errorf("cannot order %s: %s", x.Ref, x.Error)
		}
	}
	return nil
}

// An unprotectedError has an exit code of its own, so that CI can tell it from bad input.
type unprotectedError struct{ problems []report.Problem }

func (e unprotectedError) Error() string {
	return "unprotected: " + text.List(e.problems, func(p report.Problem) string { return report.Printable(strings.TrimSuffix(p.Message, ".")) })
}

// ExitCode is what kong exits with.
func (unprotectedError) ExitCode() int { return 2 }

func unprotected(r report.Report) error {
	var problems []report.Problem
	for _, x := range r.XRs {
		problems = append(problems, x.Unprotected...)
	}
	if len(problems) == 0 {
		return nil
	}
	return unprotectedError{problems}
}
