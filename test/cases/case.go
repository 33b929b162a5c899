// Package cases checks that the function gives a small XR the order that it needs.
package cases

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// target is the name of the ProviderConfigs that a case's Manifests and Releases use.
const target = "target"

// A Case is what a cluster-scoped XR composes, and the order that it needs. Its maps have composition resource names as keys.
type Case struct {
	Source string `json:"source,omitempty"`
	Story  string `json:"story,omitempty"`

	// Desired has whole resources.
	Desired map[string]harness.Object `json:"desired,omitempty"`
	// Manifests are each wrapped in a provider-kubernetes Object. Unless the case
	// composes the ProviderConfig that those use, they are also tried bare.
	Manifests map[string]harness.Object `json:"manifests,omitempty"`
	// Releases has the spec.forProvider of provider-helm Releases, each named after its key.
	Releases map[string]map[string]any `json:"releases,omitempty"`

	// Status is merged into the status of an observed resource, or of its manifest.
	Status map[string]map[string]any `json:"status,omitempty"`
	// Resolved is merged into the whole of an observed resource, or of its manifest.
	Resolved map[string]map[string]any `json:"resolved,omitempty"`

	// Order has the pairs that a path of Usages must give, and Never those that none may.
	Order []Pair `json:"order,omitempty"`
	Never []Pair `json:"never,omitempty"`
	// Most is the most Usages that the XR may get.
	Most *int `json:"most,omitempty"`
	// Says has phrases that the XR's condition must contain.
	Says []string `json:"says,omitempty"`
}

// A Pair says that the first resource must be gone before the deletion of the second starts.
type Pair [2]string

// A form is one way to compose a Case.
type form struct {
	wrapped bool
	// reversed renames the keys so that they sort the other way.
	reversed bool
}

func (f form) String() string {
	name := "as written"
	if f.wrapped {
		name = "wrapped"
	}
	if f.reversed {
		name += ", keys reversed"
	}
	return name
}

func (c Case) forms() []form {
	var forms []form
	if len(c.Manifests) > 0 {
		forms = append(forms, form{wrapped: true}, form{wrapped: true, reversed: true})
	}
	if len(c.Manifests) == 0 || !c.composesTarget() {
		forms = append(forms, form{}, form{reversed: true})
	}
	return forms
}

func (c Case) composesTarget() bool {
	for _, o := range c.Desired {
		if ref := o.View().Ref(); ref.Kind == "ProviderConfig" && ref.Name == target {
			return true
		}
	}
	return false
}

// keys maps the keys that the case writes to those that a form gives them.
func (c Case) keys(f form) map[string]string {
	written := slices.Concat(slices.Collect(maps.Keys(c.Desired)), slices.Collect(maps.Keys(c.Manifests)), slices.Collect(maps.Keys(c.Releases)))
	slices.Sort(written)
	keys := make(map[string]string, len(written))
	for i, key := range written {
		keys[key] = key
		if f.reversed {
			keys[key] = fmt.Sprintf("%04d-%s", len(written)-i, key)
		}
	}
	return keys
}

// compose returns the XR in a form, with every resource observed and ready.
func (c Case) compose(f form) harness.Case {
	xr := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{}, Observed: map[string]harness.Object{}}
	for key, renamed := range c.keys(f) {
		desired := c.Desired[key]
		reported := merge(map[string]any{"status": c.Status[key]}, c.Resolved[key])
		switch manifest, release := c.Manifests[key], c.Releases[key]; {
		case release != nil:
			desired = managed("helm.crossplane.io/v1beta1", "Release", key, release)
		case manifest != nil && f.wrapped:
			desired = managed("kubernetes.crossplane.io/v1alpha2", "Object", key, map[string]any{"manifest": map[string]any(manifest)})
			reported = map[string]any{"status": map[string]any{"atProvider": map[string]any{"manifest": merge(manifest, reported)}}}
		case manifest != nil:
			desired = manifest
		}
		xr.Desired[renamed] = desired
		xr.Observed[renamed] = merge(harness.Observe(xr.XR, renamed, desired), reported)
	}
	return xr
}

func managed(apiVersion, kind, name string, params map[string]any) harness.Object {
	return harness.Object{
		"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": name},
		"spec": map[string]any{"forProvider": params, "providerConfigRef": map[string]any{"name": target}},
	}
}

// merge returns a copy of base with the fields of patch. Maps are merged, and all else is replaced.
func merge(base, patch map[string]any) map[string]any {
	out := map[string]any{}
	maps.Copy(out, runtime.DeepCopyJSON(base))
	for key, value := range patch {
		if fields, ok := value.(map[string]any); ok {
			old, _ := out[key].(map[string]any)
			value = merge(old, fields)
		}
		out[key] = value
	}
	return out
}
