package snapshot

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// source returns what the function would be given for an XR, were the XR staying.
// It leaves out the function's own Usages, which are its output.
func (s *Snapshot) source(x *XR, without map[*Item]bool) inventory.Source {
	src := inventory.Source{Platform: inventory.Platform{V2: true}, Fetcher: fetcher{s, x}, Entries: make([]inventory.Entry, 0, len(x.Resources))}

	src.XR = object.Object{"apiVersion": structpb.NewStringValue(x.APIVersion), "kind": structpb.NewStringValue(x.Kind)}
	meta := object.Object{"name": structpb.NewStringValue(x.Name), "namespace": structpb.NewStringValue(x.Namespace)}
	maps.Copy(src.XR, x.Body())
	maps.Copy(meta, x.Body().Object("metadata"))
	delete(meta, "deletionTimestamp")
	src.XR["metadata"] = meta.Value()

	for _, it := range slices.Concat(x.Resources, x.Usages) {
		if it.Body.Label(usage.LabelFormat) != "" || without[it] {
			continue
		}
		e := inventory.Entry{Key: it.Key}
		switch {
		case it.Dropped:
		case it.desired != nil:
			e.Desired = it.desired
		default:
			e.Desired = it.Body
		}
		if it.live != nil || it.reported != nil {
			e.Observed, e.ConnectionDetails = it.Body, s.connectionDetails(it)
		}
		src.Entries = append(src.Entries, e)
	}
	return src
}

func (s *Snapshot) connectionDetails(it *Item) map[string][]byte {
	ref := it.Body.Object("spec", "writeConnectionSecretToRef").Referent(it.Namespace)
	if secret := s.Find(object.NewRef("v1", catalog.Secret, ref.Namespace, ref.Name).ID); secret != nil {
		return secretData(secret.Body)
	}
	return nil
}
