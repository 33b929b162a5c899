// Package main is a Crossplane composition function that orders the deletion of composed resources.
package main

import (
	"cmp"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain"
)

// version is set when a release is built.
var version string

type cli struct {
	Version kong.VersionFlag `help:"Print the version and exit."`

	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the function to Crossplane. This is the default."`

	Explain explain.Command `cmd:"" help:"Show what is deleted in what order and why, and what a stuck deletion waits for."`
}

func main() {
	ctx := kong.Parse(&cli{},
		kong.Name("function-deletion-order"),
		kong.Description("A Crossplane composition function that deletes resources before what they use."),
		kong.Vars{"version": cmp.Or(version, moduleVersion())})
	ctx.FatalIfErrorf(ctx.Run())
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
