// Package audit is the audit subcommand. It checks the order that people wrote, as Usages or
// as function-sequencer rules, against the one that is inferred, and finds the rules that close the gap.
package audit

import (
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

	Usages []string `help:"Check the Usages and function-sequencer rules in this file instead, such as a render from before they were taken out. Can be repeated." placeholder:"FILE" sep:"none" short:"u"`
	Output string   `default:"text" enum:"text,json" help:"One of text and json." short:"o"`
}

// Run audits to standard output.
func (c *Command) Run() error {
	return report.PrintableError(c.run(context.Background(), os.Stdin, os.Stdout, os.Stderr, format.Detect(os.Stdout)))
}

func (c *Command) run(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer, t format.Terminal) error {
	now, err := c.Load(ctx, stdin)
	if err != nil {
		return err
	}
	now.Warn(stderr)
	written := now
	if len(c.Usages) > 0 {
		if written, err = load.FromFiles(c.Usages, stdin); err != nil {
			return err
		}
	}
	r, err := audit(ctx, now, written, c.XR == "")
	if err != nil {
		return err
	}
	if len(c.Usages) > 0 && len(r.Compositions) == 0 {
		return errors.Errorf("%s has no hand-written Usage and no function-sequencer rule for these XRs", text.List(c.Usages, report.Name))
	}
	if c.Output == "json" {
		err = format.JSON(stdout, r)
	} else {
		err = writeText(t.Page(stdout), r)
	}
	if err != nil {
		return errors.Wrap(err, "cannot write the output")
	}
	if r.Totals.Missing+r.Totals.Reversed > 0 {
		return report.Failed(fmt.Sprintf("not every order holds without its Usage: %d missing, %d reversed", r.Totals.Missing, r.Totals.Reversed))
	}
	if len(now.Unread) > 0 {
		return report.Failed("the audit is incomplete, since part of the cluster could not be read")
	}
	return nil
}
