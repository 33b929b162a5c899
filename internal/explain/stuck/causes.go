package stuck

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// judge says why a node is a root blocker. It is none where all that holds it is going too.
func (d *diagnosis) judge(n *node, deadlock []*hold) (b report.Blocker, isRoot bool) {
	lasting := slices.IndexFunc(n.holds, func(h *hold) bool { return h.until == nil && !h.passing() })
	futile := slices.IndexFunc(n.holds, func(h *hold) bool { return h.futile != "" })
	switch {
	case futile >= 0:
		b = neverFreed(n.holds[futile])
	case deadlock != nil:
		b = deadlocked(deadlock)
	case n.Body.Terminating() && len(unpause(n.Item)) > 0:
		b = report.Blocker{Cause: report.Paused, Detail: "Nothing acts on a paused resource, not even to delete it.", Advice: unpause(n.Item)}
	case lasting >= 0:
		b = held(n.holds[lasting])
	case slices.ContainsFunc(n.holds, func(h *hold) bool { return h.until != nil }):
		return b, false
	case len(n.holds) > 0:
		b = heldInPassing(n.holds[0], d.snapshot.Live)
	case n.Body.Terminating():
		b = d.deleting(n)
	default:
		b = free(n, d.snapshot.Live)
	}
	if message := lastError(n.Item); message != "" {
		b.LastError = d.snapshot.Redact(message)
	}
	return b, true
}

// passing says whether a hold is a Usage whose user seems to be gone, and so should end by itself.
func (h *hold) passing() bool { return h.usage != nil && h.user == nil && h.usage.By.Name != "" }

func held(h *hold) report.Blocker {
	if h.user == nil {
		return report.Blocker{
			Cause:  report.HeldByUsage,
			Detail: fmt.Sprintf("%s protects it. That Usage names no user, so it stays until it is deleted.", usageName(h)),
			Advice: []report.Advice{
				{Text: "See why it is there:", Command: report.Kubectl("describe", h.usage.Item.ID)},
				{Text: "If the protection is no longer wanted:", Command: report.Kubectl("delete", h.usage.Item.ID)},
			},
		}
	}
	user := ref(h.user)
	if h.owns {
		return report.Blocker{
			Cause:  report.HeldByOwner,
			Detail: fmt.Sprintf("The garbage collector keeps it for as long as %s exists, which is not being deleted.", user),
			Advice: []report.Advice{deleteNow(h.held.Item, "If that owner does not need it, delete it")},
		}
	}
	b := report.Blocker{
		Cause:  report.HeldByFinalizer,
		Detail: fmt.Sprintf("A finalizer keeps it for %s, which is not being deleted.", user),
		Advice: []report.Advice{{Text: "See whether that still needs it:", Command: report.Kubectl("describe", h.user.ID)}},
	}
	if h.usage != nil {
		b.Cause, b.Detail = report.HeldByUsage, fmt.Sprintf("%s keeps it for %s, which is not being deleted.", usageName(h), user)
	}
	b.Advice = append(b.Advice, removeUser(h.user))
	return b
}

func heldInPassing(h *hold, live bool) report.Blocker {
	user := h.usage.User()
	if live {
		return report.Blocker{
			Cause:  report.HeldByUsage,
			Detail: fmt.Sprintf("%s keeps it for %s, which was not found. The Usage should follow within about 30 seconds.", usageName(h), report.NewRef("", user)),
			Advice: []report.Advice{{Text: "If the Usage stays:", Command: report.Kubectl("delete", h.usage.Item.ID, "--wait=false")}},
		}
	}
	return report.Blocker{
		Cause: report.HeldByUsage,
		Detail: fmt.Sprintf("%s keeps it for %s, which is not in the input. If that is gone, the Usage should follow within about 30 seconds.",
			usageName(h), report.NewRef("", user)),
		Advice: []report.Advice{
			{Text: "See whether the user is still there, and if so add it to the input:", Command: report.Kubectl("get", user.ID, "--output=yaml")},
			{Text: "If it is gone and the Usage stays:", Command: report.Kubectl("delete", h.usage.Item.ID, "--wait=false")},
		},
	}
}

func usageName(h *hold) report.Ref { return report.NewRef("", h.usage.Item.Ref) }

func free(n *node, live bool) report.Blocker {
	b := report.Blocker{Cause: report.Free, Detail: "Nothing holds it now. The garbage collector doubles its wait after each refusal, up to 17 minutes."}
	if n.Dropped {
		b.Detail = "Nothing holds it now. Crossplane tries again when it next reconciles the XR."
	}
	if !live && n.Body.Label(object.LabelInUse) != "" {
		b.Detail += " It is still labelled as in use, so check that the input has all Usages."
	}
	args := []string{"--wait=false"}
	if n.Body.Annotation(object.AnnotationDeletionAttempt) == "Foreground" {
		args = append(args, "--cascade=foreground")
	}
	b.Advice = []report.Advice{{Text: "Delete it now" + cost(n.Item) + ". Any Usage that remains will refuse this:", Command: report.Kubectl("delete", n.ID, args...)}}
	return b
}

// deleting judges a node that only its own controller keeps.
func (d *diagnosis) deleting(n *node) report.Blocker {
	if why := d.lostCredentials(n.Item); why != "" {
		return report.Blocker{Cause: report.CredentialsGone, Detail: why + " Its controller cannot finish without them.", Advice: []report.Advice{
			{Text: "If what they gave access to still exists, put them back, and the deletion goes on by itself."},
			giveUp(n.Item, "If that is gone for good"),
		}}
	}
	if flags := catalog.ProtectionsOf(n.Body); len(flags) > 0 {
		return protected(n.Item, flags)
	}
	b := report.Blocker{Cause: report.StillDeleting, Detail: "Its controller has not finished.", Advice: []report.Advice{describe(n.Item)}}
	if finalizers := catalog.Finalizers(n.Body); len(finalizers) > 0 {
		b.Detail = "It waits for " + text.List(finalizers, report.Name) + "."
	}
	if remote := n.Body.Object("status", "atProvider", "manifest"); catalog.IsObject(n.GroupKind) && len(catalog.Finalizers(remote)) > 0 {
		b.Detail = fmt.Sprintf("On the target cluster, %s waits for %s.", report.NewRef("", remote.Ref()), text.List(catalog.Finalizers(remote), report.Name))
		b.Advice[0] = report.Advice{Text: "On the target cluster, see why its controller has not finished:", Command: report.Kubectl("describe", remote.Ref().ID)}
	}
	b.Advice = append(b.Advice, giveUp(n.Item, "Only if it will never finish"))
	return b
}

func protected(it *snapshot.Item, flags []catalog.Protection) report.Blocker {
	b := report.Blocker{Cause: report.DeletionProtected, Detail: "It cannot finish while " + text.List(flags, func(f catalog.Protection) string { return f.Field }) + " says so."}
	for _, f := range flags {
		b.Advice = append(b.Advice, report.Advice{
			Text:    "If it should go, lift the flag" + cost(it) + ":",
			Command: report.Kubectl("patch", it.ID, "--type=merge", "--patch="+f.Patch),
		})
	}
	if catalog.IsManaged(it.Body) {
		b.Advice = append(b.Advice,
			report.Advice{Text: "A provider does not update what it is deleting. So if the delete is still refused, switch the protection off on " + external(it) + " itself."},
			giveUp(it, "If it should stay"))
	}
	return b
}

var credentialsNotFound = regexp.MustCompile(`(?i)\b(secret|(?:cluster)?providerconfig)s?[\w.-]* \\?"[^"]+" not found`)

// lostCredentials says how a resource's error shows that its credentials are gone, if it does.
func (d *diagnosis) lostCredentials(it *snapshot.Item) string {
	message := lastError(it)
	if message == "" {
		return ""
	}
	if match := credentialsNotFound.FindStringSubmatch(message); match != nil {
		return "The " + match[1] + " with its credentials no longer exists."
	}
	// A Secret can outlast what it gives access to.
	var behind []object.ID
	for _, e := range d.uses[it.ID] {
		if e.Evidence == v1beta1.FeatureProviderConfigs {
			behind = append(behind, e.Of.ID)
		}
	}
	for i := 0; i < len(behind) && accessRefused.MatchString(message); i++ {
		for _, e := range d.uses[behind[i]] {
			if e.Of.Terminating {
				return fmt.Sprintf("Its credentials depend on %s, whose deletion has started.", report.NewRef("", e.Of.Ref))
			}
			if !slices.Contains(behind, e.Of.ID) {
				behind = append(behind, e.Of.ID)
			}
		}
	}
	return ""
}

var accessRefused = regexp.MustCompile(`(?i)unauthori[sz]ed|forbidden|denied|credentials|authenticat|connection refused|no such host|timeout|unreachable`)

// lastError returns the message of the condition that says most about a failure.
func lastError(it *snapshot.Item) string {
	for _, conditionType := range []string{"Synced", "LastAsyncOperation", "Ready"} {
		c := it.Body.Condition(conditionType)
		// Crossplane's own Ready condition tells of progress, not of failure.
		progress := slices.Contains([]string{"Creating", "Deleting", "ReconcilePaused"}, c.String("reason"))
		if message := c.String("message"); c.String("status") == "False" && message != "" && !progress {
			return message
		}
	}
	return ""
}

func failing(it *snapshot.Item) bool { return lastError(it) != "" }
