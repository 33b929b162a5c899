package main

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	fnv1beta1 "github.com/crossplane/function-sdk-go/proto/v1beta1"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
	"github.com/functiondeletionorder/function-deletion-order/test/pki"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
	"github.com/functiondeletionorder/function-deletion-order/test/shapes"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// request has everything in it that an earlier step can leave behind.
func request() *fnv1.RunFunctionRequest {
	req := shapes.All()[0].New(3).Request()
	req.Context = harness.Object{"from": "an earlier step"}.View().Struct()
	req.Desired.Composite = &fnv1.Resource{Resource: harness.Object{"status": "x"}.View().Struct(), ConnectionDetails: map[string][]byte{"k": {1}}, Ready: fnv1.Ready_READY_FALSE}
	req.Desired.Resources["cluster"].Ready = fnv1.Ready_READY_FALSE
	return req
}

func TestEarlierStepsComeOutAsTheyWentIn(t *testing.T) {
	rsp := must((&Function{log: logging.NewNopLogger()}).RunFunction(t.Context(), request()))
	usages := harness.Result{Response: rsp}.Usages()
	if len(usages) != 2 || len(rsp.GetResults()) > 0 || rsp.GetConditions()[0].GetTarget() != fnv1.Target_TARGET_COMPOSITE_AND_CLAIM {
		t.Errorf("want two Usages, no event, and a condition for the claim too; got %v", rsp)
	}
	for key := range usages {
		if rsp.GetDesired().GetResources()[key].GetReady() != fnv1.Ready_READY_TRUE {
			t.Errorf("%s is not marked ready", key)
		}
		delete(rsp.GetDesired().GetResources(), key)
	}
	if diff := cmp.Diff([]proto.Message{request().GetDesired(), request().GetContext()}, []proto.Message{rsp.GetDesired(), rsp.GetContext()}, protocmp.Transform()); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

// A broken context panics in the middle of a call.
type broken struct {
	context.Context //nolint:containedctx // It is a context.

	fault func()
}

func (b broken) Err() error {
	b.fault()
	return nil
}

func TestFailureIsAFatalResult(t *testing.T) {
	badInput, huge := request(), request()
	badInput.Input = harness.Object{"typo": true}.View().Struct()
	huge.Context = harness.Object{"x": strings.Repeat("x", 4<<20)}.View().Struct()
	cases := map[string]struct {
		req   *fnv1.RunFunctionRequest
		fault func()
		want  string
	}{
		"BadInput":      {req: badInput, fault: func() {}, want: `invalid input: unknown field "typo"`},
		"RuntimePanic":  {req: request(), fault: func() { _ = strings.Fields("")[0] }, want: "the function panicked, which is a bug: runtime error: index out of range"},
		"OtherPanic":    {req: request(), fault: func() { panic("a secret") }, want: "the function panicked with a string, which is a bug"},
		"LargeResponse": {req: huge, fault: func() {}, want: "the response would be"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			rsp := must((&Function{log: logging.NewNopLogger()}).RunFunction(broken{t.Context(), tc.fault}, tc.req))
			if r := rsp.GetResults(); len(r) != 1 || r[0].GetSeverity() != fnv1.Severity_SEVERITY_FATAL || !strings.HasPrefix(r[0].GetMessage(), tc.want) {
				t.Errorf("got %v, want a fatal result that starts %q", r, tc.want)
			}
			if size := proto.Size(rsp); size > 4<<20 {
				t.Errorf("Crossplane cannot receive %d bytes", size)
			}
		})
	}
}

func TestAnEmptyRequestIsAnswered(t *testing.T) {
	rsp := must((&Function{log: logging.NewNopLogger()}).RunFunction(t.Context(), &fnv1.RunFunctionRequest{}))
	if len(rsp.GetResults()) > 0 || rsp.GetConditions()[0].GetStatus() != fnv1.Status_STATUS_CONDITION_TRUE {
		t.Errorf("got %v", rsp)
	}
}

func TestProgram(t *testing.T) {
	var flags []string
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		flags = []string{"-race"}
		t.Setenv("GORACE", "halt_on_error=1")
	}
	p := built{path: must(program.Build(t.Context(), t.TempDir(), flags...)), certs: t.TempDir()}
	p.tls = must(pki.Write(p.certs))
	t.Run("NeedsCertificatesOrInsecure", p.needsCertificatesOrInsecure)
	t.Run("RefusesClientsWithoutACertificate", p.refusesStrangers)
	t.Run("ReplicasAndVersionsAgree", p.replicasAndVersionsAgree)
	t.Run("RefusesALargeRequestAndLivesOn", p.refusesALargeRequest)
	t.Run("SurvivesMixedCalls", p.survivesMixedCalls)
	t.Run("KeepsSecrets", p.keepsSecrets)
}

type built struct {
	path, certs string
	tls         *tls.Config
}

func (p built) start(t *testing.T, log io.Writer) *program.Server {
	t.Helper()
	t.Setenv("TLS_SERVER_CERTS_DIR", p.certs)
	s := must(program.Start(t.Context(), credentials.NewTLS(p.tls), log, p.path, "--metrics-address=", "--debug"))
	t.Cleanup(s.Stop)
	return s
}

func (p built) needsCertificatesOrInsecure(t *testing.T) {
	t.Setenv("TLS_SERVER_CERTS_DIR", "")
	out, err := exec.CommandContext(t.Context(), p.path, "--address=127.0.0.1:0", "--metrics-address=").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "--tls-certs-dir") {
		t.Errorf("got %v: %s", err, out)
	}
}

func (p built) refusesStrangers(t *testing.T) {
	s := p.start(t, io.Discard)
	check := func(conn *grpc.ClientConn) grpc_health_v1.HealthCheckResponse_ServingStatus {
		rsp, _ := grpc_health_v1.NewHealthClient(conn).Check(t.Context(), &grpc_health_v1.HealthCheckRequest{})
		return rsp.GetStatus()
	}
	if got := check(s.ClientConn); got != grpc_health_v1.HealthCheckResponse_SERVING {
		t.Errorf("health is %s", got)
	}
	for _, creds := range []credentials.TransportCredentials{insecure.NewCredentials(), credentials.NewTLS(&tls.Config{RootCAs: p.tls.RootCAs, MinVersion: tls.VersionTLS12})} {
		conn := must(grpc.NewClient(s.Address, grpc.WithTransportCredentials(creds)))
		if got := check(conn); got != grpc_health_v1.HealthCheckResponse_UNKNOWN {
			t.Errorf("a stranger over %s was answered", creds.Info().SecurityProtocol)
		}
		_ = conn.Close()
	}
}

func (p built) replicasAndVersionsAgree(t *testing.T) {
	one, other := p.start(t, io.Discard), p.start(t, io.Discard)
	for _, shape := range shapes.All() {
		_, steady, err := shape.Steady(t.Context(), 30)
		if err != nil {
			t.Fatal(err)
		}
		beta, fromBeta := &fnv1beta1.RunFunctionRequest{}, &fnv1.RunFunctionResponse{}
		must(0, proto.Unmarshal(must(proto.Marshal(steady.Request)), beta))
		must(0, proto.Unmarshal(must(proto.Marshal(must(fnv1beta1.NewFunctionRunnerServiceClient(other).RunFunction(t.Context(), beta)))), fromBeta))
		for _, got := range []*fnv1.RunFunctionResponse{must(fnv1.NewFunctionRunnerServiceClient(one).RunFunction(t.Context(), steady.Request)), fromBeta} {
			if !proto.Equal(steady.Response, got) {
				t.Errorf("%s: -want, +got:\n%s", shape.Name, cmp.Diff(steady.Response, got, protocmp.Transform()))
			}
		}
	}
}

func (p built) refusesALargeRequest(t *testing.T) {
	client := fnv1.NewFunctionRunnerServiceClient(p.start(t, io.Discard))
	sized := func(mebibytes int) error {
		_, err := client.RunFunction(t.Context(), &fnv1.RunFunctionRequest{Meta: &fnv1.RequestMeta{}, Observed: &fnv1.State{
			Composite: &fnv1.Resource{ConnectionDetails: map[string][]byte{"x": make([]byte, mebibytes<<20)}},
		}})
		return err
	}
	if err := sized(16); !strings.Contains(fmt.Sprint(err), "16777216") {
		t.Errorf("16 MiB gave %v", err)
	}
	if err := sized(15); err != nil {
		t.Errorf("15 MiB gave %v", err)
	}
}

func (p built) survivesMixedCalls(t *testing.T) {
	if err := p.start(t, io.Discard).Flood(t.Context(), must(shapes.Mix(t.Context())), 1000, 50); err != nil {
		t.Error(err)
	}
}

func (p built) keepsSecrets(t *testing.T) {
	const marker = "marker-0123456789abcdef"
	encoded := base64.StdEncoding.EncodeToString([]byte(marker))
	c := harness.YAML[harness.Case](`
desired:
  db: {apiVersion: rds.aws.upbound.io/v1, kind: Instance, spec: {forProvider: {}}, status: {atProvider: {id: %[1]s}}}
  secret: {apiVersion: v1, kind: Secret, metadata: {namespace: a}, stringData: {%[1]s: %[1]s}, data: {k: %[2]s}}
  chart: {apiVersion: helm.crossplane.io/v1, kind: Release, spec: {forProvider: {values: {password: %[1]s, kubeconfigSecret: %[1]s, a: {kind: %[1]s, name: %[1]s}}}}}
connectionDetails: {db: {password: %[1]s}}`, marker, encoded)
	c.XR = harness.XR("")
	req := c.Applied().Request()
	req.Credentials = map[string]*fnv1.Credentials{"c": {Source: &fnv1.Credentials_CredentialData{CredentialData: &fnv1.CredentialData{Data: map[string][]byte{"k": []byte(marker)}}}}}

	logPath := filepath.Join(t.TempDir(), "log")
	client := fnv1.NewFunctionRunnerServiceClient(p.start(t, must(os.Create(logPath))))
	var said bytes.Buffer
	for _, input := range []string{`{}`, `{mode: Report}`, `{rules: [{resource: ".*", uses: [".*"]}]}`} {
		req.Input = harness.YAML[harness.Object](input).View().Struct()
		rsp := must(client.RunFunction(t.Context(), req))
		for key := range c.Desired {
			delete(rsp.GetDesired().GetResources(), key)
		}
		said.Write(must(proto.Marshal(rsp)))
	}
	said.Write(must(os.ReadFile(logPath)))
	for text, want := range map[string]bool{marker: false, encoded: false, "Values, spec.forProvider.values": true, "Values, data": true, "Ran function": true} {
		if strings.Contains(said.String(), text) != want {
			t.Errorf("%q in responses and logs: want %t", text, want)
		}
	}
}
