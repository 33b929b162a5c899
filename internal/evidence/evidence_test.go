package evidence_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/analysis"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

type resources = map[string]harness.Object

// res returns a resource from "group Kind [namespace/]name" and the rest of its fields.
func res(header, fields string, args ...any) harness.Object {
	parts := strings.Fields(header)
	o := harness.YAML[harness.Object]("{"+strings.ReplaceAll(fields, "\t", " ")+"}", args...)
	if namespace, name, ok := strings.Cut(parts[2], "/"); ok {
		o, parts[2] = o.With(namespace, "metadata", "namespace"), name
	}
	return o.With(strings.TrimPrefix(parts[0]+"/v1", "core/"), "apiVersion").With(parts[1], "kind").With(parts[2], "metadata", "name")
}

func managed(header, params string, args ...any) harness.Object {
	return res(header, "spec: {forProvider: {"+params+"}}", args...)
}

func wrap(name string, manifest harness.Object) harness.Object {
	return res("kubernetes.crossplane.io Object "+name, "").With(map[string]any(manifest), "spec", "forProvider", "manifest")
}

func release(name, chart, more string) harness.Object {
	return managed("helm.crossplane.io Release "+name, "chart: {name: %s}, namespace: %s, %s", chart, name, more)
}

func analyse(t *testing.T, all resources, input string) *analysis.Analysis {
	t.Helper()
	c := harness.Case{XR: harness.XR(""), Desired: all}.Applied()
	a, err := analysis.Run(t.Context(), c.Source(), harness.YAML[harness.Object]("{"+input+"}").View())
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// describe returns each edge as "by -> of Need", or as "by => of" where another controller keeps it.
func describe(edges []evidence.Edge) []string {
	var lines []string
	for _, e := range edges {
		if e.Strength == evidence.Inherent {
			lines = append(lines, e.By.Key+" => "+e.Of.Key)
		} else {
			lines = append(lines, strings.TrimSpace(e.By.Key+" -> "+e.Of.Key+" "+string(e.Need)))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestInfer(t *testing.T) {
	volume := res("core PersistentVolume data", "spec: {claimRef: {kind: PersistentVolumeClaim, namespace: shop, name: data}}")
	claim := res("core PersistentVolumeClaim shop/data", "")
	namespace := res("core Namespace shop", "")
	web := res("apps Deployment shop/web", "spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: login}}]}]}}}")
	login := res("core Secret shop/login", "stringData: {host: orders.db.example.org}")
	type args struct {
		resources resources
		input     string
	}
	cases := map[string]struct {
		reason string
		args   args
		want   []string
	}{
		"VolumeWaitsForItsClaim": {
			reason: "Following claimRef would go against the volume's finalizer.",
			args:   args{resources: resources{"volume": volume, "claim": claim}},
			want:   []string{"claim => volume"},
		},
		"WrappedVolumeWaitsToo": {
			reason: "An Object waits for its manifest.",
			args:   args{resources: resources{"volume": wrap("v", volume), "claim": wrap("c", claim)}},
			want:   []string{"claim => volume"},
		},
		"ClaimLetsItsNamespaceGo": {
			reason: "A tenant's own Pod may keep the claim until the Namespace is deleted.",
			args:   args{resources: resources{"claim": claim, "namespace": namespace}},
		},
		"DefaultAccountGoesWithItsNamespace": {
			reason: "Kubernetes makes it again until then.",
			args:   args{resources: resources{"account": res("core ServiceAccount shop/default", ""), "namespace": namespace}},
			want:   []string{"namespace => account"},
		},
		"PlainResourceKeepsNothingPlain": {
			reason: "A Secret can be rotated by deleting it.",
			args:   args{resources: resources{"web": web, "login": login, "namespace": namespace}},
		},
		"PlainResourceKeepsItsDatabase": {
			reason: "The Secret only carries the address.",
			args:   args{resources: resources{"web": web, "login": login, "db": res("rds.aws.upbound.io Instance db", "spec: {forProvider: {}}, status: {atProvider: {address: orders.db.example.org}}")}},
			want:   []string{"login -> db Reference", "web -> db Reference"},
		},
		"WhatARuleProtectsKeepsAllItNeeds": {
			reason: "Half an order is worse than none.",
			args:   args{resources{"web": web, "login": login, "namespace": namespace, "job": res("batch Job other/job", "")}, "rules: [{resource: job, uses: [web]}]"},
			want:   []string{"job -> web", "login -> namespace Host", "web -> login Reference", "web -> namespace Host"},
		},
		"TokenKeepsItsAccount": {
			reason: "Kubernetes deletes a token with its account.",
			args: args{resources: resources{
				"config":  res("kubernetes.crossplane.io ProviderConfig c", "spec: {credentials: {source: Secret, secretRef: {namespace: shop, name: token}}}"),
				"token":   res("core Secret shop/token", "metadata: {annotations: {kubernetes.io/service-account.name: robot}}"),
				"account": res("core ServiceAccount shop/robot", ""),
			}},
			want: []string{"config -> token Access", "token -> account Access"},
		},
		"IngressKeepsItsControllerAndNotItsBackend": {
			reason: "Deleting a load balancer takes nothing from the Service behind it.",
			args: args{resources: resources{
				"ingress":    res("networking.k8s.io Ingress shop/web", "spec: {ingressClassName: alb, defaultBackend: {service: {name: web}}}"),
				"service":    res("core Service shop/web", ""),
				"controller": release("controller", "aws-load-balancer-controller", ""),
			}},
			want: []string{"ingress -> controller Controller"},
		},
		"ValuesThatAreSwitchedOff": {
			reason: "Charts list an Ingress in their values whether or not they make one.",
			args: args{resources: resources{
				"app":        release("app", "shop", "values: {ingress: {enabled: false, className: alb}}"),
				"controller": release("controller", "aws-load-balancer-controller", ""),
			}},
		},
		"ChartOnAnotherCluster": {
			reason: "A chart that Argo CD installs elsewhere serves nothing here.",
			args: args{resources: resources{
				"remote": res("argoproj.io Application argocd/keda", "spec: {source: {chart: keda}, destination: {name: east}}"),
				"scaler": res("keda.sh ScaledObject shop/web", ""),
			}},
		},
		"ResolvedToAnyFieldOfItsTarget": {
			reason: "Vault's resolver takes a mount's accessor, which is not its id.",
			args: args{resources: resources{
				"backend": res("auth.vault.upbound.io Backend b", "spec: {forProvider: {}}, status: {atProvider: {accessor: auth_x}}"),
				"alias":   managed("identity.vault.upbound.io EntityAlias a", "mountAccessorRef: {name: b}, mountAccessor: auth_x"),
			}},
			want: []string{"alias -> backend Reference"},
		},
		"SelectorThatLeavesOneSibling": {
			reason: "The labels tell what the field's name does not.",
			args: args{resources: resources{
				"address": managed("network.azure.upbound.io PublicIP a", "").With("edge", "metadata", "labels", "use"),
				"gateway": managed("network.azure.upbound.io VirtualNetworkGateway g", "publicIpAddressIdSelector: {matchLabels: {use: edge}}"),
			}},
			want: []string{"gateway -> address Reference"},
		},
		"GuessAmongMany": {
			reason: "Of many charts that resemble an API, only the one beside a resource can be told to serve it.",
			args: args{resources: resources{
				"a": release("a", "acme-operator", ""), "b": release("b", "acme-operator", ""), "c": release("c", "acme-operator", ""),
				"beside": res("acme.example Widget a/w", ""), "apart": res("acme.example Widget d/w", ""),
			}},
			want: []string{"beside -> a Controller"},
		},
		"SecretInACloud": {
			reason: "Cloud Run's secretKeyRef names a secret in Secret Manager.",
			args: args{resources: resources{
				"service": managed("cloudrun.gcp.upbound.io Service s", "env: [{valueFrom: {secretKeyRef: {name: login, key: latest}}}]"),
				"login":   login,
			}},
		},
		"XRWithAProviderConfigRef": {
			reason: "It is no managed resource, so its outputs are anywhere in its status.",
			args: args{resources: resources{
				"network": res("example.org Network n", "spec: {providerConfigRef: {name: x}, crossplane: {}}, status: {vpcId: vpc-0123456789}"),
				"subnet":  managed("ec2.aws.upbound.io Subnet s", "vpcId: vpc-0123456789"),
			}},
			want: []string{"subnet -> network Reference"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			got := describe(analyse(t, tc.args.resources, tc.args.input).Findings.Edges)
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nInfer(...): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestGaps(t *testing.T) {
	controller := release("controller", "aws-load-balancer-controller", "")
	const balanced = "values: {service: {type: LoadBalancer}}"
	cases := map[string]struct {
		reason string
		args   resources
		want   []string
	}{
		"ReleaseThatDoesNotWait": {"It is gone before its load balancer.", resources{"app": release("app", "shop", balanced), "controller": controller}, []string{"app: CleanUp/aws-load-balancer-controller"}},
		"ReleaseThatWaits":       {"Its Usage is enough.", resources{"app": release("app", "shop", "wait: true, "+balanced), "controller": controller}, nil},
		"ControllerIsElsewhere":  {"Nothing here goes too soon.", resources{"app": release("app", "shop", balanced)}, nil},
		"NoFinalizer": {
			"external-dns does not hold an Ingress.",
			resources{"dns": release("dns", "external-dns", ""), "web": res("networking.k8s.io Ingress shop/web", "spec: {rules: [{host: web.example.org}]}")},
			[]string{"web: CleanUp/external-dns"},
		},
		"EmptyMap": {"It names no Secret.", resources{"app": res("example.org App shop/a", "spec: {kubeconfig: {tlsSecret: {}}}")}, nil},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, g := range analyse(t, tc.args, "").Findings.Gaps {
				got = append(got, g.Resource.Key+": "+g.Subject)
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nInfer(...): -want gaps, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestNoSecretIsShown(t *testing.T) {
	a := analyse(t, resources{
		"inline": res("example.org Login shop/a", "spec: {kubeconfigAuth: {clientSecret: hunter2, secret: hunter2, secretKey: hunter2, secretRef: hunter2, secretName: shown}}"),
		"db":     res("rds.aws.upbound.io Instance db", "spec: {forProvider: {}}, status: {atProvider: {address: orders.db.example.org}}"),
		"chart":  release("cache", "cache", ""),
		"secret": res("core Secret shop/s", "stringData: {hunter2: 'hunter2@orders.db.example.org', hunter2b: 'hunter2@cache.cache.svc'}"),
	}, "followSecrets: true")
	said := fmt.Sprint(a.Findings.Gaps, a.Findings.Edges, a.Findings.Leads)
	if strings.Contains(said, "hunter2") || !strings.Contains(said, "Secret/shown") || len(a.Findings.Edges) != 2 {
		t.Errorf("want two edges and the Secret's name, and no value or key of a Secret, in:\n%s", said)
	}
}

func TestDisablingOneKindOfEvidenceLeavesTheOthersWhole(t *testing.T) {
	all := platform(3, 2)
	whole := analyse(t, all, "").Findings.Edges
	for _, kind := range []v1beta1.Feature{
		v1beta1.FeatureProviderConfigs, v1beta1.FeatureSecrets, v1beta1.FeatureReferences, v1beta1.FeatureManifests,
		v1beta1.FeatureValues, v1beta1.FeatureCharts, v1beta1.FeatureEndpoints,
	} {
		others := slices.DeleteFunc(slices.Clone(whole), func(e evidence.Edge) bool { return e.Evidence == kind })
		if len(others) == len(whole) {
			t.Errorf("the XR has no evidence of the kind %s", kind)
		}
		if diff := cmp.Diff(describe(others), describe(analyse(t, all, "disable: ["+string(kind)+"]").Findings.Edges)); diff != "" {
			t.Errorf("disable: [%s]: -want, +got:\n%s", kind, diff)
		}
	}
}
