package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// standIns keeps the number of Usages in step with that of the resources. Where
// many users are each presumed to need the same many resources, they all use
// one of those, and that one uses the rest on their behalf.
type standIns struct {
	ix      *index.Index
	cfg     config.Config
	stated  *stated
	uses    []use
	phrases phrases

	// usesBy and more have what each resource uses: by inference, and as stated or standing in.
	usesBy map[*inventory.Resource][]*use
	more   map[*inventory.Resource][]*inventory.Resource
}

// isCrowded says whether a stand-in saves enough Usages to be worth a level of teardown.
func isCrowded(users, used int) bool { return used >= 3 && (users-1)*(used-1) >= 6 }

// group adds the edges of a use's stand-ins, and returns what its users still use directly.
func (s *standIns) group(edges []Edge, u *use, e Edge) ([]Edge, subjects) {
	users := resourcesOf(u.by)
	var direct subjects
	kind := s.ix.Main(slices.MinFunc(users, inventory.ByName)).Kind
	// What is leaving cannot stand for what stays, and must not be held by it.
	for _, leaving := range []bool{false, true} {
		of := index.Where(u.of, func(of *index.Subject) bool { return of.Resource.Leaving == leaving })
		standIn := s.choose(users, resourcesOf(of), u)
		if standIn == nil {
			direct = append(direct, of...)
			continue
		}
		direct = append(direct, s.ix.Main(standIn))
		for _, target := range of {
			e.Of, e.Why = target.Resource, s.phrases.fill(u.why, kind, kindOf(target))
			edges = appendOnBehalf(edges, standIn, users, e)
		}
	}
	return edges, direct
}

func appendOnBehalf(edges []Edge, standIn *inventory.Resource, users []*inventory.Resource, e Edge) []Edge {
	if e.Of == standIn {
		return edges
	}
	e.By, e.StandsIn, e.Why = standIn, !standIn.Leaving, fmt.Sprintf("standing in for %d resources: %s", len(users), e.Why)
	return append(edges, e)
}

// alike finds users that separate evidence has given the same presumed edges, and gives them a stand-in too.
func (s *standIns) alike(edges []Edge, start int) []Edge {
	var presumed grouped[*inventory.Resource, int]
	for i := start; i < len(edges); i++ {
		if e := &edges[i]; e.Strength == Presumed && !e.StandsIn && !e.Of.Leaving {
			presumed.add(e.By, i)
		}
	}
	var same grouped[string, *inventory.Resource]
	for by, own := range presumed.all() {
		if len(own) >= 3 {
			slices.SortFunc(own, func(i, j int) int {
				return cmp.Or(edges[i].Of.Index-edges[j].Of.Index, edges[i].Rank-edges[j].Rank, strings.Compare(edges[i].Field, edges[j].Field))
			})
			var ends []int
			for _, i := range own {
				ends = append(ends, edges[i].Of.Index)
			}
			same.add(fmt.Sprint(slices.Compact(ends)), by)
		}
	}
	slices.Sort(same.keys)
	for _, users := range same.all() {
		edges = s.replace(edges, slices.SortedFunc(slices.Values(users), inventory.ByName), presumed.lists)
	}
	return slices.DeleteFunc(edges, func(e Edge) bool { return e.By == nil })
}

// replace blanks the edges that a stand-in takes over.
func (s *standIns) replace(edges []Edge, users []*inventory.Resource, presumed map[*inventory.Resource][]int) []Edge {
	var used []*inventory.Resource
	for _, i := range presumed[users[0]] {
		used = append(used, edges[i].Of)
	}
	standIn := s.choose(users, slices.Compact(used), nil)
	if standIn == nil {
		return edges
	}
	for _, i := range presumed[users[0]] {
		edges = appendOnBehalf(edges, standIn, users, edges[i])
	}
	for _, user := range users {
		for _, i := range presumed[user] {
			if edges[i].Of != standIn {
				edges[i].By = nil
			}
		}
	}
	return edges
}

// choose returns one of the used resources that can go before the others, or nil. It
// goes by name, so that a new member never reverses the edge between two old ones.
func (s *standIns) choose(users, used []*inventory.Resource, own *use) *inventory.Resource {
	if !isCrowded(len(users), len(used)) || s.ix.Stopped() {
		return nil
	}
	below := s.below(used, own)
	first := slices.DeleteFunc(slices.Clone(used), func(r *inventory.Resource) bool { return below[r] })
	// One cycle through a stand-in would cost every user its order.
	if !isCrowded(len(users), len(first)) || slices.ContainsFunc(users, func(r *inventory.Resource) bool { return below[r] || below[r.Top()] }) {
		return nil
	}
	slices.SortFunc(first, inventory.ByName)
	for _, r := range first {
		fit := r.Place == inventory.Composed && len(r.Children) == 0 && !r.Terminating && !s.cfg.Released(r.Key) && s.stated.ignores[r] == nil
		if fit && !catalog.Remade(s.ix.Main(r).ID) && !slices.Contains(users, r) {
			s.more[r] = append(s.more[r], used...)
			return r
		}
	}
	return nil
}

// below returns all that some resources use, at any distance, other than by one use or by a guess.
func (s *standIns) below(start []*inventory.Resource, except *use) map[*inventory.Resource]bool {
	if s.usesBy == nil {
		s.build()
	}
	reached, followed := map[*inventory.Resource]bool{}, map[*use]bool{except: true}
	queue := slices.Clone(start)
	visit := func(from, r *inventory.Resource) {
		if r != from && !reached[r] {
			reached[r], queue = true, append(queue, r)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		for _, of := range slices.Concat(s.more[r], r.Children) {
			visit(r, of)
		}
		for _, u := range s.usesBy[r] {
			for i := 0; !followed[u] && i < len(u.of); i++ {
				visit(r, u.of[i].Resource)
			}
			followed[u] = true
		}
	}
	return reached
}

func (s *standIns) build() {
	s.usesBy, s.more = map[*inventory.Resource][]*use{}, map[*inventory.Resource][]*inventory.Resource{}
	for i := range s.uses {
		for j := 0; !s.uses[i].guess && j < len(s.uses[i].by); j++ {
			by := s.uses[i].by[j].Resource
			s.usesBy[by] = append(s.usesBy[by], &s.uses[i])
		}
	}
	for _, e := range s.stated.edges {
		s.more[e.By] = append(s.more[e.By], e.Of)
	}
}
