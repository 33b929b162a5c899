package stuck

import (
	"fmt"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
)

func describe(it *snapshot.Item) report.Advice {
	return report.Advice{Text: "See its events:", Command: report.Kubectl("describe", it.ID)}
}

// unpause undoes each way in which a resource is paused, if it is.
func unpause(it *snapshot.Item) []report.Advice {
	var advice []report.Advice
	if it.Body.Annotation(catalog.AnnotationPaused) == "true" {
		advice = append(advice, report.Advice{Text: "Let it go on" + cost(it) + ":", Command: report.Kubectl("annotate", it.ID, catalog.AnnotationPaused+"-")})
	}
	if policies := it.Body.Get("spec", "managementPolicies").GetListValue(); policies != nil && len(policies.GetValues()) == 0 {
		advice = append(advice, report.Advice{
			Text:    "Its managementPolicies are empty. Allow every action" + cost(it) + ":",
			Command: report.Kubectl("patch", it.ID, "--type=merge", `--patch={"spec":{"managementPolicies":["*"]}}`),
		})
	}
	return advice
}

// cost is a clause that says what deleting a resource destroys, if anything.
func cost(it *snapshot.Item) string {
	if catalog.EffectOf(it.Body).Outcome != catalog.Destroyed {
		return ""
	}
	return ", which destroys " + external(it)
}

// giveUp ends a deletion without finishing it, and says what that leaks.
func giveUp(it *snapshot.Item, when string) report.Advice {
	if catalog.IsManaged(it.Body) && catalog.EffectOf(it.Body).Outcome == catalog.Destroyed {
		return report.Advice{
			Text:    fmt.Sprintf("%s, orphan it. That leaks %s, if it still exists:", when, external(it)),
			Command: report.Kubectl("patch", it.ID, "--type=merge", "--patch="+catalog.OrphanPatch(it.Body)),
		}
	}
	leak := "whatever its controller has yet to clean up"
	if catalog.IsProviderConfig(it.GroupKind) {
		leak = "the external resource of whatever still uses it"
	}
	return report.Advice{
		Text:    fmt.Sprintf("%s, remove its finalizers. That leaks %s:", when, leak),
		Command: report.Kubectl("patch", it.ID, "--type=merge", `--patch={"metadata":{"finalizers":null}}`),
	}
}

// removeUser says how to be rid of a user that nothing is deleting, and what that destroys.
func removeUser(user *snapshot.Item) report.Advice {
	if user.XR != nil && user.XR.Name != "" {
		// Its XR would only make it again.
		return report.Advice{Text: fmt.Sprintf("If not, change it in the Composition of %s, or remove it from there%s.", report.NewRef("", user.XR.Ref), cost(user))}
	}
	return deleteNow(user, "If it should go too, delete it")
}

func deleteNow(it *snapshot.Item, when string) report.Advice {
	return report.Advice{Text: when + cost(it) + ":", Command: report.Kubectl("delete", it.ID, "--wait=false")}
}

func external(it *snapshot.Item) string {
	thing := report.External(it.Body)
	switch {
	case thing == nil:
		return "its external resource"
	case catalog.IsObject(it.GroupKind), catalog.IsRelease(it.GroupKind):
		return thing.String() + " on the target cluster"
	}
	return "the external " + thing.String()
}
