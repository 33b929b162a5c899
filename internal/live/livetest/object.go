package livetest

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// An Object is an object for a Server. Its methods return changed copies.
type Object struct{ u *unstructured.Unstructured }

// New returns an object called [NAMESPACE/]NAME, with more fields from YAML.
func New(kindName, path string, fields ...string) Object {
	u := &unstructured.Unstructured{Object: map[string]any{}}
	if err := yaml.Unmarshal([]byte(cmp.Or(strings.Join(fields, "\n"), "{}")), &u.Object); err != nil {
		panic(err)
	}
	all := served()
	u.SetAPIVersion(all[slices.IndexFunc(all, func(k kind) bool { return k.name == kindName })].apiVersion)
	u.SetKind(kindName)
	if namespace, name, ok := strings.Cut(path, "/"); ok {
		u.SetNamespace(namespace)
		path = name
	}
	u.SetName(path)
	u.SetUID(UID(kindName, path))
	return Object{u}
}

// Ref returns the object's kind and name.
func (o Object) Ref() object.Ref {
	return object.NewRef(o.u.GetAPIVersion(), o.u.GetKind(), o.u.GetNamespace(), o.u.GetName())
}

// With sets a field.
func (o Object) With(value any, path ...string) Object {
	u := o.u.DeepCopy()
	if err := unstructured.SetNestedField(u.Object, value, path...); err != nil {
		panic(err)
	}
	return Object{u}
}

// Without takes a field away.
func (o Object) Without(path ...string) Object {
	u := o.u.DeepCopy()
	unstructured.RemoveNestedField(u.Object, path...)
	return Object{u}
}

// Labelled sets a label.
func (o Object) Labelled(name, value string) Object { return o.With(value, "metadata", "labels", name) }

// Annotated sets an annotation.
func (o Object) Annotated(name, value string) Object {
	return o.With(value, "metadata", "annotations", name)
}

// Deleting starts the object's deletion.
func (o Object) Deleting() Object {
	return o.With(time.Now().UTC().Format(time.RFC3339), "metadata", "deletionTimestamp").With([]any{"example.org/clean-up"}, "metadata", "finalizers")
}

// MadeAgain returns another object of the same name.
func (o Object) MadeAgain() Object { return o.With(string(o.u.GetUID())+"-again", "metadata", "uid") }

// OwnedBy adds an owner.
func (o Object) OwnedBy(owner Object, controller bool) Object {
	u := o.u.DeepCopy()
	u.SetOwnerReferences(append(u.GetOwnerReferences(), metav1.OwnerReference{
		APIVersion: owner.u.GetAPIVersion(), Kind: owner.u.GetKind(), Name: owner.u.GetName(), UID: owner.u.GetUID(), Controller: &controller,
	}))
	return Object{u}
}

// In marks the object as Crossplane marks what an XR composes. Its key is its name.
func (o Object) In(xr Object) Object {
	o = o.OwnedBy(xr, true).Annotated(object.AnnotationKey, o.u.GetName())
	labels := xr.u.GetLabels()
	for _, name := range []string{object.LabelClaimName, object.LabelClaimNamespace} {
		if labels[name] != "" {
			o = o.Labelled(name, labels[name])
		}
	}
	return o.Labelled(object.LabelComposite, cmp.Or(labels[object.LabelComposite], xr.u.GetName()))
}

// Listing gives an XR its resourceRefs.
func (o Object) Listing(composed ...Object) Object {
	refs := make([]any, len(composed))
	for i, c := range composed {
		refs[i] = c.reference()
	}
	return o.With(refs, "spec", "crossplane", "resourceRefs")
}

func (o Object) reference() map[string]any {
	return map[string]any{"apiVersion": o.u.GetAPIVersion(), "kind": o.u.GetKind(), "namespace": o.u.GetNamespace(), "name": o.u.GetName()}
}

// Bind returns a claim and its XR, bound to each other.
func Bind(claim, xr Object) (boundClaim, boundXR Object) {
	return claim.With(xr.reference(), "spec", "resourceRef"), xr.With(claim.reference(), "spec", "claimRef").
		Labelled(object.LabelComposite, xr.u.GetName()).Labelled(object.LabelClaimName, claim.u.GetName()).Labelled(object.LabelClaimNamespace, claim.u.GetNamespace())
}

// Protection returns a Usage with no user.
func Protection(of Object) Object {
	u := New("ClusterUsage", "protect-"+of.u.GetName())
	if namespace := of.u.GetNamespace(); namespace != "" {
		u = New("Usage", namespace+"/protect-"+of.u.GetName())
	}
	return u.With(of.end(), "spec", "of")
}

// Uses returns a Usage that someone wrote by hand.
func Uses(by, of Object) Object {
	name := by.u.GetName() + "-uses-" + of.u.GetName()
	return Protection(of).With(by.end(), "spec", "by").With(name, "metadata", "name").With(string(UID("Usage", name)), "metadata", "uid").OwnedBy(by, false)
}

// Ordered returns a Usage with the labels that the function gives its own.
func Ordered(by, of Object) Object {
	return Uses(by, of).Labelled(usage.LabelFormat, "1").Labelled(usage.LabelBy, usage.Hash(by.Ref().ID)).Labelled(usage.LabelOf, usage.Hash(of.Ref().ID))
}

func (o Object) end() map[string]any {
	return map[string]any{"apiVersion": o.u.GetAPIVersion(), "kind": o.u.GetKind(), "resourceRef": map[string]any{"name": o.u.GetName()}}
}

// A Chain is an XR in which App uses Config, which uses Cluster.
type Chain struct{ XR, Cluster, Config, App, AppUsage, ConfigUsage Object }

// NewChain fills an XR with a Chain, whose names start with a prefix.
func NewChain(xr Object, prefix string) Chain {
	c := Chain{
		Cluster: New("Cluster", prefix+"cluster", "spec: {forProvider: {deletionProtection: false}, writeConnectionSecretToRef: {namespace: system, name: "+prefix+"kubeconfig}}").In(xr),
		Config:  New("ProviderConfig", prefix+"config", "spec: {credentials: {source: Secret, secretRef: {namespace: system, name: "+prefix+"kubeconfig}}}").In(xr),
		App:     New("Object", prefix+"app", "spec: {providerConfigRef: {name: "+prefix+"config}, forProvider: {manifest: {apiVersion: v1, kind: ConfigMap, metadata: {name: app}}}}").In(xr),
	}
	c.AppUsage, c.ConfigUsage = Ordered(c.App, c.Config).In(xr), Ordered(c.Config, c.Cluster).In(xr)
	c.XR = xr.Listing(c.Composed()...)
	return c
}

// Composed returns all but the XR.
func (c Chain) Composed() []Object {
	return []Object{c.Cluster, c.Config, c.App, c.AppUsage, c.ConfigUsage}
}

// All returns the XR, what it composes, and some more.
func (c Chain) All(more ...Object) []Object { return slices.Concat([]Object{c.XR}, c.Composed(), more) }
