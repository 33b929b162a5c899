package model

import (
	"fmt"
	"slices"
	"strings"
)

// drawBlueprint fills an empty blueprint with a random graph.
func (w *world) drawBlueprint(b *blueprint) {
	b.replay, b.replayByHand = w.oneIn(2), !w.oneIn(3)
	b.parts = []*part{{id: rootXR, kind: composite, ordering: pick(w, enforce, enforce, enforce, handWritten)}}
	homes := []string{rootXR}
	if w.oneIn(4) {
		for _, id := range []string{"infra", "apps"} {
			b.parts = append(b.parts, &part{id: id, kind: composite, home: rootXR, ordering: pick(w, enforce, unordered)})
			homes = append(homes, id)
		}
	}
	if len(homes) > 1 || w.oneIn(2) {
		for _, k := range []kind{cluster, nodeGroup, providerConfig, kubeObject} {
			w.addPart(b, k, pick(w, homes...))
		}
	}
	for range max(2-len(b.parts)/2, 0) + w.rand.IntN(4) {
		w.addPart(b, w.anyKind(), pick(w, homes...))
	}
	for range w.rand.IntN(2 * len(b.parts)) {
		w.addLink(b, w.anyPart(b), w.anyPart(b))
	}
}

func (w *world) anyKind() kind {
	k := pick(w, widget, widget, gizmo, subnet, subnet, cluster, nodeGroup, providerConfig, kubeObject)
	if k == gizmo && w.release.IsV1() {
		return widget
	}
	return k
}

// anyPart returns a part that the root XR composes. What nested XRs compose is never edited.
func (w *world) anyPart(b *blueprint) *part {
	return pick(w, slices.DeleteFunc(slices.Clone(b.parts), func(p *part) bool { return p.home != rootXR })...)
}

func (w *world) addPart(b *blueprint, k kind, home string) {
	p := &part{id: fmt.Sprint(strings.ToLower(string(k)), len(b.parts)), kind: k, home: home}
	// Fields refer to these two by name.
	p.unnamed = k != subnet && k != providerConfig && w.oneIn(3)
	if k == gizmo && w.namespace == "" {
		p.namespace = pick(w, "east", "west")
	}
	b.parts = append(b.parts, p)
	for _, i := range w.rand.Perm(len(b.parts)) {
		if of := b.parts[i]; hasFreeField(b, p, of) && !w.oneIn(6) {
			w.addLink(b, p, of)
		}
	}
}

// hasFreeField says whether one part can name another in a field. Only subnets come in lists.
func hasFreeField(b *blueprint, by, of *part) bool {
	taken := slices.ContainsFunc(by.links, func(l link) bool { return l.sign == byField && b.part(l.to).kind == of.kind })
	return slices.Contains(fieldTargets(by.kind), of.kind) && (of.kind == subnet || !taken)
}

// addLink links two parts, unless that would make a cycle.
func (w *world) addLink(b *blueprint, by, of *part) {
	if by.linksTo(of.id) || of.removed {
		return
	}
	l := link{of.id, pick(w, byAnnotation, byRule)}
	if hasFreeField(b, by, of) {
		l.sign = byField
	} else if by.kind == composite || of.kind == composite {
		return
	}
	if by.links = append(by.links, l); sketchOf(b).cyclic() {
		by.unlink(of.id)
	}
}

// editAtRandom publishes up to three changes at once.
func (w *world) editAtRandom(*resource) {
	w.edit(func(b *blueprint) {
		for range pick(w, 1, 1, 2, 3) {
			pick(w, w.add, w.remove, w.remove, w.removeWithUsers, w.restore, w.restore, w.rekey, w.changeKind,
				w.relink, w.relink, w.reverse, w.toggleRelease, w.toggleMode)(b, w.anyPart(b))
		}
	})
}

func (w *world) add(b *blueprint, by *part) {
	w.addPart(b, w.anyKind(), rootXR)
	added := b.parts[len(b.parts)-1]
	w.addLink(b, added, w.anyPart(b))
	w.addLink(b, by, added)
}

// remove takes a part out. Its users may or may not go on naming it.
func (w *world) remove(b *blueprint, p *part) {
	p.removed = true
	if w.oneIn(2) {
		return
	}
	for _, user := range b.parts {
		if user.home == rootXR {
			user.unlink(p.id)
		}
	}
}

func (w *world) removeWithUsers(b *blueprint, p *part) {
	p.removed = true
	for _, user := range b.parts {
		if user.home == rootXR && !user.removed && user.linksTo(p.id) {
			w.removeWithUsers(b, user)
		}
	}
}

// restore leaves nested XRs out, since a new one would collide with the children of the old.
func (w *world) restore(b *blueprint, _ *part) {
	for _, p := range b.parts {
		p.removed = p.removed && (p.kind == composite || w.oneIn(3))
	}
}

// rekey leaves unnamed parts alone: under another key they are other resources.
func (w *world) rekey(_ *blueprint, p *part) {
	if !p.unnamed {
		p.rekeyings++
	}
}

func (w *world) changeKind(_ *blueprint, p *part) {
	if other, ok := (map[kind]kind{widget: gadget, gadget: widget})[p.kind]; ok {
		p.kind = other
	}
}

// relink drops a link, adds one, or both.
func (w *world) relink(b *blueprint, p *part) {
	if len(p.links) > 0 && !w.oneIn(3) {
		p.unlink(pick(w, p.links...).to)
	}
	if !w.oneIn(3) {
		w.addLink(b, p, w.anyPart(b))
	}
}

func (w *world) reverse(b *blueprint, p *part) {
	if len(p.links) == 0 {
		return
	}
	if of := b.part(pick(w, p.links...).to); of.home == rootXR {
		p.unlink(of.id)
		w.addLink(b, of, p)
	}
}

func (w *world) toggleRelease(b *blueprint, p *part) {
	was := p.released
	for _, other := range b.parts {
		other.released = false
	}
	p.released = !was && !w.oneIn(3) && !b.nestsFunction()
}

func (w *world) toggleMode(b *blueprint, _ *part) {
	xr := b.part(rootXR)
	if xr.ordering == report {
		xr.ordering = enforce
	} else if w.oneIn(2) && !b.nestsFunction() {
		xr.ordering = report
	}
}
