package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func TestFates(t *testing.T) {
	database := func(server, database string) []harness.Object {
		objects, _ := cluster(t, harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{
			"server": harness.YAML[harness.Object](`{apiVersion: rds.aws.upbound.io/v1beta1, kind: Instance, metadata: {name: server}, spec: {forProvider: {%s}}}`, server),
			"db":     harness.YAML[harness.Object](`{apiVersion: rds.aws.upbound.io/v1beta1, kind: Database, metadata: {name: db}, spec: {%s forProvider: {instanceRef: {name: server}}}}`, database),
		}})
		return objects
	}
	protected := database("deletionProtection: true", "")
	stopped := slices.DeleteFunc(slices.Clone(protected), func(o harness.Object) bool { return o["kind"] != "Instance" })
	stopped[0] = stopped[0].Terminating()

	cases := map[string]struct {
		reason  string
		objects []harness.Object
		want    []string
	}{
		"Protected": {"It is not destroyed, but will stop the teardown.", protected, []string{
			"1 destroyed, 0 orphaned, 1 protected", "stops the teardown", "(spec.forProvider.deletionProtection)",
		}},
		"Stopped": {"Lifting the flag comes before giving up.", stopped, []string{
			`What to do If it should go, lift the flag, which destroys its external resource: kubectl patch instance.rds.aws.upbound.io/server --type=merge \ '--patch={"spec":{"forProvider":{"deletionProtection":false}}}'`,
		}},
		"OrphanedInWhatIsDestroyed": {"Orphaned must not read as safe.", database("", "deletionPolicy: Orphan,"), []string{
			"1 orphaned (1 of them may go with what is destroyed)", "inside what is destroyed: server",
		}},
		"OrphanedInWhatStays": {"Nothing is in doubt.", database("deletionProtection: true", "deletionPolicy: Orphan,"), []string{"0 destroyed, 1 orphaned, 1 protected"}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			out := mustOutput(t, Command{Output: "text"}, documents(t, tc.objects))
			for _, want := range tc.want {
				if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
					t.Errorf("%s\nwant %q in:\n%s", tc.reason, want, out)
				}
			}
		})
	}
}
