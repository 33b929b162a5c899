package kinds

import (
	"cmp"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A SecretName names a Secret. An empty namespace is its producer's own.
type SecretName struct{ Namespace, Name string }

// SecretsWritten returns the Secrets that an object's controller writes beside it.
func SecretsWritten(id object.ID, body object.Object) []SecretName {
	spec := body.Object("spec")
	var secrets []SecretName
	add := func(namespace, name string) {
		if name != "" {
			secrets = append(secrets, SecretName{namespace, name})
		}
	}
	addRef := func(ref object.Object) { add(ref.String("namespace"), ref.String("name")) }

	addRef(spec.Object("writeConnectionSecretToRef"))
	addRef(spec.Object("publishConnectionDetailsTo"))
	for _, ref := range generatedSecretRefs(spec.Object("forProvider")) {
		addRef(ref)
	}
	for _, name := range secretsOfKind(id, spec) {
		add("", name)
	}
	return secrets
}

// generatedSecretRefs returns the references that look like inputs but are outputs.
func generatedSecretRefs(params object.Object) []object.Object {
	var refs []object.Object
	if params.Bool("autoGeneratePassword") || params.Bool("autogeneratePassword") {
		refs = append(refs, params.Object("passwordSecretRef"), params.Object("masterPasswordSecretRef"),
			params.Object("masterUserPasswordSecretRef"), params.Object("administratorPasswordSecretRef"))
	}
	if params.Bool("autoGenerateAuthToken") {
		refs = append(refs, params.Object("authTokenSecretRef"))
	}
	for injection := range params.Objects("secretInjectionConfigs") {
		refs = append(refs, injection.Object("secretRef"))
	}
	return refs
}

func secretsOfKind(id object.ID, spec object.Object) []string {
	switch id.GroupKind {
	case clusterAPI("Cluster"):
		return suffixed(id.Name, "-kubeconfig", "-user-kubeconfig", "-kubeconfig-user", "-ca", "-etcd", "-sa", "-proxy", "-apiserver-etcd-client")
	case object.GroupKind{Group: "postgresql.cnpg.io", Kind: "Cluster"}:
		return suffixed(id.Name, "-app", "-superuser", "-ca", "-server", "-replication")
	case object.GroupKind{Group: "external-secrets.io", Kind: "ExternalSecret"}:
		return []string{cmp.Or(spec.String("target", "name"), id.Name)}
	case object.GroupKind{Group: "bitnami.com", Kind: "SealedSecret"}:
		return []string{id.Name}
	case object.GroupKind{Group: "cert-manager.io", Kind: "Certificate"}:
		return []string{spec.String("secretName")}
	}
	if IsTerraform(id.GroupKind) {
		return []string{spec.String("writeOutputsToSecret", "name")}
	}
	return nil
}

// SecretsOfChart returns the Secrets that a Release's chart is known to make on its target cluster.
func SecretsOfChart(releaseName string, params object.Object) []SecretName {
	if !strings.HasPrefix(params.String("chart", "name"), "vcluster") {
		return nil
	}
	secrets := []SecretName{{Name: "vc-" + releaseName}}
	for _, key := range []string{"secret", "additionalSecrets"} {
		for ref := range params.Objects("values", "exportKubeConfig", key) {
			secrets = append(secrets, SecretName{ref.String("namespace"), ref.String("name")})
		}
	}
	return secrets
}

// ReadsSecret says whether a credentials block with this source reads its Secret reference.
func ReadsSecret(source string) bool {
	return source == "" || strings.Contains(source, "Secret") || source == "AccessToken"
}

func suffixed(name string, suffixes ...string) []string {
	for i := range suffixes {
		suffixes[i] = name + suffixes[i]
	}
	return suffixes
}
