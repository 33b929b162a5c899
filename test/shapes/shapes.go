// Package shapes builds XRs of any size, for benchmarks and load tests.
package shapes

import (
	"context"
	"fmt"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// A Shape is one way for an XR to be large.
type Shape struct {
	Name  string
	build func(b *builder, resources int)
	// change alters the XR once it is steady.
	change func(c *harness.Case)
}

// All returns the shapes. The first is the one for which the speed goals are set.
func All() []Shape {
	return []Shape{
		{Name: "objects", build: objects},
		{Name: "chain", build: chain},
		{Name: "network", build: network},
		{Name: "clusters", build: clusters},
		{Name: "tenants", build: tenants},
		{Name: "nested", build: nested},
		{Name: "removal", build: objects, change: dropAll},
	}
}

// An XR is a shape at one size.
type XR struct {
	harness.Case

	// Sequences give the same order as function-sequencer's rules, where a few can.
	Sequences [][]string
}

// New returns an XR whose resources exist, but whose Usages do not yet.
func (s Shape) New(resources int) XR {
	b := &builder{XR: XR{Case: harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{}, Input: harness.Object{"requestLimit": "1Gi"}}}}
	b.Limits.MaxResponseSize = 1 << 30
	s.build(b, resources)
	b.Case = b.Applied()
	for key, o := range b.Desired {
		b.Desired[key] = o.Without("status")
	}
	return b.XR
}

// Steady returns the XR once its Usages are observed, and the last call of its next reconcile.
func (s Shape) Steady(ctx context.Context, resources int) (XR, harness.Result, error) {
	xr := s.New(resources)
	r, err := xr.Settle(ctx)
	if err != nil || s.change == nil {
		return xr, r, err
	}
	s.change(&xr.Case)
	xr.Sequences = nil
	r, err = xr.Reconcile(ctx)
	return xr, r, err
}

type builder struct{ XR }

type group map[string]harness.Object

func (g group) addf(key, format string, args ...any) {
	g[key] = harness.YAML[harness.Object](strings.ReplaceAll(format, "\t", " "), args...).With(key, "metadata", "name")
}

func (g group) cluster(id, extra string) {
	g.addf("cluster"+id, `{apiVersion: eks.aws.upbound.io/v1beta1, kind: Cluster, spec: {forProvider: {region: eu-west-1, version: "1.34"%s},
		providerConfigRef: {name: default}, writeConnectionSecretToRef: {namespace: system, name: kubeconfig%s}}}`, extra, id)
	g.addf("config"+id, `{apiVersion: kubernetes.crossplane.io/v1alpha1, kind: ProviderConfig,
		spec: {credentials: {source: Secret, secretRef: {namespace: system, name: kubeconfig%s, key: kubeconfig}}}}`, id)
}

func (g group) object(key, config, extra string) {
	g.addf(key, `{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, spec: {providerConfigRef: {name: %s}%s,
		forProvider: {manifest: {apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: default}, data: {level: info, owner: platform-team}}}}}`, config, extra, key)
}

// objects is one cluster, one ProviderConfig, and Objects.
func objects(b *builder, resources int) {
	g := group(b.Desired)
	g.cluster("", "")
	for i := range resources - 2 {
		g.object(fmt.Sprint("object-", i), "config", "")
	}
	b.Sequences = [][]string{{"cluster", "config", "object-.*"}}
}

// chain is Objects, each of which depends on the one before.
func chain(b *builder, resources int) {
	g := group(b.Desired)
	g.cluster("", "")
	g.object("object-0", "config", "")
	for i := 1; i < resources-2; i++ {
		g.object(fmt.Sprint("object-", i), "config", fmt.Sprintf(", references: [{dependsOn: {name: object-%d}}]", i-1))
	}
}

// network is subnets, groups and instances, linked by references, selectors and plain ids.
func network(b *builder, resources int) {
	g := group(b.Desired)
	managed := func(key, kind string, id int, params string, args ...any) {
		g.addf(key, `{apiVersion: ec2.aws.upbound.io/v1beta1, kind: %s, metadata: {labels: {name: %s}}, spec: {providerConfigRef: {name: default},
			forProvider: {region: eu-west-1, tags: {Name: %[2]s, team: platform}, %[3]s}}, status: {atProvider: {id: %[1]s-%017[4]x, arn: "arn:aws:ec2:eu-west-1:111122223333:%[1]s/%017[4]x"}}}`,
			kind, key, fmt.Sprintf(params, args...), id)
	}
	managed("vpc", "VPC", 0, "cidrBlock: 10.0.0.0/16")
	for i := range (resources - 1) / 3 {
		managed(fmt.Sprint("subnet-", i), "Subnet", i, "vpcIdSelector: {matchControllerRef: true}")
		managed(fmt.Sprint("group-", i), "SecurityGroup", i, "vpcId: VPC-%017x", 0)
		managed(fmt.Sprint("instance-", i), "Instance", i, "subnetIdSelector: {matchLabels: {name: subnet-%d}}, vpcSecurityGroupIdRefs: [{name: group-%d}, {name: group-%d}], userData: 'join SecurityGroup-%017x'", i, i, i/2, i/3)
	}
}

// clusters is many clusters on one network, each with nodes and Objects.
func clusters(b *builder, resources int) {
	g := group(b.Desired)
	g.addf("vpc", `{apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, spec: {forProvider: {region: eu-west-1}}}`)
	g.addf("gateway", `{apiVersion: ec2.aws.upbound.io/v1beta1, kind: InternetGateway, spec: {forProvider: {vpcIdRef: {name: vpc}}}}`)
	for i := range (resources - 2) / 8 {
		id := fmt.Sprint("-", i)
		g.addf("subnet"+id, `{apiVersion: ec2.aws.upbound.io/v1beta1, kind: Subnet, spec: {forProvider: {vpcIdRef: {name: vpc}}}}`)
		g.cluster(id, fmt.Sprintf(", vpcConfig: {subnetIdRefs: [{name: subnet%s}]}", id))
		g.addf("nodes"+id, `{apiVersion: eks.aws.upbound.io/v1beta1, kind: NodeGroup, spec: {forProvider: {clusterNameRef: {name: cluster%s}, subnetIdRefs: [{name: subnet%[1]s}]}}}`, id)
		for j := range 4 {
			g.object(fmt.Sprint("object", id, "-", j), "config"+id, "")
		}
		b.Sequences = append(b.Sequences, []string{"vpc", "subnet" + id, "cluster" + id, "nodes" + id, "config" + id, "object" + id + "-.*"})
	}
}

// tenants is many namespaces on one cluster, with the same names in each.
func tenants(b *builder, resources int) {
	g := group(b.Desired)
	g.cluster("", "")
	for i := range (resources - 2) / 4 {
		for kind, manifest := range map[string]string{
			"namespace": `apiVersion: v1, kind: Namespace, metadata: {name: %s}`,
			"account":   `apiVersion: v1, kind: ServiceAccount, metadata: {namespace: %s, name: web}`,
			"secret":    `apiVersion: v1, kind: Secret, metadata: {namespace: %s, name: web}, stringData: {token: placeholder}`,
			"web": `apiVersion: apps/v1, kind: Deployment, metadata: {namespace: %s, name: web}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}},
				spec: {serviceAccountName: web, containers: [{name: web, image: "registry.example.org/team/web:1.2.3", envFrom: [{secretRef: {name: web}}]}]}}}`,
		} {
			g.addf(fmt.Sprint(kind, "-", i), `{apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, spec: {providerConfigRef: {name: config}, forProvider: {manifest: {`+manifest+`}}}}`, fmt.Sprint("tenant-", i))
		}
	}
}

// nested is a cluster in one composed XR, and Objects in others.
func nested(b *builder, resources int) {
	const perXR = 6
	top := group(b.Desired)
	inner := group{}
	inner.cluster("", "")
	top.addf("infrastructure", `{apiVersion: example.org/v1, kind: Infrastructure}`)
	b.Nest("infrastructure", inner)
	for i := range (resources - 3) / (perXR + 1) {
		key := fmt.Sprint("apps-", i)
		inner = group{}
		for j := range perXR {
			inner.object(fmt.Sprint(key, "-", j), "config", "")
		}
		top.addf(key, `{apiVersion: example.org/v1, kind: Apps}`)
		b.Nest(key, inner)
	}
}

// dropAll takes everything out of the Composition, so that the Objects go and the rest is held.
func dropAll(c *harness.Case) {
	clear(c.Desired)
}
