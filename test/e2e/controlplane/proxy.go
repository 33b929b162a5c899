//go:build e2e

package controlplane

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// A Proxy stands between one program and an API server. It records the
// program's requests, and can take the server away from that program alone.
type Proxy struct {
	// Kubeconfig is the path of a kubeconfig that leads through the proxy.
	Kubeconfig string

	server *httptest.Server

	mu       sync.Mutex
	away     bool
	requests []string
}

// AddProxy starts a proxy through which a program acts as a user. Close it.
func (cp *ControlPlane) AddProxy(name string, s *APIServer, user string) (*Proxy, error) {
	config := rest.CopyConfig(s.Config)
	config.Impersonate.UserName = user
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	to, err := url.Parse(s.url)
	if err != nil {
		return nil, err
	}
	forward := &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(to) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorHandler:  func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}

	p := &Proxy{Kubeconfig: cp.path(name + ".kubeconfig")}
	p.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !p.admit(r) {
			panic(http.ErrAbortHandler)
		}
		forward.ServeHTTP(w, r)
	}))
	return p, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: p.server.URL}},
		Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test"}},
		CurrentContext: "test",
	}, p.Kubeconfig)
}

func (p *Proxy) admit(r *http.Request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests = append(p.requests, r.Method+" "+r.URL.String())
	return !p.away
}

// SetAway cuts every connection and hangs up on new ones, or stops doing so.
func (p *Proxy) SetAway(away bool) {
	p.mu.Lock()
	p.away = away
	p.mu.Unlock()
	if away {
		p.server.CloseClientConnections()
	}
}

// Requests returns the method and URL of each request so far.
func (p *Proxy) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// Close stops the proxy.
func (p *Proxy) Close() {
	p.SetAway(true)
	p.server.Close()
}
