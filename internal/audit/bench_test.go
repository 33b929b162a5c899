package audit

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// fleetMember returns the objects of one EKS cluster as kubectl shows them, with the function's
// Usages and its authors' own. Two more are written by hand, one missing and one reversed.
func fleetMember(b *testing.B) []harness.Object {
	b.Helper()
	all := corpus.All()
	c := all[slices.IndexFunc(all, func(c corpus.Composition) bool { return c.Name == "upbound-eks" })]
	w := &world{c.Case}
	w.part("audit-log").part("alarm", "audit-log").part("dashboard").usage("missing", "dashboard", "alarm").usage("reversed", "audit-log", "alarm")
	observed := w.Applied().Observed
	for i, p := range c.Order {
		if p.From == "author" {
			w.Desired[fmt.Sprint("written-", i)] = usageOf(observed[p.First].View().Ref(), observed[p.Then].View().Ref())
		}
	}
	w.Case = w.Applied()
	if _, err := w.Settle(b.Context()); err != nil {
		b.Fatal(err)
	}
	objects := []harness.Object{w.XR}
	for _, key := range slices.Sorted(maps.Keys(w.Observed)) {
		objects = append(objects, w.Observed[key].Without("metadata", "managedFields"))
	}
	return objects
}

// BenchmarkFleet times audit and explain --summary from the input's bytes to the text, on a List as kubectl prints it.
func BenchmarkFleet(b *testing.B) {
	member := fleetMember(b)
	asJSON, err := json.MarshalIndent(member, "    ", "    ")
	if err != nil {
		b.Fatal(err)
	}
	asYAML, err := yaml.Marshal(member)
	if err != nil {
		b.Fatal(err)
	}
	for _, size := range []int{200, 2000} {
		copies := func(text, separator string) string {
			all := make([]string, size)
			for i := range all {
				all[i] = strings.ReplaceAll(text, "demo", fmt.Sprint("demo", i))
			}
			return strings.Join(all, separator)
		}
		for _, in := range []struct{ name, text string }{
			{"JSON", `{"apiVersion": "v1", "kind": "List", "items": [` + copies(strings.Trim(string(asJSON), "[]"), ",") + "]}"},
			{"YAML", "apiVersion: v1\nitems:\n" + copies(string(asYAML), "") + "kind: List\n"},
		} {
			run := func(name string, once func(b *testing.B) int) {
				b.Run(fmt.Sprintf("%s/%s/%d", name, in.name, size), func(b *testing.B) {
					b.SetBytes(int64(len(in.text)))
					for b.Loop() {
						if xrs := once(b); xrs != size {
							b.Fatalf("want %d XRs, got %d", size, xrs)
						}
					}
					b.ReportMetric(float64(size*len(member)), "objects")
				})
			}
			run("Audit", func(b *testing.B) int { b.Helper(); return auditFleet(b, in.text) })
			run("Summary", func(b *testing.B) int { b.Helper(); return summarize(b, in.text) })
		}
	}
}

func auditFleet(b *testing.B, stdin string) (xrs int) {
	b.Helper()
	out, _ := output(b, Command{}, stdin)
	_, count, _ := strings.Cut(out, "(")
	if _, err := fmt.Sscan(count, &xrs); err != nil || !strings.Contains(out, "rules:") {
		b.Fatalf("want a count of XRs and rules in:\n%s", out)
	}
	return xrs
}

func summarize(b *testing.B, stdin string) (xrs int) {
	b.Helper()
	s, err := load.Flags{}.Load(b.Context(), strings.NewReader(stdin))
	if err != nil {
		b.Fatal(err)
	}
	summary := explain.Explain(b.Context(), s).Summary()
	if err := (format.Terminal{Width: format.DefaultWidth}).Summary(io.Discard, summary); err != nil {
		b.Fatal(err)
	}
	return summary.Totals.XRs
}
