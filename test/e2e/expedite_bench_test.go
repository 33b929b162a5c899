//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

const (
	// criticalPath is the work on the slowest path of every shape.
	criticalPath = 28 * time.Second
	// mostAllowed is how many times that a teardown may take with the controller.
	mostAllowed = 1.25
	// turn is how long after the others a heavy teardown starts.
	turn = 36 * time.Second
)

// A shape is an XR to tear down.
type shape struct {
	name string
	top  func(propagation) resource
	// work is how long resources take to go, by their id without its number.
	work map[string]time.Duration
	// order is the slowest path.
	order []string
	// sequences has the order of creation in each XR, as function-sequencer takes it.
	sequences map[string][]string
	// usages is how many Usages that order needs.
	usages int
}

// heavy says whether a teardown keeps a small machine busy, and so would slow the others.
func (s shape) heavy() bool { return s.usages > 50 }

func shapes() []shape {
	eight := map[string]time.Duration{"level": criticalPath / 8}
	eightPath := idsOf(levels(8, plainXR).composes)
	clusterPath := []string{"app0", "config", "cluster"}
	eightInOrder := map[string][]string{"xr": {"level7", "level6", "level5", "level4", "level3", "level2", "level1", "level0"}}
	onCluster := map[string]time.Duration{"app": 12 * time.Second, "cluster": criticalPath - 12*time.Second}
	gke, config := cluster("cluster"), providerConfig("config", "cluster")
	return []shape{
		{"EightLevels", func(propagation) resource { return levels(8, plainXR) }, eight, eightPath, eightInOrder, 7},
		{"Claim", func(p propagation) resource {
			return levels(8, func(all ...resource) resource { return claim("xr", p, all...) })
		}, eight, eightPath, eightInOrder, 7},
		{"Nested", func(propagation) resource {
			return xr("xr", xr("platform", gke, config), xr("tenant", object("app0", "config")))
		}, onCluster, clusterPath, map[string][]string{"xr": {"platform", "tenant"}, "platform": {"cluster", "config"}}, 2},
		{"HundredObjects", func(propagation) resource {
			return xr("xr", append(objects(100, "config"), gke, config)...)
		}, onCluster, clusterPath, map[string][]string{"xr": {"cluster", "config", "app.*"}}, 101},
	}
}

// BenchmarkTeardown times teardowns from the delete until the last object is
// gone. Each sub-benchmark runs every shape with both policies: the light ones
// side by side, and then each heavy one.
// A teardown that -limit cuts short is reported as that long, and logged.
func BenchmarkTeardown(b *testing.B) {
	if env.expedite {
		b.Skip("This runs a controller of its own, so leave -expedite out.")
	}
	b.Run("Expedite", func(b *testing.B) {
		e, err := env.addExpediter(b.Context(), "expedite")
		if err != nil {
			b.Fatal(err)
		}
		defer e.Kill()
		for _, t := range timeTeardowns(b, nil) {
			if t.ratio() > mostAllowed {
				b.Errorf("%s took %.2f times its critical path", t.name, t.ratio())
			}
		}
	})
	b.Run("Sequencer", func(b *testing.B) {
		if env.peer == "" {
			b.Skip("This needs -peer.")
		}
		// It serves metrics on port 8080 if it can, and carries on if not.
		peer, err := env.AddFunction(b.Context(), "function-sequencer", env.peer)
		if err != nil {
			b.Fatal(err)
		}
		timeTeardowns(b, peer)
	})
	b.Run("NoController", func(b *testing.B) { timeTeardowns(b, nil) })
}

// A trial is one timed teardown.
type trial struct {
	shape

	run    *run
	policy propagation
	took   time.Duration
	err    error
}

func (t *trial) ratio() float64 { return t.took.Seconds() / criticalPath.Seconds() }

func timeTeardowns(b *testing.B, peer *controlplane.Function) []*trial {
	b.Helper()
	var trials []*trial
	for _, s := range shapes() {
		for _, policy := range policies() {
			t := &trial{shape: s, policy: policy, run: newRun(b, nil)}
			if t.name += string(policy); regexp.MustCompile(env.shapes).MatchString(t.name) {
				trials = append(trials, t)
			}
		}
	}
	sideBySide := func(do func(*trial) error) {
		var wg sync.WaitGroup
		for _, t := range trials {
			wg.Go(func() { t.err = do(t) })
		}
		wg.Wait()
	}

	sideBySide(func(t *trial) error { return t.prepare(b.Context(), peer) })
	for _, t := range trials {
		if t.err != nil {
			b.Fatalf("%s: %v", t.name, t.err)
		}
	}
	turns, start := map[*trial]time.Duration{}, time.Duration(0)
	for i, t := range trials {
		if t.heavy() && i > 0 {
			start += turn
		}
		turns[t] = start
	}
	sideBySide(func(t *trial) error {
		return steps(func(ctx context.Context, _ *run) error { return hold(ctx, turns[t]) }, t.tearDown, inOrder(t.order...))(b.Context(), t.run)
	})

	load, _ := os.ReadFile("/proc/loadavg")
	b.Logf("Load average: %s", strings.TrimSpace(string(load)))
	for _, t := range trials {
		b.ReportMetric(t.took.Seconds(), "s/"+t.name)
		switch {
		case errors.Is(t.err, context.DeadlineExceeded):
			b.Logf("%-26s not finished after %s", t.name, env.limit)
		case t.err != nil && peer != nil:
			b.Logf("%-26s %5.1f s, but %v", t.name, t.took.Seconds(), t.err)
		case t.err != nil:
			b.Errorf("%s: %v", t.name, t.err)
		default:
			b.Logf("%-26s %5.1f s, %.2f times its critical path", t.name, t.took.Seconds(), t.ratio())
		}
	}
	b.ReportMetric(0, "ns/op")
	return trials
}

func (t *trial) prepare(ctx context.Context, peer *controlplane.Function) error {
	r := t.run
	add := steps()
	if peer == nil {
		r.function = env.function
	} else {
		add = t.addSequencer(peer)
	}
	// This does not wait for the XR's condition, which Crossplane's circuit breaker can put off for minutes.
	if err := steps(create(t.top(t.policy)), add, provisioned, usagesExist(t.usages), pastCreationGrace, usagesReady)(ctx, r); err != nil {
		return err
	}
	for id := range r.parents {
		if t.workOf(id) == 0 {
			continue
		}
		if err := addFinalizer(id)(ctx, r); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) workOf(id string) time.Duration { return t.work[strings.TrimRight(id, "0123456789")] }

func (t *trial) addSequencer(peer *controlplane.Function) step {
	return func(ctx context.Context, r *run) error {
		for id, sequence := range t.sequences {
			patch, err := json.Marshal([]any{map[string]any{"op": "add", "path": "/spec/pipeline/-", "value": map[string]any{
				"step": "sequence", "functionRef": map[string]any{"name": peer.Name},
				"input": map[string]any{
					"apiVersion": "sequencer.fn.crossplane.io/v1beta1", "kind": "Input",
					"enableDeletionSequencing": true, "replayDeletion": true, "usageVersion": "v2",
					"rules": []any{map[string]any{"sequence": sequence}},
				},
			}}})
			if err != nil {
				return err
			}
			c := controlplane.Empty(schema.FromAPIVersionAndKind("apiextensions.crossplane.io/v1", "Composition"))
			c.SetName(r.name(id))
			if err := env.Home.Patch(ctx, c, client.RawPatch(types.JSONPatchType, patch)); err != nil {
				return err
			}
		}
		return nil
	}
}

// tearDown deletes the XR, and plays the work: it takes a resource's extra
// finalizer off a fixed time after its deletion starts. Whatever else takes
// time, the provider included, counts against the teardown.
func (t *trial) tearDown(ctx context.Context, _ *run) error {
	ctx, cancel := context.WithTimeout(ctx, env.limit)
	defer cancel()
	start := time.Now()
	defer func() { t.took = time.Since(start) }()
	if err := remove("xr", t.policy)(ctx, t.run); err != nil {
		return err
	}

	started := map[types.UID]bool{}
	for left := true; left; {
		if err := hold(ctx, 20*time.Millisecond); err != nil {
			return err
		}
		left = false
		for _, l := range t.run.lives() {
			u := l.Latest()
			left = left || l.Gone == 0
			if l.Deleted == 0 || l.Gone != 0 || started[u.GetUID()] {
				continue
			}
			started[u.GetUID()] = true
			if work := t.workOf(u.GetLabels()[labelID]); work > 0 {
				time.AfterFunc(work, func() { finishWork(ctx, u) })
			}
		}
	}
	return nil
}

func finishWork(ctx context.Context, u *unstructured.Unstructured) {
	for ctx.Err() == nil {
		live := controlplane.Empty(u.GroupVersionKind())
		err := env.Home.Get(ctx, client.ObjectKeyFromObject(u), live)
		if err == nil && controllerutil.RemoveFinalizer(live, finalizerWork) {
			err = env.Home.Update(ctx, live)
		}
		if client.IgnoreNotFound(err) == nil {
			return
		}
	}
}

func usagesExist(n int) step {
	return eventually(func(_ context.Context, r *run) error {
		if got := len(r.usages()); got < n {
			return fmt.Errorf("%d of %d Usages exist", got, n)
		}
		return nil
	})
}

const finalizerWork = "e2e.example.org/work"

func addFinalizer(id string) step {
	return update(id, func(_ *run, u *unstructured.Unstructured) error {
		u.SetFinalizers(append(u.GetFinalizers(), finalizerWork))
		return nil
	})
}
