package object

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

const composedManagerPrefix = "apiextensions.crossplane.io/composed"

// AppliedBy returns exactly the fields that an XR last applied to an observed
// object, so that applying the result changes nothing.
func (o Object) AppliedBy(xr ID) (Object, error) {
	managed, err := o.managedFields()
	if err != nil {
		return nil, errUnreadable
	}
	entry, err := managedBy(managed, xr, o.String("apiVersion"))
	if err != nil {
		return nil, err
	}
	var fields ownership
	for _, e := range managed {
		if e.String("subresource") == "status" {
			continue
		}
		set, err := fieldSet(e.Object("fieldsV1"))
		if err != nil {
			return nil, errUnreadable
		}
		if e["fieldsV1"] == entry["fieldsV1"] {
			fields.ours = set
		} else {
			fields.others = append(fields.others, set)
		}
	}
	applied, err := fields.ofMap(o)
	if err != nil {
		return nil, err
	}

	// The type and name are never listed as owned.
	applied["apiVersion"], applied["kind"] = o["apiVersion"], o["kind"]
	meta := Object{}
	maps.Copy(meta, applied.Object("metadata"))
	for _, key := range []string{"name", "namespace"} {
		if v := o.Get("metadata", key); v != nil {
			meta[key] = v
		}
	}
	// It may be gone by the time this is applied. With its UID, that is a conflict and not a new object.
	if o.Terminating() && o.UID() != "" {
		meta["uid"] = o.Get("metadata", "uid")
	}
	// Crossplane adds its own controller reference, and refuses a stale one.
	owners := slices.DeleteFunc(slices.Clone(meta.List("ownerReferences")), func(v *structpb.Value) bool { return Of(v).Bool("controller") })
	delete(meta, "ownerReferences")
	if len(owners) > 0 {
		meta["ownerReferences"] = structpb.NewListValue(&structpb.ListValue{Values: owners})
	}
	applied["metadata"] = meta.Value()
	return applied, nil
}

// managedBy finds the XR's entry in managedFields: the one with the XR's own
// hash, or else the only one that any XR wrote.
func managedBy(managed []Object, xr ID, apiVersion string) (Object, error) {
	manager := fmt.Sprintf("%s/%x", composedManagerPrefix, sha256.Sum256([]byte(xr.Name+xr.Kind+"."+xr.Group)))
	var entries []Object
	for _, e := range managed {
		if e.String("operation") != "Apply" || e.String("subresource") != "" || !strings.HasPrefix(e.String("manager"), composedManagerPrefix) {
			continue
		}
		if e.String("manager") == manager {
			entries = []Object{e}
			break
		}
		entries = append(entries, e)
	}
	if len(entries) != 1 || len(entries[0].Object("fieldsV1")) == 0 {
		return nil, errors.New("metadata.managedFields does not say which fields the XR owns")
	}
	if v := entries[0].String("apiVersion"); v != "" && v != apiVersion {
		return nil, errors.New("metadata.managedFields describes another API version")
	}
	return entries[0], nil
}
