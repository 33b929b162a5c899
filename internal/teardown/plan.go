package teardown

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/live"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A cascade is a propagation policy, as kubectl spells it.
type cascade string

const (
	background cascade = "background"
	foreground cascade = "foreground"
	orphan     cascade = "orphan"
)

// A plan is what deleting a target will do, by one reading of the cluster.
type plan struct {
	*live.Result

	cluster *live.Cluster
	target  live.Target
	cascade cascade

	snapshot *snapshot.Snapshot
	report   report.Report
	// root is nil where it is gone. xr is the root, or the XR of a claim where that can be read.
	root, xr *snapshot.Item
	// members are those that could be read.
	members []*snapshot.Item

	// A refusal keeps the delete from being sent, and a warning does not.
	refusals, warnings []report.Problem
}

func makePlan(ctx context.Context, c *live.Cluster, t live.Target, how cascade) (*plan, error) {
	r, err := c.Read(ctx, t)
	if err != nil {
		return nil, err
	}
	p := &plan{Result: r, cluster: c, target: t, cascade: how}
	p.snapshot, p.report = explainResult(ctx, r)
	for _, body := range r.Objects {
		if id := body.Ref().ID; r.Members[id] {
			p.members = append(p.members, p.snapshot.Find(id))
		}
	}
	if len(r.Roots) > 0 {
		p.root = p.snapshot.Find(r.Roots[0].Ref().ID)
		if p.xr = p.root; t.Kind.Claim {
			p.xr = p.snapshot.Find(live.BoundXR(p.root.Body).ID)
		}
	}
	p.refusals, p.warnings = p.findRefusals(), p.findWarnings()
	return p, context.Cause(ctx)
}

func explainResult(ctx context.Context, r *live.Result) (*snapshot.Snapshot, report.Report) {
	s := load.FromCluster(r)
	return s.Snapshot, explain.Explain(ctx, s)
}

// underWay says whether the delete has been sent already, by whomever.
func (p *plan) underWay() bool { return p.root == nil || p.root.Body.Terminating() }

func (p *plan) name() string {
	return report.NewRef("", p.target.Kind.Ref(p.target.Namespace, p.target.Name)).String()
}

// rootName is the value of the label that most members have.
func (p *plan) rootName() string {
	if p.root != nil {
		return p.cluster.RootName(p.root.Body)
	}
	for _, it := range p.members {
		if name := it.Body.Label(object.LabelComposite); name != "" {
			return name
		}
	}
	return ""
}

// claimPolicy is how Crossplane deletes a claim's XR, however the claim itself is deleted.
func (p *plan) claimPolicy() cascade {
	return cascade(strings.ToLower(cmp.Or(p.root.Body.String("spec", "compositeDeletePolicy"), string(metav1.DeletePropagationBackground))))
}

// resources returns the members that an XR composes, but for Usages.
func (p *plan) resources() []*snapshot.Item {
	return slices.DeleteFunc(slices.Clone(p.members), func(it *snapshot.Item) bool { return it == p.root || it == p.xr || it.IsUsage() })
}

// within says whether the plan deletes and destroys nothing that another did not.
func (p *plan) within(other *plan) bool {
	if p.root.Body.UID() != other.root.Body.UID() || len(p.Unseen) > len(other.Unseen) {
		return false
	}
	return !slices.ContainsFunc(p.resources(), func(it *snapshot.Item) bool {
		was := other.snapshot.Find(it.ID)
		return was == nil || !other.Members[it.ID] || was.Body.UID() != it.Body.UID() || catalog.EffectOf(was.Body).Outcome != catalog.EffectOf(it.Body).Outcome
	})
}

// show writes the plan. It returns an error where the delete must not be sent.
func (p *plan) show(con *console) error {
	if p.cascade != orphan && len(p.report.XRs) > 0 {
		if err := con.Text(con.out, p.waves()); err != nil {
			return err
		}
		fmt.Fprintln(con.out)
	}
	page := con.Page(con.out)
	writeProblems(page, format.Span{Style: format.Yellow, Text: "Warning:"}, p.warnings)
	writeProblems(page, format.Span{Style: format.Alarm, Text: "Refused:"}, p.refusals)
	if len(p.refusals) == 0 {
		page.Gap()
		page.Say(0, format.Bold, p.summary())
	}
	if err := page.Flush(); err != nil || len(p.refusals) == 0 {
		return err
	}
	reason := strings.TrimSuffix(p.refusals[0].Message, ".")
	reason, _, _ = strings.Cut(reason, ". ")
	return fmt.Errorf("%s; nothing was deleted", reason)
}

// waves returns the report without blockers, which are named only if nothing moves. An XR's
// order says that another XR's resource stays, which is not so where both have one parent.
func (p *plan) waves() report.Report {
	xrs := slices.Clone(p.report.XRs)
	for i, x := range xrs {
		xrs[i].Resources = slices.DeleteFunc(slices.Clone(x.Resources), func(r report.Resource) bool { return r.Outside && p.Members[r.ID()] })
	}
	return report.Report{Live: true, XRs: xrs}
}

func writeProblems(page *format.Page, heading format.Span, problems []report.Problem) {
	for _, problem := range problems {
		page.Gap()
		page.Wrap(0, 2, heading, format.Span{Text: problem.Message})
		page.Advice(2, problem.Advice)
	}
}

func (p *plan) summary() string {
	resources := text.Count(len(p.resources()), "resource")
	switch {
	case p.root == nil:
		return fmt.Sprintf("%s is gone, and has left %s.", p.name(), resources)
	case p.underWay():
		return fmt.Sprintf("%s is being deleted already, and has %s left.", p.name(), resources)
	case p.cascade == orphan:
		return fmt.Sprintf("Plan: delete only %s. What it composes stays as it is, with no XR to manage it: %s, and any Usages.", p.name(), resources)
	}
	what, how := p.name(), p.cascade
	if p.target.Kind.Claim {
		what, how = what+", its XR", p.claimPolicy()
	}
	summary := fmt.Sprintf("Plan: delete %s and %s, in the %s.", what, resources, how)
	if len(p.Unseen) > 0 || slices.ContainsFunc(p.report.XRs, func(x report.XR) bool { return x.Error != "" }) {
		return summary + " It may destroy more than is shown."
	}
	totals := p.report.Summary().Totals
	summary += fmt.Sprintf(" External resources: %d destroyed, %d orphaned", totals.Destroyed, totals.Orphaned)
	if totals.Protected > 0 {
		summary += fmt.Sprintf(", %d protected", totals.Protected)
	}
	return summary + "."
}

func (p *plan) question() string {
	return fmt.Sprintf("Delete %s from the cluster at %s? This cannot be undone.", p.name(), p.cluster.Config.Host)
}
