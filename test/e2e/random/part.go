//go:build e2e

package random

import (
	"fmt"
	"slices"
	"strings"
)

// A Resource is one composed resource at one moment. In its text, $id stands for a name.
type Resource struct {
	ID, Key string
	// XR is Outer or Inner.
	XR string

	APIVersion, Kind string
	Namespace, Name  string
	Body             string
	// Version counts the changes to its body.
	Version int
	// Uses is the key that its uses annotation names, if any.
	Uses string
	// Wrapped resources are composed inside an Object.
	Wrapped bool
}

// A part is a resource through all its changes.
type part struct {
	id, key, xr string
	kind        *kind
	// links are what its fields name, and stated is what its annotation does. All are older than it.
	links  []*part
	stated *part
	// claim is what a volume is reserved for.
	claim  *part
	owners []*part

	version int
	// remade is set on a default ServiceAccount.
	remade                      bool
	wrapped, finalizer, removed bool
}

func (p *part) name() string {
	if p.remade {
		return "default"
	}
	return "$" + p.id
}

func (p *part) uses(other *part) bool { return p.stated == other || slices.Contains(p.links, other) }

// keeps says whether Kubernetes keeps another part for as long as this one exists.
func (p *part) keeps(other *part) bool {
	held := p.kind.name == kindPod && other.kind.name == kindClaim || other.kind.name == kindVolume
	return held && slices.Contains(p.links, other) || slices.Contains(other.owners, p)
}

// requires says whether the part cannot be applied, or another cannot go, unless it goes too.
func (p *part) requires(other *part) bool {
	hard := other.kind.name == kindNamespace || other.kind.name == kindVolume || p.kind.name == kindPod && other.kind.name == kindClaim
	return hard && slices.Contains(p.links, other)
}

func (p *part) resource(namespace string) Resource {
	res := Resource{ID: p.id, Key: p.key, XR: p.xr, APIVersion: p.kind.apiVersion, Kind: p.kind.name, Name: p.name(), Version: p.version, Wrapped: p.wrapped}
	names := map[string]any{"Name": p.name(), "Version": p.version}
	for _, l := range p.links {
		names[l.kind.name] = l.name()
	}
	names[kindNamespace] = namespace
	if p.claim != nil {
		names[kindClaim] = p.claim.name()
	}
	if p.kind.namespaced {
		res.Namespace = namespace
	}
	if p.stated != nil {
		res.Uses = p.stated.key
	}
	var body strings.Builder
	if err := p.kind.body.Execute(&body, names); err != nil {
		panic(err)
	}
	if res.Body = body.String(); p.finalizer {
		res.Body += "\nmetadata: {finalizers: [" + Finalizer + "]}"
	}
	return res
}

func (p *part) String() string {
	words := []string{fmt.Sprintf("%s as %s in %s", p.id, p.key, p.xr)}
	for trait, has := range map[string]bool{"wrapped": p.wrapped, "with a finalizer": p.finalizer, "called default": p.remade, "reserved": p.claim != nil} {
		if has {
			words = append(words, trait)
		}
	}
	slices.Sort(words[1:])
	for _, l := range p.links {
		words = append(words, "names "+l.id)
	}
	if p.stated != nil {
		words = append(words, "states that it uses "+p.stated.id)
	}
	return strings.Join(words, ", ")
}
