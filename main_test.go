package main

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
)

func TestNewParser(t *testing.T) {
	// Help is the first line of the help, and Command is what would run where there is none.
	type want struct{ Command, Help string }
	cases := map[string]struct {
		reason string
		args   string
		want   want
	}{
		"Image":        {"Crossplane starts the program with no arguments.", "/function", want{Command: "serve"}},
		"ServersFlags": {"They need no command before them.", "/function --insecure", want{Command: "serve"}},
		"Delete":       {"The program has the commands too.", "function-deletion-order delete platform/prod", want{Command: "delete <kind/name>"}},
		"Plugin":       {"A plugin does not start a server.", "/bin/kubectl-deletion_order", want{Help: "Usage: kubectl deletion-order <command> [flags]"}},
		"PluginDelete": {"It takes kubectl's flags.", "kubectl-deletion_order.exe delete app web -n team-a --context x", want{Command: "delete <kind/name> <name>"}},
		"PluginServe":  {"It has no such command.", "kubectl-deletion_order serve", want{}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			var help strings.Builder
			parser, args := newParser(strings.Fields(tc.args), kong.Writers(&help, &help), kong.Exit(func(int) {}))
			var got want
			if ctx, err := parser.Parse(args); err == nil {
				got.Command = ctx.Command()
			}
			got.Help, _, _ = strings.Cut(help.String(), "\n")
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nnewParser(%q): -want, +got:\n%s", tc.reason, tc.args, diff)
			}
		})
	}
}
