// Package teardown is the delete subcommand. It shows what deleting an XR or a
// claim will do, asks, sends one delete, and watches until everything is gone.
package teardown

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"k8s.io/klog/v2"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/live"
)

// Command is the subcommand's flags, for kong.
type Command struct {
	Resource string `arg:"" help:"The XR or claim, as KIND/NAME or KIND NAME. KIND is spelled as for kubectl." name:"kind/name"`
	Name     string `arg:"" help:"Its name, where the first argument is only a kind."                          optional:""`

	live.Flags `embed:""`

	Yes            bool          `help:"Delete without asking."                                                                                          short:"y"`
	DryRun         bool          `help:"Show what would happen, and change nothing."`
	Cascade        cascade       `default:"background" enum:"background,foreground,orphan" help:"In the background the XR goes first, and in the foreground last. With orphan only the XR goes."`
	Timeout        time.Duration `help:"Stop watching after this long, such as 30m. The deletion goes on. The default is to watch until it ends." placeholder:"DURATION"`
	StuckAfter     time.Duration `default:"15s" help:"Name the root blocker when nothing has moved for this long."`
	IgnoreNotFound bool          `help:"Succeed where it does not exist and nothing is left of it."`
}

// Validate is called by kong.
func (c *Command) Validate() error {
	if c.Timeout < 0 || c.StuckAfter <= 0 {
		return errors.New("--timeout and --stuck-after take a positive duration, such as 30s or 10m")
	}
	return nil
}

// Run deletes, on the process's own terminal.
func (c *Command) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// client-go would log a broken connection into the middle of the table.
	klog.SetLogger(klog.Logger{})
	return c.exit(ctx, newConsole(os.Stdin, os.Stdout, os.Stderr))
}

// exit runs the command, and gives its error an exit code.
func (c *Command) exit(ctx context.Context, con *console) error {
	err := c.run(ctx, con)
	if err == nil {
		return nil
	}
	code := exitRefused
	if _, started := errors.AsType[unfinishedError](err); started {
		code = exitUnfinished
	} else if ctx.Err() != nil {
		err = errors.New("interrupted; nothing was deleted")
	}
	if ctx.Err() != nil {
		code = exitInterrupted
	}
	// It may quote the API server, or a name.
	return exitError{report.Printable(err.Error()), code}
}

func (c *Command) run(ctx context.Context, con *console) error {
	kind, name, err := c.kindAndName()
	if err != nil {
		return err
	}
	cluster, err := c.Connect(ctx)
	if err != nil {
		return err
	}
	k, err := cluster.Resolve(kind)
	if err != nil {
		return err
	}
	target := live.NewTarget(k, cmp.Or(c.Namespace, cluster.Namespace), name)
	// The garbage collector goes by owners, and not by what the XR lists.
	target.Search = true
	p, err := makePlan(ctx, cluster, target, c.Cascade)
	if c.IgnoreNotFound && errors.Is(err, live.ErrNotFound) {
		return con.say(fmt.Sprintf("The cluster has no %s, and nothing is left of one.", target))
	}
	if err != nil {
		return err
	}
	if err := p.show(con); err != nil {
		return err
	}
	if c.DryRun {
		return c.dryRun(ctx, con, p)
	}
	if !p.underWay() {
		if p, err = c.approve(ctx, con, p); err != nil {
			return err
		}
	}
	w := &watch{plan: p, console: con, timeout: c.Timeout, stuckAfter: c.StuckAfter}
	return w.run(ctx)
}

func (c *Command) kindAndName() (kind, name string, err error) {
	kind, name, slashed := strings.Cut(c.Resource, "/")
	if slashed && c.Name != "" {
		return "", "", errors.New("name one XR or claim at a time")
	}
	if name = cmp.Or(name, c.Name); kind == "" || name == "" || strings.Contains(name, "/") {
		return "", "", errors.New("name the XR or claim as KIND/NAME, and its namespace with -n")
	}
	return kind, name, nil
}

// dryRun does not ask the API server for a dry run. Crossplane's webhook would
// mark the XR as if its deletion had been tried, and may replay that later.
func (c *Command) dryRun(ctx context.Context, con *console, p *plan) error {
	note := "This was a dry run, and nothing was deleted."
	if err := p.checkRights(ctx); err != nil && !p.underWay() {
		note += " As it is, " + err.Error() + "."
	}
	return con.say(note)
}

// approve returns the plan to carry out, as it is once the user has agreed to it.
func (c *Command) approve(ctx context.Context, con *console, shown *plan) (*plan, error) {
	if err := shown.checkRights(ctx); err != nil {
		return nil, fmt.Errorf("%w; nothing was deleted", err)
	}
	if c.Yes {
		return shown, nil
	}
	if err := con.confirm(ctx, shown.question()); err != nil {
		return nil, fmt.Errorf("%w; nothing was deleted", err)
	}
	// The question may have stood for hours.
	p, err := makePlan(ctx, shown.cluster, shown.target, c.Cascade)
	if err != nil {
		return nil, fmt.Errorf("%w; nothing was deleted", err)
	}
	if !p.underWay() && (len(p.refusals) > 0 || !p.within(shown)) {
		return nil, fmt.Errorf("%s has changed since it was shown, so nothing was deleted; run this again to see it as it is now", p.name())
	}
	return p, nil
}

// Exit codes.
const (
	exitRefused     = 1
	exitUnfinished  = 2
	exitInterrupted = 130
)

type exitError struct {
	message string
	code    int
}

func (e exitError) Error() string { return e.message }

// ExitCode is what kong exits with.
func (e exitError) ExitCode() int { return e.code }

// An unfinishedError says that a deletion has started, or may have, and was not seen to end.
type unfinishedError struct{ error }

func unfinished(format string, args ...any) error {
	return unfinishedError{fmt.Errorf(format, args...)}
}
