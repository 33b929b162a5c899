package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
)

// cleanUp says how much work a resource's deletion takes.
type cleanUp uint8

const (
	// unjudged resources use nothing, so it does not matter.
	unjudged cleanUp = iota
	// plain resources vanish when they are deleted.
	plain
	// byController is for one of Kubernetes' own kinds that waits for a controller. An
	// Ingress needs the controller of its load balancer, but not the Service behind it.
	byController
	// ownWork is for a managed or custom resource, an XR or a volume. Any of its references may matter.
	ownWork
)

func cleanUpOf(s *index.Subject) cleanUp {
	switch {
	case holdsState(s):
		return ownWork
	case s.IsCore("Service") && s.Desired.String("spec", "type") == "LoadBalancer":
		return byController
	case !slices.ContainsFunc(slices.Concat(catalog.Finalizers(s.Desired), catalog.Finalizers(s.Reported())), doesWork):
		return plain
	case s.BuiltIn:
		return byController
	}
	return ownWork
}

// holdsState says whether a subject is worth protecting from even a plain user.
func holdsState(s *index.Subject) bool {
	return s.Is(catalog.Volume) || s.Known.CleansUp != "" || (!s.BuiltIn && !s.Is(catalog.Plain))
}

// doesWork says whether a finalizer stands for clean-up, and not for a wait of Crossplane's or the garbage collector's.
func doesWork(finalizer string) bool {
	return finalizer != "foregroundDeletion" && finalizer != "orphan" && !strings.Contains(finalizer, "crossplane.io")
}

// needs says, for each resource, whether it has clean-up and whether anything needs it.
type needs struct {
	ix      *index.Index
	cleanUp []cleanUp
	needed  []bool
}

// keepNeeded returns the uses that prevent a harm:
//
//  1. What has clean-up keeps all that it needs to finish.
//  2. What is needed or protected keeps all that it needs to go on working, and so on down.
//  3. A plain resource that nothing needs keeps only what holds state.
func keepNeeded(ix *index.Index, uses []use, protected []*inventory.Resource) []use {
	resources := ix.Inventory.Resources
	n := needs{ix, make([]cleanUp, len(resources)), make([]bool, len(resources))}
	for i := range uses {
		for _, by := range uses[i].by {
			n.judge(by, uses[i].keep)
		}
	}
	yieldToControllers(uses)
	n.spread(uses, protected)

	kept := make([]use, 0, len(uses))
	var carriers grouped[*index.Subject, *index.Subject]
	for _, u := range uses {
		keepsAll := func(by *index.Subject) bool { return n.keepsAll(&u, by) }
		if !slices.ContainsFunc(u.by, func(by *index.Subject) bool { return !keepsAll(by) }) {
			kept = append(kept, u)
			continue
		}
		rest := u
		rest.by, rest.of = slices.DeleteFunc(slices.Clone(u.by), keepsAll), n.stateful(&u)
		u.by = index.Where(u.by, keepsAll)
		for _, of := range u.of {
			if isCarrier(of) {
				carriers.add(of, rest.by...)
			}
		}
		for _, part := range [...]use{u, rest} {
			if len(part.by) > 0 && len(part.of) > 0 {
				kept = append(kept, part)
			}
		}
	}
	return append(kept, n.lookThrough(uses, carriers)...)
}

// judge notes the clean-up of a subject that uses something.
func (n needs) judge(by *index.Subject, keep keeping) {
	known := &n.cleanUp[by.Resource.Index]
	if *known == unjudged && !by.Wrapper {
		*known = cleanUpOf(n.ix.Main(by.Resource))
	}
	if keep == always {
		*known = max(*known, byController)
	}
}

// keepsAll says whether one user keeps all that a use leads to.
func (n needs) keepsAll(u *use, by *index.Subject) bool {
	switch {
	case n.needed[by.Resource.Index]:
		return true
	case u.keep == whileNeeded || by.Form == index.Relay:
		return false
	case by.Wrapper || u.keep == always || (u.keep == forWrapper && by.Form == index.Manifest):
		return true
	case n.cleanUp[by.Resource.Index] == byController:
		return u.need == Controller || u.need == Host
	}
	return n.cleanUp[by.Resource.Index] == ownWork
}

// stateful returns what even a plain user keeps of a use.
func (n needs) stateful(u *use) subjects {
	if u.keep == whileNeeded {
		return nil
	}
	return index.Where(u.of, func(of *index.Subject) bool { return holdsState(n.ix.Main(of.Resource)) })
}

// spread marks what is needed, starting from what is protected and from what has clean-up.
func (n needs) spread(uses []use, protected []*inventory.Resource) {
	var queue []*inventory.Resource
	need := func(r *inventory.Resource) {
		if !n.needed[r.Index] {
			n.needed[r.Index], queue = true, append(queue, r)
		}
	}
	for _, r := range protected {
		need(r)
	}
	done := make([]bool, len(uses))
	follow := func(i int) {
		for j := 0; !done[i] && j < len(uses[i].of); j++ {
			need(uses[i].of[j].Resource)
		}
		done[i] = true
	}
	waiting := map[*inventory.Resource][]int{}
	for i := range uses {
		u := &uses[i]
		if slices.ContainsFunc(u.by, func(by *index.Subject) bool { return n.keepsAll(u, by) }) {
			follow(i)
			continue
		}
		for _, of := range n.stateful(u) {
			need(of.Resource)
		}
		for _, by := range u.by {
			waiting[by.Resource] = append(waiting[by.Resource], i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, i := range waiting[queue[0]] {
			follow(i)
		}
		for _, child := range queue[0].Children {
			need(child)
		}
	}
}

// isCarrier says whether a subject only passes on what its users really use.
func isCarrier(s *index.Subject) bool {
	return catalog.IsData(s.GroupKind) || s.IsCore("ServiceAccount") || (s.BuiltIn && s.Is(catalog.Class))
}

// lookThrough lets a plain resource protect what lies behind its configuration:
// an application keeps the database whose address its Secret holds, but not the Secret.
func (n needs) lookThrough(uses []use, carriers grouped[*index.Subject, *index.Subject]) []use {
	var found []use
	for i := 0; len(carriers.keys) > 0 && i < len(uses); i++ {
		u := uses[i]
		var by subjects
		for _, carrier := range u.by {
			by = append(by, carriers.lists[carrier]...)
		}
		if u.by, u.presumed = distinct(by), true; len(by) == 0 || u.need == Controller {
			continue
		}
		if u.of, u.why = n.stateful(&u), "the {by}'s configuration leads to the {of}"; len(u.of) > 0 {
			found = append(found, u)
		}
	}
	return found
}

// yieldToControllers takes out a controller's uses of what it serves, such as
// an operator's of its own Certificate. That must go while the controller runs.
func yieldToControllers(uses []use) {
	serves := map[*inventory.Resource][]*use{}
	for i := range uses {
		for j := 0; uses[i].need == Controller && !uses[i].guess && j < len(uses[i].of); j++ {
			serves[uses[i].of[j].Resource] = append(serves[uses[i].of[j].Resource], &uses[i])
		}
	}
	served := map[*inventory.Resource]map[*inventory.Resource]bool{}
	for i := 0; len(serves) > 0 && i < len(uses); i++ {
		u := &uses[i]
		controller := u.by[0].Resource
		if len(u.by) > 1 || u.by[0].Wrapper || serves[controller] == nil || (u.need != Reference && u.need != Host) {
			continue
		}
		if served[controller] == nil {
			served[controller] = map[*inventory.Resource]bool{}
			for _, service := range serves[controller] {
				for _, by := range service.by {
					served[controller][by.Resource] = true
				}
			}
		}
		u.of = index.Where(u.of, func(of *index.Subject) bool { return !served[controller][of.Resource] })
	}
}
