package audit

import (
	"cmp"
	"fmt"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A reader gives the Usages that were written to the XRs as they are now.
type reader struct {
	now, written *snapshot.Snapshot
	byID         map[object.ID]*snapshot.XR
	byKind       map[object.GroupKind][]*snapshot.XR
	indexes      map[*snapshot.XR]*index
}

// An index finds an XR's objects.
type index struct {
	byKey map[string]*snapshot.Item
	// byKind has what is inside its composed XRs too.
	byKind map[object.GroupKind][]*snapshot.Item
	// lists is what the XR says that it composes.
	lists map[object.ID]bool
}

// readUsages adds a statement to its target for each Usage that is not the function's. It returns those that concern no XR.
func readUsages(now, written *snapshot.Snapshot, targets map[*snapshot.XR]*target) (homeless []*statement) {
	r := reader{now: now, written: written, byID: map[object.ID]*snapshot.XR{}, byKind: map[object.GroupKind][]*snapshot.XR{}, indexes: map[*snapshot.XR]*index{}}
	r.index()
	for _, u := range written.Usages {
		// Crossplane has already been told to delete it.
		if u.Ours || u.Body.Terminating() {
			continue
		}
		homes := r.homes(u)
		if len(homes) == 0 {
			homeless = append(homeless, r.statement(u, nil))
		}
		for _, x := range homes {
			t := targets[x]
			if t == nil {
				continue
			}
			// The rule that it was generated from speaks for it.
			if !generated(u) || !t.sequencesDeletion() {
				t.statements = append(t.statements, r.statement(u, x))
			} else if it := r.current(u, x); it != nil {
				t.without[it] = true
			}
		}
	}
	return homeless
}

func (t *target) sequencesDeletion() bool {
	for _, s := range t.statements {
		// Sequences come first.
		if s.source != SourceSequencer || s.keep == "" {
			return s.source == SourceSequencer
		}
	}
	return false
}

func (r reader) index() {
	for _, x := range r.now.XRs {
		r.byID[x.ID], r.byKind[x.GroupKind] = x, append(r.byKind[x.GroupKind], x)
		in := &index{map[string]*snapshot.Item{}, map[object.GroupKind][]*snapshot.Item{}, map[object.ID]bool{}}
		r.indexes[x] = in
		for _, ref := range x.Body().Composes() {
			in.lists[r.now.Canonical(ref.ID)] = true
		}
		for _, it := range slices.Concat(x.Resources, x.Usages) {
			in.byKey[it.Key] = it
			for above := x; above != nil && !it.Dropped; above = above.Parent() {
				r.indexes[above].byKind[it.GroupKind] = append(r.indexes[above].byKind[it.GroupKind], it)
			}
		}
	}
}

// counterpart returns an XR as it is now. Two renders of one Composition need not be of XRs with the same name.
func (r reader) counterpart(old *snapshot.XR) *snapshot.XR {
	switch {
	case old == nil || r.now == r.written:
		return old
	case r.byID[old.ID] != nil:
		return r.byID[old.ID]
	case len(r.byKind[old.GroupKind]) == 1 && !slices.ContainsFunc(r.written.XRs, func(x *snapshot.XR) bool { return x != old && x.GroupKind == old.GroupKind }):
		return r.byKind[old.GroupKind][0]
	}
	return nil
}

// homes returns the XR that composes a Usage, or else those that its ends are in.
func (r reader) homes(u snapshot.Usage) []*snapshot.XR {
	if x := r.counterpart(u.Item.XR); r.indexes[x] != nil {
		return []*snapshot.XR{x}
	}
	by, of := r.named(u, u.By, nil), r.named(u, u.Of, nil)
	for _, end := range []*snapshot.Item{of, by} {
		if end == nil || end.XR == nil {
			continue
		}
		for x := end.XR; x != nil; x = x.Parent() {
			if len(r.end(u, "by", u.By, x)) > 0 && len(r.end(u, "of", u.Of, x)) > 0 {
				return []*snapshot.XR{x}
			}
		}
		return []*snapshot.XR{end.XR}
	}
	if u.Of.Name != "" || u.Item.Body.Controller() != nil {
		return nil
	}
	// A Usage as its Composition has it, with selectors, is meant for each XR that it fits.
	var homes []*snapshot.XR
	for _, x := range r.now.XRs {
		if slices.ContainsFunc(r.end(u, "of", u.Of, x), func(it *snapshot.Item) bool { return it.XR == x }) {
			homes = append(homes, x)
		}
	}
	return homes
}

// named returns the resource that a Usage names. Where its generated name has changed, its key has not.
func (r reader) named(u snapshot.Usage, ref object.Ref, x *snapshot.XR) *snapshot.Item {
	if it := r.now.FindIn(x, ref.ID); it != nil {
		return it
	}
	old := r.written.FindIn(u.Item.XR, ref.ID)
	if old == nil || r.indexes[r.counterpart(old.XR)] == nil {
		return nil
	}
	if it := r.indexes[r.counterpart(old.XR)].byKey[old.Key]; it != nil && it.GroupKind == old.GroupKind {
		return it
	}
	return nil
}

// end returns what one end of a Usage may mean in an XR. Crossplane binds a selector to any one of its matches, so all count.
func (r reader) end(u snapshot.Usage, field string, ref object.Ref, x *snapshot.XR) []*snapshot.Item {
	if ref.Name != "" {
		it := r.named(u, ref, x)
		for above := it; above != nil && above.XR != nil; above = above.XR.Item {
			if above.XR == x {
				return []*snapshot.Item{it}
			}
		}
		return nil
	}
	selector := u.Body.Object("spec", field, "resourceSelector")
	if u.Body.Get("spec", field, "resourceSelector") == nil || x == nil {
		return nil
	}
	namespace := cmp.Or(selector.String("namespace"), ref.Namespace)
	return slices.DeleteFunc(slices.Clone(r.indexes[x].byKind[ref.GroupKind]), func(it *snapshot.Item) bool {
		return !snapshot.HasLabels(it.Body, selector.Object("matchLabels")) ||
			(selector.Bool("matchControllerRef") && it.XR != x) || (namespace != "" && it.Namespace != "" && it.Namespace != namespace)
	})
}

// current returns the Usage as it is now, or nil.
func (r reader) current(u snapshot.Usage, x *snapshot.XR) *snapshot.Item {
	if it := r.now.FindIn(x, u.Item.ID); x == nil || (it != nil && (it.XR == nil || it.XR == x || r.now == r.written)) {
		return it
	}
	if it := r.indexes[x].byKey[u.Body.Annotation(object.AnnotationKey)]; it != nil && it.IsUsage() {
		return it
	}
	return nil
}

func (r reader) statement(u snapshot.Usage, x *snapshot.XR) *statement {
	key := u.Body.Annotation(object.AnnotationKey)
	s := &statement{source: SourceUsage, name: cmp.Or(key, snapshot.Path(u.Item.Namespace, u.Item.Name)), item: r.current(u, x)}
	users, used := r.end(u, "by", u.By, x), r.end(u, "of", u.Of, x)
	for _, by := range users {
		for _, of := range used {
			if by != of {
				s.pairs = append(s.pairs, &pair{by: by.ID, of: of.ID})
			}
		}
	}
	switch {
	case u.By.Kind == "":
		s.keep = fmt.Sprintf("It has no by, so it protects %s from any deletion.", describe(u.Of, used))
	case len(users) == 0:
		s.keep = r.outside(u, "by", u.By)
	case len(used) == 0:
		s.keep = r.outside(u, "of", u.Of)
	case len(s.pairs) == 0:
		s.keep = "Both its ends are one resource, which can then never be deleted. Correct it."
	case !generated(u):
		s.lines = usageLines(u)
	}
	if s.keep != "" && key != "" && x != nil {
		lists := r.indexes[x].lists
		s.lost = s.item == nil || (len(lists) > 0 && !lists[s.item.ID] && !lists[s.item.In(x.Namespace)])
	}
	return s
}

func (r reader) outside(u snapshot.Usage, field string, ref object.Ref) string {
	switch {
	case ref.Name == "" && u.Body.Bool("spec", field, "resourceSelector", "matchControllerRef"):
		return fmt.Sprintf("It cannot be checked: its %s selects a %s of this XR, and there is none. If a render lacks that until others are ready or have a status, "+
			"render with observed resources.", field, report.Name(ref.Kind))
	case ref.Name == "":
		return fmt.Sprintf("Its %s selects no %s in this XR, so it may reach outside.", field, report.Name(ref.Kind))
	case r.named(u, ref, nil) == nil:
		return fmt.Sprintf("Its %s, %s, is outside this XR, or has not been rendered.", field, report.NewRef("", ref))
	}
	return fmt.Sprintf("Its %s, %s, is outside this XR.", field, report.NewRef("", r.named(u, ref, nil).Ref))
}

func describe(ref object.Ref, found []*snapshot.Item) string {
	switch {
	case len(found) == 1:
		return report.Name(found[0].Key)
	case ref.Name == "":
		return "the " + report.Name(ref.Kind) + " that it selects"
	}
	return report.NewRef("", ref).String()
}

// usageLines counts a Usage as an author would write it, without what Crossplane adds.
func usageLines(u snapshot.Usage) int {
	// A separator, apiVersion, kind, metadata, and two lines for its name.
	const heading = 6
	lines := heading + 1 + linesOf(u.Body.Object("spec"))
	for _, field := range []string{"by", "of"} {
		if end := u.Body.Object("spec", field); end["resourceSelector"] != nil && end["resourceRef"] != nil {
			lines -= 1 + linesOf(end.Object("resourceRef"))
		}
	}
	return lines
}

// linesOf counts the lines of a map in block YAML.
func linesOf(o object.Object) int {
	lines := len(o)
	for _, v := range o {
		switch v.GetKind().(type) {
		case *structpb.Value_StructValue:
			lines += linesOf(object.Of(v))
		case *structpb.Value_ListValue:
			lines += len(v.GetListValue().GetValues())
		}
	}
	return lines
}
