// Package config turns the function's input and the XR's annotations into
// checked settings.
package config

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/json"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// DefaultRequestLimit is what a function receives unless it is told otherwise.
const DefaultRequestLimit = 4 << 20

// MaxRules is the most rules that an input may have.
const MaxRules = 1000

// Config is what the user has asked for.
type Config struct {
	Report        bool
	Replay        bool
	FollowSecrets bool
	RequestLimit  int
	UsageAPI      v1beta1.UsageAPI
	Rules         []v1beta1.Rule
	// Release has the composition resource names that are not to be protected, sorted.
	Release []string

	disabled []v1beta1.Feature
}

// Enabled says whether a feature is on.
func (c Config) Enabled(f v1beta1.Feature) bool { return !slices.Contains(c.disabled, f) }

// Released says whether the user has given up the protection of a resource.
func (c Config) Released(key string) bool {
	_, found := slices.BinarySearch(c.Release, key)
	return found
}

// Read checks an input, which may be nil, and applies the XR's annotations to it.
func Read(input, xr object.Object) (Config, error) {
	in, err := decode(input)
	if err != nil {
		return Config{}, errors.Wrap(err, "invalid input")
	}
	mode := v1beta1.Mode(strings.TrimSpace(xr.Annotation(v1beta1.AnnotationMode)))
	if err := checkMode("annotation "+v1beta1.AnnotationMode, mode); err != nil {
		return Config{}, err
	}
	c := Config{
		Report:        cmp.Or(mode, in.Mode) == v1beta1.ModeReport,
		Replay:        in.ReplayDeletion,
		FollowSecrets: in.FollowSecrets,
		RequestLimit:  DefaultRequestLimit,
		UsageAPI:      in.UsageAPI,
		Rules:         in.Rules,
		Release:       slices.Sorted(slices.Values(SplitList(xr.Annotation(v1beta1.AnnotationRelease)))),
		disabled:      in.Disable,
	}
	if in.RequestLimit != nil {
		c.RequestLimit = int(in.RequestLimit.Value())
	}
	return c, nil
}

// SplitList returns the items of an annotation's comma-separated value.
func SplitList(value string) []string {
	var items []string
	for item := range strings.SplitSeq(value, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func decode(input object.Object) (*v1beta1.Input, error) {
	in := &v1beta1.Input{}
	if len(input) == 0 {
		return in, nil
	}
	text, err := input.Struct().MarshalJSON()
	if err != nil {
		return nil, err
	}
	unknown, err := json.UnmarshalStrict(text, in)
	if err != nil {
		// A quantity's own error does not name its field.
		if strings.Contains(err.Error(), "quantit") {
			return nil, errors.New("requestLimit must be a size such as 4Mi")
		}
		return nil, err
	}
	if len(unknown) > 0 {
		return nil, unknown[0]
	}
	return in, check(in)
}

func check(in *v1beta1.Input) error {
	if in.RequestLimit != nil && in.RequestLimit.Value() <= 0 {
		return errors.New("requestLimit must be more than zero")
	}
	if len(in.Rules) > MaxRules {
		return errors.Errorf("%d rules are more than the limit of %d: let one expression match several resources", len(in.Rules), MaxRules)
	}
	errs := []error{
		oneOf("apiVersion", in.APIVersion, v1beta1.APIVersion),
		oneOf("kind", in.Kind, v1beta1.Kind),
		checkMode("mode", in.Mode),
		oneOf("usageAPI", in.UsageAPI, v1beta1.UsageAPIProtection, v1beta1.UsageAPILegacy),
	}
	for _, f := range in.Disable {
		errs = append(errs, oneOf("disable", f,
			v1beta1.FeatureRules, v1beta1.FeatureProviderConfigs, v1beta1.FeatureSecrets, v1beta1.FeatureReferences, v1beta1.FeatureManifests,
			v1beta1.FeatureValues, v1beta1.FeatureCharts, v1beta1.FeatureEndpoints, v1beta1.FeatureNested, v1beta1.FeatureOutside))
	}
	for i, r := range in.Rules {
		if r.Resource == "" || len(r.Uses)+len(r.Ignores) == 0 {
			errs = append(errs, errors.Errorf("rules[%d] needs a resource, and uses or ignores", i))
		}
	}
	return cmp.Or(errs...)
}

func checkMode(field string, m v1beta1.Mode) error {
	return oneOf(field, m, v1beta1.ModeEnforce, v1beta1.ModeReport)
}

func oneOf[T ~string](field string, value T, allowed ...T) error {
	if value == "" || slices.Contains(allowed, value) {
		return nil
	}
	return errors.Errorf("%s is %.80q, but must be one of %v", field, value, allowed)
}
