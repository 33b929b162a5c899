//go:build e2e

package e2e

import (
	"slices"
	"testing"
)

// The order that the function infers is the one that each kind of system needs.
func TestInference(t *testing.T) {
	t.Parallel()
	withNodes := eks(nodeGroup("nodes", "subnet"))
	capi := clusterAPI()

	runScenarios(t, map[string]scenario{
		"NodeGroup": {
			given:   []resource{xr("xr", withNodes...)},
			when:    []step{whileStuck("app", remove("xr"), "nodes", "cluster")},
			then:    []step{inOrder("app", "nodes", "cluster", "subnet"), inOrder("app", "config", "auth", "cluster"), nothingLeft},
			byHand:  usages(usage, withNodes, "app", "config", "auth", "cluster"),
			control: []step{outOfOrder("app", "nodes"), stranded("app", "no nodes")},
		},
		"DependsOn":   referring("dependsOn: {apiVersion: kubernetes.crossplane.io/v1alpha2, name: $server}"),
		"PatchesFrom": referring("patchesFrom: {name: $server, fieldPath: kind}, toFieldPath: data.server"),
		"Database": {
			given: []resource{xr("xr", aurora()...)},
			when:  []step{whileStuck("grant", remove("xr"), "instance", "password", "database")},
			then: []step{
				inOrder("grant", "role", "config", "database"), inOrder("role", "instance", "database"), inOrder("role", "password"),
				nothingLeft,
			},
			byHand:  usages(usage, aurora(), "grant", "role", "config", "database"),
			control: []step{outOfOrder("grant", "instance"), stranded("grant", "connection refused")},
		},
		"DatabasePasswordControl": {
			given: []resource{xr("xr", slices.Concat(
				aurora(), usages(usage, aurora(), "grant", "role", "config", "instance", "database"),
			)...).ordered(false)},
			when: []step{whileStuck("grant", remove("xr"), "password")},
			then: []step{outOfOrder("role", "password"), stranded("role", "cannot get password secret")},
		},
		"ClusterAPI": {
			given: []resource{xr("xr", capi...)},
			when:  []step{whileStuck("app", remove("xr"), "cluster", "workers", "control-plane", "infrastructure")},
			then: []step{
				inOrder("app", "cluster"), inOrder("app", "workers"), inOrder("app", "control-plane"), inOrder("app", "infrastructure"),
				nothingLeft,
			},
			control: []step{outOfOrder("app", "cluster"), stranded("app", lostCluster)},
		},
		// A Usage along controlPlaneRef is the wedge that the function must not cause.
		"ClusterAPIWedgeControl": {
			given: []resource{xr("xr", slices.Concat(capi, usages(usage, capi, "cluster", "control-plane"))...).ordered(false)},
			when:  []step{remove("xr")},
			then:  []step{stranded("cluster", "cannot delete KubeadmControlPlane.*in-use by")},
		},
	})
}

// referring has one Object refer to another. The provider's own finalizer keeps
// the referent's API object, but does not keep its deletion from starting.
func referring(reference string) scenario {
	app := object("app", "default")
	app.body += "\n  references: [{" + reference + "}]"
	return scenario{
		given:   []resource{xr("xr", object("server", "default"), app)},
		when:    []step{whileStuck("app", remove("xr"), "server")},
		then:    []step{inOrder("app", "server"), nothingLeft},
		control: []step{outOfOrder("app", "server")},
	}
}

func aurora() []resource {
	const sql = "postgresql.sql.crossplane.io/v1alpha1"
	return []resource{
		define("rds.aws.upbound.io/v1beta1", "Cluster", "", "database", `
spec:
  forProvider: {region: eu-west-1, engine: aurora-postgresql}
  writeConnectionSecretToRef: {namespace: %s, name: $database-connection}`, system),
		define("rds.aws.upbound.io/v1beta1", "ClusterInstance", "", "instance", `
spec:
  forProvider:
    region: eu-west-1
    engine: aurora-postgresql
    clusterIdentifierSelector: {matchControllerRef: true}`),
		define("v1", "Secret", system, "password", "data: {password: ZXhhbXBsZQ==}"),
		define(sql, "ProviderConfig", "", "config", `
spec:
  credentials:
    source: PostgreSQLConnectionSecret
    connectionSecretRef: {namespace: %s, name: $database-connection}`, system),
		define(sql, "Role", "", "role", `
spec:
  providerConfigRef: {name: $config}
  forProvider:
    passwordSecretRef: {namespace: %s, name: $password, key: password}`, system),
		define(sql, "Grant", "", "grant", `
spec:
  providerConfigRef: {name: $config}
  forProvider:
    privileges: [CONNECT]
    database: postgres
    roleRef: {name: $role}`),
	}
}

func clusterAPI() []resource {
	return []resource{
		define("cluster.x-k8s.io/v1beta1", "Cluster", teamA, "cluster", `
spec:
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: $control-plane}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSCluster, name: $infrastructure}`),
		define("controlplane.cluster.x-k8s.io/v1beta1", "KubeadmControlPlane", teamA, "control-plane", "spec: {version: v1.34.3}"),
		define("infrastructure.cluster.x-k8s.io/v1beta1", "AWSCluster", teamA, "infrastructure", "spec: {region: eu-west-1}"),
		define("cluster.x-k8s.io/v1beta1", "MachineDeployment", teamA, "workers", "spec: {clusterName: $cluster}"),
		providerConfigReading("config", credentials(teamA, "cluster", "value")),
		object("app", "config"),
	}
}
