package behaviour

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/testing/protocmp"
)

func sqlConfig(engine, secret string) obj {
	return res(engine+".sql.crossplane.io ProviderConfig default", "spec: {credentials: {source: ConnectionSecret, connectionSecretRef: {namespace: system, name: %s}}}", secret)
}

func clusterAPI() resources {
	return resources{
		"cluster": res("cluster.x-k8s.io Cluster system/c", `spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: c},
			infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: c}}`),
		"plane": res("controlplane.cluster.x-k8s.io KubeadmControlPlane system/c", ""),
		"infra": res("infrastructure.cluster.x-k8s.io AWSCluster system/c", ""),
		"pool": res("cluster.x-k8s.io MachinePool system/c", `spec: {clusterName: c, template: {spec: {clusterName: c,
			infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachinePool, name: c}}}}`),
		"machines": res("infrastructure.cluster.x-k8s.io AWSMachinePool system/c", ""),
	}
}

func wrapped(config string, bare resources) resources {
	out := resources{}
	for key, o := range bare {
		out[key] = wrap(config, o)
	}
	return out
}

// Each case retells a public report, named by its project and number.
func TestReports(t *testing.T) {
	eks := resources{
		"cluster": mr("eks.aws.upbound.io Cluster", ""),
		"auth":    writing(mr("eks.aws.upbound.io ClusterAuth", "clusterNameSelector: {matchControllerRef: true}"), "kube"),
		"kube":    kubeConfig("c", "kube"),
		"helm":    config("helm.crossplane.io", "c", "kube"),
		"object":  app("c", "web"),
		"release": release("c", "ingress", "edge"),
	}
	grant := resources{
		"config":   sqlConfig("mysql", "db"),
		"server":   writing(mr("database.aws.crossplane.io RDSInstance", ""), "db"),
		"user":     mr("mysql.sql.crossplane.io User app", ""),
		"database": mr("mysql.sql.crossplane.io Database app", ""),
		"grant":    mr("mysql.sql.crossplane.io Grant", "userRef: {name: app}, databaseRef: {name: app}"),
	}
	argo := mr("cluster.argocd.crossplane.io Cluster", "config: {kubeconfigSecretRef: {namespace: tenant, name: tenant-access, key: config}}")
	layers := resources{}
	for i := range 13 {
		layers[fmt.Sprintf("r%x", i)] = res("example.org Thing", "")
	}
	runSteady(t, map[string]steadyCase{
		"ProviderKubernetes38": {
			resources: with(eks, resources{"nodes": mr("eks.aws.upbound.io NodeGroup", "clusterNameSelector: {matchControllerRef: true}")}),
			want:      "object -> kube; release -> helm; kube helm -> auth nodes -> cluster",
		},
		"Modelplane212AndCrossplane4661AndSequencer146": {resources: eks, want: "object -> kube; release -> helm; kube helm -> auth -> cluster"},
		"ProviderSQL54": {
			resources: resources{
				"subnets":  mr("database.aws.crossplane.io DBSubnetGroup", ""),
				"firewall": mr("ec2.aws.crossplane.io SecurityGroup", ""),
				"aurora": writing(mr("rds.aws.crossplane.io DBCluster aurora", `dbSubnetGroupNameSelector: {matchControllerRef: true},
					vpcSecurityGroupIDSelector: {matchControllerRef: true}`), "db"),
				"writer":   mr("rds.aws.crossplane.io DBInstance", "dbClusterIdentifierSelector: {matchControllerRef: true}"),
				"reader":   mr("rds.aws.crossplane.io DBInstance", "dbClusterIdentifier: aurora"),
				"config":   sqlConfig("postgresql", "db"),
				"password": res("core Secret system/password", ""),
				"role":     mr("postgresql.sql.crossplane.io Role", "passwordSecretRef: {namespace: system, name: password, key: p}"),
				"grant":    mr("postgresql.sql.crossplane.io Grant", "roleSelector: {matchControllerRef: true}"),
			},
			want: "grant -> role -> config password; config -> writer reader -> aurora -> subnets firewall",
		},
		"ProviderSQL47": {resources: grant, want: "grant -> user database -> config -> server"},
		"ProviderSQL120": {
			resources: grant,
			input:     "{rules: [{resource: grant, ignores: [user]}, {resource: user, uses: [grant]}]}",
			want:      "user -> grant -> database -> config -> server",
		},
		"Crossplane5787": {
			resources: resources{
				"instance": writing(mr("sql.gcp.upbound.io DatabaseInstance", ""), "db"),
				"config":   sqlConfig("postgresql", "db"),
				"grant":    mr("postgresql.sql.crossplane.io Grant", "role: app"),
			},
			want: "grant -> config -> instance",
		},
		"ProviderKubernetes46": {
			resources: resources{
				"settings": res("core ConfigMap system/settings", ""),
				"server":   app("default", "server").With("server", "metadata", "name"),
				"bucket":   mr("s3.aws.upbound.io Bucket b", ""),
				"database": app("default", "db").With(yaml(`{references: [{dependsOn: {name: server}},
					{dependsOn: {apiVersion: v1, kind: ConfigMap, namespace: system, name: settings}},
					{patchesFrom: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, name: b, fieldPath: status.atProvider.arn}}]}`)["references"], "spec", "references"),
			},
			want: "database -> server settings bucket",
		},
		"TofuController": {
			resources: resources{
				"source":  res("source.toolkit.fluxcd.io GitRepository flux/infra", ""),
				"vars":    res("core ConfigMap flux/vars", ""),
				"network": res("infra.contrib.fluxcd.io Terraform flux/network", "spec: {sourceRef: {kind: GitRepository, name: infra}}"),
				"stack": res("infra.contrib.fluxcd.io Terraform flux/stack", `spec: {sourceRef: {kind: GitRepository, name: infra}, dependsOn: [{name: network}],
					varsFrom: [{kind: ConfigMap, name: vars}], writeOutputsToSecret: {name: outputs}}`),
				"reader": res("helm.toolkit.fluxcd.io HelmRelease flux/app", "spec: {valuesFrom: [{kind: Secret, name: outputs}]}"),
			},
			want: "reader -> stack -> network vars; network -> source",
		},
		"ClusterAPI1431": {
			resources: with(clusterAPI(), resources{"config": kubeConfig("c", "c-kubeconfig"), "app": app("c", "web")}),
			want:      "app -> config -> cluster pool machines; pool -> plane -> infra",
		},
		"ClusterAPI1431Wrapped": {
			resources: with(wrapped("home", clusterAPI()), resources{"flux": res("helm.toolkit.fluxcd.io HelmRelease system/app", "spec: {kubeConfig: {secretRef: {name: c-kubeconfig}}}")}),
			want:      "flux -> machines -> pool -> plane -> infra -> cluster",
		},
		"ProviderArgoCD254": {resources: resources{"argo": argo, "chart": release("default", "anything", "tenant"), "other": release("default", "other", "elsewhere")}, want: "argo -> chart"},
		"ProviderArgoCD254Untold": {
			resources: resources{"argo": argo, "other": release("default", "other", "elsewhere")},
			condition: []string{"Unprotected: ", "argo reads Secret/tenant-access", prefix + "uses"},
		},
		"Crossplane5042": {
			resources: layers,
			input:     `{rules: [{resource: "r[0-9]", uses: ["r[a-c]"]}, {resource: ra, uses: [rb, rc]}, {resource: rb, uses: [rc]}]}`,
			want:      "r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 -> ra -> rb -> rc",
		},
	})
}

// function-sequencer 139 and 121.
func TestReadinessNeverDecidesWhetherAUsageExists(t *testing.T) {
	c := live(chain())
	settle(t, &c)
	delete(c.Observed, "app")
	c.Observed["cluster"] = c.Observed["cluster"].With([]any{map[string]any{"type": "Ready", "status": "False"}}, "status", "conditions")
	wantEdges(t, c, reconcile(t, c), "app -> config -> cluster")
}

// crossplane 5876.
func TestRestoreGivesTheSameUsages(t *testing.T) {
	c := live(with(chain(), resources{"unnamed": app("c", "other")}))
	before := settle(t, &c)
	c.XR = c.XR.With("another", "metadata", "uid")
	for key, o := range c.Observed {
		c.Observed[key] = o.Without("status").Without("metadata", "ownerReferences").Without("metadata", "managedFields").With("new-"+key, "metadata", "uid")
	}
	if diff := cmp.Diff(before.Response.GetDesired(), reconcile(t, c).Response.GetDesired(), protocmp.Transform()); diff != "" {
		t.Errorf("-before, +after:\n%s", diff)
	}
}
