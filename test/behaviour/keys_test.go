package behaviour

import (
	"strings"
	"testing"
)

func job(image string, more string) obj {
	return res("batch Job team/migrate", "spec: {%s template: {spec: {containers: [{name: main, image: %s}]}}}", more, image)
}

func TestANewKey(t *testing.T) {
	wrapped := func(o obj) obj { return wrap("c", o).With("migrate", "metadata", "name") }
	claim := func(size string) obj { return res("core PersistentVolumeClaim team/data", "spec: {size: %s}", size) }
	cases := map[string]struct {
		reason         string
		before, after  obj
		input, release string
		replaced       bool
	}{
		"Job":               {reason: "A new key and image run it again.", before: job("v1", ""), after: job("v2", ""), replaced: true},
		"JobLosesAField":    {reason: "Taking a field out is a change too.", before: job("v1", "backoffLimit: 1,"), after: job("v1", ""), replaced: true},
		"WrappedJob":        {reason: "An Object's manifest is judged by its own kind.", before: wrapped(job("v1", "")), after: wrapped(job("v2", "")), replaced: true},
		"Pod":               {before: res("core Pod team/p", "spec: {a: 1}"), after: res("core Pod team/p", "spec: {a: 2}"), replaced: true},
		"SameJob":           {reason: "Only the key changed.", before: job("v1", ""), after: job("v1", "")},
		"UsedJob":           {reason: "Its user still needs it.", before: job("v1", ""), after: job("v2", ""), input: "rules: [{resource: user, uses: [v2]}]"},
		"UsedJobInReport":   {reason: "Report protects nothing.", before: job("v1", ""), after: job("v2", ""), input: "mode: Report, rules: [{resource: user, uses: [v2]}]", replaced: true},
		"Claim":             {reason: "It may hold data.", before: claim("1Gi"), after: claim("2Gi")},
		"ReleasedByNewKey":  {before: claim("1Gi"), after: claim("2Gi"), release: "v2", replaced: true},
		"ReleasedByOldKey":  {before: claim("1Gi"), after: claim("2Gi"), release: "v1", replaced: true},
		"ReleasedUnchanged": {reason: "There is nothing to replace it with.", before: claim("1Gi"), after: claim("1Gi"), release: "v2"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Log(tc.reason)
			c := steady(t, with(things("user"), resources{"v1": tc.before}))
			c.Observed["v1"] = c.Observed["v1"].With("a default", "spec", "defaulted")
			c.Desired, c.Input, c.XR = with(things("user"), resources{"v2": tc.after}), yaml("{"+tc.input+"}"), annotated(c.XR, prefix+"release", tc.release)
			want := "user v1 v2"
			if tc.replaced {
				want = "user v2"
			}
			r := reconcile(t, c)
			if wantKept(t, r, want); strings.Contains(r.Condition(), "typo") {
				t.Error(r.Condition())
			}
		})
	}
}

func TestARefusedNewBodyIsReportedAndReleaseEndsIt(t *testing.T) {
	c := steady(t, chain())
	c.Desired["renamed"] = c.Desired["cluster"].With("elsewhere", "spec", "forProvider", "region")
	delete(c.Desired, "cluster")
	wantText(t, reconcile(t, c).Condition(), "Ordered: ")

	c.XR = c.XR.With([]any{map[string]any{"type": "Synced", "status": "False", "message": "Unsynced resources: cluster, renamed"}}, "status", "conditions")
	wantText(t, reconcile(t, c).Condition(), "Removing: ", "Holding renamed (was cluster), whose new body was refused", prefix+"release")

	// play fails if it is deleted while its Usage would refuse that.
	c.XR = annotated(c.XR, prefix+"release", "renamed")
	if got := play(t, &c); got != "cluster" {
		t.Errorf("deleted %q", got)
	}
}
