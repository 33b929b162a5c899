package evidence

import (
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// makers presumes who makes an object that is not composed: a chart, or an operator for one of its resources.
type makers struct {
	ix     *index.Index
	charts grouped[string, *index.Subject]
}

func newMakers(ix *index.Index) *makers {
	m := &makers{ix: ix}
	for _, c := range ix.Charts {
		if !c.Holder.Is(catalog.Addon | catalog.ProviderPackage) {
			m.charts.add(c.Namespace, c)
		}
	}
	return m
}

// ofSecret returns the likely maker of a Secret, or nil.
func (m *makers) ofSecret(rd read) *index.Subject {
	s := rd.reader
	// A chart's own inputs are made before it, and a workload's may come from anywhere.
	isInput := s.Form != index.Bare || s.BuiltIn || (s.Wrapper && !rd.field.Under(isObjectReference))
	if rd.kind != catalog.Secret || (isInput && s.Form != index.Relay && !rd.isLogin()) {
		return nil
	}
	if s.Form == index.Relay || s.Wrapper || rd.isLogin() {
		if maker := m.resourceOf(s, rd.Name); maker != nil {
			return maker
		}
	}
	return m.chartOf(s, rd.Name)
}

// resourceOf returns the custom resource that a Secret belongs to: its owner
// where the Secret is observed, or else the one that it is named after, as
// edge-kubeconfig is after the cluster edge.
func (m *makers) resourceOf(reader *index.Subject, secret index.Name) *index.Subject {
	if reader.Form == index.Relay {
		for owner := range reader.Reported().Objects("metadata", "ownerReferences") {
			if found := m.ix.Named(reader, secret.Namespace, owner.String("name"), func(c *index.Subject) bool { return c.Kind == owner.String("kind") }); len(found) == 1 {
				return found[0]
			}
		}
	}
	return m.namesake(reader, secret)
}

// namesake returns the custom resource that an object is named after.
func (m *makers) namesake(user *index.Subject, made index.Name) *index.Subject {
	isCustom := func(c *index.Subject) bool {
		return !c.BuiltIn && !c.Managed && !c.Is(catalog.Plain) && !catalog.IsProviderConfig(c.GroupKind) && c.Known.Installs == nil && len(c.Resource.Children) == 0
	}
	for name := made.Name + "-"; strings.Contains(name, "-"); {
		name = name[:strings.LastIndexByte(name, '-')]
		found := m.ix.Named(user, made.Namespace, name, isCustom)
		if servers := index.Where(found, func(c *index.Subject) bool { return c.Is(catalog.Server) }); len(servers) > 0 {
			found = servers
		}
		if len(found) == 1 {
			return found[0]
		}
	}
	return nil
}

// chartOf returns the one chart in an object's namespace, or the one whose release its name contains.
func (m *makers) chartOf(user *index.Subject, made index.Name) *index.Subject {
	var best index.Best[*index.Subject]
	for _, c := range m.charts.lists[made.Namespace] {
		score := index.Nearness(user.Cluster, made.Namespace, c.Cluster, c.Namespace)
		if score > 0 && c.Resource != user.Resource {
			best.Offer(c, score+10*likeness(c, made.Name))
		}
	}
	if found := index.PreferStaying(user, best.Items); len(found) == 1 {
		return found[0]
	}
	return nil
}

// ofService returns a Service, or its likely maker.
func (m *makers) ofService(user *index.Subject, name index.Name) subjects {
	if found := m.ix.Named(user, name.Namespace, name.Name, func(c *index.Subject) bool { return c.IsCore("Service") }); len(found) > 0 {
		return found
	}
	maker := m.namesake(user, name)
	if maker == nil {
		maker = m.chartOf(user, name)
	}
	// In a namespace that many share, or in the user's own, only the name can tell.
	if maker == nil || (maker.Form == index.Chart && (isSharedNamespace(name.Namespace) || name.Namespace == user.Namespace) && likeness(maker, name.Name) == 0) {
		return nil
	}
	return maker.Alone()
}

// likeness returns how much of an object's name is a chart's, or its release's.
func likeness(chart *index.Subject, name string) int {
	for _, own := range [...]string{chart.Install.Release, chart.Install.Name} {
		if own != "" && strings.Contains(name, own) {
			return len(own)
		}
	}
	return 0
}

// isObjectReference says whether a key holds one of an Object's references.
func isObjectReference(key string) bool { return key == "dependsOn" || key == "patchesFrom" }

// ofReference returns the chart that makes what an Object depends on, or nil.
func (m *makers) ofReference(user *index.Subject, ref object.Object) *index.Subject {
	if ref.String("kind") == "" || ref.String("kind") == catalog.Secret || ref.String("namespace") == "" || catalog.IsObject(ref.Referent("").GroupKind) {
		return nil
	}
	return m.chartOf(user, index.Name{Namespace: ref.String("namespace"), Name: ref.String("name")})
}
