//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"testing"
)

const explainLive = "function-deletion-order explain --live --xr platform/$xr"

func TestLive(t *testing.T) {
	t.Parallel()
	runScenarios(t, map[string]scenario{
		"ReadsNoSecretData": readsNoSecretData(&operator{tb: t}),
		"GoneXR":            explainsAGoneXR(&operator{tb: t}),
		"FewRights": explainsWithFewRights(&operator{tb: t, rbac: grant("",
			`[{apiGroups: [e2e.example.org, kubernetes.crossplane.io, protection.crossplane.io, apiextensions.crossplane.io], resources: ["*"], verbs: [get, list]}]`)}),
	})
}

func readsNoSecretData(o *operator) scenario {
	const password = "correct-horse-battery"
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	secret := define("v1", "Secret", system, "secret", "data: {password: %s}", encoded).
		annotated("kubectl.kubernetes.io/last-applied-configuration", fmt.Sprintf(`{"stringData":{"password":%q}}`, password))
	wrapped := define("kubernetes.crossplane.io/v1alpha2", "Object", "", "wrapped", `
spec:
  providerConfigRef: {name: $config}
  forProvider:
    manifest: {apiVersion: v1, kind: Secret, metadata: {namespace: default, name: $wrapped}, data: {password: %s}}`, encoded)
	hidden := o.neverSaw(password + "|" + encoded)
	return scenario{
		// The stand-in Cluster is in no category, so only a reference leads to it.
		given: []resource{xr("xr", append(chain(), secret, wrapped)...)},
		when: []step{
			o.pipes(explainLive + " --output=edges"), o.exits(0, "app -> config .* config -> cluster .* wrapped -> config"),
			o.pipes(explainLive), o.exits(0, `5 resources`, `secret \(Secret `+system+`/$secret\)`), hidden,
			o.pipes(explainLive + " --output=json"), o.exits(0), hidden,
			o.pipes(deleteXR + " --dry-run"), o.exits(0, `destroys Secret default/$wrapped`), hidden,
			// It searches every kind for an XR that it does not find.
			o.pipes(explainLive + "x"), o.exits(1, "nothing is left"),
		},
		then: []step{o.sent(someRequests, `/secrets(/\S+)? metadata\z`), o.sent(0, `/secrets(/\S+)?\z`), o.changedNothing()},
	}
}

func explainsAGoneXR(o *operator) scenario {
	const blocker = `Root blocker: app \(Object $app\) .* config waits for app cluster waits for config`
	return scenario{
		given: []resource{xr("xr", chain()...)},
		when:  []step{stick("app"), remove("xr", background), gone("xr"), deleted("app"), contested("config", "cluster")},
		then: []step{
			o.pipes(explainLive), o.exits(0, blocker, `\(already gone\)`),
			o.pipes("function-deletion-order explain --live --xr $xr"), o.exits(0, blocker),
			// Other scenarios' XRs are in this, and may be failing on purpose.
			o.pipes("function-deletion-order explain --live --output=edges"), o.sees(`Platform $xr: app -> config`),
			o.changedNothing(), unstick("app"),
		},
	}
}

func explainsWithFewRights(o *operator) scenario {
	const warning = `You may not get Cluster $cluster`
	return scenario{
		given: []resource{xr("xr", cluster("cluster"), providerConfig("config", "cluster"))},
		then: []step{
			// The API server takes a moment to hear of a new binding.
			eventually(steps(o.pipes(explainLive), o.exits(0, warning))),
			o.pipes(explainLive + " --strict"), o.exits(2, warning),
		},
	}
}

// BenchmarkLive times the commands that read a cluster, from start to exit.
func BenchmarkLive(b *testing.B) {
	for _, size := range []int{3, 300} {
		composed := []resource{cluster("cluster"), providerConfig("config", "cluster"), object("app", "config")}
		for i := range (size - len(composed)) / 2 {
			id := strconv.Itoa(i)
			composed = append(composed, cluster("cluster"+id), providerConfig("config"+id, "cluster"+id))
		}
		o, r := &operator{tb: b}, newRun(b, []resource{xr("xr", composed...)})
		r.function = env.function
		r.take(b, "given", create(r.given...), settle, o.arrive)
		for name, line := range map[string]string{"Explain": explainLive, "DryRun": deleteXR + " --dry-run", "Search": deleteXR + "x --ignore-not-found"} {
			b.Run(fmt.Sprintf("%s/%d", name, len(composed)), func(b *testing.B) {
				before := len(o.requests)
				for b.Loop() {
					if err := o.pipes(line)(b.Context(), r); err != nil {
						b.Fatal(err)
					}
					if <-o.exited; o.code != 0 {
						b.Fatal(o.text())
					}
				}
				b.ReportMetric(float64(len(o.requests)-before)/float64(b.N), "requests/op")
			})
		}
	}
}
