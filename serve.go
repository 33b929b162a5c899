package main

import (
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc/health"

	"github.com/crossplane/function-sdk-go"

	"github.com/functiondeletionorder/function-deletion-order/internal/codec"
	"github.com/functiondeletionorder/function-deletion-order/internal/memory"
	"github.com/functiondeletionorder/function-deletion-order/internal/protocol"
)

type serveCommand struct {
	Debug bool `env:"DEBUG" help:"Emit debug logs in addition to info logs." short:"d"`

	Network            string `default:"tcp"              env:"NETWORK"                                                                             help:"Network on which to listen for gRPC connections."`
	Address            string `default:":9443"            env:"ADDRESS"                                                                             help:"Address at which to listen for gRPC connections."`
	TLSCertsDir        string `env:"TLS_SERVER_CERTS_DIR" help:"Directory with the server's tls.key and tls.crt, and the ca.crt that signs clients."`
	Insecure           bool   `help:"Serve plain text, without mTLS. --tls-certs-dir is then ignored."`
	MaxRecvMessageSize int    `default:"16"               env:"MAX_RECV_MESSAGE_SIZE"                                                               help:"Largest request to accept, in MiB."`
	MetricsAddress     string `default:":8080"            env:"METRICS_ADDRESS"                                                                     help:"Address at which to serve Prometheus metrics. Empty turns them off."`
}

// Run serves until the process is stopped.
func (c *serveCommand) Run() error {
	log, err := function.NewLogger(c.Debug)
	if err != nil {
		return err
	}
	if c.Insecure {
		c.TLSCertsDir = ""
	} else if c.TLSCertsDir == "" {
		return errors.New("give --tls-certs-dir or TLS_SERVER_CERTS_DIR to serve with mTLS, or --insecure to serve plain text")
	}
	codec.Register()
	memory.Tune(context.Background())
	f := &Function{log: log, limits: protocol.Limits{MaxRequestSize: c.MaxRecvMessageSize << 20}}
	return function.Serve(counted(f, prometheus.DefaultRegisterer),
		function.Listen(c.Network, c.Address),
		function.MTLSCertificates(c.TLSCertsDir),
		function.Insecure(c.Insecure),
		function.MaxRecvMessageSize(c.MaxRecvMessageSize<<20),
		function.WithMetricsServer(c.MetricsAddress),
		function.WithHealthServer(health.NewServer()))
}
