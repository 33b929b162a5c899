// Package kube finds a cluster as Kubernetes tools do, and makes its clients.
package kube

import (
	"errors"
	"fmt"

	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// ErrNoCluster means that nothing says which cluster to use.
var ErrNoCluster = errors.New("cannot find a cluster: give --kubeconfig, set KUBECONFIG, choose a context in ~/.kube/config, or run in a pod")

// Flags say which cluster to use. Embed them in a command.
type Flags struct {
	Kubeconfig string `help:"Kubeconfig file. The default is KUBECONFIG, then ~/.kube/config, then the pod's own cluster." placeholder:"FILE"`
	Context    string `help:"Kubeconfig context. The default is the current one."                                          placeholder:"NAME"`
}

// A Cluster is the clients of one API server.
type Cluster struct {
	Config *rest.Config
	// Namespace is the context's or the pod's namespace, or else "default".
	Namespace string

	Dynamic   dynamic.Interface
	Metadata  metadata.Interface
	Discovery discovery.DiscoveryInterface
}

// Connect finds the cluster. It sends no request.
func (f Flags) Connect() (*Cluster, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = f.Kubeconfig
	rules.WarnIfAllMissing = false
	// With no ClusterDefaults among the overrides, there is no falling back to localhost:8080.
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: f.Context})

	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, ErrNoCluster
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the kubeconfig: %w", err)
	}
	namespace, _, err := loader.Namespace()
	if err != nil {
		return nil, fmt.Errorf("cannot read the kubeconfig: %w", err)
	}
	return New(config, namespace)
}

// New makes the clients for a configuration. They do not throttle themselves,
// since the API server does that, so bound how many requests you have in flight.
func New(config *rest.Config, namespace string) (*Cluster, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1
	config.UserAgent = "function-deletion-order"
	// Crossplane v2 would warn on every request for its older Usages.
	config.WarningHandler = rest.NoWarnings{}

	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("cannot make a client of %s: %w", config.Host, err)
	}
	c := &Cluster{Config: config, Namespace: namespace}
	var errDynamic, errMetadata, errDiscovery error
	c.Dynamic, errDynamic = dynamic.NewForConfigAndClient(config, client)
	c.Metadata, errMetadata = metadata.NewForConfigAndClient(config, client)
	c.Discovery, errDiscovery = discovery.NewDiscoveryClientForConfigAndClient(config, client)
	if err := errors.Join(errDynamic, errMetadata, errDiscovery); err != nil {
		return nil, fmt.Errorf("cannot make a client of %s: %w", config.Host, err)
	}
	return c, nil
}
