package index

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// An Install is what a Chart subject installs.
type Install struct {
	// Name is the chart's, the add-on's or the package's. Release is the name that it is installed under.
	Name, Release string
	// Entries are the controllers that the catalog knows it to run.
	Entries []*catalog.Entry
	// Values has the Helm values, once for each way in which they are given.
	Values []object.Object
}

// Texts returns the strings at some paths of the values.
func (in *Install) Texts(paths ...catalog.Path) []string {
	var texts []string
	for _, values := range in.Values {
		texts = append(texts, catalog.Texts(values, paths...)...)
	}
	return texts
}

// addCharts adds what a resource installs. An Argo CD Application may have several charts.
func (ix *Index) addCharts(holder *Subject) {
	installs := holder.Known.Installs
	values, fields := ix.valuesOf(holder)
	names := catalog.Texts(holder.Desired, installs.Name...)
	if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		in := &Install{Name: words.LastPart(name), Release: cmp.Or(installs.Release.Fill(holder.Desired, holder.Name), holder.ExternalName()), Values: values}
		in.Entries = catalog.InstalledAs(in.Name)
		namespace := cmp.Or(installs.Namespace.Fill(holder.Desired, holder.Name), holder.Namespace)
		if holder.Is(catalog.Addon) {
			namespace = ""
		}
		ix.Charts = append(ix.Charts, ix.add(Subject{
			ID: object.ID{Namespace: namespace}, Resource: holder.Resource, Form: Chart, Holder: holder, Install: in, Fields: fields, desiredCount: len(fields), path: holder.path,
		}))
		// The values are read once.
		fields = nil
	}
}

func (ix *Index) valuesOf(holder *Subject) (all []object.Object, fields []*object.Field) {
	add := func(path catalog.Path, values object.Object) {
		if len(values) > 0 {
			all = append(all, values)
			fields = append(fields, ix.fieldsOf(holder, object.Root(holder.Path(path.String()), values), nil)...)
		}
	}
	for _, path := range holder.Known.Installs.Values {
		for _, v := range path.In(holder.Desired) {
			add(path, parseValues(v))
		}
	}
	for _, path := range holder.Known.Installs.Set {
		set := object.Object{}
		for _, item := range path.In(holder.Desired) {
			setValue(set, object.Of(item).String("name"), object.Of(item).String("value"))
		}
		add(path, set)
	}
	return all, slices.DeleteFunc(fields, isSwitchedOff)
}

// parseValues reads values that are a map, or YAML. Helm itself reports YAML that does not parse.
func parseValues(v *structpb.Value) object.Object {
	if v.GetStringValue() == "" {
		return object.Of(v)
	}
	parsed := &structpb.Struct{}
	if yaml.Unmarshal([]byte(v.GetStringValue()), parsed) != nil {
		return nil
	}
	return parsed.GetFields()
}

// setValue does as helm --set does with a name such as ingress.hosts[0].name
// or annotations.example\.org/key. An item's index stays in its key.
func setValue(values object.Object, name, text string) {
	keys := strings.Split(strings.ReplaceAll(strings.ReplaceAll(name, `\.`, "\x00"), `"`, ""), ".")
	if text == "" || len(keys) > object.MaxDepth {
		return
	}
	v := structpb.NewStringValue(text)
	if text == "true" || text == "false" {
		v = structpb.NewBoolValue(text == "true")
	}
	for i, key := range keys {
		key = strings.ReplaceAll(key, "\x00", ".")
		if i == len(keys)-1 {
			values[key] = v
			return
		}
		if values[key].GetStructValue() == nil {
			values[key] = object.Object{}.Value()
		}
		values = values.Object(key)
	}
}

// isSwitchedOff says whether a field is in a part of the values that has enabled: false.
func isSwitchedOff(f *object.Field) bool {
	for ; f != nil; f = f.Parent {
		if enabled, ok := f.Map["enabled"].GetKind().(*structpb.Value_BoolValue); ok && !enabled.BoolValue {
			return true
		}
	}
	return false
}
