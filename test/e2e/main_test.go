//go:build e2e

// Package e2e tests the function on a real control plane. Scenarios are data,
// and run side by side; scenario_test.go says how to write one.
package e2e

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2/textlogger"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/history"
	"github.com/functiondeletionorder/function-deletion-order/test/e2e/standin"
	"github.com/functiondeletionorder/function-deletion-order/test/program"
)

const deployDir = "../../deploy"

//go:embed testdata/platform.yaml
var platformYAML string

// An environment is the control plane that all scenarios share.
type environment struct {
	*controlplane.ControlPlane

	// program is the path of the function's program.
	program              string
	function, templating *controlplane.Function
	// expediter is nil unless the suite runs with -expedite.
	expediter *controlplane.Expediter
	cloud     *standin.Cloud
	history   *history.History
	// patience is how long any one condition is waited for.
	patience time.Duration
	// expedite, outage, peer, shapes and limit are flags: see TestMain.
	expedite      bool
	outage, limit time.Duration
	peer, shapes  string
}

var env environment //nolint:gochecknoglobals // TestMain has no other way to hand it to tests.

func TestMain(m *testing.M) {
	flag.StringVar(&env.program, "function", os.Getenv("E2E_FUNCTION"), "a built function to test, in place of building this repository")
	flag.DurationVar(&env.patience, "patience", 10*time.Minute, "how long to wait for any one condition")
	flag.BoolVar(&env.expedite, "expedite", false, "run the expedite controller, with the rights that deploy/ gives it")
	flag.DurationVar(&env.outage, "outage", 5*time.Second, "how long the controller's API server is away in TestExpediteRecovers")
	flag.StringVar(&env.peer, "peer", "", "a built function-sequencer, for BenchmarkTeardown to compare with")
	flag.StringVar(&env.shapes, "shapes", "", "a regular expression that picks the shapes in BenchmarkTeardown")
	flag.DurationVar(&env.limit, "limit", 100*time.Second, "how long BenchmarkTeardown lets a teardown take")
	throttle := flag.Bool("throttle", false, "leave Crossplane's circuit breaker on, as benchmarks always do")
	// Scenarios mostly wait, so the number of cores is no reason to queue them.
	_ = flag.Set("test.parallel", "500")
	flag.Parse()

	code, err := runTests(m, *throttle || flag.Lookup("test.bench").Value.String() != "")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

func runTests(m *testing.M, throttle bool) (code int, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	root, err := filepath.Abs("../..")
	if err != nil {
		return 1, err
	}
	programs, err := controlplane.FindPrograms(ctx, root)
	if err != nil {
		return 1, err
	}

	dir, err := os.MkdirTemp("", "function-deletion-order-e2e-")
	if err != nil {
		return 1, err
	}
	defer func() {
		if code == 0 {
			_ = os.RemoveAll(dir)
			return
		}
		_ = os.RemoveAll(filepath.Join(dir, "etcd"))
		fmt.Fprintln(os.Stderr, "The programs' logs are in", dir)
	}()

	if env.program == "" {
		if env.program, err = program.Build(ctx, dir); err != nil {
			return 1, err
		}
	}

	if env.ControlPlane, err = controlplane.Start(ctx, controlplane.Options{Dir: dir, Programs: programs, Throttle: throttle}); err != nil {
		return 1, err
	}
	defer env.Stop()
	if err := env.populate(ctx); err != nil {
		return 1, err
	}

	done := make(chan int, 1)
	go func() { done <- m.Run() }()
	select {
	case code := <-done:
		return code, nil
	case <-ctx.Done():
		return 1, context.Cause(ctx)
	}
}

// populate adds the functions, XRDs and stand-ins, and starts to record.
func (e *environment) populate(ctx context.Context) (err error) {
	if err := e.addPlatform(ctx); err != nil {
		return err
	}

	mgr, err := e.newManager()
	if err != nil {
		return err
	}
	if e.cloud, err = standin.Start(ctx, e.ControlPlane, mgr); err != nil {
		return err
	}
	if err := e.StartCrossplane(ctx); err != nil {
		return err
	}
	// A function takes port 8080 for its metrics if the provider has not.
	if e.templating, err = e.AddFunction(ctx, "function-go-templating", e.Programs.Templating); err != nil {
		return err
	}
	if e.function, err = e.addFunction(ctx, "function-deletion-order"); err != nil {
		return err
	}
	if err := e.Home.AwaitKinds(ctx, recordedKinds()...); err != nil {
		return err
	}
	if e.history, err = history.Record(ctx, mgr.GetCache(), accountOf, append(recordedKinds(), e.cloud.Kinds()...)...); err != nil {
		return err
	}
	go func() {
		if err := mgr.Start(ctx); err != nil && ctx.Err() == nil {
			panic(fmt.Sprintf("the stand-ins stopped: %v", err))
		}
	}()
	mgr.GetCache().WaitForCacheSync(ctx)
	if err := errors.Join(e.Deploy(ctx, deployDir), e.StartGarbageCollector(ctx)); err != nil || !e.expedite {
		return err
	}
	e.expediter, err = e.addExpediter(ctx, "expedite")
	return err
}

// addExpediter runs the controller as deploy/ does, once its role has been aggregated.
func (e *environment) addExpediter(ctx context.Context, name string) (*controlplane.Expediter, error) {
	err := controlplane.Await(ctx, e.patience, func(ctx context.Context) error {
		role := &rbacv1.ClusterRole{}
		if err := e.Home.Get(ctx, client.ObjectKey{Name: "function-deletion-order-expedite"}, role); err != nil || len(role.Rules) > 0 {
			return err
		}
		return errors.New("the controller's role has no rules")
	})
	if err != nil {
		return nil, err
	}
	kubeconfig, err := e.KubeconfigAs(name, controlplane.ExpediteUser)
	if err != nil {
		return nil, err
	}
	return e.AddExpediter(ctx, name, e.program, kubeconfig)
}

func (e *environment) addFunction(ctx context.Context, name string) (*controlplane.Function, error) {
	return e.AddFunction(ctx, name, e.program, "--metrics-address=")
}

func (e *environment) addPlatform(ctx context.Context) error {
	if err := e.Home.PutYAML(ctx, platformYAML); err != nil {
		return err
	}
	for name, server := range map[string]*controlplane.APIServer{"default": e.Target, "home": e.Home} {
		kubeconfig, err := os.ReadFile(server.Kubeconfig)
		if err != nil {
			return err
		}
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: system, Name: name}, Data: map[string][]byte{"kubeconfig": kubeconfig}}
		if err := e.Home.Create(ctx, secret); err != nil {
			return err
		}
	}
	return nil
}

func (e *environment) newManager() (ctrl.Manager, error) {
	log, err := os.Create(filepath.Join(e.Dir, "stand-ins.log"))
	if err != nil {
		return nil, err
	}
	ctrl.SetLogger(textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(log))))
	rest.SetDefaultWarningHandler(rest.NoWarnings{})
	return ctrl.NewManager(e.Home.Config, ctrl.Options{
		Metrics: metricsserver.Options{BindAddress: "0"},
		Cache:   cache.Options{DefaultTransform: cache.TransformStripManagedFields()},
	})
}
