package model

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// An outcome is what can be seen of a history on a real control plane.
type outcome struct {
	// Stranded is set if an Object lost its cluster before it was gone.
	Stranded bool
	// Killed is set if something that was staying got deleted.
	Killed bool
	// Left has the parts that exist at the end, XRs aside.
	Left []string
}

func (w *world) outcome() outcome {
	o := outcome{Stranded: w.stranded, Killed: slices.ContainsFunc(w.faults, func(f fault) bool { return f.promise == deletesNothing })}
	for _, r := range w.resources {
		if r.part != nil && r.xr == nil {
			o.Left = append(o.Left, r.part.id)
		}
	}
	slices.Sort(o.Left)
	return o
}

func (w *world) live(id string) *resource {
	return w.resources[slices.IndexFunc(w.resources, func(r *resource) bool { return r.part != nil && r.part.id == id })]
}

func xrPart(id, home string, o ordering) *part {
	return &part{id: id, kind: composite, home: home, ordering: o}
}

// chain returns an Object that uses a ProviderConfig that uses a cluster, each in an XR.
func chain(clusterIn, configIn, objectIn string) []*part {
	return []*part{
		{id: "cluster", kind: cluster, home: clusterIn},
		{id: "config", kind: providerConfig, home: configIn, links: []link{{"cluster", byField}}},
		{id: "object", kind: kubeObject, home: objectIn, links: []link{{"config", byField}}},
	}
}

func flat(o ordering, more ...*part) []*part {
	return slices.Concat(chain(rootXR, rootXR, rootXR), more, []*part{xrPart(rootXR, "", o)})
}

func nested(outer, inner ordering) []*part {
	apps := xrPart("apps", rootXR, inner)
	if outer == handWritten {
		apps.links = []link{{"infra", byAnnotation}}
	}
	return append(chain("infra", "infra", "apps"), xrPart(rootXR, "", outer), xrPart("infra", rootXR, inner), apps)
}

func separate(users ordering) []*part {
	return append(chain(rootXR, rootXR, "apps"), xrPart(rootXR, "", enforce), xrPart("apps", "", users))
}

func deleting(p policy, xrs ...string) func(*world) {
	return func(w *world) {
		for _, id := range xrs {
			w.delete(anOperator, w.live(id), p)
		}
	}
}

func editing(change func(*part), ids ...string) func(*world) {
	return func(w *world) {
		w.edit(func(b *blueprint) {
			for _, id := range ids {
				change(b.part(id))
			}
		})
	}
}

func removing(ids ...string) func(*world) { return editing(func(p *part) { p.removed = true }, ids...) }

func ordered(o ordering) func(*world) { return func(w *world) { w.setOrdering(o) } }

func refusal(w *world) { w.admit(anOperator, w.live("cluster"), background) }

func finishing(w *world) { w.resume() }

// A script is a fixed history. The world comes to rest after each act, and the Object is slow to go.
type script struct {
	parts  []*part
	replay bool
	acts   []func(*world)
}

func acts(all ...func(*world)) []func(*world) { return all }

func (s script) play(w *world) {
	w.configsWait, w.outlivesFaults = true, true
	w.edit(func(b *blueprint) { b.parts, b.replay, b.replayByHand = s.parts, s.replay, true })
	w.settle()
	w.live("object").stalled = true
	for _, act := range s.acts {
		act(w)
		w.settle()
	}
	w.rest()
}

type fixedCase struct {
	reason string
	script script
	want   outcome
}

// checkFixed plays each script in many orders. All must end alike, and
// without a fault where the function's promises apply.
func checkFixed(t *testing.T, promised bool, cases map[string]fixedCase) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			fn := deletionOrder(t.Context())
			for seed := range uint64(10) {
				w := newWorld(seed, fn)
				tc.script.play(w)
				if diff := cmp.Diff(tc.want, w.outcome(), cmpopts.EquateEmpty()); diff != "" || (promised && len(w.faults) > 0) {
					t.Fatalf("%s\n-want, +got:\n%s\n%s", tc.reason, diff, retell(seed, fn, tc.script.play))
				}
			}
		})
	}
}
