package behaviour

import (
	"fmt"
	"strings"
	"testing"
)

func TestProviderConfigs(t *testing.T) {
	pc := func(header string) obj {
		return res(header, "spec: {credentials: {source: IRSA, secretRef: {name: unread}}}")
	}
	runSteady(t, map[string]steadyCase{
		"DefaultInTheParentGroup": {resources: resources{"pc": pc("aws.upbound.io ProviderConfig default"), "vpc": mr("ec2.aws.upbound.io VPC", "")}, want: "vpc -> pc"},
		"NamespacedDefaultsToTheClusterKind": {
			resources: resources{
				"shared": pc("aws.m.upbound.io ClusterProviderConfig default"), "own": pc("aws.m.upbound.io ProviderConfig a/default"), "theirs": pc("aws.m.upbound.io ProviderConfig b/default"),
				"plain": mr("ec2.aws.m.upbound.io VPC a/plain", ""),
				"named": res("ec2.aws.m.upbound.io VPC a/named", "spec: {providerConfigRef: {kind: ProviderConfig, name: default}}"),
			},
			want: "plain -> shared; named -> own",
		},
		"ScopesNeverMix":   {resources: resources{"pc": pc("aws.upbound.io ProviderConfig default"), "vpc": mr("ec2.aws.m.upbound.io VPC a/v", "")}},
		"NoFalseParent":    {resources: resources{"pc": pc("upbound.io ProviderConfig default"), "tf": mr("tf.upbound.io Workspace", ""), "team": mr("iam.upbound.io Team", "")}, want: "team -> pc"},
		"OneForEachEngine": {resources: resources{"pc": pc("mysql.sql.crossplane.io ProviderConfig default"), "role": mr("postgresql.sql.crossplane.io Role", "")}},
		"UnknownProvider":  {resources: resources{"pc": pc("acme.example ProviderConfig x"), "thing": using(mr("things.acme.example Thing", ""), "x")}, want: "thing -> pc"},
		"WrappedInAnObject": {
			resources: resources{"pc": wrap("home", config("helm.crossplane.io", "c", "c")), "cluster": cluster(), "chart": release("c", "x", "y")},
			want:      "chart -> pc -> cluster",
		},
	})
}

func TestSecrets(t *testing.T) {
	local := res("kubernetes.crossplane.io ProviderConfig home", "spec: {credentials: {source: InjectedIdentity}}")
	role := mr("postgresql.sql.crossplane.io Role", "passwordSecretRef: {namespace: system, name: s, key: k}")
	runSteady(t, map[string]steadyCase{
		"NamespacedConfigReadsItsOwnNamespace": {
			namespace: "team",
			resources: resources{"pc": config("helm.m.crossplane.io", "c", "c"), "cluster": res("container.gcp.m.upbound.io Cluster", "spec: {forProvider: {}, writeConnectionSecretToRef: {name: c}}")},
			want:      "pc -> cluster",
		},
		"OtherNamespace":    {resources: resources{"role": role, "secret": res("core Secret other/s", "")}},
		"LocalObject":       {resources: resources{"role": role, "home": local, "secret": wrap("home", res("core Secret system/s", ""))}, want: "role -> secret -> home"},
		"RemoteObjectIsNot": {resources: with(chain(), resources{"role": role, "secret": wrap("c", res("core Secret system/s", ""))}), want: "app secret -> config -> cluster"},
		"GeneratedPasswordIsAnOutput": {
			resources: resources{"role": role, "db": mr("rds.aws.upbound.io Instance", "autoGeneratePassword: true, passwordSecretRef: {namespace: system, name: s, key: k}")},
			want:      "role -> db",
		},
		"Operators": {
			resources: resources{
				"store":    res("external-secrets.io SecretStore system/vault", ""),
				"external": res("external-secrets.io ExternalSecret system/e", "spec: {secretStoreRef: {name: vault}, target: {name: owner}}"),
				"issuer":   res("cert-manager.io Issuer system/ca", ""),
				"cert":     res("cert-manager.io Certificate system/c", "spec: {secretName: tls, issuerRef: {name: ca}}"),
				"postgres": res("postgresql.cnpg.io Cluster system/pg", "spec: {bootstrap: {initdb: {secret: {name: owner}}}, certificates: {serverTLSSecret: tls}}"),
				"pooler":   res("postgresql.cnpg.io Pooler system/p", "spec: {cluster: {name: pg}}"),
				"config":   sqlConfig("postgresql", "pg-superuser"),
			},
			want: "config -> pooler -> postgres -> external cert; external -> store; cert -> issuer",
		},
		"VirtualCluster": {
			resources: resources{"vcluster": annotated(release("default", "vcluster", "system"), "crossplane.io/external-name", "dev"), "sidecar": release("default", "x", "system"), "config": kubeConfig("c", "vc-dev")},
			want:      "config -> vcluster",
		},
		"RelayedByAnObserver": {
			resources: with(wrapped("c", resources{"postgres": res("postgresql.cnpg.io Cluster db/pg", "")}), resources{
				"cluster": cluster(), "kube": kubeConfig("c", "c"), "sql": sqlConfig("postgresql", "copy"),
				"relay": writing(wrap("c", res("core Secret db/pg-app", "")), "copy").With([]any{"Observe"}, "spec", "managementPolicies"),
			}),
			want: "sql -> relay -> postgres -> kube -> cluster",
		},
		"HTTPPlaceholder":                 {resources: resources{"token": res("core Secret system/t", ""), "call": mr("http.crossplane.io Request", `headers: {Authorization: ["Bearer {{ t:system:k }}"]}`)}, want: "call -> token"},
		"UnknownProducer":                 {resources: resources{"config": kubeConfig("c", "c")}, condition: []string{"Unprotected: ", "config reads Secret/c", prefix + "ignores: Secret/c"}},
		"UnknownProducerSettledByIgnores": {resources: resources{"config": annotated(kubeConfig("c", "c"), prefix+"ignores", "Secret/c")}},
		"UnknownProducerSettledByUses": {
			resources: resources{"config": annotated(kubeConfig("c", "c"), prefix+"uses", "maker"), "maker": res("example.org Maker", "")},
			want:      "config -> maker",
		},
	})
}

func TestReferences(t *testing.T) {
	subnets := resources{"a": mr("ec2.aws.upbound.io Subnet a", ""), "b": mr("ec2.aws.upbound.io Subnet b", "")}
	runSteady(t, map[string]steadyCase{
		"SharedNameGoesByStem": {
			resources: resources{"vpc": mr("ec2.aws.upbound.io VPC x", ""), "role": mr("iam.aws.upbound.io Role x", ""), "subnet": mr("ec2.aws.upbound.io Subnet x", "vpcIdRef: {name: x}")},
			want:      "subnet -> vpc",
		},
		"SharedNameGoesByResolvedValue": {
			resources: resources{
				"queue": withStatus(mr("sqs.aws.upbound.io Queue x", ""), `arn: "arn:aws:sqs:::x"`), "topic": withStatus(mr("sns.aws.upbound.io Topic x", ""), `arn: "arn:aws:sns:::x"`),
				"target": mr("cloudwatchevents.aws.upbound.io Target", `arnRef: {name: x}, arn: "arn:aws:sqs:::x"`),
			},
			input: "{disable: [Values]}",
			want:  "target -> queue",
		},
		"TargetIsElsewhere":    {resources: resources{"role": mr("iam.aws.upbound.io Role x", ""), "subnet": mr("ec2.aws.upbound.io Subnet", "vpcIdRef: {name: x}")}},
		"NeverAcrossProviders": {resources: resources{"cluster": mr("container.gcp.upbound.io Cluster x", ""), "nodes": nodes("x")}},
		"ListSelectorTakesAll": {resources: with(subnets, resources{"group": mr("rds.aws.upbound.io SubnetGroup", "subnetIdSelector: {matchControllerRef: true}")}), want: "group -> a b"},
		"SingleSelectorWaitsOnATie": {
			resources: with(subnets, resources{"nat": mr("ec2.aws.upbound.io NATGateway", "subnetIdSelector: {matchControllerRef: true}")}),
			condition: []string{"Unprotected: ", "nat has a subnetIdSelector that fits several resources (a, b)"},
		},
		"ResolvedReferenceBeatsSelector": {
			resources: with(subnets, resources{"nat": mr("ec2.aws.upbound.io NATGateway", "subnetIdSelector: {matchControllerRef: true}, subnetIdRef: {name: b}")}),
			want:      "nat -> b",
		},
		"LiteralBeatsSelector": {resources: resources{"a": subnets["a"], "nat": mr("ec2.aws.upbound.io NATGateway", "subnetIdSelector: {matchControllerRef: true}, subnetId: subnet-0123456789")}},
		"CloudSecret":          {resources: resources{"secret": mr("secretmanager.gcp.upbound.io Secret s", ""), "version": mr("secretmanager.gcp.upbound.io SecretVersion", "secretRef: {name: s}")}, want: "version -> secret"},
		"OtherOperators": {
			namespace: "team",
			resources: resources{"vpc": res("ec2.services.k8s.aws VPC v", ""), "subnet": res("ec2.services.k8s.aws Subnet", "spec: {vpcRef: {from: {name: v}}}")},
			want:      "subnet -> vpc",
		},
		"FirmCycleIsReported": {
			resources: resources{"a": mr("ec2.aws.upbound.io SecurityGroup a", "securityGroupIdRef: {name: b}"), "b": mr("ec2.aws.upbound.io SecurityGroup b", "securityGroupIdRef: {name: a}")},
			want:      "a -> b",
			condition: []string{"Unprotected: ", "Dropped to break a cycle: b -> a"},
		},
	})
}

func TestManifestsAndCharts(t *testing.T) {
	widget := res("acme.example Widget shop/w", "")
	workload := resources{
		"namespace": res("core Namespace shop", ""), "widget": widget,
		"crd":     res("apiextensions.k8s.io CustomResourceDefinition widgets.acme.example", ""),
		"account": res("core ServiceAccount shop/web", ""), "settings": res("core ConfigMap shop/web", ""), "service": res("core Service shop/web", ""),
		"web": res("apps Deployment shop/web", "spec: {template: {spec: {serviceAccountName: web, containers: [{name: web, envFrom: [{configMapRef: {name: web}}]}]}}}"),
	}
	runSteady(t, map[string]steadyCase{
		"PlainManifestsKeepNothing": {
			resources: wrapped("c", workload),
			want:      "widget -> crd namespace",
		},
		"ProtectedManifestsKeepWhatTheyName": {
			resources: wrapped("c", workload),
			input:     "{rules: [{resource: widget, uses: [web]}]}",
			want:      "widget -> crd web; web -> account settings; account settings -> namespace",
		},
		"OtherCluster": {resources: resources{"namespace": wrap("east", res("core Namespace shop", "")), "widget": wrap("west", widget), "chart": release("east", "acme", "x")}},
		"ChartThatResemblesTheAPI": {
			resources: resources{"widget": wrap("k", widget), "acme": release("h", "acme-operator", "one"), "other": release("h", "other", "two")},
			want:      "widget -> acme",
		},
		"AGuessNeverMultiplies":   {resources: resources{"widget": wrap("k", widget), "a": release("h", "aaa", "one"), "b": release("h", "bbb", "two")}},
		"TheOnlyUnknownChart":     {resources: resources{"widget": wrap("k", widget), "a": release("h", "aaa", "one"), "b": release("h", "keda", "two")}, want: "widget -> a"},
		"BuiltInKindsNeedNoChart": {resources: resources{"app": app("k", "web"), "chart": release("h", "apps", "default")}},
		"ValuesNameOnlyBuiltInKinds": {
			resources: with(wrapped("k", resources{"class": res("storage.k8s.io StorageClass fast", ""), "issuer": res("cert-manager.io ClusterIssuer ca", "")}), resources{
				"chart": release("h", "cert-manager", "x").With(map[string]any{"storageClass": "fast", "defaultIssuerName": "ca"}, "spec", "forProvider", "values"),
			}),
			want: "issuer -> chart -> class",
		},
		"ConfigLogsInToAChart": {
			resources: resources{
				"keycloak": release("h", "keycloak", "one"), "bao": release("h", "openbao", "two"),
				"by-name": res("keycloak.crossplane.io ProviderConfig", ""), "by-address": res("vault.upbound.io ProviderConfig", `spec: {address: "http://bao.two.svc:8200"}`),
			},
			want: "by-name -> keycloak; by-address -> bao",
		},
		"ManagedResourcesNeedNoChart": {
			resources: resources{
				"home":  res("helm.crossplane.io ProviderConfig h", "spec: {credentials: {source: InjectedIdentity}}"),
				"chart": release("h", "aws-efs-csi-driver", "x"), "disk": mr("efs.aws.upbound.io FileSystem", ""),
			},
			want: "chart -> home",
		},
		"ChartThatFluxInstalls": {
			resources: wrapped("k", resources{
				"widget": widget, "unknown": res("unknown.io Gadget a/g", ""),
				"acme":  res("helm.toolkit.fluxcd.io HelmRelease flux-system/a", "spec: {chart: {spec: {chart: acme}}}"),
				"other": res("helm.toolkit.fluxcd.io HelmRelease flux-system/b", "spec: {chart: {spec: {chart: other}}}"),
			}),
			want: "widget -> acme",
		},
		"ChartBeforeItsCloudIdentity": {
			resources: resources{
				"identity": mr("eks.aws.upbound.io PodIdentityAssociation", "namespace: kube-system, serviceAccount: karpenter"),
				"chart":    release("h", "karpenter", "kube-system"), "other": release("h", "other", "kube-system"),
			},
			want: "chart -> identity",
		},
		"ChartAfterItsCRDs": {resources: resources{"chart": release("h", "linkerd", "a"), "crds": release("h", "linkerd-crds", "b")}, want: "chart -> crds"},
	})
}

func TestValues(t *testing.T) {
	const arn = "arn:aws:s3:::assets-bucket"
	bucket := withStatus(mr("s3.aws.upbound.io Bucket assets-bucket", ""), `arn: "`+arn+`", id: assets-bucket`)
	runSteady(t, map[string]steadyCase{
		"InsideAPolicy": {resources: resources{"bucket": bucket, "policy": mr("iam.aws.upbound.io Policy", `policy: '{"Resource": ["%s/logs/*"]}'`, arn)}, want: "policy -> bucket"},
		"InHelmValues":  {resources: resources{"bucket": bucket, "chart": release("h", "x", "y").With("assets-bucket", "spec", "forProvider", "values", "s3", "bucketName")}, want: "chart -> bucket"},
		"PathBeforeTheIDIsKnown": {
			resources: resources{
				"new": mr("iam.aws.upbound.io Role new", ""), "known": withStatus(mr("iam.aws.upbound.io Role known", ""), `arn: "arn:aws:iam::1:role/known"`),
				"function": mr("lambda.aws.upbound.io Function", `role: "arn:aws:iam::1:role/new", other: "arn:aws:iam::2:role/known"`),
			},
			want: "function -> new",
		},
		"OutputOfAnotherOperator": {
			resources: resources{"queue": res("sqs.services.k8s.aws Queue a/q", `status: {meta: {arn: "arn:aws:sqs:::q"}}`), "policy": mr("iam.aws.upbound.io Policy", `policy: "arn:aws:sqs:::q"`)},
			want:      "policy -> queue",
		},
		"NamedByItsPath": {
			resources: resources{"mount": mr("vault.vault.upbound.io Mount", "path: pki"), "role": mr("pki.vault.upbound.io SecretBackendRole", "backend: pki")},
			want:      "role -> mount",
		},
		"NotInTags": {resources: resources{"bucket": bucket, "role": mr("iam.aws.upbound.io Role", `tags: {for: "%s"}`, arn)}},
		"CommonWordsAndRegions": {resources: resources{
			"a": mr("ec2.aws.upbound.io VPC main", ""), "b": mr("ec2.aws.upbound.io Subnet eu-west-1", ""),
			"c": mr("rds.aws.upbound.io Instance", `region: eu-west-1, dbName: main, port: "5432"`),
		}},
		"TwoOwnersAreNone": {resources: resources{"a": bucket, "b": bucket.With("copy", "metadata", "name"), "policy": mr("iam.aws.upbound.io Policy", `policy: "%s"`, arn)}},
		"AnAssociationBorrowsItsID": {
			resources: resources{
				"subnet": withStatus(mr("network.azure.upbound.io Subnet", ""), "id: /subs/1/subnets/a"),
				"link":   withStatus(mr("network.azure.upbound.io SubnetRouteTableAssociation", "subnetId: /subs/1/subnets/a"), "id: /subs/1/subnets/a"),
				"rights": mr("authorization.azure.upbound.io RoleAssignment", "scope: /subs/1/subnets/a"),
			},
			want: "link rights -> subnet",
		},
		"StatusOwnsOnlyWhatItNames": {
			resources: resources{
				"cluster": withStatus(mr("eks.aws.upbound.io Cluster", ""), `vpcConfig: {vpcId: vpc-0123456789, clusterSecurityGroupId: sg-0123456789}, identity: [{oidc: [{issuer: "https://oidc.example.org/id/1"}]}]`),
				"group":   mr("ec2.aws.upbound.io SecurityGroup", "vpcId: vpc-0123456789"),
				"rule":    mr("ec2.aws.upbound.io SecurityGroupRule", "securityGroupId: sg-0123456789"),
				"oidc":    mr("iam.aws.upbound.io OpenIDConnectProvider", `url: "https://oidc.example.org/id/1"`),
			},
			want: "rule oidc -> cluster",
		},
		"SecretCarriesAConnectionDetail": {
			resources: resources{
				"db": mr("rds.aws.upbound.io Cluster db", ""), "instance": mr("rds.aws.upbound.io ClusterInstance", "clusterIdentifierRef: {name: db}"), "cache": mr("elasticache.aws.upbound.io Cluster", ""),
				"secret": res("core Secret system/db", `stringData: {url: "postgres://db.rds.example.org:5432/app", port: "5432"}, data: {user: cG9zdGdyZXM=}`),
				"config": sqlConfig("postgresql", "db"),
			},
			details: map[string]map[string]string{"db": {"endpoint": "db.rds.example.org"}, "cache": {"port": "5432", "username": "postgres"}},
			want:    "config -> secret instance -> db",
		},
	})
}

func TestEndpoints(t *testing.T) {
	runSteady(t, map[string]steadyCase{
		"Azure": {
			resources: resources{
				"group":   mr("azure.upbound.io ResourceGroup g", ""),
				"server":  writing(mr("dbforpostgresql.azure.upbound.io FlexibleServer s", "resourceGroupName: g, privateDnsZoneIdRef: {name: z}"), "db"),
				"rule":    mr("dbforpostgresql.azure.upbound.io FlexibleServerFirewallRule", "serverIdRef: {name: s}"),
				"zone":    mr("network.azure.upbound.io PrivateDNSZone z", "resourceGroupName: g"),
				"link":    mr("network.azure.upbound.io PrivateDNSZoneVirtualNetworkLink", "privateDnsZoneName: z"),
				"storage": mr("storage.azure.upbound.io Account", "resourceGroupName: g"),
				"config":  sqlConfig("postgresql", "db"),
			},
			want: "config -> rule -> server -> link -> zone; zone storage -> group",
		},
		"UnknownKinds": {
			resources: resources{"plane": writing(mr("acme.example Plane p", ""), "c"), "crew": mr("acme.example Crew", "planeRef: {name: p}"), "config": kubeConfig("c", "c")},
			want:      "config -> crew -> plane",
		},
		"NotTheServersOwnUsers": {
			resources: with(chain(), resources{
				"helm":  config("helm.crossplane.io", "c", "c"),
				"addon": annotated(mr("eks.aws.upbound.io Addon", "clusterNameRef: {name: c}"), prefix+"uses", "app"),
			}),
			want: "addon -> app -> config -> cluster; helm -> cluster",
		},
	})
}

func TestClustersOnOneNetworkDoNotUseEachOther(t *testing.T) {
	count := func(clusters int) int {
		all := resources{
			"vpc":     mr("ec2.aws.upbound.io VPC v", ""),
			"gateway": mr("ec2.aws.upbound.io InternetGateway g", "vpcIdRef: {name: v}"),
			"table":   mr("ec2.aws.upbound.io RouteTable t", "vpcIdRef: {name: v}"),
			"route":   mr("ec2.aws.upbound.io Route", "routeTableIdRef: {name: t}, gatewayIdRef: {name: g}"),
			"shared":  mr("ec2.aws.upbound.io Subnet shared", "vpcIdRef: {name: v}"),
			"role":    mr("iam.aws.upbound.io Role r", ""),
		}
		for i := range clusters {
			n := fmt.Sprint("c", i)
			all = with(all, resources{
				n:             writing(mr("eks.aws.upbound.io Cluster "+n, "vpcConfig: {subnetIdRefs: [{name: shared}, {name: %s}], securityGroupIdRefs: [{name: %[1]s}]}", n), n),
				n + "-subnet": mr("ec2.aws.upbound.io Subnet "+n, "vpcIdRef: {name: v}"),
				n + "-link":   mr("ec2.aws.upbound.io RouteTableAssociation", "subnetIdRef: {name: %s}, routeTableIdRef: {name: t}", n),
				n + "-group":  mr("ec2.aws.upbound.io SecurityGroup "+n, "vpcIdRef: {name: v}"),
				n + "-rule":   mr("ec2.aws.upbound.io SecurityGroupRule", "securityGroupIdRef: {name: %s}", n),
				n + "-nodes":  mr("eks.aws.upbound.io NodeGroup", "clusterNameRef: {name: %s}, subnetIdRefs: [{name: shared}], nodeRoleArnRef: {name: r}", n),
				n + "-config": kubeConfig(n, n),
				n + "-app":    app(n, "web"),
			})
		}
		c := live(all)
		found := c.Edges(settle(t, &c))
		for _, needed := range []string{"c0-nodes", "c0-link", "c0-rule", "route", "gateway"} {
			if !found.Leads("c0-app", needed) {
				t.Errorf("with %d clusters, c0-app does not go before %s", clusters, needed)
			}
		}
		return len(found)
	}
	one, two, ten := count(1), count(2), count(10)
	if ten != one+9*(two-one) || ten > 10*one {
		t.Errorf("1, 2 and 10 clusters take %d, %d and %d Usages", one, two, ten)
	}
}

func TestManyNamesakesAreToldApartByPlace(t *testing.T) {
	all, want := resources{}, []string{"local -> secret0 secret1 secret2"}
	for i := range 12 {
		cluster, namespace := fmt.Sprint("c", i%3), fmt.Sprint("n", i/3)
		all[fmt.Sprint("secret", i)] = wrap(cluster, res("core Secret "+namespace+"/web", ""))
		all[fmt.Sprint("class", i)] = wrap(cluster, res(fmt.Sprintf("example.org Class%d web", i), ""))
		all[fmt.Sprint("pod", i)] = wrap(cluster, res("example.org Reader "+namespace+"/web", "spec: {secretName: web, classRef: {kind: Class%d, name: web}}", i))
		want = append(want, fmt.Sprintf("pod%d -> secret%[1]d class%[1]d", i))
	}
	all["local"] = res("example.org Reader n0/r", "spec: {secretName: web}")
	runSteady(t, map[string]steadyCase{"": {resources: all, want: strings.Join(want, ";")}})
}
