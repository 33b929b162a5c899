//go:build e2e

// Package xpkg tests the program as users get it: from the package, and from go install.
package xpkg

import (
	"context"
	"crypto/tls"
	"os"
	"os/exec"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/resource"

	"github.com/functiondeletionorder/function-deletion-order/hack/loopback"
	"github.com/functiondeletionorder/function-deletion-order/test/pki"
)

func writeCertificates(t *testing.T, dir string) *tls.Config {
	t.Helper()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	client, err := pki.Write(dir)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// checkServes starts the server as Crossplane does, with its certificates named
// in the environment. Only a client with a certificate may get an answer.
func checkServes(t *testing.T, server *exec.Cmd, certs string, client *tls.Config) {
	t.Helper()
	addresses, err := loopback.FreeAddresses(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	address := addresses[0]
	server.Args = append(server.Args, "--address="+address, "--metrics-address=")
	server.Env = []string{"TLS_SERVER_CERTS_DIR=" + certs}
	server.Stderr = t.Output()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // The test's context kills it.

	rsp, err := call(t, address, credentials.NewTLS(client), grpc.WaitForReady(true))
	if err != nil {
		t.Fatalf("a client with a certificate: %v", err)
	}
	usages := 0
	for _, r := range rsp.GetDesired().GetResources() {
		if r.GetResource().GetFields()["kind"].GetStringValue() == "Usage" {
			usages++
		}
	}
	if usages != 1 {
		t.Errorf("want one Usage, of the ProviderConfig by the Object, got:\n%v", rsp)
	}

	anonymous := client.Clone()
	anonymous.Certificates = nil
	for who, c := range map[string]credentials.TransportCredentials{
		"a client with no certificate": credentials.NewTLS(anonymous),
		"a plain-text client":          insecure.NewCredentials(),
	} {
		if _, err := call(t, address, c); status.Code(err) != codes.Unavailable {
			t.Errorf("%s: want the connection refused, got %v", who, err)
		}
	}
}

func call(t *testing.T, address string, c credentials.TransportCredentials, opts ...grpc.CallOption) (*fnv1.RunFunctionResponse, error) {
	t.Helper()
	conn, err := grpc.NewClient(address, grpc.WithTransportCredentials(c))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	return fnv1.NewFunctionRunnerServiceClient(conn).RunFunction(ctx, request(), opts...)
}

func request() *fnv1.RunFunctionRequest {
	of := func(json string) *fnv1.Resource { return &fnv1.Resource{Resource: resource.MustStructJSON(json)} }
	return &fnv1.RunFunctionRequest{
		Observed: &fnv1.State{Composite: of(`{
			"apiVersion": "example.org/v1", "kind": "App",
			"metadata": {"namespace": "team", "name": "shop"}
		}`)},
		Desired: &fnv1.State{Resources: map[string]*fnv1.Resource{
			"provider-config": of(`{
				"apiVersion": "kubernetes.m.crossplane.io/v1alpha1", "kind": "ProviderConfig",
				"metadata": {"name": "target"}
			}`),
			"object": of(`{
				"apiVersion": "kubernetes.m.crossplane.io/v1alpha1", "kind": "Object",
				"metadata": {"name": "settings"},
				"spec": {"providerConfigRef": {"kind": "ProviderConfig", "name": "target"}, "forProvider": {}}
			}`),
		}},
	}
}
