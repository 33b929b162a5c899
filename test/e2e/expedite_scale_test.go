//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// BenchmarkManyXRs deletes 200 XRs of three levels at once, half in the foreground.
func BenchmarkManyXRs(b *testing.B) {
	const n = 200
	if !env.expedite {
		b.Skip("This needs -expedite.")
	}
	r := newRun(b, nil)
	r.function = env.function
	var xrs []resource
	var deletes, checks []step
	for i := range n {
		top, middle, bottom := fmt.Sprint("top", i), fmt.Sprint("middle", i), fmt.Sprint("bottom", i)
		rules := []v1beta1.Rule{{Resource: top, Uses: []string{middle}}, {Resource: middle, Uses: []string{bottom}}}
		xrs = append(xrs, xr(fmt.Sprint("xr", i), vpc(top), vpc(middle), vpc(bottom)).withInput(v1beta1.Input{Rules: rules}))
		deletes = append(deletes, remove(xrs[i].id, policies()[i%2]))
		checks = append(checks, inOrder(top, middle, bottom))
	}
	r.take(b, "given", create(xrs...), usagesExist(2*n), usagesReady, provisioned)

	b.ReportMetric(r.take(b, "tear down", steps(deletes...), nothingLeft).Seconds(), "s-to-tear-down")
	r.take(b, "then", checks...)
	reportMemory(b, env.expediter)
}

// BenchmarkSteadyUsages runs the controller beside 10,000 copies of a real
// Usage. They are in the target cluster, where no Crossplane has to reconcile
// them, and where the other two Usage APIs are not served.
func BenchmarkSteadyUsages(b *testing.B) {
	const quietFor = 70 * time.Second
	ctx := b.Context()
	must := func(err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
	}
	r := newRun(b, nil)
	r.function = env.function
	r.take(b, "given", create(levels(2, plainXR)), settle)
	must(copyUsage(ctx, r.usages()[0].Latest(), 10000))

	rights, err := env.Kustomize(ctx, deployDir)
	must(err)
	for _, o := range rights {
		// Nothing aggregates roles there, so the controller's own rules are bound directly.
		if name, ok := strings.CutSuffix(o.GetName(), ":usages"); ok {
			o.SetName(name)
			must(env.Target.Put(ctx, o))
		} else if o.GetKind() == "ClusterRoleBinding" {
			must(env.Target.Put(ctx, o))
		}
	}
	proxy, err := env.AddProxy("expedite-steady", env.Target, controlplane.ExpediteUser)
	must(err)
	defer proxy.Close()
	e, err := env.AddExpediter(ctx, "expedite-steady", env.program, proxy.Kubeconfig)
	must(err)
	defer e.Kill()

	atStart := proxy.Requests()
	must(hold(ctx, quietFor))
	isWatch := func(request string) bool { return strings.Contains(request, "watch=true") }
	isList := func(request string) bool { return strings.Contains(request, "usages?") }
	if others := slices.DeleteFunc(proxy.Requests()[len(atStart):], isWatch); len(others) > 0 {
		b.Errorf("Once it had started, the controller sent %q", others)
	}
	b.ReportMetric(float64(len(atStart)), "requests-to-start")
	if others := slices.DeleteFunc(atStart, isList); len(others) > 0 {
		b.Errorf("While it started, the controller sent %q", others)
	}
	reportMemory(b, e)
}

// copyUsage installs a Usage's CRD in the target cluster, and fills it with copies.
func copyUsage(ctx context.Context, usage *unstructured.Unstructured, n int) error {
	source := controlplane.Empty(schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition"))
	if err := env.Home.Get(ctx, client.ObjectKey{Name: "clusterusages.protection.crossplane.io"}, source); err != nil {
		return err
	}
	crd := controlplane.Empty(source.GroupVersionKind())
	crd.SetName(source.GetName())
	crd.Object["spec"] = source.Object["spec"]
	if err := env.Target.Install(ctx, crd); err != nil {
		return err
	}
	// The history leaves out the managed fields, which are half of a Usage.
	usage = usage.DeepCopy()
	if err := env.Home.Get(ctx, client.ObjectKeyFromObject(usage), usage); err != nil {
		return err
	}
	usage.SetResourceVersion("")

	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(8)
	for i := range n {
		g.Go(func() error {
			u := usage.DeepCopy()
			u.SetName(fmt.Sprint(u.GetName(), i))
			for _, which := range []string{"of", "by"} {
				if err := unstructured.SetNestedField(u.Object, fmt.Sprint(end(u, which), "-", i), "spec", which, "resourceRef", "name"); err != nil {
					return err
				}
			}
			return env.Target.Create(ctx, u)
		})
	}
	return g.Wait()
}

func reportMemory(b *testing.B, e *controlplane.Expediter) {
	b.Helper()
	peak, err := e.PeakMemory()
	if err != nil || peak >= 128 {
		b.Errorf("The controller's peak memory is %.0f MiB (%v)", peak, err)
	}
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(0, "ns/op")
}
