// Package load reads what explain and audit are given, and chooses the XRs to look at.
package load

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/live"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

const howToCollect = "give the output of crossplane render, or read a cluster with --live"

// Flags say where the objects come from, for kong.
type Flags struct {
	Paths []string `arg:"" help:"Files or folders with the output of crossplane render or kubectl get. The default, -, is standard input." name:"path" optional:""`

	Input string `help:"File with the function's Input, or with a Composition that has it." placeholder:"FILE" short:"i"`
	XR    string `help:"Look only at this XR or claim, and the XRs nested in it."           name:"xr"          placeholder:"NAME"`

	Live    bool       `help:"Read the XRs from a cluster, and not from files."`
	Cluster live.Flags `embed:"" group:"With --live"`
}

// A Subject is some XRs, and all that is known around them.
type Subject struct {
	Snapshot *snapshot.Snapshot
	XRs      []*snapshot.XR
	// Unread has what the cluster would not show of these XRs, and Unswept the kinds that it would not list.
	Unread, Unswept []live.Unread

	// given are the pipelines that the --input flag names, and found are those among the objects.
	given, found Pipelines
}

// FromFiles returns the Subject for all the XRs in some files.
func FromFiles(paths []string, stdin io.Reader) (*Subject, error) {
	objects, err := files.Read(paths, stdin)
	if err != nil {
		return nil, err
	}
	snap := snapshot.New(objects)
	if it := snap.Clash; it != nil {
		return nil, errors.Errorf("two renders disagree on %s: give each XR a name of its own before you render it; audit takes an earlier render as --usages", report.NewRef("", it.Ref))
	}
	return &Subject{Snapshot: snap, XRs: snap.XRs, found: findPipelines(objects)}, nil
}

// FromCluster returns the Subject for what was read from a cluster.
func FromCluster(read *live.Result) *Subject {
	snap := snapshot.New(read.Objects)
	snap.SetLive(read.Unseen, len(read.Unread) == 0)
	return &Subject{Snapshot: snap, XRs: read.Select(snap), Unread: read.Unread, Unswept: read.Unswept, found: findPipelines(read.Objects)}
}

// Warn says what could not be read.
func (s *Subject) Warn(w io.Writer) {
	for _, u := range slices.Concat(s.Unread, s.Unswept) {
		fmt.Fprintln(w, "Warning:", report.Printable(u.String()))
	}
}

// Trying says whether the function's input is one that is being tried, and perhaps not the one that it last ran with.
func (s *Subject) Trying() bool { return s.given.compositions != nil }

// Pipeline returns an XR's pipeline. What the --input flag says comes first.
func (s *Subject) Pipeline(x *snapshot.XR) Pipeline {
	given := s.given.Of(x)
	if given.Position != Unseen {
		return given
	}
	p := s.found.Of(x)
	if given.InputKnown {
		p.Input, p.InputKnown, p.Doubt = given.Input, true, nil
	}
	return p
}

// Load reads the objects.
func (f Flags) Load(ctx context.Context, stdin io.Reader) (*Subject, error) {
	s, err := f.read(ctx, stdin)
	if err != nil || f.Input == "" {
		return s, err
	}
	objects, err := files.Read([]string{f.Input}, stdin)
	if err != nil {
		return nil, err
	}
	s.given = findPipelines(objects)
	for name, ours := range s.found.aliases {
		s.given.aliases[name] = s.given.aliases[name] || ours
	}
	used := false
	for _, x := range s.XRs {
		p := s.given.Of(x)
		if p.Doubt != nil {
			return nil, errors.Wrapf(p.Doubt, "cannot choose from %s for %s", f.Input, xrName(x))
		}
		used = used || p.InputKnown
	}
	if !used {
		return nil, errors.Errorf("%s has no Input of %s, and no Composition for %s", f.Input, v1beta1.APIVersion, text.List(s.XRs, xrName))
	}
	return s, nil
}

func (f Flags) read(ctx context.Context, stdin io.Reader) (*Subject, error) {
	switch {
	case !f.Live && f.Cluster != live.Flags{}:
		return nil, errors.New("--kubeconfig, --context and --namespace need --live")
	case !f.Live:
		return f.readFiles(stdin)
	case len(f.Paths) > 0:
		return nil, errors.New("give either files or --live; name one XR with --xr, and a Composition to try with --input")
	}
	read, err := live.Read(ctx, f.Cluster, f.XR)
	if err != nil {
		return nil, err
	}
	s := FromCluster(read)
	if len(s.XRs) == 0 && len(s.Unread) > 0 {
		return nil, errors.Errorf("found no XR that composes anything. %s", s.Unread[0])
	}
	if len(s.XRs) == 0 {
		return nil, errors.New("found no XR that composes anything")
	}
	return s, nil
}

func (f Flags) readFiles(stdin io.Reader) (*Subject, error) {
	paths := f.Paths
	if len(paths) == 0 {
		if file, ok := stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
			return nil, errors.New("name a file, or pipe into this command: " + howToCollect)
		}
		paths = []string{files.Stdin}
	}
	s, err := FromFiles(paths, stdin)
	if err != nil {
		return nil, err
	}
	if s.XRs, err = choose(s.Snapshot, f.XR); err != nil {
		return nil, err
	}
	return s, nil
}

// choose returns the XRs to explain: those that a name means, or else all.
func choose(s *snapshot.Snapshot, name string) ([]*snapshot.XR, error) {
	xrs := s.XRs
	if name != "" && len(xrs) > 0 {
		if xrs = s.Select(name); len(xrs) == 0 {
			return nil, errors.Errorf("nothing in the input belongs to an XR called %s; it has %s", report.Name(name), text.List(s.XRs, xrName))
		}
	}
	if slices.ContainsFunc(xrs, hasResources) {
		return xrs, nil
	}
	if len(xrs) > 0 && len(xrs[0].Missing) > 0 {
		return nil, errors.Errorf("the input has %s, but none of its resources: %s", xrName(xrs[0]), howToCollect)
	}
	return nil, errors.New("the input has no composed resources: " + howToCollect)
}

// hasResources does not count one object on its own, which is most likely an XR that has not been rendered.
func hasResources(x *snapshot.XR) bool {
	if x.Name == "" && len(x.Resources) == 1 {
		return x.Resources[0].Body.Terminating()
	}
	return len(x.Resources) > 0 || x.Body().Terminating()
}

func xrName(x *snapshot.XR) string { return report.NewRef("", x.Ref).String() }
