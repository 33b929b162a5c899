//go:build e2e

package render

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

func TestNoProcessIsLeft(t *testing.T) {
	const endless = "{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}"
	cases := map[string]struct {
		template  string
		interrupt func(pid int) error
		wantErr   bool
	}{
		"Success":        {},
		"Failure":        {template: `{{ fail "on purpose" }}`, wantErr: true},
		"CtrlC":          {template: endless, interrupt: func(pid int) error { return syscall.Kill(-pid, syscall.SIGINT) }, wantErr: true},
		"TerminalClosed": {template: endless, interrupt: func(pid int) error { return syscall.Kill(-pid, syscall.SIGHUP) }, wantErr: true},
		"MakeTerminated": {template: endless, interrupt: func(pid int) error { return syscall.Kill(pid, syscall.SIGTERM) }, wantErr: true},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			cmd := repo.Make(t, "render", "EXAMPLE="+eksStartingWith(t, tc.template))
			// Whatever make starts stays in its session, even as an orphan.
			cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			pid := cmd.Process.Pid
			t.Cleanup(func() {
				for left := range processes(pid) {
					_ = syscall.Kill(left, syscall.SIGKILL)
				}
			})

			if tc.interrupt != nil {
				await(t, pid, 10*time.Minute, "the render engine to start", func(commands []string) bool {
					return slices.ContainsFunc(commands, func(c string) bool { return strings.Contains(c, "internal render") })
				})
				if err := tc.interrupt(pid); err != nil {
					t.Fatal(err)
				}
			}
			if err := cmd.Wait(); (err != nil) != tc.wantErr {
				t.Errorf("make render: want an error: %t, got %v", tc.wantErr, err)
			}
			await(t, pid, 2*time.Second, "every process to end", func(commands []string) bool { return len(commands) == 0 })
		})
	}
}

// eksStartingWith copies the EKS example, and puts an action ahead of its template.
func eksStartingWith(t *testing.T, action string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(repo.Path("example", "eks"))); err != nil {
		t.Fatal(err)
	}
	changed := bytes.Replace(composition(t, "eks"), []byte("{{"), []byte(action+"{{"), 1)
	if err := os.WriteFile(filepath.Join(dir, "composition.yaml"), changed, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func await(t *testing.T, session int, limit time.Duration, what string, done func(commands []string) bool) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		commands := slices.Collect(maps.Values(processes(session)))
		if done(commands) {
			return
		}
		if time.Since(start) > limit {
			t.Fatalf("waited %s for %s; running: %q", limit, what, commands)
		}
	}
}

// processes returns the command lines of a session's live processes, by PID.
func processes(session int) map[int]string {
	commands := map[int]string{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if sid, err := unix.Getsid(pid); err != nil || sid != session {
			continue
		}
		// A zombie has no command line.
		if line, _ := os.ReadFile(filepath.Join("/proc", entry.Name(), "cmdline")); len(line) > 0 {
			commands[pid] = strings.ReplaceAll(string(line), "\x00", " ")
		}
	}
	return commands
}
