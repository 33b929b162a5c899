package audit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/graph"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/corpus"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// pasted returns the input at the end of the text, as someone who copies it gets it.
func pasted(t *testing.T, text string) harness.Object {
	t.Helper()
	start := strings.Index(text, "\n    input:\n")
	if start < 0 {
		return nil
	}
	var step struct{ Input harness.Object }
	if err := yaml.Unmarshal([]byte(text[start:]), &step); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return step.Input
}

// roundTrip migrates a world as the manual says, and asks the function itself whether each order holds.
func roundTrip(t *testing.T, before *world, orders [][2]string) {
	t.Helper()
	text, _ := output(t, Command{}, before.dump(t))
	after := before.migrated(pasted(t, text))
	after.Case = after.Applied()
	result, err := after.Settle(t.Context())
	if err != nil {
		t.Fatalf("%v, with:\n%s", err, text)
	}
	for _, o := range orders {
		if !leads(result, after.Observed[o[0]].View(), after.Observed[o[1]].View()) {
			t.Errorf("no Usages put %q before %q, with:\n%s", o[0], o[1], text)
		}
	}
	plain := before.migrated(nil)
	plain.Case = plain.Applied()
	unruled, err := plain.Settle(t.Context())
	if got := result.Condition(); err != nil || strings.Contains(got, "typo") || (strings.HasPrefix(unruled.Condition(), "Ordered") && !strings.HasPrefix(got, "Ordered")) {
		t.Errorf("the rules leave the condition %q (error %v):\n%s", got, err, text)
	}

	// The result has the function's Usages, which speak for the rules even where those are not given.
	again, code := audited(t, Command{Usages: []string{tempFile(t, before.dump(t))}}, after.dump(t))
	if code != 0 || again.Totals.Keep > 0 || len(again.Compositions[0].Rules) > 0 {
		t.Errorf("the old Usages do not all hold in the result: %q, with:\n%s", brief(again), text)
	}
}

// leads follows the Usages that the function composed. A composed XR stands for its children.
func leads(r harness.Result, from, to object.Object) bool {
	nodes := map[object.ID]int{from.Ref().ID: 0, to.Ref().ID: 1}
	for _, child := range from.Composes() {
		nodes[child.ID] = 0
	}
	node := func(id object.ID) int {
		if _, ok := nodes[id]; !ok {
			nodes[id] = len(nodes)
		}
		return nodes[id]
	}
	var edges []graph.Edge
	for _, u := range r.Usages() {
		edges = append(edges, graph.Edge{From: node(u.User().ID), To: node(u.Of.ID)})
	}
	return graph.New(len(nodes), edges).ReachedFrom([]int{0})[1] != graph.None
}

// Names that an expression or YAML could misread, and some that such an expression would match.
func awkwardKeys() []string {
	return []string{
		"db", "db-1", "db.1", "dbx1", "a|b", "a", "b", "x[0]", "x0", "(", "a+", "aa", ".*", "^a$", "yes", "null", "12", "1e3",
		"two words", "a, b", "a: b", "#c", `"q"`, `back\slash`, "naïve", "tab\t", "line\nbreak", "*", "{k}", "demo", "demo-db", "demo.x",
	}
}

func TestPastedRulesGiveTheAuthorsOrder(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("Seed", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			keys := awkwardKeys()
			shuffle := func() { random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] }) }
			shuffle()
			keys = keys[:3+random.IntN(8)]

			// The references follow one order, and the authors another.
			w := newWorld()
			for i, key := range keys {
				w.part(key, slices.DeleteFunc(slices.Clone(keys[:i]), func(string) bool { return random.IntN(3) > 0 })...)
			}
			shuffle()
			var orders [][2]string
			for i := range 1 + random.IntN(8) {
				first := random.IntN(len(keys) - 1)
				by, of := keys[first], keys[first+1+random.IntN(len(keys)-first-1)]
				orders = append(orders, [2]string{by, of})
				if role := fmt.Sprint("r", slices.Index(keys, of)); random.IntN(2) == 0 {
					w.label(role, of)
					of = "role=" + role
				}
				w.usage(fmt.Sprint("usage-", i), by, of)
			}
			roundTrip(t, w, orders)
		})
	}
}

// Each Composition is migrated with its authors' orders, and again with each of them turned round.
func TestPastedRulesOnRealCompositions(t *testing.T) {
	for _, c := range corpus.All() {
		for _, turned := range []bool{false, true} {
			w, observed := &world{c.Case}, c.Applied().Observed
			w.Desired = w.migrated(nil).Desired
			var orders [][2]string
			for i, p := range c.Order {
				by, of := p.First, p.Then
				if turned {
					by, of = of, by
				}
				// The finalizer of a ProviderConfig allows only one order, inside a composed XR too.
				fixed := strings.HasSuffix(fmt.Sprint(observed[by]["kind"]), "ProviderConfig") || len(observed[by].View().Composes()) > 0
				if p.From != "author" || observed[by] == nil || observed[of] == nil || (turned && fixed) {
					continue
				}
				orders = append(orders, [2]string{by, of})
				w.Desired[fmt.Sprint("written-", i)] = usageOf(observed[by].View().Ref(), observed[of].View().Ref())
			}
			if len(orders) > 0 {
				t.Run(fmt.Sprintf("%s/Turned=%t", c.Name, turned), func(t *testing.T) { roundTrip(t, w, orders) })
			}
		}
	}
}

func usageOf(by, of object.Ref) harness.Object {
	kind := "ClusterUsage"
	if by.Namespace != "" {
		kind = "Usage"
	}
	return harness.YAML[harness.Object](`{apiVersion: protection.crossplane.io/v1beta1, kind: %s, metadata: {namespace: %q},
		spec: {by: {apiVersion: %s, kind: %s, resourceRef: {name: %s}}, of: {apiVersion: %s, kind: %s, resourceRef: {name: %s}}}}`,
		kind, by.Namespace, by.APIVersion, by.Kind, by.Name, of.APIVersion, of.Kind, of.Name)
}
