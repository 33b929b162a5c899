package config

import (
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
)

func TestFormatRule(t *testing.T) {
	r := Uses("app", "db", "cache.0")
	r.Ignores = Ignores("app", "Secret/x").Ignores
	if got, want := FormatRule(r), `{resource: app, uses: [db, "cache\\.0"], ignores: [Secret/x]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPastedRuleMatchesOnlyItsNames(t *testing.T) {
	for _, name := range []string{"no", "Null", "007", "a.b", "a, b]}", "a: b #c", "é\n\x1b[2J", `"'\`, "*x"} {
		want := Uses(name, name)
		var got v1beta1.Rule
		if err := yaml.UnmarshalStrict([]byte(FormatRule(want)), &got); err != nil {
			t.Fatalf("%q: %v", name, err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: -want, +got:\n%s", name, diff)
		}
		if literal, whole := regexp.MustCompile(got.Resource).LiteralPrefix(); literal != name || !whole {
			t.Errorf("%q matches more than %q", got.Resource, name)
		}
	}
}
