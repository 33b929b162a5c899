package plan_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func thing(name string) harness.Object {
	return harness.YAML[harness.Object]("{apiVersion: example.org/v1, kind: Thing, metadata: {name: %s}}", name)
}

// TestStates changes an XR in which a uses b, and checks each Usage's state and each hold's cause.
func TestStates(t *testing.T) {
	const aUsesB, aUsesC = "rules: [{resource: a, uses: [b]}]", "rules: [{resource: a, uses: [c]}]"
	cases := map[string]struct {
		reason        string
		before, after string
		change        func(c *harness.Case)
		want          string
	}{
		"Steady":     {reason: "It is ready.", after: aUsesB, want: "InEffect a>b"},
		"Unneeded":   {reason: "Nothing replaces it.", want: "Retired a>b"},
		"Replaced":   {reason: "Make comes before break.", after: aUsesC, want: "KeptUntilReplaced a>b, Pending a>c"},
		"Reversed":   {reason: "Both together would deadlock.", after: "rules: [{resource: b, uses: [a]}]", want: "Deferred b>a, Retired a>b"},
		"Replays":    {reason: "Deleting it could delete b.", before: "replayDeletion: true, " + aUsesB, want: "KeptToStopReplay a>b"},
		"Report":     {reason: "Report composes nothing.", after: "mode: Report, " + aUsesC, want: "Retired a>b"},
		"OutOfRoom":  {reason: "No Usage is dropped for size.", after: "requestLimit: 1Ki, rules: [{resource: a, uses: [c]}, {resource: c, uses: [b]}]", want: "KeptForLackOfRoom a>b, NoRoom a>c, NoRoom c>b"},
		"BothLeave":  {reason: "Only the Usage still says that a uses b.", change: remove("a", "b"), want: "KeptAsRecord a>b, Needed b"},
		"UsedLeaves": {reason: "Its Usage goes first.", change: remove("b"), want: "Blocked b, Retired a>b"},
		"UserLeaves": {
			reason: "Once a is out of sight, nothing else would say what it used.",
			change: func(c *harness.Case) {
				c.Observed["a"] = c.Observed["a"].With("c", "metadata", "annotations", "deletionorder.fn.crossplane.io/uses")
				delete(c.Desired, "a")
			},
			want: "KeptAsRecord a>b, Pending a>c, Unrecorded a",
		},
		"AuthorsUsage": {
			reason: "Without our label it could not be fetched once it is dropped.",
			change: func(c *harness.Case) {
				c.Observed["own"] = harness.Observe(c.XR, "own", harness.Usage(thing("b"), thing("c")))
				delete(c.Desired, "c")
			},
			after: aUsesB, want: "Blocked c, InEffect a>b, KeptToLabel b>c",
		},
		"NewKey": {
			reason: "Crossplane would delete it with its old key.",
			change: func(c *harness.Case) {
				c.Desired["d"] = c.Desired["c"]
				delete(c.Desired, "c")
			},
			after: aUsesB, want: "InEffect a>b, Moving c",
		},
		"NewKind": {
			reason: "The Usage by the old object must go first.",
			change: func(c *harness.Case) { c.Desired["a"] = thing("a").With("Other", "kind") },
			before: "replayDeletion: true, " + aUsesB, want: "Displaced a, KeptToStopReplay a>b",
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{"a": thing("a"), "b": thing("b"), "c": thing("c")}}.Applied()
			c.Input = harness.YAML[harness.Object]("{%s}", cmp.Or(tc.before, aUsesB))
			if _, err := c.Settle(t.Context()); err != nil {
				t.Fatal(err)
			}
			if tc.change != nil {
				tc.change(&c)
			}
			a, err := analysis.Run(t.Context(), c.Source(), harness.YAML[harness.Object]("{%s}", tc.after).View())
			if err != nil {
				t.Fatal(err)
			}
			if diff := gocmp.Diff(tc.want, describe(a)); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func remove(keys ...string) func(*harness.Case) {
	return func(c *harness.Case) {
		for _, key := range keys {
			delete(c.Desired, key)
		}
	}
}

func describe(a *analysis.Analysis) string {
	var parts []string
	for _, u := range a.Plan.Usages {
		if u.Edge != nil {
			parts = append(parts, string(u.State)+" "+u.Edge.By.Name+">"+u.Edge.Of.Name)
		} else {
			parts = append(parts, string(u.State)+" "+u.Observed.By.Name+">"+u.Observed.Of.Name)
		}
	}
	for _, h := range a.Plan.Holds {
		parts = append(parts, string(h.Cause)+" "+h.Key)
	}
	slices.Sort(parts)
	return strings.Join(parts, ", ")
}
