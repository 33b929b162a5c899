package config

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

// Uses returns the rule that one resource uses others. Each name matches only itself.
func Uses(resource string, used ...string) v1beta1.Rule {
	return v1beta1.Rule{Resource: regexp.QuoteMeta(resource), Uses: mapped(used, regexp.QuoteMeta)}
}

// Ignores returns the rule that one resource does not use others. Each name matches only itself.
func Ignores(resource string, ignored ...string) v1beta1.Rule {
	return v1beta1.Rule{Resource: regexp.QuoteMeta(resource), Ignores: mapped(ignored, regexp.QuoteMeta)}
}

// FormatRule returns a rule as one line of ASCII YAML, to paste into the input's rules.
func FormatRule(r v1beta1.Rule) string {
	fields := []string{"resource: " + scalar(r.Resource)}
	if len(r.Uses) > 0 {
		fields = append(fields, "uses: ["+strings.Join(mapped(r.Uses, scalar), ", ")+"]")
	}
	if len(r.Ignores) > 0 {
		fields = append(fields, "ignores: ["+strings.Join(mapped(r.Ignores, scalar), ", ")+"]")
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

var (
	plainScalar = regexp.MustCompile(`^[A-Za-z][\w/-]*$`)
	// Kubernetes' YAML reads these words as booleans or null.
	keyword = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|true|false|null)$`)
)

func scalar(s string) string {
	if plainScalar.MatchString(s) && !keyword.MatchString(s) {
		return s
	}
	return strconv.QuoteToASCII(s)
}

func mapped(items []string, f func(string) string) []string {
	var out []string
	for _, item := range items {
		out = append(out, f(item))
	}
	return out
}
