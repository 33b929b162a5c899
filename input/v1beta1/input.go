// Package v1beta1 is the function's optional input.
// +kubebuilder:object:generate=true
// +groupName=deletionorder.fn.crossplane.io
// +versionName=v1beta1
package v1beta1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The input's type, and the prefix of the function's labels and annotations.
const (
	Group      = "deletionorder.fn.crossplane.io"
	APIVersion = Group + "/v1beta1"
	Kind       = "Input"
)

// Annotations that users write. Lists are comma-separated.
const (
	// AnnotationUses, on a composed resource, lists what it uses.
	AnnotationUses = Group + "/uses"
	// AnnotationIgnores, on a composed resource, lists what it does not use.
	AnnotationIgnores = Group + "/ignores"
	// AnnotationMode, on an XR or its claim, overrides the input's mode.
	AnnotationMode = Group + "/mode"
	// AnnotationRelease, on an XR or its claim, lists resources to stop protecting.
	AnnotationRelease = Group + "/release"
)

// ConditionType is the one condition that the function sets, on an XR and its claim.
const ConditionType = "DeletionOrdered"

// A Mode says whether the order is enforced.
// +kubebuilder:validation:Enum=Enforce;Report
type Mode string

// Modes.
const (
	ModeEnforce Mode = "Enforce"
	ModeReport  Mode = "Report"
)

// A UsageAPI is an API group that serves Usages.
// +kubebuilder:validation:Enum=protection.crossplane.io;apiextensions.crossplane.io
type UsageAPI string

// Usage APIs.
const (
	UsageAPIProtection UsageAPI = "protection.crossplane.io"
	UsageAPILegacy     UsageAPI = "apiextensions.crossplane.io"
)

// A Feature is a kind of evidence, or a way of looking beyond the XR.
// +kubebuilder:validation:Enum=Rules;ProviderConfigs;Secrets;References;Manifests;Values;Charts;Endpoints;Nested;Outside
type Feature string

// Features.
const (
	FeatureRules           Feature = "Rules"
	FeatureProviderConfigs Feature = "ProviderConfigs"
	FeatureSecrets         Feature = "Secrets"
	FeatureReferences      Feature = "References"
	FeatureManifests       Feature = "Manifests"
	FeatureValues          Feature = "Values"
	FeatureCharts          Feature = "Charts"
	FeatureEndpoints       Feature = "Endpoints"
	FeatureNested          Feature = "Nested"
	FeatureOutside         Feature = "Outside"
)

// A Rule states or denies an order. Each value is an anchored regular
// expression on composition resource names.
type Rule struct {
	// Resource selects the resources that the rule is about.
	// +kubebuilder:validation:MinLength=1
	Resource string `json:"resource"`

	// Uses selects what must outlive them.
	// +optional
	Uses []string `json:"uses,omitempty"`

	// Ignores selects what they do not use, whatever their fields suggest.
	// +optional
	Ignores []string `json:"ignores,omitempty"`
}

// Input configures function-deletion-order. Every field is optional.
// +kubebuilder:object:root=true
// +kubebuilder:storageversion
// +kubebuilder:resource:categories=crossplane
type Input struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Mode is Enforce, the default, or Report, which says what it would do and
	// retires the Usages that it has.
	// +optional
	Mode Mode `json:"mode,omitempty"`

	// ReplayDeletion speeds up teardown, at the risk that Crossplane carries out
	// a delete that it refused long ago. It is off by default.
	// +optional
	ReplayDeletion bool `json:"replayDeletion,omitempty"`

	// RequestLimit is the least that any step of the pipeline can receive.
	// Usages that would take a request past it are refused. The default is 4Mi.
	// +optional
	RequestLimit *resource.Quantity `json:"requestLimit,omitempty"`

	// UsageAPI is the API group of Usages between cluster-scoped resources.
	// By default it is chosen from the request.
	// +optional
	UsageAPI UsageAPI `json:"usageAPI,omitempty"`

	// FollowSecrets also protects the owner of a ProviderConfig's Secret where
	// that owner is outside the XR. It makes Crossplane read and watch Secrets.
	// +optional
	FollowSecrets bool `json:"followSecrets,omitempty"`

	// Disable switches off kinds of evidence, Nested or Outside.
	// +optional
	Disable []Feature `json:"disable,omitempty"`

	// Rules add and remove edges.
	// +optional
	Rules []Rule `json:"rules,omitempty"`
}
