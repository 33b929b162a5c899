package expedite

import (
	"context"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
)

func TestUsageChanged(t *testing.T) {
	type args struct {
		metadata string
		change   change
	}
	cases := map[string]struct {
		reason string
		args   args
		want   []string
	}{
		"Steady":           {"A steady Usage costs no request.", args{ours + composed, listed}, nil},
		"Detached":         {"Its XR may be gone.", args{ours, updated}, []string{"db"}},
		"DetachedAtStart":  {"Its user may have come free while nothing ran.", args{ours, listed}, []string{"db", "app"}},
		"Deleted":          {"It waits for its user.", args{ours + composed + terminating, updated}, []string{"db", "app"}},
		"Gone":             {"It may have been the last.", args{ours + composed, removed}, []string{"db"}},
		"SomeoneElsesGone": {"An XR that does not use the function is left alone.", args{composed, removed}, nil},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			e := New(&kube.Cluster{}, Options{})
			e.usageChanged(mustRecord(t, usageOf("db", "app", tc.args.metadata)), tc.args.change)
			var got []string
			for e.queue.Len() > 0 {
				next, _ := e.queue.Get()
				got = append(got, next.Name)
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nusageChanged(): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestRun(t *testing.T) {
	list := `{apiVersion: v1, kind: List, metadata: {resourceVersion: "1"}, items: [` + usageOf("vpc", "db", ours) + `]}`
	cases := map[string]struct {
		reason string
		// args is the answer for the two APIs whose resource is called usages.
		args any
		want sight
	}{
		"NotServed":   {"An API that is not served has no Usages.", notServed, complete},
		"Forbidden":   {"One that we may not list may have any.", http.StatusForbidden, partial},
		"Unavailable": {"So may one that fails.", http.StatusServiceUnavailable, stale},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			e := New((&server{answers: map[string]any{"clusterusages": list, "usages": tc.args}}).connect(t), Options{})
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			go e.Run(ctx)
			<-e.Ready()
			if holders, got := e.usages.of(ref("Database", "", "vpc").ID); got != tc.want || len(holders) != 1 {
				t.Errorf("%s\nRun() sees %d Usages with sight %d, not 1 with %d", tc.reason, len(holders), got, tc.want)
			}
		})
	}
}

func TestWaitList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stopped := make(chan string, 1)
		l := newWaitList(func(ctx context.Context, kind target) {
			<-ctx.Done()
			stopped <- kind.Kind
		})
		outer, inner := teardown{kind: "Platform", name: "outer", root: "outer"}, teardown{kind: "Platform", name: "inner", root: "outer"}
		other := teardown{kind: "Platform", name: "other", root: "other"}
		put := func(name string, usages int, of teardown) {
			l.put(t.Context(), target{Ref: ref("Database", "", name)}, "", state{usages: usages}, of)
		}
		put("a", 1, outer)
		put("b", 2, inner)
		put("c", 1, other)
		put("d", 0, teardown{})

		time.Sleep(time.Minute)
		put("b", 1, inner)
		put("c", 1, other)
		time.Sleep(time.Second)

		got := map[string]time.Duration{}
		for xr, last := range l.lastProgress() {
			got[xr.name] = time.Since(last)
		}
		want := map[string]time.Duration{"outer": time.Second, "inner": time.Second, "other": time.Minute + time.Second}
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("An inner XR's progress is the outer's too, and a second look is none: -want, +got:\n%s", diff)
		}

		l.clear()
		if kind := <-stopped; kind != "Database" || len(l.lastProgress())+len(l.families)+len(l.watches) > 0 {
			t.Errorf("An empty list still has %v, %v", l.families, l.watches)
		}
	})
}
