package live

import (
	"context"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// maxHashes is how many resources go into one label selector. For more, all Usages are listed.
const maxHashes = 500

// A usageIndex finds Usages by their ends. The API server cannot select on
// those, but the function's own Usages have them as labels, and the others are
// few enough to list. So reading one XR does not read a fleet's Usages.
type usageIndex struct {
	// of and by go by usage.Hash.
	of, by map[string][]object.Ref
	seen   map[object.ID]bool
	// asked has the hashes whose Usages have been listed, and listed the selectors.
	asked, listed map[string]bool
	// incomplete is set once a list has failed.
	incomplete bool
}

func newUsageIndex() *usageIndex {
	return &usageIndex{of: map[string][]object.Ref{}, by: map[string][]object.Ref{}, seen: map[object.ID]bool{}, asked: map[string]bool{}, listed: map[string]bool{}}
}

// selectors returns those that find the Usages with an end among some resources, and that have not been used yet.
func (x *usageIndex) selectors(ends []object.ID) []string {
	var hashes []string
	for _, id := range ends {
		if hash := usage.Hash(id); !x.asked[hash] {
			x.asked[hash] = true
			hashes = append(hashes, hash)
		}
	}
	if len(hashes) == 0 || x.listed[usage.LabelOf] {
		return nil
	}
	selectors := []string{"!" + usage.LabelOf, usage.LabelOf}
	if len(hashes) <= maxHashes {
		among := " in (" + strings.Join(hashes, ",") + ")"
		selectors = []string{"!" + usage.LabelOf, usage.LabelOf + among, usage.LabelBy + among}
	}
	selectors = slices.DeleteFunc(selectors, func(s string) bool { return x.listed[s] })
	for _, s := range selectors {
		x.listed[s] = true
	}
	return selectors
}

// loadUsages indexes the Usages that have an end among some resources, whoever wrote them.
func (w *walk) loadUsages(ctx context.Context, ends []object.ID) {
	namespaces := map[string]bool{}
	for _, id := range ends {
		namespaces[id.Namespace] = true
	}
	delete(namespaces, "")

	var queries []query
	for _, selector := range w.usages.selectors(ends) {
		for _, k := range w.cluster.kindsWhere(func(k *Kind) bool { _, is := usage.TypeOf(k.GroupKind); return is }) {
			queries = append(queries, query{
				endpoint: w.cluster.endpoint(k, "", "", whole),
				options:  metav1.ListOptions{LabelSelector: selector},
				orIn:     slices.Sorted(maps.Keys(namespaces)),
			})
		}
	}
	failed := failures{}
	found := listAll(ctx, queries, failed)
	maps.Copy(w.unlisted, failed)
	w.usages.incomplete = w.usages.incomplete || len(failed) > 0
	remember(w.answers, found)
	for _, body := range found {
		ref := body.Ref()
		if u, is := readUsage(body); is && !w.usages.seen[ref.ID] {
			of, by := usage.Hash(u.Of.ID), usage.Hash(w.cluster.scoped(u.By).ID)
			w.usages.seen[ref.ID] = true
			w.usages.of[of], w.usages.by[by] = append(w.usages.of[of], ref), append(w.usages.by[by], ref)
		}
	}
}

func readUsage(body object.Object) (usage.Usage, bool) {
	ref := body.Ref()
	t, is := usage.TypeOf(ref.GroupKind)
	if !is {
		return usage.Usage{}, false
	}
	return usage.Read(body, t, ref.Namespace), true
}
