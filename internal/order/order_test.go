package order

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// draw reads relations such as "a firm b, b owns a" among resources that it makes as it goes.
func draw(relations string) (resources []*inventory.Resource, edges []evidence.Edge) {
	find := func(key string) *inventory.Resource {
		i := slices.IndexFunc(resources, func(r *inventory.Resource) bool { return r.Key == key })
		if i < 0 {
			i, resources = len(resources), append(resources, &inventory.Resource{Index: len(resources), Key: key, Ref: object.NewRef("v1", "Thing", "", key), Desired: object.Object{}})
		}
		return resources[i]
	}
	strengths := map[string]evidence.Strength{"finalizes-before": evidence.Inherent, "stated": evidence.Stated, "firm": evidence.Firm, "presumed": evidence.Presumed}
	for relation := range strings.SplitSeq(relations, ",") {
		words := strings.Fields(relation)
		a, verb, b := find(words[0]), words[1], find(words[2])
		switch verb {
		case "owns", "owns-and-waits-for":
			b.Owners = append(b.Owners, inventory.Owner{Resource: a, Waits: verb != "owns"})
		case "contains":
			b.Parent, a.Children = a, append(a.Children, b)
		case "outlives":
			a.Pin = inventory.CoOwned
		default:
			edges = append(edges, evidence.Edge{By: a, Of: b, Strength: strengths[verb], Field: verb})
		}
	}
	return resources, edges
}

func arrows(edges []evidence.Edge) []string {
	out := make([]string, len(edges))
	for i, e := range edges {
		out[i] = e.By.Key + ">" + e.Of.Key
	}
	slices.Sort(out)
	return out
}

func TestResolve(t *testing.T) {
	cases := map[string]struct {
		reason    string
		relations string
		want      string
		conflicts int
		fatal     bool
	}{
		"WeakestGivesWay":   {reason: "A guess gives way silently.", relations: "a presumed b, b firm a", want: "b>a"},
		"FirmIsReported":    {reason: "A field that names a resource is worth a word.", relations: "a firm b, b stated a", want: "b>a", conflicts: 1},
		"EqualsGoByName":    {reason: "The order of keys must not decide.", relations: "b firm a, a firm b", want: "a>b", conflicts: 1},
		"RuleAgainstARule":  {reason: "The author can mend it.", relations: "a stated b, b stated a", fatal: true},
		"RuleAgainstAWait":  {reason: "So they can where the finalizer follows from what they wrote.", relations: "a stated b, b finalizes-before a", fatal: true},
		"RuleAgainstOwner":  {reason: "An owner may arrive at any time.", relations: "a stated b, b owns a", conflicts: 1},
		"OwnerThatWaits":    {reason: "No Usage fits in either direction.", relations: "a firm b, b firm c, a owns-and-waits-for c", want: "a>b", conflicts: 1},
		"OwnerBehindAWait":  {reason: "In the background, a stays until b has ended.", relations: "b owns a, a firm x, x finalizes-before b", conflicts: 1},
		"OwnerDeletesParts": {reason: "A Cluster waits for parts that it owns, which may be ordered among themselves.", relations: "c owns w, c owns p, w finalizes-before c, p finalizes-before c, w firm p, p firm c", want: "w>p", conflicts: 1},
		"PinnedIsBypassed":  {reason: "Its users take over what it uses.", relations: "a firm p, p firm q, q firm c, p outlives xr, q outlives xr", want: "a>c a>p a>q"},
		"IntoAnXR":          {reason: "The XR keeps all its children.", relations: "x contains c, a firm c", want: "a>x"},
		"XRHasAnOwner":      {reason: "A Usage of the XR would keep the owner of its user.", relations: "x contains c, x contains o, a firm c, o owns a", want: "a>c"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			resources, edges := draw(tc.relations)
			o, err := Resolve(t.Context(), resources, edges)
			if (err != nil) != tc.fatal {
				t.Fatalf("%s\nerror: %v", tc.reason, err)
			}
			if diff := cmp.Diff(strings.Fields(tc.want), arrows(o.Edges), cmpopts.EquateEmpty()); diff != "" || len(o.Conflicts) != tc.conflicts {
				t.Errorf("%s\n%d conflicts; -want, +got:\n%s", tc.reason, len(o.Conflicts), diff)
			}
		})
	}
}

// TestEveryOrderCanBeCarriedOut deletes random XRs as the garbage collector would, in both modes.
func TestEveryOrderCanBeCarriedOut(t *testing.T) {
	for seed := range uint64(2000) {
		rnd := rand.New(rand.NewPCG(seed, 0))
		var relations []string
		for range 8 {
			relations = append(relations, fmt.Sprintf("%d %s %d", rnd.IntN(6), []string{"firm", "presumed"}[rnd.IntN(2)], rnd.IntN(6)))
		}
		for range 2 {
			owner := rnd.IntN(5)
			relations = append(relations, fmt.Sprintf("%d %s %d", owner, []string{"owns", "owns-and-waits-for"}[rnd.IntN(2)], owner+1+rnd.IntN(5-owner)))
		}
		resources, edges := draw(strings.Join(relations, ","))
		o, err := Resolve(t.Context(), resources, edges)
		if err != nil {
			t.Fatal(err)
		}
		for _, foreground := range []bool{false, true} {
			if left := collect(resources, o.Edges, foreground); left > 0 {
				t.Fatalf("%v gives %v, which leaves %d resources (foreground: %t)", relations, arrows(o.Edges), left, foreground)
			}
		}
	}
}

// collect returns how many resources never go.
func collect(resources []*inventory.Resource, usages []evidence.Edge, foreground bool) int {
	started, gone := map[*inventory.Resource]bool{}, map[*inventory.Resource]bool{}
	for range 2 * len(resources) {
		for _, r := range resources {
			kept := slices.ContainsFunc(r.Owners, func(o inventory.Owner) bool { return !gone[o.Resource] && (!foreground || !started[o.Resource]) })
			refused := slices.ContainsFunc(usages, func(e evidence.Edge) bool { return e.Of == r && !gone[e.By] })
			waits := foreground && slices.ContainsFunc(resources, func(d *inventory.Resource) bool {
				return !gone[d] && slices.Contains(d.Owners, inventory.Owner{Resource: r, Waits: true})
			})
			if started[r] = !kept && !refused; started[r] && !waits {
				gone[r] = true
			}
		}
	}
	return len(resources) - len(gone)
}
