package model

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

type xrState struct {
	refs []object.Ref
	// pipelineDeletes is Crossplane 2.5's deletionPolicy: Pipeline.
	pipelineDeletes bool
	// read is the blueprint as of the last reconcile. An edit has no effect until then.
	read *blueprint
	// writes are what is left of the reconcile under way. One that returns false fails it.
	writes []func() bool
	// startedAt is the world's count of changes when the last reconcile began.
	startedAt int
	required  *fnv1.Requirements
	condition string
	// missesChance is set if the reconcile under way cannot be expected to compose every new Usage.
	missesChance bool
}

// interrupt ends the reconcile under way, as a restart or any failed request does.
func (x *xrState) interrupt() { x.writes, x.startedAt = nil, 0 }

// compose is one step of an XR's reconcile: running the pipeline, or one write.
func (w *world) compose(xr *resource) bool {
	x := xr.xr
	switch {
	case x == nil, xr.terminating() && (!x.pipelineDeletes || !xr.finalizer):
		return false
	case len(x.writes) > 0:
		write := x.writes[0]
		if x.writes = x.writes[1:]; !write() {
			x.writes = nil
		}
	case x.startedAt == w.changes:
		return false
	default:
		x.startedAt = w.changes
		x.writes = w.beginReconcile(xr)
		w.checkState()
	}
	return true
}

// reconcile finishes the reconcile under way, and then does one more, while all else stands still.
func (w *world) reconcile(xr *resource) {
	for range 2 {
		for w.compose(xr) && len(xr.xr.writes) > 0 {
			w.checkState()
		}
	}
}

// A desire is one desired resource, once it has its name.
type desire struct {
	object.Ref

	key    string
	uid    string
	fields fields
	part   *part
	// held is the resource that only the function desires.
	held *resource
}

func (w *world) beginReconcile(xr *resource) []func() bool {
	xr.xr.read = w.blueprint
	w.noteRead(xr)
	observed := map[string]*resource{}
	for _, ref := range xr.xr.refs {
		if r := w.get(ref.ID); r != nil {
			observed[r.key] = r
		}
	}
	m := w.render(w.blueprint, xr.part.id)
	desired, err := w.runPipeline(xr, m, observed)
	if err != nil {
		w.failf(neverWedges, "the pipeline of %s fails: %v", xr, err)
		return nil
	}

	var deletes, applies []func() bool
	var refs []object.Ref
	for _, key := range shuffledKeys(w, observed) {
		if r := observed[key]; desired[key] == nil {
			deletes = append(deletes, w.discard(r)...)
			if xr.terminating() {
				refs = append(refs, r.Ref)
			}
		}
	}
	for _, key := range shuffledKeys(w, desired) {
		d := w.resolve(xr, m, key, desired[key].GetResource().GetFields(), observed[key])
		w.checkDesire(xr, d, observed[key])
		if d.part != nil {
			w.parts[d.ID] = d.part
		}
		refs = append(refs, d.Ref)
		applies = append(applies, func() bool { return w.apply(xr, d) })
	}
	finish := func() bool {
		w.noteComposed(xr, observed)
		if xr.terminating() && len(refs) == 0 {
			xr.finalizer = false
			w.wrote(xr)
		}
		return true
	}
	return slices.Concat(deletes, []func() bool{func() bool { w.writeRefs(xr, refs); return true }}, applies, []func() bool{finish})
}

func shuffledKeys[T any](w *world, m map[string]T) []string {
	keys := slices.Sorted(maps.Keys(m))
	w.rand.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys
}

// resolve names a desired resource. What is observed under its key wins, whatever its kind.
func (w *world) resolve(xr *resource, m *manifests, key string, body object.Object, observed *resource) desire {
	d := desire{Ref: body.Ref(), key: key, uid: body.UID(), fields: fieldsOf(body), part: m.parts[key]}
	switch {
	case observed != nil:
		d.Name, d.Namespace = observed.Name, observed.Namespace
	case d.Name != "":
	case w.release.IsV1():
		d.Name = fmt.Sprintf("%s-%05x", xr.root().Name, w.rand.IntN(1<<20))
	default:
		sum := sha256.Sum256([]byte(xr.uid + key))
		d.Name = fmt.Sprintf("%s-%x", xr.root().Name, sum[:6])
	}
	if xr.Namespace != "" {
		d.Namespace = xr.Namespace
	}
	switch {
	case observed == nil || observed.part == nil:
	case d.part != nil && equal(body, m.desired[key].GetResource().GetFields()):
	case w.wanted(observed) && !xr.terminating():
		// This is the old key of a part.
		d.part = intent(observed)
	default:
		d.part, d.held = observed.part, observed
	}
	return d
}

// discard returns the writes that delete an undesired resource.
func (w *world) discard(r *resource) []func() bool {
	seen := r.version
	unlabel := func() bool {
		if r.gone {
			return true
		}
		if r.version != seen {
			w.logf("composer: conflicts on %s", r)
			return false
		}
		if r.compositeLabel {
			r.compositeLabel = false
			w.wrote(r)
		}
		return true
	}
	remove := func() bool {
		p := background
		if w.release == harness.V24 {
			p = foreground
		}
		if r.gone || w.delete(theComposer, r, p) {
			return true
		}
		w.failf(neverWedges, "the reconcile fails, since its delete of %s is refused", r)
		// The next attempt takes another order, and may get further.
		r.home.xr.interrupt()
		return false
	}
	return []func() bool{unlabel, remove}
}

func (w *world) writeRefs(xr *resource, refs []object.Ref) {
	slices.SortFunc(refs, compareRefs)
	if !slices.Equal(refs, xr.xr.refs) {
		xr.xr.refs = refs
		w.wrote(xr)
	}
}

func compareRefs(a, b object.Ref) int {
	return slices.Compare([]string{a.Name, a.Kind}, []string{b.Name, b.Kind})
}

func (w *world) apply(xr *resource, d desire) bool {
	r, verb := w.get(d.ID), "updates"
	if d.uid != "" && (r == nil || r.uid != d.uid) {
		w.logf("composer: conflicts on the UID of %s", d.key)
		return false
	}
	if r == nil {
		r, verb = w.create(d.Ref, d.part), "creates"
	}
	r.part = d.part
	// While a change of kind is put off, paths through the new kind lead nowhere.
	putOff := d.held != nil && displaced(d.held)
	xr.xr.missesChance = xr.xr.missesChance || putOff || w.vanishing(r) || hidesSelector(r.applied, d.fields)
	owned := slices.Contains(r.owners, xr)
	if owned && r.compositeLabel && r.key == d.key && r.applied.equal(d.fields) {
		return true
	}
	if !owned {
		r.owners = append(r.owners, xr)
	}
	r.home, r.key, r.applied, r.compositeLabel = xr, d.key, d.fields, true
	if r.usage != nil {
		r.usage.read(d.fields.spec, r.Namespace)
		w.logf("composer: %s %s, replay %t", verb, r, r.usage.replay)
	} else {
		w.logf("composer: %s %s as %s", verb, r, d.key)
	}
	w.wrote(r)
	return true
}
