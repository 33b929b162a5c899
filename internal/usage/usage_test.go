package usage

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

func TestAUsageReadsAsItWasWritten(t *testing.T) {
	cases := map[string]struct{ by, of string }{
		"ClusterOfCluster":    {},
		"NamespacedOfSame":    {by: "a", of: "a"},
		"NamespacedOfAnother": {by: "a", of: "b"},
		"ClusterOfNamespaced": {of: "a"},
		"NamespacedOfCluster": {by: "a"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := Spec{Type: Namespaced, By: object.NewRef("example.org/v1", "User", tc.by, "u"), Of: object.NewRef("v1", "Target", tc.of, "t"), Replay: true}
			if tc.by+tc.of == "" {
				s.Type = Cluster
			}
			s.Name = Name(object.ID{Name: "xr"}, s.Type, s.By.ID, s.Of.ID)
			w := NewWriter()
			body := w.Compose(s)
			if s.Size() < body.Size() || s.Size() > body.Size()+80 {
				t.Errorf("a Usage of %d bytes is taken for %d", body.Size(), s.Size())
			}
			composed := Read(body, s.Type, body.Ref().Namespace)
			kept := Read(w.Keep(composed, Marks{}), s.Type, body.Ref().Namespace)
			for _, u := range []Usage{composed, kept} {
				if diff := cmp.Diff([]object.Ref{s.By, s.Of}, []object.Ref{u.User(), u.Of}); diff != "" || !u.Ours || !u.Findable() || !NamedByUs(u.Body.Ref().Name) {
					t.Errorf("%v: -want, +got:\n%s", u.Body, diff)
				}
			}
			if !composed.Replays() || kept.Replays() {
				t.Errorf("replay is %t as composed, and %t as kept", composed.Replays(), kept.Replays())
			}
		})
	}
}
