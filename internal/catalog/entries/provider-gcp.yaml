title: the GCP provider
source:
- https://github.com/crossplane-contrib/provider-upjet-gcp/tree/8da2207a5a/config
- https://github.com/crossplane-contrib/provider-upjet-gcp/tree/8da2207a5a/package/crds
- https://github.com/hashicorp/terraform-provider-google/tree/v7.39.0/google/services
- https://github.com/hashicorp/terraform-provider-google/tree/e03b7622a2/google/services
- https://github.com/kubernetes/ingress-gce/blob/0b7b3f1de1/pkg/annotations/ingress.go
kinds:
- match: ['dns.gcp.*/ManagedZone']
  is: [Zone]
  knownBy: [spec.forProvider.dnsName]
# GKE's own controllers give these to a load balancer, by name.
- match: [networking.k8s.io/Ingress, core/Service]
  refers:
  - {field: 'metadata.annotations[kubernetes.io/ingress.global-static-ip-name]', to: ['compute.gcp.*/GlobalAddress']}
  - {field: 'metadata.annotations[kubernetes.io/ingress.regional-static-ip-name]', to: ['compute.gcp.*/Address']}
  - {field: 'metadata.annotations[networking.gke.io/load-balancer-ip-addresses]', to: ['compute.gcp.*/Address']}
  - {field: 'metadata.annotations[ingress.gcp.kubernetes.io/pre-shared-cert]', to: ['compute.gcp.*/*SSLCertificate']}
- match: [gateway.networking.k8s.io/Gateway]
  refers:
  - {field: spec.addresses.value, to: ['compute.gcp.*/*Address']}
- {match: ['cloudrun.gcp.*'], is: [CloudSecrets]}
- match: ['compute.gcp.*/*InstanceGroupManager']
  notReferences: [spec.forProvider.baseInstanceName]
- match: ['compute.gcp.*/TargetPool']
  notReferences: [spec.forProvider.healthChecks, spec.forProvider.healthChecksSelector]
  refers:
  - {field: spec.forProvider.healthChecksRefs, to: ['compute.gcp.*/HTTPHealthCheck']}
- match: ['servicenetworking.gcp.*/Connection']
  opens:
  - to: ['compute.gcp.*/Network']
    noun: network
    for: ['sql.gcp.*/DatabaseInstance', 'database.gcp.*/CloudSQLInstance', 'redis.gcp.*/Instance', 'memcache.gcp.*/Instance', 'alloydb.gcp.*/Cluster', 'filestore.gcp.*/Instance',
      'apigee.gcp.*/Organization', 'cloudbuild.gcp.*/WorkerPool', 'vertexai.gcp.*']
    why: "the network's service connection cannot be deleted while the {by} uses it"
- match: ['*.gcp.*/*IAMMember', '*.gcp.*/*IAMBinding']
  opens:
  - {to: ['kms.gcp.*', 'storage.gcp.*/Bucket', 'secretmanager.gcp.*/Secret', 'compute.gcp.*/Subnetwork'], why: "the {of} lets the {by} use what it refers to"}
- match: ['compute.gcp.*/SharedVPCServiceProject']
  opens:
  - {to: ['cloudplatform.gcp.*/Project'], for: ['container.gcp.*/Cluster', 'compute.gcp.*/Instance'], why: "a project cannot leave a shared network while the {by} uses it"}
- {match: ['compute.gcp.*'], refers: [{name: compute.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: &api "the {of} enables the API that deletes the {by}"}]}
- {match: ['container.gcp.*'], refers: [{name: container.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['sql.gcp.*'], refers: [{name: sqladmin.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['servicenetworking.gcp.*'], refers: [{name: servicenetworking.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['redis.gcp.*'], refers: [{name: redis.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['pubsub.gcp.*'], refers: [{name: pubsub.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['cloudrun.gcp.*'], refers: [{name: run.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['secretmanager.gcp.*'], refers: [{name: secretmanager.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['kms.gcp.*'], refers: [{name: cloudkms.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['dns.gcp.*'], refers: [{name: dns.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['artifact.gcp.*'], refers: [{name: artifactregistry.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['filestore.gcp.*'], refers: [{name: file.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['alloydb.gcp.*'], refers: [{name: alloydb.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
- {match: ['spanner.gcp.*'], refers: [{name: spanner.googleapis.com, to: ['*/ProjectService'], by: [spec.forProvider.service], need: Access, why: *api}]}
deletion:
  outcomes:
  # Other kinds report a deletionPolicy, but cannot be given one.
  - match: ['alloydb.gcp.*/Cluster', 'bigtable.gcp.*/GarbageCollectionPolicy', 'cloudplatform.gcp.*/Project', 'compute.gcp.*/SharedVPCServiceProject', 'containerattached.gcp.*/Cluster',
      'datastream.gcp.*/PrivateConnection', 'firestore.gcp.*', 'secretmanager.gcp.*/SecretVersion', 'servicenetworking.gcp.*/Connection', 'sql.gcp.*/Database',
      'sql.gcp.*/User', 'storage.gcp.*/BucketObject']
    field: spec.forProvider.deletionPolicy
    is: [ABANDON]
    then: Orphaned
  - {match: ['cloudplatform.gcp.*/ProjectService'], field: spec.forProvider.disableOnDestroy, is: [false], then: Orphaned}
  protections:
  # These are protected unless they say otherwise.
  - match: ['activedirectory.gcp.*/Domain', 'bigquery.gcp.*/Table', 'bigtable.gcp.*/Instance', 'cloudplatform.gcp.*/Folder', 'cloudrun.gcp.*/V2*', 'container.gcp.*upbound.io/Cluster',
      'privateca.gcp.*/CertificateAuthority', 'spanner.gcp.*/Database', 'sql.gcp.*upbound.io/DatabaseInstance', 'workflows.gcp.*/Workflow']
    field: spec.forProvider.deletionProtection
    is: [true, '']
    lift: false
  - {match: ['redis.gcp.*/Cluster', 'memorystore.gcp.*/Instance'], field: spec.forProvider.deletionProtectionEnabled, is: [true, ''], lift: false}
  - {match: ['cloudplatform.gcp.*/Project'], field: spec.forProvider.deletionPolicy, is: [PREVENT, ''], lift: DELETE}
  - {match: ['*.gcp.*upbound.io'], field: spec.forProvider.deletionPolicy, is: [PREVENT], lift: DELETE}
  - {match: ['sql.gcp.*/DatabaseInstance'], field: spec.forProvider.settings.deletionProtectionEnabled, is: [true], lift: false}
  - {match: ['spanner.gcp.*/Database'], field: spec.forProvider.enableDropProtection, is: [true], lift: false}
  - {match: ['bigtable.gcp.*/Table'], field: spec.forProvider.deletionProtection, is: [PROTECTED], lift: UNPROTECTED}
  - {match: ['firestore.gcp.*/Database'], field: spec.forProvider.deleteProtectionState, is: [DELETE_PROTECTION_ENABLED], lift: DELETE_PROTECTION_DISABLED}
---
story: A target pool takes only the older kind of health check, and an Ingress holds the address that it names.
desired:
  old:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: HTTPHealthCheck
    metadata: {name: web}
    spec: {forProvider: {}}
  new:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: HealthCheck
    metadata: {name: web}
    spec: {forProvider: {}}
  pool:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: TargetPool
    metadata: {name: pool}
    spec: {forProvider: {healthChecksRefs: [{name: web}]}}
  address:
    apiVersion: compute.gcp.upbound.io/v1beta1
    kind: GlobalAddress
    metadata: {name: edge}
    spec: {forProvider: {}}
manifests:
  ingress:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: web, namespace: shop, annotations: {kubernetes.io/ingress.global-static-ip-name: edge}}
order:
- [ingress, address]
- [pool, old]
never:
- [pool, new]
