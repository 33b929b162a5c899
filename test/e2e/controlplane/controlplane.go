//go:build e2e

// Package controlplane runs Kubernetes, Crossplane and provider-kubernetes as
// local processes, with a second API server as the cluster that Objects target.
package controlplane

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/functiondeletionorder/function-deletion-order/test/pki"
)

// Options say how to run a control plane.
type Options struct {
	// Dir holds certificates, kubeconfigs, etcd's data and every program's log.
	Dir string
	// Programs are the paths of the programs that it runs, and of kubectl.
	Programs Programs
	// Throttle leaves Crossplane's circuit breaker on. Creating a handful of
	// resources can trip it, after which an XR may take a minute to see a change.
	Throttle bool
}

// A ControlPlane is a set of running programs.
type ControlPlane struct {
	Options

	// Home is the API server that Crossplane runs against.
	Home *APIServer
	// Target is the API server that stands for every provisioned cluster.
	Target *APIServer

	metricsPort, webhookPort port
	portsTaken               atomic.Int32

	mu        sync.Mutex
	processes []*process
}

// Start runs Kubernetes, with the APIs of Crossplane and its provider. Once the
// XRDs and any other CRDs are in, call StartCrossplane and StartGarbageCollector.
// The caller must call Stop unless there is an error.
func Start(ctx context.Context, o Options) (*ControlPlane, error) {
	cp := &ControlPlane{Options: o}
	if _, err := pki.Write(o.Dir); err != nil {
		return nil, err
	}
	for _, start := range []func(context.Context) error{cp.startKubernetes, cp.installProvider, cp.installCrossplane} {
		if err := start(ctx); err != nil {
			cp.Stop()
			return nil, err
		}
	}
	return cp, nil
}

// Stop ends every program and waits for it.
func (cp *ControlPlane) Stop() {
	cp.mu.Lock()
	defer cp.mu.Unlock()
	for _, p := range cp.processes {
		p.kill()
	}
}

func (cp *ControlPlane) path(name string) string {
	return filepath.Join(cp.Dir, name)
}

func (cp *ControlPlane) ca() ([]byte, error) {
	ca, err := os.ReadFile(cp.path(pki.CAFile))
	if err != nil {
		return nil, fmt.Errorf("cannot read the CA: %w", err)
	}
	return ca, nil
}
