//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"k8s.io/client-go/rest"

	"github.com/functiondeletionorder/function-deletion-order/test/e2e/controlplane"
)

// An operator is someone who runs the program. Its requests go through a proxy, which records them.
type operator struct {
	tb testing.TB
	// rbac has its roles and their bindings, for the User $operator. With none, it is an administrator.
	rbac string

	home string

	mu sync.Mutex
	// requests are like "GET /api/v1/secrets", with " metadata" after those that ask for no more.
	requests []string
	output   strings.Builder

	keyboard *os.File
	exited   chan struct{}
	code     int
}

// arrive gives the operator a home, a kubeconfig and the kubectl plugin.
func (o *operator) arrive(ctx context.Context, r *run) error {
	config := rest.CopyConfig(env.Home.Config)
	if o.rbac != "" {
		config.Impersonate.UserName = r.name("operator")
		if err := env.Home.PutYAML(ctx, r.expand(o.rbac)); err != nil {
			return err
		}
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return err
	}
	server, err := url.Parse(config.Host)
	if err != nil {
		return err
	}
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Transport:    transport,
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Rewrite: func(p *httputil.ProxyRequest) {
			p.SetURL(server)
			request := p.In.Method + " " + p.In.URL.Path
			if strings.Contains(p.In.Header.Get("Accept"), "as=PartialObjectMetadata") {
				request += " metadata"
			}
			o.mu.Lock()
			defer o.mu.Unlock()
			o.requests = append(o.requests, request)
		},
	})
	o.tb.Cleanup(proxy.Close)

	o.home = filepath.Join(env.Dir, r.name("operator"))
	const kubeconfig = "current-context: c\ncontexts: [{name: c, context: {cluster: c}}]\nclusters: [{name: c, cluster: {server: %q}}]\n"
	return errors.Join(os.Mkdir(o.home, 0o700),
		os.WriteFile(filepath.Join(o.home, "kubeconfig"), fmt.Appendf(nil, kubeconfig, proxy.URL), 0o600),
		os.Symlink(env.program, filepath.Join(o.home, "function-deletion-order")),
		os.Symlink(env.program, filepath.Join(o.home, "kubectl-deletion_order")),
		os.Symlink(env.Programs.Kubectl, filepath.Join(o.home, "kubectl")))
}

// command inherits no environment, so that it can find no cluster but the operator's.
func (o *operator) command(ctx context.Context, r *run, line string) (*exec.Cmd, error) {
	if o.home == "" {
		if err := o.arrive(ctx, r); err != nil {
			return nil, err
		}
	}
	words := strings.Fields(r.expand(line))
	cmd := exec.CommandContext(o.tb.Context(), filepath.Join(o.home, words[0]), words[1:]...) //nolint:contextcheck // The command outlives the step that starts it.
	cmd.Dir = o.home
	cmd.Env = []string{"HOME=" + o.home, "PATH=" + o.home, "TERM=xterm", "KUBECONFIG=" + filepath.Join(o.home, "kubeconfig"), "KUBERNETES_SERVICE_HOST=", "KUBERNETES_SERVICE_PORT="}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.output.Reset()
	o.exited = make(chan struct{})
	return cmd, nil
}

// Write takes the program's output.
func (o *operator) Write(b []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.output.Write(b)
}

func (o *operator) wait(cmd *exec.Cmd) {
	_ = cmd.Wait()
	o.code = cmd.ProcessState.ExitCode()
	close(o.exited)
}

// pipes starts a command as a script would.
func (o *operator) pipes(line string) step {
	return func(ctx context.Context, r *run) error {
		cmd, err := o.command(ctx, r, line)
		if err != nil {
			return err
		}
		cmd.Stdout, cmd.Stderr = o, o
		if err := cmd.Start(); err != nil {
			return err
		}
		go o.wait(cmd)
		return nil
	}
}

// enters starts a command in a terminal.
func (o *operator) enters(line string) step {
	return func(ctx context.Context, r *run) error {
		cmd, err := o.command(ctx, r, line)
		if err != nil {
			return err
		}
		terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 40, Cols: 100})
		if err != nil {
			return err
		}
		o.keyboard = terminal
		go func() {
			// It ends with an error once the program has closed the terminal.
			_, _ = io.Copy(o, terminal)
			o.wait(cmd)
			_ = terminal.Close()
		}()
		return nil
	}
}

const ctrlC = "\x03"

func (o *operator) types(keys string) step {
	return func(context.Context, *run) error {
		_, err := o.keyboard.WriteString(keys)
		return err
	}
}

var escapeSequence = regexp.MustCompile(`\x1b\[[0-9;?]*[a-zA-Z]`)

// text returns the output so far, as it is and as one line of plain words.
func (o *operator) text() (raw, words string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.output.String(), strings.Join(strings.Fields(escapeSequence.ReplaceAllString(o.output.String(), "")), " ")
}

func (o *operator) hasSeen(r *run, patterns []string) error {
	raw, words := o.text()
	for _, p := range patterns {
		if !regexp.MustCompile(r.expand(p)).MatchString(words) {
			return fmt.Errorf("nothing matches %q in:\n%s", p, escapeSequence.ReplaceAllString(raw, ""))
		}
	}
	return nil
}

// sees waits until the output matches some expressions, in which $id stands for a name.
func (o *operator) sees(patterns ...string) step {
	return eventually(func(_ context.Context, r *run) error { return o.hasSeen(r, patterns) })
}

// neverSaw requires that the output, escape sequences and all, does not match.
func (o *operator) neverSaw(pattern string) step {
	return func(context.Context, *run) error {
		if raw, _ := o.text(); regexp.MustCompile(pattern).MatchString(raw) {
			return fmt.Errorf("something matches %q in:\n%q", pattern, raw)
		}
		return nil
	}
}

// exits waits until the command has ended, and checks its code and its output.
func (o *operator) exits(code int, patterns ...string) step {
	return func(ctx context.Context, r *run) error {
		err := controlplane.Await(ctx, env.patience, func(context.Context) error {
			select {
			case <-o.exited:
				return nil
			default:
				return errors.New("it is still running")
			}
		})
		if err == nil && o.code != code {
			err = fmt.Errorf("it exited with %d, and not %d", o.code, code)
		}
		if err != nil {
			raw, _ := o.text()
			return fmt.Errorf("%w:\n%s", err, escapeSequence.ReplaceAllString(raw, ""))
		}
		return o.hasSeen(r, patterns)
	}
}

// sent requires that so many of all its requests match an expression, or at least one for some.
func (o *operator) sent(count int, pattern string) step {
	return func(_ context.Context, r *run) error {
		o.mu.Lock()
		defer o.mu.Unlock()
		re := regexp.MustCompile(r.expand(pattern))
		found := slices.DeleteFunc(slices.Clone(o.requests), func(request string) bool { return !re.MatchString(request) })
		if len(found) == count || (count == someRequests && len(found) > 0) {
			return nil
		}
		return fmt.Errorf("%d requests match %q: %q", len(found), pattern, found)
	}
}

const someRequests = -1

// changedNothing allows a review of access, which is a POST.
func (o *operator) changedNothing() step { return o.sent(0, `^(DELETE|PATCH|PUT) `) }

// grant returns a role with some rules, bound to the operator in a namespace or everywhere.
func grant(namespace, rules string) string {
	kind := "Role"
	if namespace == "" {
		kind = "ClusterRole"
	}
	return fmt.Sprintf(`
---
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]s
metadata: {name: operator-$role, namespace: %[2]q}
rules: %[3]s
---
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]sBinding
metadata: {name: operator-$role, namespace: %[2]q}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: operator-$role}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: $operator}]
`, kind, namespace, rules)
}
