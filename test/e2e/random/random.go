//go:build e2e

// Package random draws the life of an XR from a seed: what it composes, and the
// edits that follow. It knows Kubernetes' rules and none of the function's, and
// draws only what Crossplane can carry out by itself. For example, it never
// removes a claim and leaves the Pod that mounts it.
package random

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	// Outer is the XR whose life is drawn.
	Outer = "xr"
	// Inner is an XR that Outer may compose.
	Inner = "inner"

	// Finalizer is on some resources. Whoever plays a life removes it from those that are being deleted.
	Finalizer = "e2e.example.org/slow"

	// Past this many parts, a new one brings only what it must have.
	enough = 5
)

// A Life is an XR from its creation until it is deleted.
type Life struct {
	Namespaced, Nested, Foreground bool
	Stages                         []Stage
}

// A Stage is the XR after one change.
type Stage struct {
	// Story says what changed.
	Story     []string
	Resources []Resource
	// Owner, if set, becomes a second owner of Dependent once both exist.
	Owner, Dependent string
	// StillUsed says whether one of the Resources uses one that has been removed.
	StillUsed bool
	// Hurried stages are not given time to finish before the next change.
	Hurried bool
}

type author struct {
	Life

	rand  *rand.Rand
	kinds []*kind
	parts []*part
	stage Stage
	// namespace holds all that is namespaced. It is composed where namespacePart is set.
	namespace     string
	namespacePart *part
	wraps         bool
}

// Draw returns the life that a seed gives. The namespace must exist.
func Draw(seed uint64, namespace string) Life {
	a := &author{rand: rand.New(rand.NewPCG(seed, 0)), kinds: kinds(), namespace: namespace}
	a.Foreground, a.Namespaced = a.oneIn(2), a.oneIn(4)
	if a.Namespaced {
		a.kinds = slices.DeleteFunc(a.kinds, func(k *kind) bool { return !k.namespaced })
	} else {
		a.Nested, a.wraps = a.oneIn(4), a.oneIn(3)
		if a.oneIn(3) {
			a.namespacePart = a.addPart(a.kind(kindNamespace))
			a.namespace = a.namespacePart.name()
			// Crossplane applies in any order and stops at a missing namespace, so it comes first.
			a.publish()
		}
	}
	for len(a.parts) < enough-1 {
		a.add()
	}
	a.stage.Hurried = a.oneIn(6)
	a.publish()
	for range 1 + a.rand.IntN(3) {
		for len(a.stage.Story) == 0 {
			pick(a, a.add, a.remove, a.remove, a.rekey, a.relink, a.own, a.own)()
			if len(a.staying()) == 0 {
				a.add()
			}
		}
		// No function can act on an owner that it has had no time to see.
		a.stage.Hurried = a.stage.Owner == "" && a.oneIn(4)
		a.publish()
	}
	return a.Life
}

func pick[T any](a *author, choices ...T) T { return choices[a.rand.IntN(len(choices))] }

func (a *author) oneIn(n int) bool { return a.rand.IntN(n) == 0 }

func (a *author) tellf(format string, args ...any) {
	a.stage.Story = append(a.stage.Story, fmt.Sprintf(format, args...))
}

func (a *author) publish() {
	for _, p := range a.staying() {
		a.stage.Resources = append(a.stage.Resources, p.resource(a.namespace))
		a.stage.StillUsed = a.stage.StillUsed || slices.ContainsFunc(a.parts, func(other *part) bool { return other.removed && p.uses(other) })
	}
	a.Stages, a.stage = append(a.Stages, a.stage), Stage{}
}

func (a *author) kind(name string) *kind {
	if i := slices.IndexFunc(a.kinds, func(k *kind) bool { return k.name == name }); i >= 0 {
		return a.kinds[i]
	}
	return nil
}

func (a *author) staying() []*part { return a.matching(func(*part) bool { return true }) }

func (a *author) matching(match func(*part) bool) []*part {
	return slices.DeleteFunc(slices.Clone(a.parts), func(p *part) bool { return p.removed || !match(p) })
}

// anyPart returns a staying part that matches, or nil.
func (a *author) anyPart(match func(*part) bool) *part {
	if found := a.matching(match); len(found) > 0 {
		return pick(a, found...)
	}
	return nil
}

// newKey returns a key that sorts anywhere among the others.
func (a *author) newKey(id string) string {
	return fmt.Sprintf("%c%d-%s", 'a'+a.rand.IntN(26), len(a.Stages), id)
}

func (a *author) add() {
	k := pick(a, a.kinds...)
	homeless := k.namespaced && a.namespacePart != nil && a.namespacePart.removed
	if !homeless && len(k.needs)+len(k.may) > 0 {
		a.addPart(k)
	}
}

func (a *author) addPart(k *kind) *part {
	p := &part{kind: k, xr: Outer, wrapped: a.wraps && !k.custom && !a.oneIn(3), finalizer: !k.custom && k.name != kindNamespace && a.oneIn(3)}
	if a.Nested && a.oneIn(2) {
		p.xr = Inner
	}
	if k.namespaced && a.namespacePart != nil {
		p.links = append(p.links, a.namespacePart)
		p.remade = k.name == kindAccount && a.oneIn(2) && !slices.ContainsFunc(a.parts, func(other *part) bool { return other.remade })
	}
	for _, name := range slices.Concat(k.needs, k.may) {
		if target := a.kind(name); target != nil && (slices.Contains(k.needs, name) || a.oneIn(2)) {
			a.link(p, target, slices.Contains(k.needs, name) || len(a.parts) < enough-1)
		}
	}
	p.id = fmt.Sprint(strings.ToLower(k.name), len(a.parts))
	p.key = a.newKey(p.id)
	a.parts = append(a.parts, p)
	if a.oneIn(4) {
		a.state(p)
	}
	a.tellf("add %s", p)
	return p
}

// link has a part name one of a kind, which it may add if there is none.
func (a *author) link(p *part, k *kind, mayAdd bool) {
	// A volume has one claim.
	target := a.anyPart(func(other *part) bool { return other.kind == k && k.name != kindVolume && a.older(other, p) })
	if target == nil && mayAdd {
		target = a.addPart(k)
	}
	if target == nil {
		return
	}
	if p.links = append(p.links, target); k.name == kindVolume && a.oneIn(2) {
		target.claim = p
		a.tellf("reserve %s", target.id)
	}
}

// older says whether a part was added before another, which may be yet to be added.
func (a *author) older(p, than *part) bool {
	i := slices.Index(a.parts, than)
	return i < 0 || slices.Index(a.parts, p) < i
}

func (a *author) state(p *part) {
	p.stated = a.anyPart(func(other *part) bool { return other.xr == p.xr && a.older(other, p) })
}

// remove takes a part out, with or without its users.
func (a *author) remove() {
	if p := a.anyPart(func(*part) bool { return true }); p != nil {
		a.removePart(p, a.oneIn(2))
	}
}

func (a *author) removePart(p *part, withUsers bool) {
	if p.removed {
		return
	}
	p.removed = true
	a.tellf("remove %s", p.id)
	if p.remade {
		a.removePart(a.namespacePart, withUsers)
	}
	for _, user := range a.staying() {
		if user.requires(p) || withUsers && user.uses(p) {
			a.removePart(user, withUsers)
		}
	}
}

// rekey gives a part a new key. A Job or a Pod that nothing uses gets a new body with it.
func (a *author) rekey() {
	p := a.anyPart(func(p *part) bool {
		return !p.remade && a.anyPart(func(user *part) bool { return user.requires(p) }) == nil
	})
	if p == nil {
		return
	}
	p.key = a.newKey(p.id)
	a.tellf("move %s to the key %s", p.id, p.key)
	if (p.kind.name == kindJob || p.kind.name == kindPod) && !slices.ContainsFunc(a.parts, func(user *part) bool { return user.uses(p) }) {
		p.version++
		a.tellf("give %s a new body", p.id)
	}
}

// relink draws again what a part names.
func (a *author) relink() {
	p := a.anyPart(func(p *part) bool { return !p.kind.immutable })
	if p == nil {
		return
	}
	was := p.String()
	p.links, p.stated = slices.DeleteFunc(p.links, func(l *part) bool { return l != a.namespacePart }), nil
	for _, name := range slices.Concat(p.kind.needs, p.kind.may) {
		if target := a.kind(name); target != nil && a.oneIn(2) {
			a.link(p, target, false)
		}
	}
	if a.oneIn(2) {
		a.state(p)
	}
	if p.String() != was {
		p.version++
		a.tellf("change to %s", p)
	}
}

// own makes one part a second owner of another, most often of one that uses it.
func (a *author) own() {
	dependent, related := a.anyPart(func(*part) bool { return true }), !a.oneIn(3)
	owner := a.anyPart(func(o *part) bool {
		inScope := o.wrapped || !o.kind.namespaced || dependent.kind.namespaced && !dependent.wrapped
		return inScope && !o.remade && (dependent.uses(o) || !related) && !o.keeps(dependent) && !a.goesFirst(dependent, o)
	})
	if owner == nil {
		return
	}
	dependent.owners = append(dependent.owners, owner)
	a.stage.Owner, a.stage.Dependent = owner.id, dependent.id
	a.tellf("%s comes to own %s", owner.id, dependent.id)
}

// goesFirst says whether Kubernetes keeps one part until another is gone, by any path.
func (a *author) goesFirst(first, then *part) bool {
	return first == then || slices.ContainsFunc(a.parts, func(next *part) bool { return first.keeps(next) && a.goesFirst(next, then) })
}
