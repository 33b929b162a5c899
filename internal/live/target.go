package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A Target says which XRs and claims to read. Each part of the name that is set narrows it.
type Target struct {
	Kind            *Kind
	Namespace, Name string
	// Search asks for what a living XR controls and does not list, as when the
	// kind behind a composition resource name has changed. It costs a list of every kind.
	Search bool
}

// NewTarget returns the Target for one object.
func NewTarget(k *Kind, namespace, name string) Target {
	return Target{Kind: k, Namespace: k.Ref(namespace, name).Namespace, Name: name}
}

// String names the target for people.
func (t Target) String() string {
	what := "XR or claim"
	if t.Kind != nil {
		what = t.Kind.Kind
	}
	if t.Name != "" {
		what += " called " + text.Quote(t.Name)
	}
	if t.Namespace != "" {
		what += " in namespace " + text.Quote(t.Namespace)
	}
	return what
}

func (t Target) matches(id object.ID) bool {
	return (t.Kind == nil || t.Kind.GroupKind == id.GroupKind) && (t.Namespace == "" || t.Namespace == id.Namespace) && (t.Name == "" || t.Name == id.Name)
}

// parse reads [KIND/][NAMESPACE/]NAME. Where a kind is given, the namespace defaults as it does for kubectl.
func (c *Cluster) parse(typed, namespace, fallback string) (Target, error) {
	parts := strings.Split(typed, "/")
	switch {
	case len(parts) == 1:
		return Target{Namespace: namespace, Name: typed}, nil
	case len(parts) > 3 || slices.Contains(parts, ""):
		return Target{}, fmt.Errorf("%s is not of the form [KIND/][NAMESPACE/]NAME", text.Quote(typed))
	case len(parts) == 3:
		namespace = parts[1]
	case len(c.kindsWhere(func(k *Kind) bool { return k.isRoot() && k.calledSo(parts[0]) })) == 0:
		return Target{Namespace: parts[0], Name: parts[1]}, nil
	}
	k, err := c.Resolve(parts[0])
	if err != nil {
		return Target{}, err
	}
	return NewTarget(k, cmp.Or(namespace, fallback), parts[len(parts)-1]), nil
}

// Resolve returns the kind of XR or claim that a user means. Where kubectl would pick one of several, it refuses.
func (c *Cluster) Resolve(typed string) (*Kind, error) {
	named := c.kindsWhere(func(k *Kind) bool { return k.calledSo(typed) })
	roots := slices.DeleteFunc(slices.Clone(named), func(k *Kind) bool { return !k.isRoot() })
	// A whole group wins over the longer groups that start with it.
	if i := slices.IndexFunc(roots, func(k *Kind) bool { return strings.HasSuffix(strings.ToLower(typed), "."+k.Group) }); i >= 0 {
		return roots[i], nil
	}
	all := c.kindsWhere((*Kind).isRoot)
	switch {
	case len(roots) == 1:
		return roots[0], nil
	case len(roots) > 1:
		return nil, fmt.Errorf("%s may be any of %s: give its group too", text.Quote(typed), text.List(roots, (*Kind).String))
	case len(named) > 0:
		return nil, fmt.Errorf("%s are neither XRs nor claims", named[0])
	case len(all) == 0:
		return nil, errNoXRDs
	}
	return nil, fmt.Errorf("the cluster has no kind of XR or claim called %s; it has %s", text.Quote(typed), text.List(all, (*Kind).String))
}

var errNoXRDs = errors.New("the cluster serves no kind of XR or claim: is this the cluster that runs Crossplane?")

// calledSo takes what kubectl takes: a kind, plural, singular or short name, then
// perhaps a version, and perhaps the group or its first labels.
func (k *Kind) calledSo(typed string) bool {
	alias, group, qualified := strings.Cut(strings.ToLower(typed), ".")
	if alias == "" || !slices.Contains(k.aliases, alias) {
		return false
	}
	if version, rest, _ := strings.Cut(group, "."); slices.Contains(k.versions, version) && rest == k.Group {
		return true
	}
	return !qualified || strings.HasPrefix(k.Group+".", group+".")
}
