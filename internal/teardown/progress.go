package teardown

import (
	"slices"
	"time"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/live"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A state is how far one object has got.
type state string

const (
	waiting  state = "waiting"
	deleting state = "deleting"
	gone     state = "gone"
	// stays is for what has lost its XR as an owner, so that nothing will delete it.
	stays state = "stays"
	// hidden is for what the user may not read.
	hidden state = "hidden"
)

// An entry is one object of a teardown. It is known by its UID, so that another of its name is not taken for it.
type entry struct {
	ref object.Ref
	// label is its key, after those of the composed XRs around it.
	label string
	// body is the last that was seen of it, and nil where nothing has been.
	body object.Object
	// commanded is set where its deletion does not depend on its owners: the root, and a claim's XR.
	commanded bool
	// users are those that Usages make it wait for.
	users []*entry

	state state
	since time.Time
	// took is how long its deletion took, once it is gone.
	took time.Duration
	// replaced is set where another object has taken its name.
	replaced bool
}

func (e *entry) isUsage() bool {
	_, is := usage.TypeOf(e.ref.GroupKind)
	return is
}

// pending says whether the entry can still be expected to go, and be seen to.
func (e *entry) pending() bool { return e.state == waiting || e.state == deleting }

// progress is the state of a teardown. It does no I/O, and is told the time.
type progress struct {
	// entries are in the order in which they should go.
	entries []*entry
	byID    map[object.ID]*entry
	byUID   map[string]*entry
	// lost has the UIDs of owners that were gone before the watch began.
	lost map[string]bool

	started, moved time.Time
}

func newProgress(p *plan, now time.Time) *progress {
	g := &progress{byID: map[object.ID]*entry{}, byUID: map[string]*entry{}, lost: map[string]bool{}, started: now, moved: now}
	for _, it := range []*snapshot.Item{p.root, p.xr} {
		if it != nil {
			g.add(it.Ref, it.Body, report.NewRef("", it.Ref).String(), now).commanded = true
		}
	}
	if p.cascade == orphan {
		return g
	}
	g.addWaves(p, now)
	for _, it := range p.members {
		g.add(it.Ref, it.Body, report.NewRef(it.Key, it.Ref).Short(), now)
	}
	for _, ref := range p.Unseen {
		g.add(ref, nil, report.NewRef("", ref).String(), now).commanded = p.root != nil && ref.ID == live.BoundXR(p.root.Body).ID
	}
	for _, e := range g.entries {
		for _, u := range p.snapshot.UsagesOf(e.ref.ID) {
			if user := p.snapshot.Find(u.User().ID); user != nil && g.byID[user.ID] != nil {
				e.users = append(e.users, g.byID[user.ID])
			}
		}
		for ref := range e.body.Objects("metadata", "ownerReferences") {
			if owner := p.snapshot.Find(ref.Referent(e.ref.Namespace).ID); owner == nil || owner.Body.UID() != ref.String("uid") || owner.Body.Terminating() {
				g.lost[ref.String("uid")] = true
			}
		}
	}
	return g
}

// addWaves adds each XR's resources by wave, with those of a composed XR right after it.
func (g *progress) addWaves(p *plan, now time.Time) {
	xrs := map[object.ID]report.XR{}
	for _, x := range p.report.XRs {
		xrs[x.ID()] = x
	}
	var add func(x report.XR, prefix string)
	add = func(x report.XR, prefix string) {
		for _, r := range x.Resources {
			if it := p.snapshot.Find(r.ID()); it != nil && r.Within == "" && p.Members[it.ID] && g.byID[it.ID] == nil {
				g.add(it.Ref, it.Body, prefix+r.Short(), now)
				add(xrs[it.ID], prefix+r.Short()+"/")
			}
		}
	}
	for _, x := range p.report.XRs {
		if x.Name == p.rootName() || x.Name == p.target.Name {
			add(x, "")
		} else {
			add(x, report.Name(x.Name)+"/")
		}
	}
}

// add adds an object, unless it is there already.
func (g *progress) add(ref object.Ref, body object.Object, label string, now time.Time) *entry {
	if e := g.byID[ref.ID]; e != nil {
		return e
	}
	e := &entry{ref: ref, label: label, body: body, state: waiting, since: now}
	if started, err := time.Parse(time.RFC3339, body.String("metadata", "deletionTimestamp")); err == nil {
		// A Pod's is in the future, and so is any where the clocks differ.
		if e.state = deleting; started.Before(now) {
			e.since = started
		}
	}
	g.entries, g.byID[ref.ID] = append(g.entries, e), e
	if body != nil {
		g.byUID[body.UID()] = e
	}
	return e
}

// adopt adds whatever among some objects an entry composes, and returns it.
func (g *progress) adopt(objects []object.Object, now time.Time) []*entry {
	before := len(g.entries)
	for _, body := range objects {
		if key := body.Annotation(object.AnnotationKey); key != "" && g.byUID[body.Controller().String("uid")] != nil {
			g.add(body.Ref(), body, report.Name(key), now)
		}
	}
	return g.entries[before:]
}

// update takes in the cluster's answers, and returns the entries that have changed state. One
// that has no clear answer stays as it was: only the API server's word makes an object gone.
func (g *progress) update(answers map[object.ID]live.Answer, now time.Time) []*entry {
	next := map[*entry]state{}
	for _, e := range g.entries {
		a, asked := answers[e.ref.ID]
		switch {
		case !asked || e.state == gone:
		case a.Forbidden():
			next[e] = hidden
		case a.Err != nil:
		case a.Absent():
			next[e] = gone
		case e.body != nil && a.Body.UID() != e.body.UID():
			next[e], e.replaced = gone, true
		case a.Body.Terminating():
			next[e], e.body, g.byUID[a.Body.UID()] = deleting, a.Body, e
		default:
			next[e], e.body, g.byUID[a.Body.UID()] = waiting, a.Body, e
		}
	}
	doomed := g.doomed(next)
	var changed []*entry
	for _, e := range g.entries {
		s, known := next[e]
		if s == waiting && !doomed[e] {
			s = stays
		}
		if !known || s == e.state {
			continue
		}
		if s == gone && e.state == deleting {
			e.took = now.Sub(e.since)
		}
		e.state, e.since, g.moved = s, now, now
		changed = append(changed, e)
	}
	return changed
}

// doomed returns the entries that are going, and those that still have one of them as an owner.
// The garbage collector takes a deleted owner off an object that it is going to keep.
func (g *progress) doomed(next map[*entry]state) map[*entry]bool {
	doomed, owned := map[*entry]bool{}, map[*entry][]*entry{}
	var queue []*entry
	for _, e := range g.entries {
		going := e.commanded || next[e] != waiting
		for ref := range e.body.Objects("metadata", "ownerReferences") {
			owner := g.byUID[ref.String("uid")]
			owned[owner], going = append(owned[owner], e), going || g.lost[ref.String("uid")]
		}
		if going {
			queue = append(queue, e)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if e := queue[0]; !doomed[e] {
			doomed[e], queue = true, append(queue, owned[e]...)
		}
	}
	return doomed
}

// waitingUnder returns the waiting entries that one of some others controls.
func (g *progress) waitingUnder(controllers []*entry) []*entry {
	among := map[*entry]bool{}
	for _, e := range controllers {
		among[e] = true
	}
	return g.where(func(e *entry) bool { return e.state == waiting && among[g.byUID[e.body.Controller().String("uid")]] })
}

// where returns the entries that pass a test.
func (g *progress) where(keep func(*entry) bool) []*entry {
	return slices.DeleteFunc(slices.Clone(g.entries), func(e *entry) bool { return !keep(e) })
}

func (g *progress) in(s state) []*entry { return g.where(func(e *entry) bool { return e.state == s }) }

func refsOf(entries []*entry) []object.Ref {
	refs := make([]object.Ref, len(entries))
	for i, e := range entries {
		refs[i] = e.ref
	}
	return refs
}
