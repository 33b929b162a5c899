// Package golden compares output with a file that holds what is expected.
package golden

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the expected outputs in testdata") //nolint:gochecknoglobals // Flags are global.

// Check fails a test where a file differs from some output. With -update, it first writes the output there.
func Check(tb testing.TB, path, got string) {
	tb.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		tb.Errorf("error %v; -want, +got (-update accepts the change):\n%s", err, diff)
	}
}
