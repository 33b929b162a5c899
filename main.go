// Package main is a Crossplane composition function that orders the deletion of composed resources.
package main

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/functiondeletionorder/function-deletion-order/internal/audit"
	"github.com/functiondeletionorder/function-deletion-order/internal/expedite"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain"
	"github.com/functiondeletionorder/function-deletion-order/internal/teardown"
)

// version is set when a release is built.
var version string

// tools are the commands that people run, and all that the kubectl plugin has.
type tools struct {
	Version kong.VersionFlag `help:"Print the version and exit."`

	Delete  teardown.Command `cmd:"" help:"Show what deleting an XR or claim destroys, ask, delete it, and watch until everything is gone."`
	Explain explain.Command  `cmd:"" help:"Show what is deleted in what order and why, and what a stuck deletion waits for."`
	Audit   audit.Command    `cmd:"" help:"Check hand-written Usages and function-sequencer rules against the inferred order, and print the rules that are missing."`
}

type cli struct {
	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the function to Crossplane. This is the default."`

	Expedite expedite.Command `cmd:"" help:"Run the controller that makes every teardown as quick as its slowest path."`

	Tools tools `embed:""`
}

func main() {
	parser, args := newParser(os.Args)
	ctx, err := parser.Parse(args)
	parser.FatalIfErrorf(err)
	parser.FatalIfErrorf(ctx.Run())
}

// newParser returns the parser for a command line, and the arguments to give it.
// kubectl runs a program called kubectl-deletion_order for kubectl deletion-order.
func newParser(commandLine []string, options ...kong.Option) (*kong.Kong, []string) {
	options = append(options, kong.Vars{"version": cmp.Or(version, moduleVersion())})
	args := commandLine[1:]
	if !strings.HasPrefix(filepath.Base(commandLine[0]), "kubectl-") {
		return kong.Must(&cli{}, append(options,
			kong.Name("function-deletion-order"),
			kong.Description("A Crossplane composition function that deletes resources before what they use."))...), args
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	return kong.Must(&tools{}, append(options,
		kong.Name("kubectl deletion-order"),
		kong.Description("Explain, check and watch the deletion of Crossplane's XRs and claims."))...), args
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
