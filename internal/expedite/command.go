package expedite

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/crossplane/function-sdk-go"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
)

// Command runs the controller.
type Command struct {
	kube.Flags

	Debug          bool   `env:"DEBUG"     help:"Emit debug logs, such as each action, in addition to info logs." short:"d"`
	MetricsAddress string `default:":8080" env:"METRICS_ADDRESS"                                                  help:"Address at which to serve Prometheus metrics and /healthz. Empty turns them off."`
}

// Run expedites every teardown in the cluster until the process is stopped.
func (c *Command) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	log, err := function.NewLogger(c.Debug)
	if err != nil {
		return err
	}
	cluster, err := c.Connect()
	if err != nil {
		return err
	}
	e := New(cluster, Options{Log: log})

	if c.MetricsAddress != "" {
		listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", c.MetricsAddress)
		if err != nil {
			return fmt.Errorf("cannot serve metrics: %w", err)
		}
		prometheus.MustRegister(e.metrics)
		mux := http.NewServeMux()
		mux.Handle("/metrics", promhttp.Handler())
		mux.HandleFunc("/healthz", func(http.ResponseWriter, *http.Request) {})
		server := &http.Server{Handler: mux, ReadHeaderTimeout: requestTimeout}
		defer server.Close()
		go server.Serve(listener) //nolint:errcheck // It ends when it is closed.
	}

	log.Info("Expediting teardowns", "server", cluster.Config.Host)
	e.Run(ctx)
	return nil
}
