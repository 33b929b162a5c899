package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

// controllers finds the orders that other controllers keep with finalizers of
// their own. A Usage in the opposite direction would deadlock.
func controllers(s *scene) {
	for t := range s.each() {
		if t.form != bare {
			continue
		}
		if kinds.IsObject(t.GroupKind) || kinds.IsTerraform(t.GroupKind) {
			for _, f := range t.fields {
				if f.Map != nil && (f.Key == "dependsOn" || f.Key == "patchesFrom") {
					s.addAll(t, slices.DeleteFunc(s.typed(t, f.Map), isWrapped), f)
				}
			}
		}
		for _, part := range slices.DeleteFunc(s.partsOf(t), isWrapped) {
			s.add(part.resource, t.resource, "deleted by Cluster API")
		}
		for _, owner := range s.clusterOfWorkers(t) {
			if !isWrapped(owner) {
				s.add(t.resource, owner.resource, "deleted by Cluster API")
			}
		}
		s.orderParts(t)
	}
}

// A Usage of a wrapper does not stop a controller from deleting what is inside.
func isWrapped(t *thing) bool { return t.form != bare }

// partsOf returns what a Cluster API object deletes through its references, in the order in which it does.
func (s *scene) partsOf(t *thing) []*thing {
	var parts []*thing
	for _, key := range kinds.PartFields(t.GroupKind) {
		for _, f := range t.writtenFields() {
			if f.Key == key && f.Map != nil {
				parts = append(parts, s.typed(t, f.Map)...)
			}
		}
	}
	return parts
}

// clusterOfWorkers returns the Cluster API Cluster whose nodes a thing runs.
func (s *scene) clusterOfWorkers(t *thing) []*thing {
	if !kinds.IsClusterAPIWorkers(t.GroupKind) {
		return nil
	}
	return s.named(t, t.Namespace, t.written.String("spec", "clusterName"), func(c *thing) bool { return kinds.IsClusterAPICluster(c.GroupKind) })
}

// orderParts puts a Cluster's parts in Cluster API's own order: workers, control plane, infrastructure.
func (s *scene) orderParts(t *thing) {
	const why = "Cluster API's order"
	if kinds.IsClusterAPICluster(t.GroupKind) {
		if parts := slices.DeleteFunc(s.partsOf(t), isWrapped); len(parts) == 2 {
			s.add(parts[0].resource, parts[1].resource, why)
		}
	}
	for _, c := range s.clusterOfWorkers(t) {
		for _, part := range slices.DeleteFunc(s.partsOf(c), isWrapped) {
			s.add(t.resource, part.resource, why)
		}
	}
}
