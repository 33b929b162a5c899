package teardown

import (
	"fmt"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/live"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// findRefusals finds why the delete would not do what the user means, or would do it at some later time.
func (p *plan) findRefusals() []report.Problem {
	if p.underWay() {
		return p.tooLateToOrphan()
	}
	var problems []report.Problem
	if p.cascade == orphan && p.target.Kind.Claim {
		problems = append(problems, report.Problem{
			Message: p.name() + " is a claim, so --cascade=orphan would not save its resources. Crossplane deletes a claim's XR however the claim is deleted.",
		})
	}
	problems = append(problems, p.madeAgain()...)
	for _, it := range slices.Compact([]*snapshot.Item{p.root, p.xr}) {
		if it != nil && !it.Body.Terminating() {
			problems = slices.Concat(problems, p.inUse(it), pausedRoot(it))
		}
	}
	return problems
}

func (p *plan) tooLateToOrphan() []report.Problem {
	if p.cascade != orphan || (p.root != nil && slices.Contains(catalog.Finalizers(p.root.Body), string(orphan))) {
		return nil
	}
	return []report.Problem{{Message: p.name() + " has been deleted already, so it is too late for --cascade=orphan."}}
}

// madeAgain refuses what something else would put back: all in it would be destroyed, and then made anew and empty.
func (p *plan) madeAgain() []report.Problem {
	parent, relation := live.ClaimOf(p.root.Body), "is the XR of the claim"
	if controller := p.root.Body.Controller(); controller != nil {
		parent, relation = controller.Referent(p.root.Namespace), "is controlled by"
	}
	if !parent.Complete() {
		return nil
	}
	it := p.snapshot.Find(parent.ID)
	if it != nil {
		parent = it.Ref
	}
	if (it == nil && !p.Unreadable(parent.ID)) || (it != nil && it.Body.Terminating()) {
		return nil
	}
	return []report.Problem{{
		Message: fmt.Sprintf("%s %s %s, which would make it again. Delete that instead, or change it so that it no longer has this XR.", p.name(), relation, report.NewRef("", parent)),
	}}
}

// inUse goes by the Usages, and not by the label, since Crossplane sometimes loses the one and sometimes leaves it behind.
func (p *plan) inUse(it *snapshot.Item) []report.Problem {
	const why = " No delete is sent, since Crossplane remembers one that it refused, and may replay it whenever the last Usage goes."
	var problems []report.Problem
	for _, u := range p.snapshot.UsagesOf(it.ID) {
		problem := heldBy(it, u)
		problem.Message += why
		problems = append(problems, problem)
	}
	if len(problems) == 0 && it.Body.Label(object.LabelInUse) != "" && p.UsagesUnread {
		problems = append(problems, report.Problem{Message: name(it) + " is labelled as in use, and its Usages cannot be read." + why})
	}
	return problems
}

func heldBy(it *snapshot.Item, u snapshot.Usage) report.Problem {
	message := fmt.Sprintf("%s is protected by %s.", name(it), name(u.Item))
	if u.By.Name != "" {
		message = fmt.Sprintf("%s is in use by %s, through %s.", name(it), report.NewRef("", u.User()), name(u.Item))
	}
	return report.Problem{Message: message, Advice: []report.Advice{{Text: "See why it is there:", Command: report.Kubectl("describe", u.Item.ID)}}}
}

func pausedRoot(it *snapshot.Item) []report.Problem {
	if !paused(it.Body) {
		return nil
	}
	return []report.Problem{{
		Message: name(it) + " is paused. Its deletion could not be taken back, and would not end until someone unpaused it.",
		Advice:  unpause(it.ID),
	}}
}

func paused(body object.Object) bool { return body.Annotation(catalog.AnnotationPaused) == "true" }

func unpause(id object.ID) []report.Advice {
	return []report.Advice{{Text: "To unpause it:", Command: report.Kubectl("annotate", id, catalog.AnnotationPaused+"-")}}
}

// name gives a composed resource's key too, as the waves do.
func name(it *snapshot.Item) string {
	ref := report.NewRef(it.Key, it.Ref)
	if it.Body.Annotation(object.AnnotationKey) == "" || it.IsUsage() {
		return ref.String()
	}
	return ref.Short() + " (" + ref.String() + ")"
}
