package evidence

import (
	"slices"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
)

// controllers finds the orders that other controllers keep with finalizers of
// their own. A Usage in the opposite direction would deadlock. Only what is
// written counts: a fatal result over an observed field would keep it from ever changing.
func controllers(s *scene) {
	for t := range s.each() {
		if isWrapped(t) {
			continue
		}
		// A ProviderConfig does not go while anything uses it.
		if t.managed {
			if config := s.findConfig(t, t.configs[0]); config != nil && !isWrapped(config) {
				s.add(t.resource, config.resource, "a ProviderConfig's finalizer")
			}
		}
		if !kinds.IsObject(t.GroupKind) && !kinds.IsTerraform(t.GroupKind) {
			continue
		}
		for _, f := range t.writtenFields() {
			if f.Map != nil && (f.Key == "dependsOn" || f.Key == "patchesFrom") {
				s.addAll(t, slices.DeleteFunc(s.typed(t, f.Map), isWrapped), f)
			}
		}
	}
	for _, step := range s.teardown {
		if !isWrapped(step.first) && !isWrapped(step.then) {
			s.add(step.first.resource, step.then.resource, clusterAPIProof)
		}
	}
}

// A Usage of a wrapper does not stop a controller from deleting what is inside.
func isWrapped(t *thing) bool { return t.form != bare }
