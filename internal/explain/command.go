// Package explain is the explain subcommand. It runs the function's stages on
// files, and says what is deleted in what order, and what a deletion waits for.
package explain

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Command is the subcommand's flags, for kong.
type Command struct {
	Paths []string `arg:"" help:"Files or folders with the output of crossplane render or kubectl get. The default, -, is standard input." name:"path" optional:""`

	Output   string `default:"text" enum:"text,edges,json,mermaid,dot" help:"One of text, edges, json, mermaid and dot." short:"o"`
	Input    string `help:"File with the function's Input, or with a Composition that has it." placeholder:"FILE" short:"i"`
	XR       string `help:"Explain only this XR or claim, and the XRs nested in it." name:"xr" placeholder:"NAME"`
	Resource string `help:"Tell why this resource cannot go yet, and what must go first." placeholder:"NAME" short:"r"`
	Strict   bool   `help:"Exit with 2 where something is unprotected."`
}

// Text is laid out for a terminal's own width, within these.
const (
	minWidth = 40
	maxWidth = 120
)

// Run explains to standard output.
func (c *Command) Run() error {
	if len(c.Paths) == 0 && term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.New("name a file, or pipe into this command: " + howToCollect)
	}
	t := format.Terminal{Width: format.DefaultWidth}
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil {
		t.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		t.Width = min(max(cmp.Or(width, format.DefaultWidth), minWidth), maxWidth)
	}
	err := c.run(context.Background(), os.Stdin, os.Stdout, t)
	if err != nil && report.Printable(err.Error()) != err.Error() {
		// It may name a file, or a field of the input.
		return errors.New(report.Printable(err.Error()))
	}
	return err
}

func (c *Command) run(ctx context.Context, stdin io.Reader, stdout io.Writer, t format.Terminal) error {
	paths := c.Paths
	if len(paths) == 0 {
		paths = []string{files.Stdin}
	}
	objects, err := files.Read(paths, stdin)
	if err != nil {
		return err
	}
	s := snapshot.New(objects)
	xrs, err := choose(s, c.XR)
	if err != nil {
		return err
	}
	in, err := c.inputs(objects, xrs, stdin)
	if err != nil {
		return err
	}
	r := explain(ctx, s, xrs, in)
	if c.Resource != "" {
		focused, err := r.On(c.Resource)
		if err != nil {
			return cmp.Or(failure(r), err)
		}
		r = focused
	}
	write := map[string]func(io.Writer, report.Report) error{"text": t.Text, "edges": format.Edges, "json": format.JSON, "mermaid": format.Mermaid, "dot": format.Dot}[c.Output]
	if err := write(stdout, r); err != nil {
		return errors.Wrap(err, "cannot write the output")
	}
	if err := failure(r); err != nil || !c.Strict {
		return err
	}
	return unprotected(r)
}

// inputs returns those in the file that the flag names, or else those among the objects.
func (c *Command) inputs(objects []object.Object, xrs []*snapshot.XR, stdin io.Reader) (inputs, error) {
	if c.Input == "" {
		return findInputs(objects), nil
	}
	objects, err := files.Read([]string{c.Input}, stdin)
	if err != nil {
		return inputs{}, err
	}
	in := findInputs(objects)
	used := false
	for _, x := range xrs {
		_, found, err := in.of(x)
		if err != nil {
			return inputs{}, errors.Wrapf(err, "cannot choose from %s for %s", c.Input, xrName(x))
		}
		used = used || found
	}
	if !used {
		return inputs{}, errors.Errorf("%s has no Input of %s, and no Composition for %s", c.Input, v1beta1.APIVersion, text.List(xrs, xrName))
	}
	return in, nil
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
