//go:build e2e

package random

import "text/template"

// A kind says how to write one kind of resource, and what it can name.
type kind struct {
	apiVersion, name string
	namespaced       bool
	// custom kinds have a stand-in controller, and are never put in an Object.
	custom bool
	// immutable kinds cannot change what they name.
	immutable bool
	// needs are the kinds that it always names, and may those that it sometimes does.
	needs, may []string
	// body is its YAML. It is given the name of each kind that the resource names, and its own as Name.
	body *template.Template
}

const (
	kindNamespace = "Namespace"
	kindAccount   = "ServiceAccount"
	kindVolume    = "PersistentVolume"
	kindClaim     = "PersistentVolumeClaim"
	kindPod       = "Pod"
	kindJob       = "Job"

	// podSpec has no grace period, since no kubelet would end one. It has a node,
	// since only a scheduled Pod keeps its claim.
	podSpec = `{{define "pod"}}
  nodeName: node, terminationGracePeriodSeconds: 0, automountServiceAccountToken: false,
  {{with .ServiceAccount}}serviceAccountName: {{.}},{{end}}
  {{with .PersistentVolumeClaim}}volumes: [{name: data, persistentVolumeClaim: {claimName: {{.}} }}],{{end}}
  containers: [{name: main, image: registry.invalid/app, args: ["{{.Version}}"], envFrom: [
    {{with .Secret}}{secretRef: {name: {{.}} }},{{end}}
    {{with .ConfigMap}}{configMapRef: {name: {{.}} }},{{end}}
    {{with .Instance}}{secretRef: {name: {{.}}-connection}},{{end}}
  ]}]{{end}}`
)

func yaml(text string) *template.Template {
	return template.Must(template.New("").Parse(podSpec + text))
}

// kinds are in the order in which they can name each other: each names only earlier ones.
func kinds() []*kind {
	const rbac = "rbac.authorization.k8s.io/v1"
	inputs := []string{kindAccount, "Secret", "ConfigMap", kindClaim, "Instance"}
	return []*kind{
		{apiVersion: "v1", name: kindNamespace, body: yaml(`metadata: {}`)},
		{apiVersion: "v1", name: "ConfigMap", namespaced: true, body: yaml(`data: {version: "{{.Version}}"}`)},
		{apiVersion: "v1", name: "Secret", namespaced: true, body: yaml(`data: {password: ZXhhbXBsZQ==}`)},
		{apiVersion: "v1", name: kindAccount, namespaced: true, may: []string{"Secret"}, body: yaml(`
automountServiceAccountToken: false
{{with .Secret}}imagePullSecrets: [{name: {{.}} }]{{end}}`)},
		{apiVersion: "v1", name: kindVolume, immutable: true, body: yaml(`
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: {{.Name}}
  hostPath: {path: /data}
  {{with .PersistentVolumeClaim}}claimRef: {namespace: {{$.Namespace}}, name: {{.}} }{{end}}`)},
		{apiVersion: "v1", name: kindClaim, namespaced: true, immutable: true, needs: []string{kindVolume}, body: yaml(`
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  storageClassName: {{or .PersistentVolume "none"}}
  {{with .PersistentVolume}}volumeName: {{.}}{{end}}`)},

		{apiVersion: "ec2.aws.upbound.io/v1beta1", name: "VPC", custom: true, body: yaml(`spec: {forProvider: {region: eu-west-1}}`)},
		{apiVersion: "ec2.aws.upbound.io/v1beta1", name: "Subnet", custom: true, needs: []string{"VPC"}, body: yaml(`
spec: {forProvider: {region: eu-west-1, {{with .VPC}}vpcIdRef: {name: {{.}} }{{end}} }}`)},
		{apiVersion: "rds.aws.m.upbound.io/v1beta1", name: "Instance", namespaced: true, custom: true, may: []string{"Secret"}, body: yaml(`
spec:
  forProvider: {region: eu-west-1, {{with .Secret}}passwordSecretRef: {name: {{.}}, key: password}{{end}} }
  writeConnectionSecretToRef: {name: {{.Name}}-connection}`)},

		// A Pod names no account: it would be refused until that exists, and Crossplane applies in any order.
		{apiVersion: "v1", name: kindPod, namespaced: true, immutable: true, may: inputs[1:], body: yaml(`spec: { {{template "pod" .}} }`)},
		{apiVersion: "batch/v1", name: kindJob, namespaced: true, immutable: true, may: inputs, body: yaml(`
spec: {template: {spec: {restartPolicy: Never, {{template "pod" .}} }}}`)},
		{apiVersion: "apps/v1", name: "Deployment", namespaced: true, may: inputs, body: yaml(`
spec: {selector: {matchLabels: {app: {{.Name}} }}, template: {metadata: {labels: {app: {{.Name}} }}, spec: { {{template "pod" .}} }}}`)},
		{apiVersion: "v1", name: "Service", namespaced: true, may: []string{"Deployment"}, body: yaml(`
spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{port: 80}], selector: {app: {{or .Deployment "none"}} }}`)},

		// This Role makes an operator of whatever runs as the account that it is bound to.
		{apiVersion: rbac, name: "Role", namespaced: true, body: yaml(`rules: [{apiGroups: [broker.example.io], resources: [topics], verbs: [get, list, watch, update]}]`)},
		{apiVersion: rbac, name: "RoleBinding", namespaced: true, immutable: true, needs: []string{"Role", kindAccount}, body: yaml(`
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{or .Role "none"}} }
subjects: [{kind: ServiceAccount, namespace: {{.Namespace}}, name: {{or .ServiceAccount "none"}} }]`)},
		{apiVersion: "broker.example.io/v1beta1", name: "Topic", namespaced: true, custom: true, may: []string{"Secret", "RoleBinding", "Deployment"}, body: yaml(`
spec: {partitions: 1, {{with .Secret}}secretRef: {name: {{.}} }{{end}} }`)},
	}
}
