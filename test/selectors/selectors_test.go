// Package selectors measures how well the function foresees a selector's target kind.
package selectors

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

type kind struct{ group, name string }

func (k kind) provider() string { return k.group[strings.LastIndexByte(k.group, '.')+1:] }

func (k kind) object(name string) harness.Object {
	return harness.Object{
		"apiVersion": k.group + ".upbound.io/v1beta1", "kind": k.name,
		"metadata": map[string]any{"name": name}, "spec": map[string]any{"forProvider": map[string]any{}},
	}
}

type field struct {
	from, target kind
	path         string
}

func load(t *testing.T) (fields []field, kinds []kind) {
	t.Helper()
	text, err := os.ReadFile("testdata/fields.tsv")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[kind]bool{}
	for line := range strings.Lines(string(text)) {
		c := strings.Fields(line)
		f := field{from: kind{c[0], c[1]}, path: c[2], target: kind{c[3], c[4]}}
		fields = append(fields, f)
		for _, k := range []kind{f.from, f.target} {
			if !seen[k] {
				seen[k], kinds = true, append(kinds, k)
			}
		}
	}
	return fields, kinds
}

// lineUp returns the target and 14 other kinds of its provider, half from the given group where it has that many.
func lineUp(rng *rand.Rand, target kind, group string, kinds []kind) []kind {
	var near, far []kind
	for _, i := range rng.Perm(len(kinds)) {
		switch k := kinds[i]; {
		case k == target || k.provider() != target.provider():
		case k.group == group && len(near) < 7:
			near = append(near, k)
		case k.group != group && len(far) < 14:
			far = append(far, k)
		}
	}
	return slices.Concat([]kind{target}, near, far[:14-len(near)])
}

func TestTargetKindOnTheFirstReconcile(t *testing.T) {
	fields, kinds := load(t)
	cases := map[string]func(field) string{
		"RivalsFromTheTargetsGroup":   func(f field) string { return f.target.group },
		"RivalsFromTheSelectorsGroup": func(f field) string { return f.from.group },
	}
	for name, rivalGroup := range cases {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			var right int
			var wrong []string
			for _, f := range fields {
				c := harness.Case{XR: harness.XR(""), Desired: map[string]harness.Object{
					"user": f.from.object("user").With(true, slices.Concat([]string{"spec", "forProvider"}, strings.Split(f.path, "."), []string{"matchControllerRef"})...),
				}}
				for i, k := range lineUp(rng, f.target, rivalGroup(f), kinds) {
					c.Desired[strconv.Itoa(i)] = k.object(fmt.Sprint("candidate-", i))
				}
				r, err := c.Reconcile(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				for _, u := range r.Usages() {
					if u.Of.Name == "candidate-0" {
						right++
					} else {
						wrong = append(wrong, fmt.Sprint(f, " gave ", u.Of.GroupKind))
					}
				}
			}
			percent := func(n int) float64 { return 100 * float64(n) / float64(len(fields)) }
			t.Logf("of %d selectors, %.1f%% were answered and %.2f%% wrongly", len(fields), percent(right+len(wrong)), percent(len(wrong)))
			if 100*len(wrong) >= right+len(wrong) || percent(right) < 60 {
				t.Errorf("want under 1%% of answers wrong, and 60%% answered; wrong:\n%s", strings.Join(wrong, "\n"))
			}
		})
	}
}
