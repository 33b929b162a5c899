package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const rbacGroup = "rbac.authorization.k8s.io"

// A boundAccount is a service account on one cluster.
type boundAccount struct {
	index.Name

	cluster index.Cluster
}

// bindingsByAccount returns the role bindings that name each service account.
func bindingsByAccount(ix *index.Index) grouped[boundAccount, *index.Subject] {
	var bindings grouped[boundAccount, *index.Subject]
	for _, b := range ix.OfKinds(func(gk object.GroupKind, _ *index.Type) bool {
		return gk.Group == rbacGroup && strings.HasSuffix(gk.Kind, "Binding")
	}) {
		for subject := range b.Desired.Objects("subjects") {
			if subject.String("kind") == "ServiceAccount" {
				bindings.add(boundAccount{index.Name{Namespace: cmp.Or(subject.String("namespace"), b.Namespace), Name: subject.String("name")}, b.Cluster}, b)
			}
		}
	}
	return bindings
}

// roleBindings finds the bindings that give each account its rights, and
// whatever lets a provider into the cluster that it applies to.
func roleBindings(ix *index.Index, a *accounts, h *hosts) result {
	var r result
	bindings := bindingsByAccount(ix)
	for account, of := range bindings.all() {
		r.add(use{by: h.sharing(of[0], a.runAs(account.Name)), of: of, need: Access, why: "the {of} gives the {by}'s service account its rights", path: "subjects", presumed: true})
		// On another cluster, or beside a Provider package, such an account is that of a provider installed there.
		isBeside := func(p *index.Subject) bool { return p.Cluster == account.cluster }
		if strings.HasPrefix(account.Name.Name, "provider-") && account.cluster.Kubeconfig.Name == "" && !slices.ContainsFunc(ix.With(catalog.ProviderPackage), isBeside) {
			r.letIn(ix, of, func(wrapper *index.Subject) bool {
				provider, _, _ := strings.Cut(wrapper.Group, ".")
				return strings.HasPrefix(account.Name.Name, "provider-"+provider)
			})
		}
	}
	for _, gate := range ix.OfKinds(func(_ object.GroupKind, t *index.Type) bool { return t.Known.Gates != nil }) {
		if catalog.Lists(gate.Known.Gates, gate.ID) {
			r.letIn(ix, gate.Alone(), func(*index.Subject) bool { return true })
		}
	}
	return r
}

// letIn lets the Objects and Releases on a cluster use what admits their provider there.
func (r *result) letIn(ix *index.Index, gates subjects, admitted func(wrapper *index.Subject) bool) {
	var by subjects
	for _, s := range ix.Subjects {
		if w := s.Holder; w != nil && w.Wrapper && s.Group != rbacGroup && !s.IsCore("Namespace") && admitted(w) && index.Nearness(s.Cluster, "", gates[0].Cluster, "") > 0 {
			by = append(by, w)
		}
	}
	r.add(use{by: distinct(by), of: gates, need: Access, why: "the {of} lets the provider into the cluster", path: "the provider's access", guess: true})
}

// An operator is a workload with a rule that lets it change the resources of some API.
type operator struct {
	workloads subjects
	binding   *index.Subject
	resources []string
}

// operators lists, by API group, the workloads whose accounts may update it.
type operators map[string][]operator

func newOperators(ix *index.Index, a *accounts, l *links, h *hosts) operators {
	ops := operators{}
	bindings := bindingsByAccount(ix)
	for account, bound := range bindings.all() {
		workloads := index.Where(h.sharing(bound[0], a.runAs(account.Name)), isLongRunning)
		for i := 0; len(workloads) > 0 && i < len(bound); i++ {
			// A ClusterRole may be aggregated from others.
			for _, role := range l.closure(l.uses(bound[i]), func(s *index.Subject) subjects { return index.Where(l.uses(s), isRBAC) }) {
				ops.add(workloads, bound[i], role)
			}
		}
	}
	return ops
}

func isRBAC(s *index.Subject) bool { return s.Group == rbacGroup }

func isLongRunning(s *index.Subject) bool { return s.Is(catalog.Workload) && s.Group != "batch" }

func (ops operators) add(workloads subjects, binding, role *index.Subject) {
	for rule := range role.Desired.Objects("rules") {
		verbs := catalog.Texts(rule, catalog.Path{"verbs"})
		if !slices.Contains(verbs, "update") && !slices.Contains(verbs, "patch") && !slices.Contains(verbs, "*") {
			continue
		}
		op := operator{workloads, binding, catalog.Texts(rule, catalog.Path{"resources"})}
		for _, group := range catalog.Texts(rule, catalog.Path{"apiGroups"}) {
			ops[group] = append(ops[group], op)
		}
	}
}

// How surely a rule shows that its holder is a kind's controller.
const (
	mayUpdate = iota + 1
	mayUpdateAll
	mayFinalize
)

// of returns the workloads with the surest rights over a custom resource.
func (ops operators) of(s *index.Subject) index.Best[*index.Subject] {
	var best index.Best[*index.Subject]
	if len(ops[s.Group]) == 0 {
		return best
	}
	resource := plural(s.GroupKind)
	for _, op := range ops[s.Group] {
		if index.Nearness(s.Cluster, s.Namespace, op.binding.Cluster, op.binding.Namespace) == 0 {
			continue
		}
		score := 0
		for _, granted := range op.resources {
			switch name, part, _ := strings.Cut(granted, "/"); {
			case (name == resource || name == "*") && (part == "finalizers" || part == "status"):
				score = mayFinalize
			case granted == "*":
				score = max(score, mayUpdateAll)
			case granted == resource:
				score = max(score, mayUpdate)
			}
		}
		for _, w := range op.workloads {
			best.Offer(w, score)
		}
	}
	best.Items = index.PreferStaying(s, distinct(best.Items))
	return best
}
