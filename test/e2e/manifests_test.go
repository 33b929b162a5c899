//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// This file has resources of Kubernetes' own kinds.

// A form is how an XR composes a manifest.
type form func(resource) resource

func forms() map[string]form { return map[string]form{"Bare": bare, "Wrapped": wrapped} }

func bare(res resource) resource { return res }

// wrapped puts a resource in an Object that applies it to the home cluster.
func wrapped(res resource) resource {
	objs, err := controlplane.Decode(res.body)
	if err != nil {
		panic(err)
	}
	u := objs[0]
	u.SetAPIVersion(res.apiVersion)
	u.SetKind(res.kind)
	u.SetNamespace(res.namespace)
	u.SetName(cmp.Or(res.name, "$"+res.id))
	u.SetAnnotations(res.annotations)
	manifest, err := u.MarshalJSON()
	if err != nil {
		panic(err)
	}
	return define("kubernetes.crossplane.io/v1alpha2", "Object", "", res.id,
		"spec: {providerConfigRef: {name: home}, forProvider: {manifest: %s}}", manifest).keyed(res.key)
}

func (f form) all(all ...resource) []resource {
	formed := make([]resource, len(all))
	for i, res := range all {
		formed[i] = f(res)
	}
	return formed
}

// manifestHas waits until a field of a bare resource, or of the same in an Object, has a value.
func manifestHas(res resource, want string, path ...string) step {
	return eventually(func(_ context.Context, r *run) error {
		u, err := r.manifest(res)
		if err != nil {
			return err
		}
		if got, _, _ := unstructured.NestedString(u.Object, path...); got != want || u.GetDeletionTimestamp() != nil {
			return fmt.Errorf("%s has %q at %v, and not %q, or is being deleted", res.id, got, path, want)
		}
		return nil
	})
}

// manifestSays waits until a condition of a bare resource, or of the same in an Object, has some text.
func manifestSays(res resource, conditionType, want string) step {
	return eventually(func(_ context.Context, r *run) error {
		u, err := r.manifest(res)
		if err != nil {
			return err
		}
		if got := conditionOf(u, conditionType).String(); !strings.Contains(got, want) {
			return fmt.Errorf("%s of %s is %q, which lacks %q", conditionType, res.id, got, want)
		}
		return nil
	})
}

func secret(id string) resource {
	return define("v1", "Secret", teamA, id, "data: {password: ZXhhbXBsZQ==}")
}

func serviceAccount(id string) resource {
	return define("v1", "ServiceAccount", teamA, id, "automountServiceAccountToken: false")
}

// deployment runs as an account. More is the rest of its container.
func deployment(id, account, more string) resource {
	return define("apps/v1", "Deployment", teamA, id, `
spec:
  selector: {matchLabels: {app: $%[1]s}}
  template:
    metadata: {labels: {app: $%[1]s}}
    spec:
      serviceAccountName: $%[2]s
      containers: [{name: main, image: registry.invalid/%[1]s, %[3]s}]`, id, account, more)
}

// volume is reserved for the claim called claim.
func volume() resource {
	return define("v1", "PersistentVolume", "", "volume", `
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: static
  hostPath: {path: /data}
  claimRef: {namespace: %s, name: $claim}`, teamA)
}

// volumeClaim has a class, and perhaps more, in its spec.
func volumeClaim(class, more string) resource {
	return define("v1", "PersistentVolumeClaim", teamA, "claim", `
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: %s
  %s`, class, more)
}
