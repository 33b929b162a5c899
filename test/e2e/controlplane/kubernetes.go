//go:build e2e

package controlplane

import (
	"context"
	"fmt"
	"os"

	"k8s.io/client-go/discovery"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/functiondeletionorder/function-deletion-order/test/pki"
)

func (cp *ControlPlane) startKubernetes(ctx context.Context) error {
	etcd, peer := cp.freePort(ctx), cp.freePort(ctx)
	etcdURL, peerURL := "http://"+etcd.address(), "http://"+peer.address()
	_, err := cp.run(ctx, command{name: "etcd", ready: etcd.listening, args: []string{
		cp.Programs.Etcd, "--data-dir=" + cp.path("etcd"), "--unsafe-no-fsync",
		"--listen-client-urls=" + etcdURL, "--advertise-client-urls=" + etcdURL,
		"--listen-peer-urls=" + peerURL, "--initial-advertise-peer-urls=" + peerURL, "--initial-cluster=default=" + peerURL,
	}})
	if err != nil {
		return err
	}
	if cp.Home, err = cp.startAPIServer(ctx, "home", etcdURL); err != nil {
		return err
	}
	cp.Target, err = cp.startAPIServer(ctx, "target", etcdURL)
	return err
}

func (cp *ControlPlane) startAPIServer(ctx context.Context, name, etcdURL string) (*APIServer, error) {
	p := cp.freePort(ctx)
	s, err := cp.connect(name, p)
	if err != nil {
		return nil, fmt.Errorf("cannot configure a client of the %s API server: %w", name, err)
	}
	dc, err := discovery.NewDiscoveryClientForConfig(s.Config)
	if err != nil {
		return nil, err
	}
	cert, key := cp.path(pki.CertFile), cp.path(pki.KeyFile)
	_, err = cp.run(ctx, command{
		name: name + "-apiserver",
		args: []string{
			cp.Programs.APIServer, "--etcd-servers=" + etcdURL, "--etcd-prefix=/" + name,
			// Without compaction a watch can always resume, so it misses nothing.
			"--etcd-compaction-interval=0",
			"--bind-address=" + loopback, "--advertise-address=" + loopback, "--secure-port=" + p.String(), "--endpoint-reconciler-type=none",
			"--tls-cert-file=" + cert, "--tls-private-key-file=" + key, "--client-ca-file=" + cp.path(pki.CAFile),
			"--service-account-issuer=https://" + p.address(), "--service-account-key-file=" + cert, "--service-account-signing-key-file=" + key,
			"--service-cluster-ip-range=10.0.0.0/24", "--authorization-mode=RBAC",
			// Every client is the same user, so there is nobody to be fair to.
			"--enable-priority-and-fairness=false", "--max-requests-inflight=0", "--max-mutating-requests-inflight=0",
		},
		ready: func(ctx context.Context) error { return dc.RESTClient().Get().AbsPath("/readyz").Do(ctx).Error() },
	})
	return s, err
}

// connect writes an administrator's kubeconfig, and makes a client from it.
func (cp *ControlPlane) connect(name string, p port) (*APIServer, error) {
	ca, err := cp.ca()
	if err != nil {
		return nil, err
	}
	cert, err := os.ReadFile(cp.path(pki.CertFile))
	if err != nil {
		return nil, err
	}
	key, err := os.ReadFile(cp.path(pki.KeyFile))
	if err != nil {
		return nil, err
	}

	s := &APIServer{Kubeconfig: cp.path(name + ".kubeconfig"), url: "https://" + p.address(), ca: ca}
	kubeconfig, err := s.KubeconfigFor(&clientcmdapi.AuthInfo{ClientCertificateData: cert, ClientKeyData: key})
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(s.Kubeconfig, kubeconfig, 0o600); err != nil {
		return nil, err
	}
	if s.Config, err = clientcmd.RESTConfigFromKubeConfig(kubeconfig); err != nil {
		return nil, err
	}
	s.Config.QPS = -1
	s.Client, err = client.New(s.Config, client.Options{})
	return s, err
}

// KubeconfigAs writes a kubeconfig with which a program acts as a user of the
// home API server, and returns its path.
func (cp *ControlPlane) KubeconfigAs(program, user string) (string, error) {
	config, err := clientcmd.LoadFromFile(cp.Home.Kubeconfig)
	if err != nil {
		return "", err
	}
	config.AuthInfos["test"].Impersonate = user
	path := cp.path(program + ".kubeconfig")
	return path, clientcmd.WriteToFile(*config, path)
}

// StartGarbageCollector must come after every CRD is served, since the garbage
// collector looks for new kinds only twice a minute.
func (cp *ControlPlane) StartGarbageCollector(ctx context.Context) error {
	p := cp.freePort(ctx)
	_, err := cp.run(ctx, command{name: "garbage-collector", ready: p.listening, args: []string{
		cp.Programs.ControllerManager, "--kubeconfig=" + cp.Home.Kubeconfig, "--leader-elect=false",
		"--controllers=garbagecollector,clusterrole-aggregation,namespace,serviceaccount,persistentvolume-binder,pv-protection,pvc-protection",
		"--bind-address=" + loopback, "--secure-port=" + p.String(), "--kube-api-qps=500", "--kube-api-burst=500",
		"--tls-cert-file=" + cp.path(pki.CertFile), "--tls-private-key-file=" + cp.path(pki.KeyFile),
	}})
	return err
}
