package audit

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A link is the smallest rule: one expression uses, or ignores, another.
type link struct {
	resource, other expression
	ignores         bool
}

type links map[link]bool

// An expression matches composition resource names.
type expression struct {
	text string
	// key is set where it matches only that name.
	key string
	// fitsAnyXR is set where anyName has taken the place of the XR's name.
	fitsAnyXR bool
}

func (e expression) matches(key string) bool {
	if e.key != "" {
		return e.key == key
	}
	matched, _ := regexp.MatchString("^(?:"+e.text+")$", key)
	return matched
}

// anyName stands in an expression for the name of the XR.
const anyName = ".+"

func (t *target) link(by, of *inventory.Resource, ignores bool) link {
	return link{t.expression(by.Key), t.expression(of.Key), ignores}
}

// expression matches one resource of the XR. Some Compositions build keys from the XR's
// name, as in prod-database, and a rule for that key alone would order no other XR.
func (t *target) expression(key string) expression {
	literal := expression{text: regexp.QuoteMeta(key), key: key}
	parts := t.Around(key)
	if len(parts) == 1 || strings.Join(parts, "") == "" || slices.ContainsFunc(t.pipeline.Steps, func(step object.Object) bool { return mentions(step.Value(), key) }) {
		return literal
	}
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(part)
	}
	general := strings.Join(parts, anyName)
	pattern, err := regexp.Compile("^" + general + "$")
	if err != nil || slices.ContainsFunc(t.Resources, func(it *snapshot.Item) bool { return it.Key != key && pattern.MatchString(it.Key) }) {
		return literal
	}
	return expression{text: general, fitsAnyXR: true}
}

func mentions(v *structpb.Value, word string) bool {
	in := func(v *structpb.Value) bool { return mentions(v, word) }
	return strings.Contains(v.GetStringValue(), word) ||
		slices.ContainsFunc(v.GetListValue().GetValues(), in) || slices.ContainsFunc(slices.Collect(maps.Values(object.Of(v))), in)
}

// about returns the links that may apply to an XR, so that a fleet whose XRs each need their own is not slow.
func (all links) about(x *snapshot.XR) links {
	has := map[string]bool{"": true}
	for _, it := range x.Resources {
		has[it.Key] = true
	}
	some := links{}
	for l := range all {
		if has[l.resource.key] && has[l.other.key] {
			some[l] = true
		}
	}
	return some
}

// withLinks returns some rules, with the links merged into them.
func withLinks(rules []v1beta1.Rule, all links) []v1beta1.Rule {
	merged, index := make([]v1beta1.Rule, 0, len(rules)), map[string]int{}
	for i, r := range rules {
		merged, index[r.Resource] = append(merged, *r.DeepCopy()), i
	}
	for _, l := range slices.SortedFunc(maps.Keys(all), func(a, b link) int {
		return cmp.Or(strings.Compare(a.resource.text, b.resource.text), strings.Compare(a.other.text, b.other.text))
	}) {
		i, ok := index[l.resource.text]
		if !ok {
			i, index[l.resource.text] = len(merged), len(merged)
			merged = append(merged, v1beta1.Rule{Resource: l.resource.text})
		}
		list := &merged[i].Uses
		if l.ignores {
			list = &merged[i].Ignores
		}
		if !slices.Contains(*list, l.other.text) {
			*list = append(*list, l.other.text)
		}
	}
	return merged
}

// withRules returns an input, which may be nil, with other rules.
func withRules(input object.Object, rules []v1beta1.Rule) object.Object {
	list := func(texts []string) *structpb.Value {
		values := &structpb.ListValue{}
		for _, text := range texts {
			values.Values = append(values.Values, structpb.NewStringValue(text))
		}
		return structpb.NewListValue(values)
	}
	items := &structpb.ListValue{}
	for _, r := range rules {
		items.Values = append(items.Values, object.Object{"resource": structpb.NewStringValue(r.Resource), "uses": list(r.Uses), "ignores": list(r.Ignores)}.Value())
	}
	changed := object.Object{}
	maps.Copy(changed, input)
	changed["rules"] = structpb.NewListValue(items)
	return changed
}
