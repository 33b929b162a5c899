package stuck

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A world is a cluster's objects, by the names that cases call them.
type world map[string]harness.Object

// chain is a live XR in which app uses config, which uses cluster.
func chain() world {
	w := world{"xr": harness.XR("")}
	w.compose("cluster", `{apiVersion: container.gcp.upbound.io/v1beta1, kind: Cluster, spec: {forProvider: {deletionProtection: false}, writeConnectionSecretToRef: {namespace: infra, name: kube}}}`)
	w.compose("config", `{apiVersion: kubernetes.crossplane.io/v1alpha1, kind: ProviderConfig, spec: {credentials: {source: Secret, secretRef: {namespace: infra, name: kube}}}}`)
	w.compose("app", `{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object,
		spec: {deletionPolicy: Delete, providerConfigRef: {name: config}, forProvider: {manifest: {apiVersion: v1, kind: Namespace, metadata: {name: apps}}}}}`)
	w.set("config", []any{finalizerInUse}, "metadata", "finalizers")
	w.use("app", "config")
	w.use("config", "cluster")
	return w
}

func (w world) compose(name, body string) {
	w[name] = harness.Observe(harness.XR(""), name, harness.YAML[harness.Object](body).With(name, "metadata", "name"))
}

func (w world) set(name string, value any, path ...string) { w[name] = w[name].With(value, path...) }

// use adds the Usage called BY-OF. With no user, it protects.
func (w world) use(by, of string) {
	name := by + "-" + of
	if by == "" {
		name = "protect"
	}
	w.compose(name, `{apiVersion: protection.crossplane.io/v1beta1, kind: ClusterUsage}`)
	for end, target := range map[string]string{"by": by, "of": of} {
		if target != "" {
			w.set(name, map[string]any{"apiVersion": w[target]["apiVersion"], "kind": w[target]["kind"], "resourceRef": map[string]any{"name": target}}, "spec", end)
		}
	}
}

// ownedOnlyBy leaves a resource as the garbage collector does where it has a second owner.
func (w world) ownedOnlyBy(name, owner string) {
	view := w[owner].View()
	w.set(name, []any{map[string]any{"apiVersion": w[owner]["apiVersion"], "kind": w[owner]["kind"], "name": owner, "uid": view.UID()}}, "metadata", "ownerReferences")
}

func (w world) list(xr string, names ...string) {
	var refs []any
	for _, name := range names {
		refs = append(refs, map[string]any{"apiVersion": w[name]["apiVersion"], "kind": w[name]["kind"], "name": name})
	}
	w.set(xr, refs, "spec", "crossplane", "resourceRefs")
}

func (w world) move(xr string, names ...string) {
	for _, name := range names {
		w[name] = harness.Observe(w[xr], name, w[name].Without("metadata").With(name, "metadata", "name"))
	}
	w.list(xr, names...)
}

func (w world) nest(xr string, names ...string) {
	w.compose(xr, `{apiVersion: example.org/v1, kind: Inner}`)
	w.move(xr, names...)
}

// giveAway makes resources belong to an XR that had their names first.
func (w world) giveAway(names ...string) {
	w["first"] = harness.YAML[harness.Object](`{apiVersion: example.org/v1, kind: Platform, metadata: {name: first, uid: first}}`)
	w.move("first", names...)
	w.set("app-config", "1", "metadata", "labels", usage.LabelFormat)
}

// onlyANamespace leaves a Namespace, whose default ServiceAccount has been deleted and made again.
func (w world) onlyANamespace() {
	w.remove("app", "config", "cluster", "app-config", "config-cluster")
	w.compose("team", `{apiVersion: v1, kind: Namespace}`)
	w["default"] = harness.YAML[harness.Object](`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, uid: new}}`)
	w.use("default", "team")
	w.refuse("team")
}

func (w world) wrap(name, manifest string) {
	w.compose(name, `{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, spec: {forProvider: {manifest: `+manifest+`}}}`)
}

// wedge leaves only two resources of a deleted XR, and a Usage between them.
func (w world) wedge(by, of string) {
	w.remove("xr", "app", "config", "cluster", "app-config", "config-cluster")
	w.use(by, of)
	w.terminate(by)
	w.refuse(of)
}

func (w world) remove(names ...string) {
	for _, name := range names {
		delete(w, name)
	}
}

func (w world) terminate(names ...string) {
	for _, name := range names {
		w[name] = w[name].Terminating()
	}
}

func (w world) refuse(names ...string) {
	for _, name := range names {
		w.set(name, "Background", "metadata", "annotations", object.AnnotationDeletionAttempt)
	}
}

func (w world) fail(name, message string) {
	w.set(name, []any{map[string]any{"type": "Synced", "status": "False", "message": message}}, "status", "conditions")
}

// deleteXR leaves the world as a background delete does at first.
func (w world) deleteXR() {
	w.remove("xr")
	w.terminate("app")
	w.refuse("config", "cluster")
}

func (w world) diagnose(t *testing.T) []report.Blocker {
	t.Helper()
	var objects []object.Object
	for _, name := range slices.Sorted(maps.Keys(w)) {
		objects = append(objects, w[name].View())
	}
	s := snapshot.New(objects)
	var edges []evidence.Edge
	for _, x := range s.XRs {
		if a, err := s.Analyse(t.Context(), x, snapshot.Trial{}); err == nil {
			edges = append(edges, a.Findings.Edges...)
		}
	}
	return Diagnose(s, s.XRs, edges)
}

const orphanApp = `kubectl patch object.kubernetes.crossplane.io/app --type=merge --patch={"spec":{"deletionPolicy":"Orphan"}}`

func TestDiagnose(t *testing.T) {
	cases := map[string]struct {
		change func(w world)
		// want has "ROOT CAUSE <- WAITERS" for each blocker, and command is the first one's last.
		want    []string
		command string
	}{
		"Steady":     {change: func(world) {}},
		"OldRefusal": {change: func(w world) { w.remove("xr"); w.refuse("cluster") }},
		"StillDeleting": {
			change: world.deleteXR,
			want:   []string{"app StillDeleting <- config cluster"}, command: orphanApp,
		},
		"Foreground": {
			change: func(w world) { w.terminate("xr", "app", "app-config", "config-cluster") },
			want:   []string{"app StillDeleting <- demo config cluster"}, command: orphanApp,
		},
		"Paused": {
			change: func(w world) { w.deleteXR(); w.set("app", "true", "metadata", "annotations", "crossplane.io/paused") },
			want:   []string{"app Paused <- config cluster"}, command: "kubectl annotate object.kubernetes.crossplane.io/app crossplane.io/paused-",
		},
		"PausedByPolicy": {
			change: func(w world) { w.deleteXR(); w.set("app", []any{}, "spec", "managementPolicies") },
			want:   []string{"app Paused <- config cluster"}, command: `kubectl patch object.kubernetes.crossplane.io/app --type=merge --patch={"spec":{"managementPolicies":["*"]}}`,
		},
		"SecretGone": {
			change: func(w world) {
				w.remove("xr", "cluster", "app-config", "config-cluster")
				w.terminate("app", "config")
				w.fail("app", `cannot get credentials secret: Secret "kube" not found`)
			},
			want: []string{"app CredentialsGone <- config"}, command: orphanApp,
		},
		"ClusterGoing": {
			change: func(w world) {
				w.remove("config-cluster")
				w.deleteXR()
				w.terminate("cluster")
				w.fail("app", "Unauthorized")
			},
			want: []string{"app CredentialsGone <- config", "cluster StillDeleting <-"}, command: orphanApp,
		},
		"ClusterStands": {
			change: func(w world) { w.deleteXR(); w.fail("app", "Unauthorized") },
			want:   []string{"app StillDeleting <- config cluster"}, command: orphanApp,
		},
		"Free": {
			change: func(w world) { w.deleteXR(); w.remove("app", "app-config") },
			want:   []string{"config Free <- cluster"}, command: "kubectl delete providerconfig.kubernetes.crossplane.io/config --wait=false",
		},
		"UsagesLeftOut": {
			change: func(w world) {
				w.deleteXR()
				w.remove("app-config")
				w.set("config", "true", "metadata", "labels", object.LabelInUse)
			},
			want: []string{"app StillDeleting <- config cluster"}, command: orphanApp,
		},
		"UsageOutlivesUser": {
			change: func(w world) { w.deleteXR(); w.remove("app") },
			want:   []string{"config HeldByUsage <- cluster"}, command: "kubectl delete clusterusage.protection.crossplane.io/app-config --wait=false",
		},
		"Protected": {
			change: func(w world) { w.deleteXR(); w.use("", "cluster") },
			want:   []string{"cluster HeldByUsage <-", "app StillDeleting <- config cluster"}, command: "kubectl delete clusterusage.protection.crossplane.io/protect",
		},
		"UsedFromOutside": {
			change: func(w world) {
				w.deleteXR()
				w["app"] = w["app"].Without("metadata").With(map[string]any{"name": "app", "uid": "u"}, "metadata")
			},
			want: []string{"config HeldByUsage <- cluster"}, command: "kubectl delete object.kubernetes.crossplane.io/app --wait=false",
		},
		"ConfigDeletedUnderItsUser": {
			change: func(w world) { w.remove("app-config"); w.terminate("config") },
			want:   []string{"config HeldByFinalizer <-"},
		},
		"ReferentOfAnObject": {
			change: func(w world) {
				w.compose("base", `{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, spec: {forProvider: {}}}`)
				w.set("app", []any{map[string]any{"dependsOn": map[string]any{"name": "base"}}}, "spec", "references")
				w.terminate("app", "base")
			},
			want: []string{"app StillDeleting <- base"}, command: orphanApp,
		},
		"Dropped": {
			change: func(w world) {
				w["app"], w["config"] = w["app"].Without("metadata", "labels").Terminating(), w["config"].Without("metadata", "labels")
			},
			want: []string{"app StillDeleting <- config"}, command: orphanApp,
		},
		"UserInsideAHeldXR": {
			change: func(w world) {
				w.nest("inner", "app")
				w.remove("xr")
				w.refuse("inner", "config", "cluster")
			},
			want: []string{"inner Free <- config cluster"}, command: "kubectl delete inner.example.org/inner --wait=false",
		},
		"DeletionProtection": {
			change: func(w world) {
				w.remove("xr", "app", "config", "app-config", "config-cluster")
				w.set("cluster", true, "spec", "forProvider", "deletionProtection")
				w.terminate("cluster")
			},
			want: []string{"cluster DeletionProtected <-"}, command: `kubectl patch cluster.container.gcp.upbound.io/cluster --type=merge --patch={"spec":{"managementPolicies":["Observe"]}}`,
		},
		"SecondOwner": {
			change: func(w world) { w.remove("xr"); w.refuse("config", "cluster"); w.ownedOnlyBy("app", "config") },
			want:   []string{"config Deadlock <- cluster app"}, command: "kubectl delete object.kubernetes.crossplane.io/app --wait=false",
		},
		"SecondOwnerInANestedXR": {
			change: func(w world) {
				w.remove("xr")
				w.refuse("config", "cluster")
				w.ownedOnlyBy("app", "config")
				w.set("app", "root", "metadata", "labels", object.LabelComposite)
			},
			want: []string{"config Deadlock <- cluster app"}, command: "kubectl delete object.kubernetes.crossplane.io/app --wait=false",
		},
		"SecondOwnerStays": {
			change: func(w world) {
				w["operator"] = harness.YAML[harness.Object](`{apiVersion: example.org/v1, kind: Operator, metadata: {name: operator, uid: o}}`)
				w.remove("xr")
				w.refuse("config", "cluster")
				w.ownedOnlyBy("app", "operator")
			},
			want: []string{"app HeldByOwner <- config cluster"}, command: "kubectl delete object.kubernetes.crossplane.io/app --wait=false",
		},
		"UserIsMadeAgain": {
			change: func(w world) { w.onlyANamespace(); w.remove("xr") },
			want:   []string{"team Deadlock <-"}, command: "kubectl delete clusterusage.protection.crossplane.io/default-team --ignore-not-found",
		},
		"UserIsMadeAgainInTheForeground": {
			change: func(w world) {
				w.onlyANamespace()
				w.list("xr", "team", "default")
				w.terminate("xr", "default-team")
			},
			want: []string{"team Deadlock <- demo"}, command: "kubectl delete clusterusage.protection.crossplane.io/default-team --ignore-not-found",
		},
		"WrappedUserIsMadeAgain": {
			change: func(w world) {
				w.wrap("team", `{apiVersion: v1, kind: Namespace, metadata: {name: team}}`)
				w.wrap("account", `{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: team, name: default}}`)
				w.wedge("account", "team")
			},
			want: []string{"team Deadlock <- account"}, command: "kubectl delete clusterusage.protection.crossplane.io/account-team --ignore-not-found",
		},
		"VolumeWaitsForItsClaim": {
			change: func(w world) {
				w.wrap("volume", `{apiVersion: v1, kind: PersistentVolume, metadata: {name: data}, spec: {claimRef: {namespace: team, name: data}}}`)
				w.wrap("claim", `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: team, name: data}, spec: {volumeName: data}}`)
				w.wedge("volume", "claim")
			},
			want: []string{"claim Deadlock <- volume"}, command: "kubectl delete clusterusage.protection.crossplane.io/volume-claim --ignore-not-found",
		},
		"UserBelongsToAnotherXR": {
			change: func(w world) { w.list("xr", "app", "config", "cluster"); w.terminate("xr"); w.giveAway("app") },
			want:   []string{"config Deadlock <- demo cluster"}, command: "kubectl delete clusterusage.protection.crossplane.io/app-config --ignore-not-found",
		},
		"OnlyTheUsageIsLeft": {
			change: func(w world) {
				w.list("xr", "app", "config")
				w.terminate("xr", "app-config")
				w.giveAway("app", "config")
				w.remove("config-cluster", "cluster")
				w.compose("anchor", `{apiVersion: v1, kind: ConfigMap}`)
				w.terminate("anchor")
			},
			want: []string{"demo Deadlock <-", "anchor StillDeleting <- demo"}, command: "kubectl delete clusterusage.protection.crossplane.io/app-config --ignore-not-found",
		},
		"AnotherXRFailedToTakeItOver": {
			change: func(w world) {
				w.list("xr", "app", "config")
				w.remove("config-cluster", "cluster")
				w.giveAway("config")
				w.terminate("first")
			},
			want: []string{"config Deadlock <- first"}, command: "kubectl delete clusterusage.protection.crossplane.io/app-config --ignore-not-found",
		},
		"XRsUseEachOther": {
			change: func(w world) {
				w.nest("infra", "app")
				w.remove("xr", "app-config", "config-cluster", "cluster")
				w.use("config", "infra")
				w.set("config-infra", "1", "metadata", "labels", usage.LabelFormat)
				w.terminate("config")
				w.refuse("infra")
			},
			want: []string{"infra Deadlock <- config"}, command: "kubectl delete clusterusage.protection.crossplane.io/config-infra --ignore-not-found",
		},
		"KindChanged": {
			change: func(w world) {
				w.list("xr", "config", "cluster")
				w.set("xr", []any{map[string]any{"type": "DeletionOrdered", "reason": "Removing"}}, "status", "conditions")
			},
			want: []string{"app LeftBehind <- config"}, command: "kubectl delete object.kubernetes.crossplane.io/app --wait=false",
		},
		"Cycle": {
			change: func(w world) { w.use("cluster", "app"); w.remove("xr"); w.refuse("app", "config", "cluster") },
			want:   []string{"config Deadlock <- cluster app"}, command: "kubectl delete clusterusage.protection.crossplane.io/app-config --ignore-not-found",
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			w := chain()
			tc.change(w)
			var got []string
			blockers := w.diagnose(t)
			for _, b := range blockers {
				words := []string{b.Name, string(b.Cause), "<-"}
				for _, waiter := range b.Waiting {
					words = append(words, waiter.Name)
				}
				got = append(got, strings.Join(words, " "))
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Fatalf("-want, +got:\n%s", diff)
			}
			if len(blockers) == 0 {
				return
			}
			advice := blockers[0].Advice
			if diff := cmp.Diff(tc.command, strings.Join(advice[len(advice)-1].Command, " ")); diff != "" {
				t.Errorf("command: -want, +got:\n%s", diff)
			}
		})
	}
}

func TestGivingUpComesLastAndSaysWhatLeaks(t *testing.T) {
	for name, want := range map[string]string{
		"app":     "Only if it will never finish, orphan it. That leaks Namespace apps on the target cluster, if it still exists:",
		"cluster": "Only if it will never finish, orphan it. That leaks the external Cluster prod, if it still exists:",
		"claim":   "Only if it will never finish, remove its finalizers. That leaks whatever its controller has yet to clean up:",
	} {
		w := chain()
		w.set("cluster", "prod", "metadata", "annotations", object.AnnotationExternalName)
		w.compose("claim", `{apiVersion: v1, kind: PersistentVolumeClaim}`)
		w.terminate(name)
		var got []string
		for _, a := range w.diagnose(t)[0].Advice {
			got = append(got, a.Text)
		}
		if diff := cmp.Diff([]string{"See its events:", want}, got); diff != "" {
			t.Errorf("%s: -want, +got:\n%s", name, diff)
		}
	}
}
