package teardown

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// maxAlike is how many warnings of one sort are spelled out.
const maxAlike = 5

// findWarnings finds what will stop the teardown, or make it differ from the waves that are shown.
func (p *plan) findWarnings() []report.Problem {
	var problems []report.Problem
	for _, u := range p.Unread {
		problems = append(problems, report.Problem{Message: u.String() + " So the plan may be incomplete."})
	}
	for _, u := range p.Unswept {
		problems = append(problems, report.Problem{Message: u.String() + " So those were not searched for resources that no XR lists any more."})
	}
	if p.cascade == orphan {
		return problems
	}
	if p.root != nil && p.target.Kind.Claim && p.cascade == foreground && p.claimPolicy() != foreground {
		problems = append(problems, report.Problem{Message: "--cascade does not reach a claim's XR. The claim's spec.compositeDeletePolicy decides how that is deleted."})
	}
	for _, sort := range [][]report.Problem{p.unordered(), p.shared(), p.orphanedInside(), p.pausedMembers(), p.heldFromOutside(), p.protected()} {
		if problems = append(problems, sort[:min(len(sort), maxAlike)]...); len(sort) > maxAlike {
			problems = append(problems, report.Problem{Message: fmt.Sprintf("There are %d more like the last.", len(sort)-maxAlike)})
		}
	}
	return problems
}

// unordered warns where the waves are only what should happen, as when the step is missing or in Report mode.
func (p *plan) unordered() []report.Problem {
	var problems []report.Problem
	for _, x := range p.report.XRs {
		lacking := slices.DeleteFunc(slices.Clone(x.Edges), func(e report.Edge) bool { return e.Usage != "" })
		switch {
		case x.Error != "":
			problems = append(problems, report.Problem{Message: fmt.Sprintf("The waves of %s cannot be shown. All of it is deleted, in whatever order its Usages give.", x.Ref)})
		case len(lacking) > 0 && !p.underWay() && !p.UsagesUnread:
			problems = append(problems, report.Problem{Message: fmt.Sprintf(
				"%s will not be deleted in these waves. No Usage makes %s, so what is deleted too early may strand its users.", x.Ref,
				text.List(lacking, func(e report.Edge) string { return report.Name(e.Of) + " wait for " + report.Name(e.By) }))})
		}
	}
	return problems
}

// orphanedInside warns where "orphaned" promises too much: a database does not outlive its server.
func (p *plan) orphanedInside() []report.Problem {
	var problems []report.Problem
	for _, x := range p.report.XRs {
		for _, r := range x.Resources {
			if len(r.MayGoWith) > 0 && r.Within == "" {
				problems = append(problems, report.Problem{Message: fmt.Sprintf(
					"%s is orphaned, but is lost all the same if it is inside what is destroyed: %s.", r.Short(), text.List(r.MayGoWith, report.Name))})
			}
		}
	}
	return problems
}

// shared warns of what the garbage collector will keep.
func (p *plan) shared() []report.Problem {
	var problems []report.Problem
	for _, it := range p.members {
		for _, ref := range it.Body.Composes() {
			if listed := p.snapshot.Find(ref.ID); listed != nil && !p.Members[listed.ID] {
				problems = append(problems, report.Problem{Message: name(listed) + " is not deleted, since another XR controls it."})
			}
		}
	}
	for _, it := range p.resources() {
		owners := slices.Collect(it.Body.Objects("metadata", "ownerReferences"))
		i := slices.IndexFunc(owners, func(ref object.Object) bool { return p.livingOutside(ref, it.Namespace) })
		switch {
		case it.Body.Terminating():
		case len(owners) == 0:
			problems = append(problems, report.Problem{Message: name(it) + " is not deleted, since it has no owner."})
		case i >= 0:
			owner := report.NewRef("", p.snapshot.Find(owners[i].Referent(it.Namespace).ID).Ref)
			problems = append(problems, report.Problem{Message: fmt.Sprintf("%s is not deleted while %s owns it too.", name(it), owner)})
		}
	}
	return problems
}

func (p *plan) livingOutside(ownerRef object.Object, namespace string) bool {
	owner := p.snapshot.Find(ownerRef.Referent(namespace).ID)
	return owner != nil && !p.Members[owner.ID] && owner.Body.UID() == ownerRef.String("uid") && !owner.Body.Terminating()
}

func (p *plan) pausedMembers() []report.Problem {
	var problems []report.Problem
	for _, it := range p.members {
		if paused(it.Body) && (p.underWay() || (it != p.root && it != p.xr)) {
			problems = append(problems, report.Problem{Message: name(it) + " is paused, which will stop the teardown there.", Advice: unpause(it.ID)})
		}
	}
	return problems
}

// heldFromOutside warns of the Usages that this deletion will not remove.
func (p *plan) heldFromOutside() []report.Problem {
	var problems []report.Problem
	for _, it := range p.resources() {
		for _, u := range p.snapshot.UsagesOf(it.ID) {
			if !it.Body.Terminating() && p.outlasts(u) {
				problem := heldBy(it, u)
				problem.Message += " That will stop the teardown there."
				problems = append(problems, problem)
			}
		}
	}
	return problems
}

// outlasts follows Crossplane: a Usage goes with its user, and a composed one that has no user goes with its XR.
func (p *plan) outlasts(u snapshot.Usage) bool {
	user := p.snapshot.Find(u.User().ID)
	if user == nil {
		return !p.Members[u.Item.ID] && (u.By.Name == "" || p.Unreadable(u.User().ID))
	}
	return !p.Members[user.ID]
}

func (p *plan) protected() []report.Problem {
	var problems []report.Problem
	for _, it := range p.resources() {
		if flags := catalog.ProtectionsOf(it.Body); len(flags) > 0 && !it.Body.Terminating() {
			problems = append(problems, report.Problem{Message: fmt.Sprintf(
				"%s has deletion protection (%s), which will stop the teardown there, after all that uses it has gone. "+
					"Lift that first, wherever it is set, and let it take effect: a provider does not update what it is deleting.",
				name(it), text.List(flags, func(f catalog.Protection) string { return f.Field }))})
		}
	}
	return problems
}
