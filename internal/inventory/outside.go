package inventory

import (
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

// A Lead points at something that a resource needs, and that may lie outside the XR.
type Lead struct {
	// ProviderConfigs are what a providerConfigRef may mean, likeliest first.
	ProviderConfigs []object.ID
	// Secret is one that nothing in the XR produces. The lead is to its owner.
	Secret object.ID
}

// Follow returns the resource that each lead ends at, or nil, and adds it to the inventory.
func (inv *Loader) Follow(leads []Lead) []*Resource {
	found := make([]*Resource, len(leads))
	for i, l := range leads {
		if l.Secret.Name != "" {
			found[i] = inv.findSecretOwner(l.Secret.Namespace, l.Secret.Name)
		} else {
			found[i] = inv.findOutside(l.ProviderConfigs)
		}
	}
	return found
}

// findOutside returns the first of these resources that another XR composes and
// orders with this function, or nil. It looks for that XR's Usages and not for
// the resource, since Crossplane wakes this XR whenever what it fetched changes.
func (inv *Loader) findOutside(candidates []object.ID) *Resource {
	if !inv.config.Enabled(v1beta1.FeatureOutside) {
		return nil
	}
	for _, id := range candidates {
		for _, u := range inv.fetchUsages(usage.LabelBy, id, inv.Platform.V2) {
			if by := u.User(); u.Ours && by.ID == id && by.Complete() && u.Body.Label(usage.LabelNested) == "" && !inv.controls(u.Body) {
				return inv.addOutside(&Resource{Ref: by})
			}
		}
	}
	return nil
}

// findSecretOwner returns the controller of a Secret, or nil, where the input asks for that.
func (inv *Loader) findSecretOwner(namespace, name string) *Resource {
	if !inv.config.FollowSecrets || !inv.config.Enabled(v1beta1.FeatureOutside) || namespace == "" {
		return nil
	}
	secret := inv.fetchOne(object.NewRef("v1", "Secret", namespace, name))
	ref := secret.Controller().Referent(namespace)
	if !ref.Complete() {
		return nil
	}
	if !inv.mayRead(ref, secret) {
		return inv.findOutside([]object.ID{ref.ID, ref.In("")})
	}
	// An owner reference does not say whether the owner is namespaced.
	owner := inv.fetchOne(ref)
	if owner == nil || inv.containsXR(owner) {
		return nil
	}
	return inv.addOutside(&Resource{Ref: owner.Ref(), Evicted: evicted(owner)})
}

// mayRead says whether Crossplane is sure to have rights on a Secret's owner.
// Without them a fetch fails every reconcile, and a Usage can never be deleted.
func (inv *Loader) mayRead(owner object.Ref, secret object.Object) bool {
	return strings.HasPrefix(secret.String("type"), "connection.crossplane.io/") ||
		strings.HasSuffix(owner.Group, ".crossplane.io") || strings.HasSuffix(owner.Group, ".upbound.io") ||
		inv.servedKinds()[servedKind{owner.APIVersion, owner.Kind}]
}

func (inv *Loader) addOutside(r *Resource) *Resource {
	if known := inv.byID[r.ID]; known != nil {
		return known
	}
	r.Place, r.Key = Outside, r.Kind+"/"+r.Name
	return inv.add(r)
}

func (inv *Loader) controls(body object.Object) bool {
	return body.Controller().Referent(inv.XR.Namespace).ID == inv.XR
}

// containsXR says whether the XR may have to wait for this object's deletion:
// it is the XR, its claim, or an XR under the same root.
func (inv *Loader) containsXR(body object.Object) bool {
	ref := body.Ref()
	isClaim := ref.Name == inv.xr.Label(object.LabelClaimName) && ref.Namespace == inv.xr.Label(object.LabelClaimNamespace) && body.Get("spec", "resourceRef") != nil
	sameRoot := len(body.Composes()) > 0 && body.Label(object.LabelComposite) == inv.xr.Label(object.LabelComposite)
	return ref.ID == inv.XR || isClaim || sameRoot
}
