// Package report is what explain has to say, before it is given a format. The
// types are also the JSON output, which docs/explain.md documents.
package report

import (
	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/evidence"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Report covers the whole input.
type Report struct {
	// Blockers are what deletions in progress are waiting for, the worst first.
	Blockers []Blocker `json:"blockers,omitempty"`
	XRs      []XR      `json:"xrs"`
	// Live is set where it was read from a cluster.
	Live bool `json:"live,omitempty"`
	// Focus is the key of the one resource that the report is about, if it is about one.
	Focus string `json:"focus,omitempty"`
}

// A Ref names an object. Key is its composition resource name.
type Ref struct {
	Key        string `json:"key,omitempty"`
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind,omitempty"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name,omitempty"`
}

// NewRef returns a Ref.
func NewRef(key string, ref object.Ref) Ref {
	return Ref{Key: key, APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name}
}

// ID returns the object's identity.
func (r Ref) ID() object.ID { return object.NewRef(r.APIVersion, r.Kind, r.Namespace, r.Name).ID }

// An XR is the order of one XR's resources.
type XR struct {
	Ref

	State XRState `json:"state"`
	// Composition is a name, where the input tells it.
	Composition string `json:"composition,omitempty"`
	// Error is why the function would fail on this XR, which then has no order.
	Error string `json:"error,omitempty"`
	// Resources are sorted by wave, and Edges by their ends.
	Resources   []Resource `json:"resources,omitempty"`
	Edges       []Edge     `json:"edges,omitempty"`
	Unprotected []Problem  `json:"unprotected,omitempty"`
	// Beyond has the function's Usages in the XR that have an end outside the input.
	Beyond []Usage  `json:"usagesBeyond,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// An XRState says what the input shows of an XR itself.
type XRState string

// States of an XR.
const (
	XRPresent  XRState = "Present"
	XRDeleting XRState = "Deleting"
	XRGone     XRState = "Gone"
	XRUnseen   XRState = "NotInInput"
)

// A Resource is one step of the order.
type Resource struct {
	Ref

	// Wave counts from 1. A resource waits only for resources of earlier waves.
	Wave int `json:"wave"`
	// Within is the key of the composed XR that contains a nested resource.
	Within string `json:"within,omitempty"`
	// Outside resources belong to another XR, and are not deleted with this one.
	Outside bool `json:"outside,omitempty"`
	// Deleting is set once its deletion has started, and Dropped once its XR has let go of it.
	Deleting bool `json:"deleting,omitempty"`
	Dropped  bool `json:"dropped,omitempty"`

	Fate      catalog.Outcome `json:"fate,omitempty"`
	FateField string          `json:"fateField,omitempty"`
	// External is the thing whose fate that is, where its name is known.
	External *Ref `json:"external,omitempty"`
	// MayGoWith has the keys of destroyed resources that an orphaned one uses, and may be inside.
	MayGoWith []string `json:"mayGoWith,omitempty"`
	// GoesWith has the Secrets and ConfigMaps that are deleted with it.
	GoesWith []Ref `json:"goesWith,omitempty"`
	// OtherUsages refuse its deletion too, and are none of this XR's edges.
	OtherUsages []Usage `json:"otherUsages,omitempty"`
}

// Protected is the fate of what has deletion protection on. It is not destroyed, and the teardown stops at it.
const Protected catalog.Outcome = "Protected"

// A Usage is a Usage in the input. One with no user protects until it is deleted.
type Usage struct {
	Ref

	By *Ref `json:"by,omitempty"`
	// Of is set where the Usage is not listed under the resource that it protects.
	Of *Ref `json:"of,omitempty"`
}

// An Edge says that By must be gone before Of's deletion starts. Both are keys.
type Edge struct {
	By       string          `json:"by"`
	Of       string          `json:"of"`
	Evidence v1beta1.Feature `json:"evidence"`
	Strength string          `json:"strength"`
	Field    string          `json:"field"`
	// Need and Why say what By needs Of for. An order that somebody stated has neither.
	Need evidence.Need `json:"need,omitempty"`
	Why  string        `json:"why,omitempty"`
	// Usage names the Usage in the input that enforces the edge.
	Usage string `json:"usage,omitempty"`
}

// A Problem is something that the order does not protect.
type Problem struct {
	Kind ProblemKind `json:"kind,omitempty"`
	// Resource is a key, where the problem is with one resource.
	Resource string   `json:"resource,omitempty"`
	Message  string   `json:"message"`
	Advice   []Advice `json:"advice,omitempty"`
}

// A ProblemKind says where a problem lies.
type ProblemKind string

// Kinds of problem. Function is for all that the function itself finds.
const (
	Function     ProblemKind = "Function"
	StepMissing  ProblemKind = "StepMissing"
	StepNotLast  ProblemKind = "StepNotLast"
	ReportMode   ProblemKind = "ReportMode"
	UnknownInput ProblemKind = "UnknownInput"
	NotInInput   ProblemKind = "NotInInput"
	Unmatched    ProblemKind = "Unmatched"
	Condition    ProblemKind = "Condition"
	Fatal        ProblemKind = "Fatal"
)

// Advice is something to do: a command to run, or a rule to add to the function's input.
type Advice struct {
	Text    string        `json:"text"`
	Command []string      `json:"command,omitempty"`
	Rule    *v1beta1.Rule `json:"rule,omitempty"`
}

// A Blocker is a resource that should be going, and that waits for no other that is.
type Blocker struct {
	Ref

	XR     Ref    `json:"xr,omitzero"`
	Cause  Cause  `json:"cause"`
	Detail string `json:"detail"`
	// Since is when its deletion started.
	Since string `json:"since,omitempty"`
	// LastError is its own controller's.
	LastError string `json:"lastError,omitempty"`
	// Waiting has all that waits for it, the nearest first.
	Waiting []Waiter `json:"waiting,omitempty"`
	// Advice has the safest first.
	Advice []Advice `json:"advice"`
}

// A Cause is why a Blocker is still there.
type Cause string

// Causes.
const (
	CredentialsGone   Cause = "CredentialsGone"
	DeletionProtected Cause = "DeletionProtected"
	Deadlock          Cause = "Deadlock"
	Paused            Cause = "Paused"
	HeldByUsage       Cause = "HeldByUsage"
	HeldByFinalizer   Cause = "HeldByFinalizer"
	HeldByOwner       Cause = "HeldByOwner"
	LeftBehind        Cause = "LeftBehind"
	StillDeleting     Cause = "StillDeleting"
	Free              Cause = "Free"
)

// A Waiter waits for a Blocker, directly or through other Waiters.
type Waiter struct {
	Ref

	For Ref `json:"for"`
	// Usage names what holds it, where that is a Usage in the input.
	Usage string `json:"usage,omitempty"`
}
