// Package repo lets a test run the repository's commands as a user would.
package repo

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Path joins elem to the repository's root.
func Path(elem ...string) string {
	_, file, _, _ := runtime.Caller(0) //nolint:dogsled // Only the file matters.
	return filepath.Join(filepath.Dir(file), "..", "..", filepath.Join(elem...))
}

// Make returns a make command that runs in the repository's root.
func Make(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	return exec.CommandContext(tb.Context(), "make", append([]string{"--no-print-directory", "-C", Path()}, args...)...)
}

// Tool returns the path that hack/tool prints.
func Tool(tb testing.TB, args ...string) string {
	tb.Helper()
	return strings.TrimSpace(string(Output(tb, exec.CommandContext(tb.Context(), Path("hack", "tool"), args...))))
}

// Output returns what cmd prints, and ends the test if it fails.
func Output(tb testing.TB, cmd *exec.Cmd) []byte {
	tb.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return out
}
