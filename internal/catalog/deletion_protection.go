package catalog

import (
	"encoding/json"
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A ProtectionRule is a Switch that stops a deletion.
type ProtectionRule struct {
	Switch `yaml:",inline"`

	// Lift is the value that lets the deletion go on.
	Lift any `yaml:"lift"`
}

// A Protection is a flag that will stop an object's deletion.
type Protection struct {
	// Field is the flag. It is under status where only the provider reports it.
	Field string
	// Patch is the merge patch that lifts it. A provider does not update what it
	// is deleting, so this must take effect before the deletion starts.
	Patch string
}

// ProtectionsOf returns the flags that will stop the deletion of an object, or of the manifest in it.
func ProtectionsOf(body object.Object) []Protection {
	var protections []Protection
	for _, f := range raisedFlags(body) {
		// Values that came from JSON or from an entry can always be marshalled.
		patch, _ := json.Marshal(patchFor(body.Value(), f.set, f.lift)) //nolint:errchkjson // See above.
		protections = append(protections, Protection{Field: f.seen.String(), Patch: string(patch)})
	}
	return protections
}

// A flag is a protection that is seen in one field, and lifted by setting the same or another.
type flag struct {
	seen, set Path
	lift      any
}

func raisedFlags(body object.Object) []flag {
	if EffectOf(body).Outcome == Orphaned && IsManaged(body) {
		return nil
	}
	if IsObject(body.Ref().GroupKind) {
		return wrappedFlags(body)
	}
	var flags []flag
	for _, r := range protectionRules(body) {
		seen := r.raisedAt(body)
		if seen != nil && !slices.ContainsFunc(flags, func(f flag) bool { return slices.Equal(f.set, r.Field) }) {
			flags = append(flags, flag{seen: seen, set: r.Field, lift: r.Lift})
		}
	}
	return flags
}

func wrappedFlags(wrapper object.Object) []flag {
	desired, observed := manifestsOf(wrapper)
	manifest := Path{"spec", "forProvider", "manifest"}
	flags, seen := raisedFlags(desired), manifest
	if len(flags) == 0 {
		flags, seen = raisedFlags(observed), Path{"status", "atProvider", "manifest"}
	}
	for i, f := range flags {
		flags[i].seen, flags[i].set = slices.Concat(seen, f.seen), slices.Concat(manifest, f.set)
	}
	return flags
}

func protectionRules(body object.Object) []ProtectionRule {
	var rules []ProtectionRule
	gk := body.Ref().GroupKind
	for _, e := range Entries() {
		for _, r := range e.Deletion.Protections {
			if r.appliesTo(e, gk) {
				rules = append(rules, r)
			}
		}
	}
	// These mean the same in every provider that has them.
	for _, key := range []string{"deletionProtection", "deletionProtectionEnabled", "enableDeletionProtection", "deleteProtection", "terminationProtectionEnabled"} {
		rules = append(rules, ProtectionRule{Switch: Switch{Field: Path{"spec", "forProvider", key}, Is: []string{"true"}}, Lift: false})
	}
	return rules
}

// raisedAt returns the field that shows the protection, or nil. A managed
// resource is protected until its provider reports otherwise, whatever is desired.
func (r ProtectionRule) raisedAt(body object.Object) Path {
	places := []Path{r.Field}
	if len(r.Field) > 2 && r.Field[1] == "forProvider" {
		observed := slices.Concat(Path{"status", "atProvider"}, r.Field[2:])
		places = append(places, observed)
		if len(observed.In(body)) == 0 && len(r.Field.In(body)) == 0 {
			places = []Path{slices.Concat(Path{"spec", "initProvider"}, r.Field[2:])}
		}
	}
	places = slices.DeleteFunc(places, func(p Path) bool { return len(p.In(body)) == 0 })
	if len(places) == 0 && r.accepts(nil) {
		return r.Field
	}
	if i := slices.IndexFunc(places, func(p Path) bool { return r.accepts(p.In(body)) }); i >= 0 {
		return places[i]
	}
	return nil
}

// patchFor returns the merge patch that sets a field under v. A merge patch
// replaces a list, so it repeats the whole of each item on the way.
func patchFor(v *structpb.Value, p Path, value any) any {
	if len(p) == 0 {
		return value
	}
	if v.GetListValue() == nil {
		return map[string]any{p[0]: patchFor(object.Of(v)[p[0]], p[1:], value)}
	}
	var items []any
	for _, item := range v.GetListValue().GetValues() {
		fields := item.GetStructValue().AsMap()
		changed, _ := patchFor(item, p, value).(map[string]any)
		maps.Copy(fields, changed)
		items = append(items, fields)
	}
	return items
}
