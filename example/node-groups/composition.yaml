apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: node-groups
spec:
  compositeTypeRef:
    apiVersion: example.org/v1
    kind: WorkloadCluster
  mode: Pipeline
  pipeline:
  - step: compose
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- $xr := .observed.composite.resource }}
          {{- $name := $xr.metadata.name }}
          {{- range $role, $service := dict "cluster" "eks" "node" "ec2" }}
          ---
          apiVersion: iam.aws.m.upbound.io/v1beta1
          kind: Role
          metadata:
            labels:
              role: {{ $role }}
            annotations:
              {{ setResourceNameAnnotation (print $role "-role") }}
          spec:
            forProvider:
              assumeRolePolicy: |
                {
                  "Version": "2012-10-17",
                  "Statement": [{
                    "Effect": "Allow",
                    "Action": "sts:AssumeRole",
                    "Principal": {"Service": "{{ $service }}.amazonaws.com"}
                  }]
                }
          {{- end }}
          {{- range list
            (dict "key" "cluster-policy" "role" "cluster" "policy" "AmazonEKSClusterPolicy")
            (dict "key" "node-policy" "role" "node" "policy" "AmazonEKSWorkerNodePolicy")
            (dict "key" "network-policy" "role" "node" "policy" "AmazonEKS_CNI_Policy")
            (dict "key" "registry-policy" "role" "node" "policy" "AmazonEC2ContainerRegistryPullOnly")
          }}
          ---
          apiVersion: iam.aws.m.upbound.io/v1beta1
          kind: RolePolicyAttachment
          metadata:
            annotations:
              {{ setResourceNameAnnotation .key }}
          spec:
            forProvider:
              policyArn: arn:aws:iam::aws:policy/{{ .policy }}
              roleSelector:
                matchControllerRef: true
                matchLabels:
                  role: {{ .role }}
          {{- end }}
          ---
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: Cluster
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              roleArnSelector:
                matchControllerRef: true
                matchLabels:
                  role: cluster
              vpcConfig:
                subnetIds: {{ toJson $xr.spec.subnetIds }}
          {{- range $xr.spec.nodeGroups }}
          ---
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: NodeGroup
          metadata:
            annotations:
              {{ setResourceNameAnnotation (print "nodes-" .name) }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              instanceTypes: [{{ .instanceType }}]
              subnetIds: {{ toJson $xr.spec.subnetIds }}
              scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 5}
              clusterNameSelector:
                matchControllerRef: true
              nodeRoleArnSelector:
                matchControllerRef: true
                matchLabels:
                  role: node
          {{- end }}
          ---
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: Addon
          metadata:
            annotations:
              {{ setResourceNameAnnotation "coredns" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              addonName: coredns
              clusterNameSelector:
                matchControllerRef: true
          ---
          apiVersion: eks.aws.m.upbound.io/v1beta1
          kind: ClusterAuth
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster-auth" }}
          spec:
            forProvider:
              region: {{ $xr.spec.region }}
              clusterNameSelector:
                matchControllerRef: true
            writeConnectionSecretToRef:
              name: {{ $name }}-kubeconfig
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: ProviderConfig
          metadata:
            name: {{ $name }}
            annotations:
              {{ setResourceNameAnnotation "provider-config" }}
          spec:
            credentials:
              source: Secret
              secretRef:
                namespace: {{ $xr.metadata.namespace }}
                name: {{ $name }}-kubeconfig
                key: kubeconfig
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "namespace" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              manifest:
                apiVersion: v1
                kind: Namespace
                metadata:
                  name: apps
          ---
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          metadata:
            annotations:
              {{ setResourceNameAnnotation "load-balancer" }}
          spec:
            providerConfigRef: {kind: ProviderConfig, name: {{ $name }}}
            forProvider:
              manifest:
                apiVersion: v1
                kind: Service
                metadata:
                  namespace: apps
                  name: web
                spec:
                  type: LoadBalancer
                  selector: {app: web}
                  ports: [{port: 443}]
  - step: order-deletion
    functionRef: {name: function-deletion-order}
