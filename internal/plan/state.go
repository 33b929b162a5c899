package plan

import (
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A State is where a Usage is in its life. docs/architecture.md has the transitions.
type State string

// States of a Usage that an edge wants, but that is not composed.
const (
	// Unnamed Usages wait for the name of one end.
	Unnamed State = "Unnamed"
	// Unserved Usages have a namespaced end, for which Crossplane v1 has no API.
	Unserved State = "Unserved"
	// Unplaced Usages wait for their namespace. Crossplane gives up at the first apply that
	// fails, so each would make it less likely ever to come to the Namespace itself.
	Unplaced State = "Unplaced"
	// Deferred Usages wait for an old one to get out of their way.
	Deferred State = "Deferred"
	// NoRoom is for a new Usage that would make requests or responses too large.
	NoRoom State = "NoRoom"
)

// States of a Usage that is composed for an edge.
const (
	// Pending Usages do not refuse deletes yet, or have stopped.
	Pending State = "Pending"
	// InEffect Usages do.
	InEffect State = "InEffect"
)

// States of an observed Usage that nothing wants. Each but the last is a reason to keep it.
const (
	// KeptAsRecord is for the only trace of an order that still matters, such as that of a user which is being deleted.
	KeptAsRecord State = "KeptAsRecord"
	// KeptUntilReplaced is make before break: new Usages are not in effect yet.
	KeptUntilReplaced State = "KeptUntilReplaced"
	// KeptForLackOfRoom is for an order that only Usages in NoRoom would take over.
	KeptForLackOfRoom State = "KeptForLackOfRoom"
	// KeptToStopReplay is for a Usage whose deletion could delete what it protects, until it is observed with replay off.
	KeptToStopReplay State = "KeptToStopReplay"
	// KeptToLabel is for a Usage that could not be fetched once dropped, though it would block until it is gone.
	KeptToLabel State = "KeptToLabel"
	// Retired Usages go now.
	Retired State = "Retired"
)

// Composed says whether a Usage in this state is desired for an edge.
func (s State) Composed() bool { return s == Pending || s == InEffect }

// Kept says whether a Usage in this state is desired, though nothing wants it.
func (s State) Kept() bool {
	return s == KeptAsRecord || s == KeptUntilReplaced || s == KeptForLackOfRoom || s == KeptToStopReplay || s == KeptToLabel
}

// Obsolete says whether a Usage in this state is on its way out.
func (s State) Obsolete() bool { return s == Retired || s.Kept() }

// A Usage is one that is wanted, observed, or both.
type Usage struct {
	State State
	// Key is the composition resource name, where there is one yet.
	Key string
	// Edge is nil for an obsolete Usage, and Observed for a new one.
	Edge     *evidence.Edge
	Observed *inventory.Usage
	// Body is what to desire, in the states that are Composed or Kept.
	Body object.Object
	// Size is at least the bytes of Body.
	Size int
	// Foreground is set in NoRoom where a finalizer keeps the order of a background delete.
	Foreground bool
}
