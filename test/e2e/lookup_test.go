//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

const conditionOrdered = "DeletionOrdered"

// recordedKinds are the kinds in scenarios that are not stand-ins.
func recordedKinds() []schema.GroupVersionKind {
	var gvks []schema.GroupVersionKind
	for apiVersion, kinds := range map[string][]string{
		"v1":                                  {"Secret", "ConfigMap", "Namespace", "ServiceAccount", "PersistentVolume", "PersistentVolumeClaim", "Pod", "Service"},
		"apps/v1":                             {"Deployment"},
		"batch/v1":                            {"Job"},
		"networking.k8s.io/v1":                {"Ingress"},
		"rbac.authorization.k8s.io/v1":        {"Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"},
		"kubernetes.crossplane.io/v1alpha1":   {"ProviderConfig"},
		"kubernetes.crossplane.io/v1alpha2":   {"Object"},
		"protection.crossplane.io/v1beta1":    {"Usage", "ClusterUsage"},
		"apiextensions.crossplane.io/v1beta1": {"Usage"},
		compositeAPI:                          {"Platform", "App", "XStack", "Stack", "Bystander"},
	} {
		for _, kind := range kinds {
			gvks = append(gvks, schema.FromAPIVersionAndKind(apiVersion, kind))
		}
	}
	return gvks
}

// accountOf says which run an object belongs to. The function names its Usages
// as it likes, so they go by what they protect. What Kubernetes names, such as a
// default ServiceAccount, goes by its namespace.
func accountOf(u *unstructured.Unstructured) string {
	name := cmp.Or(end(u, "of"), u.GetName())
	if name == "default" {
		name = u.GetNamespace()
	}
	return standin.Account(name)
}

// end returns the name at a Usage's of or by.
func end(u *unstructured.Unstructured, which string) string {
	name, _, _ := unstructured.NestedString(u.Object, "spec", which, "resourceRef", "name")
	return name
}

func keyOf(u *unstructured.Unstructured) string {
	return u.GetAnnotations()["crossplane.io/composition-resource-name"]
}

func isUsage(u *unstructured.Unstructured) bool {
	return strings.HasSuffix(u.GetKind(), "Usage")
}

// lives returns the run's objects, but for any that went before it settled.
func (r *run) lives() []history.Life {
	return slices.DeleteFunc(env.history.Lives(r.account), func(l history.Life) bool {
		return l.Gone != 0 && l.Gone <= r.settled
	})
}

// life returns the first object to have an id, whatever has replaced it since.
func (r *run) life(id string) (history.Life, error) {
	for _, l := range r.lives() {
		// A claim's XR inherits the claim's labels.
		if u := l.Latest(); u.GetLabels()[labelID] == id && u.GetKind() != "XStack" {
			return l, nil
		}
	}
	return history.Life{}, errors.New("has never existed")
}

// current returns the object that has an id now, which may have replaced another.
func (r *run) current(id string) (*unstructured.Unstructured, error) {
	return r.find(id, func(u *unstructured.Unstructured) bool { return u.GetLabels()[labelID] == id })
}

// manifest returns what a bare resource is in the home cluster now, whether an XR or an Object applies it.
func (r *run) manifest(res resource) (*unstructured.Unstructured, error) {
	return r.find(res.id, func(u *unstructured.Unstructured) bool {
		return u.GetKind() == res.kind && u.GetName() == r.expand(cmp.Or(res.name, "$"+res.id))
	})
}

func (r *run) find(id string, match func(*unstructured.Unstructured) bool) (*unstructured.Unstructured, error) {
	for _, l := range r.lives() {
		if l.Gone == 0 && match(l.Latest()) {
			return l.Latest(), nil
		}
	}
	return nil, fmt.Errorf("%s does not exist", id)
}

// live asks the API server for the object with an id, which must still exist.
func (r *run) live(ctx context.Context, id string) (*unstructured.Unstructured, error) {
	l, err := r.life(id)
	if err != nil {
		return nil, err
	}
	u := controlplane.Empty(l.Latest().GroupVersionKind())
	if err := env.Home.Get(ctx, client.ObjectKeyFromObject(l.Latest()), u); err != nil {
		return nil, err
	}
	if u.GetUID() != l.Latest().GetUID() {
		return nil, errors.New("was deleted and created again")
	}
	return u, nil
}

// usages returns the run's Usages, whoever wrote them, those that are gone too.
func (r *run) usages() []history.Life {
	return slices.DeleteFunc(r.lives(), func(l history.Life) bool { return !isUsage(l.Latest()) })
}

// usagesOf returns the Usages of a named resource that have not gone.
func (r *run) usagesOf(id string) []history.Life {
	return slices.DeleteFunc(r.usages(), func(l history.Life) bool { return l.Gone != 0 || end(l.Latest(), "of") != r.name(id) })
}

// workloads returns the names of what the run has in the target cluster.
func (r *run) workloads(ctx context.Context) ([]string, error) {
	l := &corev1.ConfigMapList{}
	if err := env.Target.List(ctx, l, client.InNamespace("default")); err != nil {
		return nil, err
	}
	var names []string
	for _, w := range l.Items {
		if standin.Account(w.Name) == r.account {
			names = append(names, w.Name)
		}
	}
	return names, nil
}

// now returns the moment of the last write.
func now(ctx context.Context) (history.Moment, error) {
	l := &corev1.NamespaceList{}
	if err := env.Home.List(ctx, l, client.Limit(1)); err != nil {
		return 0, err
	}
	return history.MomentOf(l), nil
}

type condition struct {
	status, reason, message, since string
}

func (c condition) String() string {
	return strings.TrimSpace(c.status + " " + c.reason + " " + c.message)
}

func conditionOf(u *unstructured.Unstructured, conditionType string) condition {
	field, _, _ := unstructured.NestedFieldNoCopy(u.Object, "status", "conditions")
	all, _ := field.([]any)
	for _, c := range all {
		fields, _ := c.(map[string]any)
		text := func(name string) string { s, _ := fields[name].(string); return s }
		if text("type") == conditionType {
			return condition{status: text("status"), reason: text("reason"), message: text("message"), since: text("lastTransitionTime")}
		}
	}
	return condition{}
}

func isTrue(u *unstructured.Unstructured, conditionType string) error {
	if c := conditionOf(u, conditionType); c.status != "True" {
		return fmt.Errorf("%s %s is not %s: %s", u.GetKind(), u.GetName(), conditionType, c)
	}
	return nil
}

// describe tells what happened to each of the run's objects.
func (r *run) describe() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Settled at resource version %d.\n", r.settled)
	for _, l := range env.history.Lives(r.account) {
		u := l.Latest()
		fmt.Fprintf(&b, "%s %s: created %d, deleted %d, gone %d", u.GetKind(), u.GetName(), history.MomentOf(l.Versions[0]), l.Deleted, l.Gone)
		if isUsage(u) {
			fmt.Fprintf(&b, ", %s uses %s, replay %t", end(u, "by"), end(u, "of"), replays(u))
		}
		if l.Gone == 0 && l.Deleted != 0 {
			fmt.Fprintf(&b, ", finalizers %s", u.GetFinalizers())
		}
		fmt.Fprintln(&b)
		for _, conditionType := range []string{"Synced", "Responsive", conditionOrdered, conditionEcho} {
			if c := conditionOf(u, conditionType); c.status != "" {
				fmt.Fprintf(&b, "    %s: %s\n", conditionType, c)
			}
		}
	}
	return b.String()
}
