package snapshot

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func snapshotOf(objects ...harness.Object) *Snapshot {
	views := make([]object.Object, len(objects))
	for i, o := range objects {
		views[i] = o.View()
	}
	return New(views)
}

func thing(kind, name string) harness.Object {
	return harness.YAML[harness.Object](`{apiVersion: example.org/v1, kind: %s, metadata: {name: %s}}`, kind, name)
}

func summary(xrs []*XR) []string {
	var out []string
	for _, x := range xrs {
		words := []string{fmt.Sprintf("%s/%s/%s:", x.Kind, x.Namespace, x.Name)}
		for _, it := range x.Resources {
			words = append(words, it.Key+map[bool]string{true: "(dropped)"}[it.Dropped])
		}
		for _, ref := range x.Missing {
			words = append(words, "missing", ref.Name)
		}
		if x.Gone() {
			words = append(words, "gone")
		}
		out = append(out, strings.Join(words, " "))
	}
	return out
}

func TestGrouping(t *testing.T) {
	xr := harness.XR("")
	other := harness.XR("team").With("other-uid", "metadata", "uid")
	child := func(of harness.Object, key string) harness.Object {
		return harness.Observe(of, key, thing("Part", key))
	}
	a, b := child(xr, "a"), child(xr, "b")
	listing := func(xr harness.Object, names ...string) harness.Object {
		var refs []any
		for _, name := range names {
			refs = append(refs, map[string]any{"apiVersion": "example.org/v1", "kind": "Part", "name": name})
		}
		return xr.With(refs, "spec", "crossplane", "resourceRefs")
	}
	unowned := func(o harness.Object) harness.Object { return o.Without("metadata", "ownerReferences") }
	unlabelled := func(o harness.Object) harness.Object { return o.Without("metadata", "labels") }
	refused := b.With("Background", "metadata", "annotations", object.AnnotationDeletionAttempt)

	cases := map[string]struct {
		objects []harness.Object
		want    []string
	}{
		"ByOwner":           {[]harness.Object{b, xr, a}, []string{"Platform//demo: a b"}},
		"XRLeftOut":         {[]harness.Object{a.Terminating(), b}, []string{"Platform//demo: a b"}},
		"XRGone":            {[]harness.Object{a.Terminating(), refused}, []string{"Platform//demo: a b gone"}},
		"Restored":          {[]harness.Object{listing(xr, "a"), unlabelled(unowned(a))}, []string{"Platform//demo: a"}},
		"ByLabel":           {[]harness.Object{unowned(a), unowned(b)}, []string{"//demo: a b"}},
		"XRsOwnFile":        {[]harness.Object{thing("Platform", "demo"), unowned(a), unlabelled(unowned(b))}, []string{"Platform//demo: a b"}},
		"OnlyKeys":          {[]harness.Object{thing("Platform", "demo"), unlabelled(unowned(a)).Without("metadata", "uid")}, []string{"Platform//demo: a"}},
		"Missing":           {[]harness.Object{listing(xr, "a", "b"), a}, []string{"Platform//demo: a missing b"}},
		"Dropped":           {[]harness.Object{listing(xr, "a"), a, unlabelled(b)}, []string{"Platform//demo: a b(dropped)"}},
		"DroppedAndRefused": {[]harness.Object{listing(xr, "a", "b"), a, unlabelled(refused)}, []string{"Platform//demo: a b(dropped)"}},
		"DroppedAlone":      {[]harness.Object{unlabelled(a).Terminating()}, []string{"Platform//demo: a(dropped)"}},
		"DroppedLosesKey": {
			[]harness.Object{xr, unlabelled(a), a.With("z", "metadata", "name")},
			[]string{"Platform//demo: a:Part.example.org(dropped) a"},
		},
		"XRMadeAgain": {[]harness.Object{xr.With("new-uid", "metadata", "uid"), a.Terminating(), refused}, []string{"Platform//demo: a b gone"}},
		"Namesakes":   {[]harness.Object{a, child(other, "a")}, []string{"Platform//demo: a", "Platform/team/demo: a"}},
		"AcrossNamespaces": {
			[]harness.Object{a.With("x", "metadata", "namespace"), b.With("y", "metadata", "namespace")},
			[]string{"Platform//demo: a b"},
		},
		"Nested":          {[]harness.Object{xr, listing(a, "leaf"), child(a, "leaf")}, []string{"Platform//demo: a", "Part//a: leaf"}},
		"ListsItsParent":  {[]harness.Object{listing(unlabelled(unowned(a)), "b"), listing(unlabelled(unowned(b)), "a")}, []string{"Part//a: b"}},
		"ListsAnothers":   {[]harness.Object{listing(thing("Platform", "another"), "a"), listing(xr, "a"), a}, []string{"Platform//demo: a"}},
		"CopiedMetadata":  {[]harness.Object{xr, a, child(a, "copy")}, []string{"Platform//demo: a"}},
		"Bystander":       {[]harness.Object{a, thing("Part", "loose")}, []string{"Platform//demo: a"}},
		"NoXR":            {[]harness.Object{thing("Part", "a"), thing("Part", "b")}, []string{"//: Part/a Part/b"}},
		"LiveBeatsSource": {[]harness.Object{a.Terminating(), thing("Part", "a")}, []string{"Platform//demo: a gone"}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, summary(snapshotOf(tc.objects...).XRs)); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestSelect(t *testing.T) {
	xr := harness.XR("team")
	goneParent := harness.Observe(xr, "inner", thing("Inner", "inner"))
	leaf := harness.Observe(goneParent, "leaf", thing("Part", "leaf")).
		With("web", "metadata", "labels", object.LabelClaimName).With("shop", "metadata", "labels", object.LabelClaimNamespace)
	s := snapshotOf(xr, leaf, harness.Observe(xr, "a", thing("Part", "a")))

	const outer, inner = "Platform/team/demo: a", "Inner/team/inner: leaf"
	for typed, want := range map[string][]string{
		"demo": {outer, inner}, "team/demo": {outer, inner}, "platform/demo": {outer}, "Inner.example.org/team/inner": {inner}, "shop/web": {inner}, "other/demo": nil,
	} {
		if diff := cmp.Diff(want, summary(s.Select(typed))); diff != "" {
			t.Errorf("%s: -want, +got:\n%s", typed, diff)
		}
	}
}

func TestRedact(t *testing.T) {
	s := snapshotOf(
		harness.YAML[harness.Object](`{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: aHVudGVyMg==, b: "not base64!"}, stringData: {file: "user: x\ntoken: tok-12345678\n"}}`),
		harness.YAML[harness.Object](`{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, metadata: {name: o}, spec: {forProvider: {manifest: {kind: Secret, stringData: {a: wrapped}}}}}`))
	got := s.Redact(`user: hunter2; aHVudGVyMg==; not base64!; tok-12345678; wrapped; `)
	if diff := cmp.Diff("user: "+strings.Repeat("[redacted]; ", 5), got); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}
