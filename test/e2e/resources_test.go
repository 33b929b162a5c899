//go:build e2e

package e2e

import (
	"fmt"
	"maps"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
)

const (
	compositeAPI = "e2e.example.org/v1"
	labelID      = standin.LabelID

	system = "crossplane-system"
	teamA  = "team-a"
	teamB  = "team-b"
)

// A resource is one object of a scenario.
type resource struct {
	// id is what steps call it. It also gives its name, and its composition
	// resource name unless key is set.
	id, key string

	apiVersion, kind, namespace string
	// name is for a resource that is not named after its id.
	name        string
	annotations map[string]string
	// unnamed leaves its name to Crossplane.
	unnamed bool
	// body is the rest of its YAML, in which $id stands for a name.
	body string

	// These are for an XR or a claim.
	composes []resource
	input    *v1beta1.Input
	// unordered leaves the function out of its pipeline.
	unordered bool
	// template is more for its pipeline's first step to render.
	template string
}

func (res resource) keyed(key string) resource { res.key = key; return res }

func (res resource) named(name string) resource { res.name = name; return res }

func (res resource) withoutName() resource { res.unnamed = true; return res }

func (res resource) withInput(in v1beta1.Input) resource { res.input = &in; return res }

func (res resource) ordered(ordered bool) resource { res.unordered = !ordered; return res }

func (res resource) annotated(key, value string) resource {
	annotations := map[string]string{key: value}
	maps.Copy(annotations, res.annotations)
	res.annotations = annotations
	return res
}

func define(apiVersion, kind, namespace, id, body string, args ...any) resource {
	return resource{apiVersion: apiVersion, kind: kind, namespace: namespace, id: id, body: fmt.Sprintf(body, args...)}
}

func xrOfKind(kind, namespace, id string, composes []resource) resource {
	res := define(compositeAPI, kind, namespace, id, "spec: {crossplane: {compositionRef: {name: $%s}}}", id)
	res.composes = composes
	return res
}

// xr is a cluster-scoped XR.
func xr(id string, composes ...resource) resource { return xrOfKind("Platform", "", id, composes) }

func namespacedXR(id string, composes ...resource) resource { //nolint:unparam // Every resource is given its id.
	return xrOfKind("App", teamA, id, composes)
}

// claim is the claim of a legacy XR, which it deletes with the given policy.
func claim(id string, policy propagation, composes ...resource) resource {
	res := define(compositeAPI, "Stack", teamA, id, "spec: {compositionRef: {name: $%s}, compositeDeletePolicy: %s}", id, policy)
	res.composes = composes
	return res
}

// chain is the classic case: app uses config, which uses cluster.
func chain() []resource {
	return []resource{cluster("cluster"), providerConfig("config", "cluster"), object("app", "config")}
}

// cluster is a GKE cluster, which writes its own kubeconfig.
func cluster(id string) resource {
	return define("container.gcp.upbound.io/v1beta1", "Cluster", "", id, `
spec:
  forProvider: {location: europe-west1}
  writeConnectionSecretToRef: {namespace: %s, name: $%s-kubeconfig}`, system, id)
}

func namespacedCluster(namespace string) resource {
	return define("container.gcp.m.upbound.io/v1beta1", "Cluster", namespace, "cluster", `
spec:
  forProvider: {location: europe-west1}
  writeConnectionSecretToRef: {name: $cluster-kubeconfig}`)
}

func credentials(namespace, writer, key string) string {
	return fmt.Sprintf("spec: {credentials: {source: Secret, secretRef: {namespace: %s, name: $%s-kubeconfig, key: %s}}}", namespace, writer, key)
}

// providerConfig reads the kubeconfig that writer writes.
func providerConfig(id, writer string) resource {
	return providerConfigReading(id, credentials(system, writer, "kubeconfig"))
}

func providerConfigReading(id, credentials string) resource {
	return define("kubernetes.crossplane.io/v1alpha1", "ProviderConfig", "", id, "%s", credentials)
}

// namespacedConfig is a ProviderConfig in team-a, or a ClusterProviderConfig,
// that reads the kubeconfig of the namespacedCluster in some namespace.
func namespacedConfig(kind, namespace string) resource {
	res := define("kubernetes.m.crossplane.io/v1alpha1", kind, "", "config", "%s", credentials(namespace, "cluster", "kubeconfig"))
	if kind == "ProviderConfig" {
		res.namespace = teamA
	}
	return res
}

// objectSpec makes a workload, named after id, in the target cluster.
func objectSpec(id, providerConfigRef string) string {
	return fmt.Sprintf(`
spec:
  providerConfigRef: %s
  forProvider:
    manifest:
      apiVersion: v1
      kind: ConfigMap
      metadata: {namespace: default, name: $%s, finalizers: [%s]}`, providerConfigRef, id, standin.WorkloadFinalizer)
}

// object uses the ProviderConfig with the id config, or the one named default.
func object(id, config string) resource {
	if config != "default" {
		config = "$" + config
	}
	return define("kubernetes.crossplane.io/v1alpha2", "Object", "", id, "%s", objectSpec(id, "{name: "+config+"}"))
}

// objects are app0, app1 and so on.
func objects(n int, config string) []resource {
	all := make([]resource, n)
	for i := range all {
		all[i] = object(fmt.Sprintf("app%d", i), config)
	}
	return all
}

func namespacedObject(id string, config resource) resource {
	ref := fmt.Sprintf("{kind: %s, name: $%s}", config.kind, config.id)
	return define("kubernetes.m.crossplane.io/v1alpha1", "Object", teamA, id, "%s", objectSpec(id, ref))
}

// eks is app, config, auth, cluster and subnet, each of which uses the next.
func eks(more ...resource) []resource {
	return append([]resource{
		subnet("subnet"),
		define("eks.aws.upbound.io/v1beta1", "Cluster", "", "cluster", `
spec:
  forProvider:
    region: eu-west-1
    vpcConfig: [{subnetIdRefs: [{name: $subnet}]}]`),
		define("eks.aws.upbound.io/v1beta1", "ClusterAuth", "", "auth", `
spec:
  forProvider:
    region: eu-west-1
    clusterNameSelector: {matchControllerRef: true}
  writeConnectionSecretToRef: {namespace: %s, name: $auth-kubeconfig}`, system),
		providerConfig("config", "auth"),
		object("app", "config"),
	}, more...)
}

func subnet(id string) resource {
	return define("ec2.aws.upbound.io/v1beta1", "Subnet", "", id, "spec: {forProvider: {region: eu-west-1}}")
}

func vpc(id string) resource {
	return define("ec2.aws.upbound.io/v1beta1", "VPC", "", id, "spec: {forProvider: {region: eu-west-1}}")
}

func subnetIn(id, vpc string) resource {
	return define("ec2.aws.upbound.io/v1beta1", "Subnet", "", id, "spec: {forProvider: {region: eu-west-1, vpcIdRef: {name: $%s}}}", vpc)
}

func nodeGroup(id, subnet string) resource {
	return define("eks.aws.upbound.io/v1beta1", "NodeGroup", "", id, `
spec:
  forProvider:
    region: eu-west-1
    clusterNameSelector: {matchControllerRef: true}
    subnetIdRefs: [{name: $%s}]`, subnet)
}

// nodesOfCluster is a node group that names its cluster, which another XR may compose.
func nodesOfCluster(id string) resource {
	return define("eks.aws.upbound.io/v1beta1", "NodeGroup", "", id, "spec: {forProvider: {region: eu-west-1, clusterNameRef: {name: $cluster}}}")
}

// usage is a Usage that someone else wrote, with replay on, as is common. It is
// namespaced if its ends are.
func usage(by, of resource) resource {
	kind := "ClusterUsage"
	if by.namespace != "" {
		kind = "Usage"
	}
	return define("protection.crossplane.io/v1beta1", kind, by.namespace, by.id+"-uses-"+of.id, `
spec:
  replayDeletion: true
  by: {apiVersion: %s, kind: %s, resourceRef: {name: $%s}}
  of: {apiVersion: %s, kind: %s, resourceRef: {name: $%s}}`, by.apiVersion, by.kind, by.id, of.apiVersion, of.kind, of.id)
}

// usages writes Usages, with write, along a path of ids among some resources.
func usages(write func(by, of resource) resource, among []resource, path ...string) []resource {
	byID := map[string]resource{}
	for _, res := range among {
		byID[res.id] = res
	}
	var all []resource
	for i := range len(path) - 1 {
		all = append(all, write(byID[path[i]], byID[path[i+1]]))
	}
	return all
}
