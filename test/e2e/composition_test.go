//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

const (
	annotationPoke = "e2e.example.org/poke"
	labelRevision  = "e2e.example.org/revision"
	conditionEcho  = "Echo"

	// echo sets a condition that says which Composition and which poke a
	// reconcile saw. Crossplane writes it together with the other conditions, so
	// a test can tell that those are not stale.
	echo = `
apiVersion: meta.gotemplating.fn.crossplane.io/v1alpha1
kind: ClaimConditions
conditions:
- type: ` + conditionEcho + `
  status: "True"
  reason: Reconciled
  target: CompositeAndClaim
  message: 'revision %d, poke {{ dig "annotations" "` + annotationPoke + `" "0" .observed.composite.resource.metadata }}'
`

	composition = `
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: %s, labels: {` + labelRevision + `: "%d"}}
spec:
  compositeTypeRef: {apiVersion: ` + compositeAPI + `, kind: %s}
  pipeline:
  - step: render
    functionRef: {name: %s}
    input: {apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate, source: Inline, inline: {template: %q}}
`
)

// A composite is an XR or a claim, with a Composition of its own.
type composite struct {
	resource

	revision, pokes int
}

func (c *composite) echo() string {
	return fmt.Sprintf("revision %d, poke %d", c.revision, c.pokes)
}

// register writes the Compositions of res and of the XRs within it.
func (r *run) register(ctx context.Context, res resource) error {
	if res.apiVersion != compositeAPI {
		return nil
	}
	for _, child := range res.composes {
		if err := r.register(ctx, child); err != nil {
			return err
		}
	}
	r.xrs[res.id] = &composite{resource: res}
	return r.compose(ctx, r.xrs[res.id])
}

// compose writes the next revision of an XR's Composition.
func (r *run) compose(ctx context.Context, c *composite) error {
	c.revision++
	docs := []string{fmt.Sprintf(echo, c.revision), c.template}
	for _, child := range c.composes {
		r.parents[child.id] = c.id
		u, err := r.build(child.
			annotated("gotemplating.fn.crossplane.io/composition-resource-name", cmp.Or(child.key, child.id)).
			annotated("gotemplating.fn.crossplane.io/ready", "True"))
		if err != nil {
			return err
		}
		doc, err := u.MarshalJSON()
		if err != nil {
			return err
		}
		docs = append(docs, string(doc))
	}

	kind := c.kind
	if kind == "Stack" {
		kind = "XStack"
	}
	step, err := r.orderingStep(c)
	if err != nil {
		return err
	}
	return env.Home.PutYAML(ctx, fmt.Sprintf(composition, r.name(c.id), c.revision, kind, cmp.Or(r.templating, env.templating).Name, strings.Join(docs, "\n---\n"))+step)
}

func (r *run) runsFunction(c *composite) bool {
	return r.function != nil && !c.unordered
}

func (r *run) orderingStep(c *composite) (string, error) {
	if !r.runsFunction(c) {
		return "", nil
	}
	step := fmt.Sprintf("  - step: order-deletion\n    functionRef: {name: %s}\n", r.function.Name)
	if c.input == nil {
		return step, nil
	}
	in := *c.input
	in.APIVersion, in.Kind = v1beta1.APIVersion, v1beta1.Kind
	doc, err := json.Marshal(in)
	return fmt.Sprintf("%s    input: %s\n", step, doc), err
}

func (r *run) build(res resource) (*unstructured.Unstructured, error) {
	objs, err := controlplane.Decode(r.expand(res.body))
	if err != nil {
		return nil, err
	}
	u := objs[0]
	u.SetAPIVersion(res.apiVersion)
	u.SetKind(res.kind)
	u.SetNamespace(r.expand(res.namespace))
	u.SetLabels(map[string]string{labelID: res.id})
	u.SetAnnotations(maps.Clone(res.annotations))
	if !res.unnamed {
		u.SetName(r.expand(cmp.Or(res.name, "$"+res.id)))
	}
	return u, nil
}
