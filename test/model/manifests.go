package model

import (
	"cmp"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

type tree = map[string]any

// manifests are what a blueprint comes to for one XR.
type manifests struct {
	// desired is what the earlier steps of the pipeline return.
	desired map[string]*fnv1.Resource
	parts   map[string]*part
	input   object.Object
	// annotations are the XR's own.
	annotations object.Object
}

func (w *world) render(b *blueprint, xr string) *manifests {
	if m := b.rendered[xr]; m != nil {
		return m
	}
	m := &manifests{desired: map[string]*fnv1.Resource{}, parts: map[string]*part{}}
	desire := func(key string, body harness.Object) { m.desired[key] = &fnv1.Resource{Resource: body.View().Struct()} }
	var rules []any
	var released []string
	for _, p := range b.parts {
		if p.home != xr {
			continue
		}
		for i := 0; p.released && i <= p.rekeyings; i++ {
			released = append(released, p.keyAfter(i))
		}
		if p.removed {
			continue
		}
		m.parts[p.key()] = p
		desire(p.key(), w.manifest(b, p))
		for _, l := range p.links {
			of := b.part(l.to)
			if l.sign == byRule {
				rules = append(rules, tree{"resource": p.key(), "uses": []any{of.mention()}})
			}
			if b.part(xr).ordering == handWritten && writtenByHand(p, of) {
				desire(p.id+"-needs-"+of.id, w.handWrittenUsage(p, of, b.replayByHand))
			}
		}
	}
	m.input = harness.Object{"replayDeletion": b.replay, "rules": rules}.View()
	annotations := harness.Object{v1beta1.AnnotationRelease: strings.Join(released, ",")}
	if b.part(xr).ordering == report {
		annotations[v1beta1.AnnotationMode] = string(report)
	}
	m.annotations = annotations.View()

	if b.rendered == nil {
		b.rendered = map[string]*manifests{}
	}
	b.rendered[xr] = m
	return m
}

func (w *world) refOf(p *part) object.Ref {
	scope := ""
	if w.namespace != "" {
		scope = "m."
	}
	group := "example.org"
	switch p.kind {
	case subnet:
		group = "ec2.aws." + scope + "upbound.io"
	case cluster, nodeGroup:
		group = "eks.aws." + scope + "upbound.io"
	case providerConfig, kubeObject:
		group = "kubernetes." + scope + "crossplane.io"
	default:
	}
	return object.NewRef(group+"/v1", string(p.kind), cmp.Or(w.namespace, p.namespace), p.id)
}

func (w *world) manifest(b *blueprint, p *part) harness.Object {
	ref := w.refOf(p)
	meta := tree{"labels": tree{"part": p.id}}
	if !p.unnamed {
		meta["name"] = ref.Name
	}
	if p.namespace != "" {
		meta["namespace"] = p.namespace
	}
	var annotated []string
	var inFields []*part
	for _, l := range p.links {
		if l.sign == byAnnotation {
			annotated = append(annotated, b.part(l.to).mention())
		}
		if l.sign == byField {
			inFields = append(inFields, b.part(l.to))
		}
	}
	if len(annotated) > 0 {
		meta["annotations"] = tree{v1beta1.AnnotationUses: strings.Join(annotated, ",")}
	}
	return harness.Object{"apiVersion": ref.APIVersion, "kind": ref.Kind, "metadata": meta, "spec": w.spec(p, inFields)}
}

// fieldTargets returns the kinds that a kind has a field for.
func fieldTargets(k kind) []kind {
	switch k {
	case subnet, cluster:
		return []kind{subnet}
	case nodeGroup:
		return []kind{cluster, subnet}
	case providerConfig:
		return []kind{cluster}
	case kubeObject:
		return []kind{providerConfig}
	default:
		return nil
	}
}

func (w *world) spec(p *part, uses []*part) tree {
	secretOf := func(p *part) tree {
		return tree{"name": p.id + "-kubeconfig", "namespace": cmp.Or(w.namespace, "secrets")}
	}
	parameters := tree{"size": "small"}
	spec := tree{"forProvider": parameters}
	switch p.kind {
	case cluster:
		spec["writeConnectionSecretToRef"] = secretOf(p)
	case kubeObject:
		parameters["manifest"] = tree{"apiVersion": "v1", "kind": "ConfigMap", "metadata": tree{"name": p.id, "namespace": "default"}}
	case providerConfig, composite:
		spec = tree{}
	default:
	}
	var subnets []any
	for _, of := range uses {
		switch {
		case of.kind == subnet:
			subnets = append(subnets, tree{"name": of.id})
			parameters["subnetIdRefs"] = subnets
		case p.kind == providerConfig:
			spec["credentials"] = tree{"source": "Secret", "secretRef": secretOf(of)}
		case p.kind == kubeObject && w.namespace != "":
			spec["providerConfigRef"] = tree{"name": of.id, "kind": string(providerConfig)}
		case p.kind == kubeObject:
			spec["providerConfigRef"] = tree{"name": of.id}
		case of.unnamed:
			parameters["clusterNameSelector"] = tree{"matchLabels": tree{"part": of.id}}
		default:
			parameters["clusterNameRef"] = tree{"name": of.id}
		}
	}
	return spec
}

// writtenByHand says whether an author who writes Usages has one for this link.
func writtenByHand(by, of *part) bool {
	return !by.removed && !of.removed && !by.unnamed && !of.unnamed && by.home == of.home && by.namespace == of.namespace
}

func (w *world) handWrittenUsage(by, of *part, replay bool) harness.Object {
	end := func(p *part) tree {
		ref := w.refOf(p)
		return tree{"apiVersion": ref.APIVersion, "kind": ref.Kind, "resourceRef": tree{"name": ref.Name}}
	}
	t, meta := usage.Cluster, tree{"name": by.id + "-needs-" + of.id}
	if w.legacyXRs {
		t = usage.Legacy
	}
	if namespace := w.refOf(by).Namespace; namespace != "" {
		t, meta["namespace"] = usage.Namespaced, namespace
	}
	return harness.Object{"apiVersion": t.APIVersion(), "kind": t.Kind(), "metadata": meta, "spec": tree{"by": end(by), "of": end(of), "replayDeletion": replay}}
}
