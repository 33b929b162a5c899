package index

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Producers finds the subjects that are, or that make, each Secret and ConfigMap.
type Producers struct{ secrets, configMaps directory }

// Producers lists what produces each Secret and ConfigMap.
func (ix *Index) Producers() *Producers {
	p := &Producers{}
	for _, s := range ix.Subjects {
		switch {
		case s.IsCore(catalog.ConfigMap):
			p.configMaps.add(s.Name, s.Namespace, s)
		case s.IsCore(catalog.Secret):
			p.secrets.add(s.Name, s.Namespace, s)
		case s.Form == Chart:
			p.addChart(s)
		default:
			p.addWritten(s, s.Known.Writes, s.Desired, s.Observed)
		}
	}
	return p
}

func (p *Producers) addChart(s *Subject) {
	for _, e := range s.Install.Entries {
		p.addWritten(s, e.Writes, object.Object{"release": structpb.NewStringValue(s.Install.Release)})
		for _, values := range s.Install.Values {
			p.addWritten(s, e.Writes, object.Object{"values": values.Value()})
		}
	}
}

func (p *Producers) addWritten(s *Subject, writes []catalog.Name, bodies ...object.Object) {
	for i := range writes {
		for _, body := range bodies {
			for _, m := range writes[i].In(s.ID, body) {
				// A namespaced managed resource cannot write outside its own namespace.
				if catalog.IsNamespacedGroup(s.Group) && !s.Is(catalog.Placeholders) {
					m.Namespace = cmp.Or(s.Namespace, m.Namespace)
				}
				p.secrets.add(m.Name, m.Namespace, s)
			}
		}
	}
}

// Of returns the producers of a Secret or a ConfigMap that a subject reads.
func (p *Producers) Of(reader *Subject, kind string, name Name) []*Subject {
	d := &p.secrets
	if kind == catalog.ConfigMap {
		d = &p.configMaps
	}
	anyone := func(*Subject) bool { return true }
	found := d.nearest(reader.Cluster, name.Namespace, name.Name, anyone)
	// Many providers ignore the namespace that a namespaced ProviderConfig writes.
	if reader.Namespace != "" && reader.Namespace != name.Namespace && catalog.IsProviderConfig(reader.GroupKind) && !reader.Is(catalog.OwnSecretNamespace) {
		found = append(found, d.nearest(reader.Cluster, reader.Namespace, name.Name, anyone)...)
	}
	// A field that names the reader's own output is no read, unless the Secret is made first.
	if slices.Contains(found, reader) {
		return slices.DeleteFunc(found, func(s *Subject) bool { return s != reader && !catalog.IsData(s.GroupKind) })
	}
	return PreferStaying(reader, found)
}
