//go:build e2e

package render

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An order is written as "a b -> c -> d": a and b each reach c through Usages,
// and c reaches d. The names are composition resource names.
type order string

func TestOrder(t *testing.T) {
	type expectation struct {
		reason      string
		want, never []order
	}
	cases := map[string]expectation{
		"eks": {
			reason: "The Object needs its kubeconfig, and the cluster behind it.",
			want:   []order{"object -> provider-config -> cluster-auth -> cluster"},
		},
		"gke": {
			reason: "The Release needs its cluster and nodes, and they need their network.",
			want:   []order{"release -> provider-config -> node-pool -> cluster -> subnetwork -> network"},
		},
		"node-groups": {
			reason: "Nodes outlive the Objects and add-ons, and a role's policies outlive its users.",
			want: []order{
				"load-balancer -> namespace -> provider-config -> cluster-auth -> cluster -> cluster-policy -> cluster-role",
				"provider-config -> coredns -> nodes-system nodes-apps -> cluster",
				"nodes-system nodes-apps -> node-policy network-policy registry-policy -> node-role",
			},
		},
		"aurora": {
			reason: "SQL resources need the database, its instances and its network; a Role needs its password too.",
			want: []order{
				"grant -> role database -> provider-config -> instance-a instance-b -> cluster -> subnet-group security-group",
				"provider-config -> ingress-rule -> security-group",
				"role -> role-password",
			},
		},
		"mysql": {
			reason: "A Grant goes before its User and Database, and they go before the server and their passwords.",
			want:   []order{"grant -> user database -> provider-config -> instance -> admin-password", "user -> user-password"},
		},
		"object-references": {
			reason: "An Object goes before what it depends on or patches from.",
			want:   []order{"migration -> database -> server -> settings"},
		},
		"terraform": {
			reason: "A Terraform needs its source, variables and dependencies, and outlives the readers of its outputs.",
			want:   []order{"worker -> queue -> network -> source", "queue -> variables"},
		},
		"cluster-api": {
			reason: "Readers of the kubeconfig use the Cluster and its parts, and the Cluster protects nothing that it deletes.",
			want:   []order{"release -> provider-config", "provider-config apps -> cluster workers", "workers -> control-plane -> infrastructure"},
			never:  []order{"cluster -> workers control-plane infrastructure"},
		},
		"cluster-api-wrapped": {
			reason: "The Cluster goes last, or it would delete parts that their Objects then recreate.",
			want:   []order{"release -> provider-config -> workers -> control-plane -> infrastructure -> cluster"},
		},
	}
	for _, example := range examples(t) {
		t.Run(example, func(t *testing.T) {
			tc, ok := cases[example]
			if !ok {
				t.Fatal("say here what order this example shows")
			}
			uses := graphOf(t, parse(t, renderAll(t, example)))
			for _, p := range pairs(tc.want) {
				if !uses.reaches(t, p) {
					t.Errorf("%s\nno Usages lead from %s to %s", tc.reason, p.by, p.of)
				}
				tc.never = append(tc.never, order(p.of+" -> "+p.by))
			}
			for _, p := range pairs(tc.never) {
				if uses.reaches(t, p) {
					t.Errorf("%s\nUsages lead from %s to %s", tc.reason, p.by, p.of)
				}
			}
			if implied := uses.implied(t); len(implied) > 0 {
				t.Errorf("want the fewest Usages, but others imply these: %+v", implied)
			}
		})
	}
}

type pair struct{ by, of string }

func pairs(orders []order) []pair {
	var all []pair
	for _, o := range orders {
		var users []string
		for level := range strings.SplitSeq(string(o), "->") {
			for of := range strings.FieldsSeq(level) {
				for _, by := range users {
					all = append(all, pair{by: by, of: of})
				}
			}
			users = strings.Fields(level)
		}
	}
	return all
}

// A graph maps each composed resource to those that Usages say it uses.
type graph map[string][]string

func graphOf(t *testing.T, resources []unstructured.Unstructured) graph {
	t.Helper()
	g := graph{}
	for _, r := range resources {
		if !isUsage(r) {
			g[keyOf(r)] = nil
		}
	}
	for _, r := range resources {
		if isUsage(r) {
			by := endOf(t, r, "by", resources)
			g[by] = append(g[by], endOf(t, r, "of", resources))
		}
	}
	return g
}

func (g graph) reaches(t *testing.T, p pair) bool {
	t.Helper()
	for _, name := range []string{p.by, p.of} {
		if _, ok := g[name]; !ok {
			t.Fatalf("the example composes nothing called %s", name)
		}
	}
	reached := slices.Clone(g[p.by])
	for i := 0; i < len(reached); i++ {
		for _, next := range g[reached[i]] {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, p.of)
}

// implied returns the Usages whose order a longer path gives too.
func (g graph) implied(t *testing.T) []pair {
	t.Helper()
	var all []pair
	for by, used := range g {
		for _, of := range used {
			if slices.ContainsFunc(used, func(via string) bool { return g.reaches(t, pair{by: via, of: of}) }) {
				all = append(all, pair{by: by, of: of})
			}
		}
	}
	return all
}

// endOf returns the composed resource that one end of a Usage names.
func endOf(t *testing.T, usage unstructured.Unstructured, end string, resources []unstructured.Unstructured) string {
	t.Helper()
	field := func(path ...string) string {
		s, _, _ := unstructured.NestedString(usage.Object, append([]string{"spec", end}, path...)...)
		return s
	}
	for _, r := range resources {
		if r.GetAPIVersion() == field("apiVersion") && r.GetKind() == field("kind") && r.GetName() == field("resourceRef", "name") {
			return keyOf(r)
		}
	}
	t.Fatalf("spec.%s of Usage %s names nothing that is composed", end, usage.GetName())
	return ""
}

func keyOf(r unstructured.Unstructured) string {
	return r.GetAnnotations()["crossplane.io/composition-resource-name"]
}
