package model

import (
	"fmt"
	"slices"
	"strings"
)

type kind string

// Nothing can be inferred about widgets, gadgets and gizmos. Gizmos are always namespaced.
const (
	widget         kind = "Widget"
	gadget         kind = "Gadget"
	gizmo          kind = "Gizmo"
	subnet         kind = "Subnet"
	cluster        kind = "Cluster"
	nodeGroup      kind = "NodeGroup"
	providerConfig kind = "ProviderConfig"
	kubeObject     kind = "Object"
	composite      kind = "Platform"
)

// A sign is how the function can tell that one resource uses another.
type sign string

const (
	byAnnotation sign = "annotation"
	byRule       sign = "rule"
	// byField is a reference, a selector, a Secret or a providerConfigRef, as the kinds have it.
	byField sign = "field"
	// byPresumption is never written: what talks to a cluster needs its nodes.
	byPresumption sign = "presumption"
	byUsage       sign = "Usage"
)

func (s sign) stated() bool { return s == byAnnotation || s == byRule }

type link struct {
	to   string
	sign sign
}

// An ordering is what an XR's Composition does about the order of deletion.
type ordering string

const (
	unordered ordering = "no Usages"
	// handWritten is a Usage for each link while both its ends are desired. So does function-sequencer.
	handWritten ordering = "hand-written Usages"
	enforce     ordering = "Enforce"
	report      ordering = "Report"
)

func (o ordering) runsFunction() bool { return o == enforce || o == report }

// A part is an XR, or a resource as its author wants it.
type part struct {
	id   string
	kind kind
	// home is the XR that composes the part.
	home      string
	namespace string
	// unnamed parts leave their name to Crossplane. Others are called by their id.
	unnamed  bool
	links    []link
	ordering ordering

	rekeyings int
	removed   bool
	released  bool
}

func (p *part) key() string { return p.keyAfter(p.rekeyings) }

func (p *part) keyAfter(rekeyings int) string { return p.id + strings.Repeat("-x", rekeyings) }

// mention is how the author names a part. Any of a removed part's keys may be the one that is observed.
func (p *part) mention() string {
	if !p.removed {
		return p.key()
	}
	return p.id + "(-x)*"
}

func (p *part) linksTo(id string) bool {
	return slices.ContainsFunc(p.links, func(l link) bool { return l.to == id })
}

func (p *part) unlink(id string) {
	p.links = slices.DeleteFunc(p.links, func(l link) bool { return l.to == id })
}

func (p *part) String() string {
	words := []string{fmt.Sprintf("%s %s", p.kind, p.key())}
	for _, trait := range []struct {
		has  bool
		text string
	}{
		{p.home != rootXR && p.home != "", "in " + p.home},
		{p.namespace != "", "namespace " + p.namespace},
		{p.unnamed, "unnamed"},
		{p.ordering != "", string(p.ordering)},
		{p.removed, "REMOVED"},
		{p.released, "released"},
	} {
		if trait.has {
			words = append(words, trait.text)
		}
	}
	for _, l := range p.links {
		words = append(words, fmt.Sprintf("uses %s by %s", l.to, l.sign))
	}
	return strings.Join(words, ", ")
}

// A blueprint is all Compositions at one moment. It does not change once it is published.
type blueprint struct {
	parts []*part
	// replay is the function's replayDeletion, and replayByHand that of hand-written Usages.
	replay, replayByHand bool

	rendered map[string]*manifests
}

const rootXR = "xr"

func (b *blueprint) part(id string) *part {
	for _, p := range b.parts {
		if p.id == id {
			return p
		}
	}
	return nil
}

func (b *blueprint) nests() bool {
	return slices.ContainsFunc(b.parts, func(p *part) bool { return p.kind == composite && p.home != "" })
}

// nestsFunction says whether a nested XR runs the function. Neither Report nor release reaches its Usages.
func (b *blueprint) nestsFunction() bool {
	return slices.ContainsFunc(b.parts, func(p *part) bool { return p.home != "" && p.ordering.runsFunction() })
}

func (b *blueprint) clone() *blueprint {
	c := &blueprint{replay: b.replay, replayByHand: b.replayByHand}
	for _, p := range b.parts {
		q := *p
		q.links = slices.Clone(p.links)
		c.parts = append(c.parts, &q)
	}
	return c
}

// edit publishes a changed blueprint, and creates the XRs that nothing composes.
func (w *world) edit(change func(*blueprint)) {
	old := w.blueprint
	w.blueprint = old.clone()
	change(w.blueprint)
	w.changes++
	for _, p := range w.blueprint.parts {
		was := old.part(p.id)
		if w.trace != nil && (was == nil || was.String() != p.String()) {
			w.logf("AUTHOR: %s", p)
		}
		if was == nil && p.home == "" {
			w.create(w.refOf(p), p)
		}
	}
}
