package behaviour

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

func things(keys ...string) resources {
	out := resources{}
	for i, key := range keys {
		out[key] = res(fmt.Sprint("example.org Thing t", i), "")
	}
	return out
}

func TestRules(t *testing.T) {
	base := chain()
	deep := any("x")
	for range 200 {
		deep = map[string]any{"a": deep}
	}
	bySelector := handWritten(base["app"], base["config"]).Without("spec", "of", "resourceRef").With(true, "spec", "of", "resourceSelector", "matchControllerRef")
	runSteady(t, map[string]steadyCase{
		"Anchored":        {resources: things("app-1", "my-app-2", "mesh", "mesh-2"), input: `{rules: [{resource: "app-.*|x", uses: [mesh]}]}`, want: "app-1 -> mesh"},
		"NeverItself":     {resources: things("a", "b"), input: `{rules: [{resource: ".*", uses: [b]}]}`, want: "a -> b"},
		"AnyNameAsItIs":   {resources: things("a[", "b+c"), input: `{rules: [{resource: "a[", uses: ["b+c"]}]}`, want: "a[ -> b+c"},
		"DotsInAName":     {resources: things("x", "a.b", "a-b"), input: `{rules: [{resource: x, uses: [a.b]}]}`, want: "x -> a.b"},
		"AnnotationsList": {resources: with(things("x", "a", "b"), resources{"x": annotated(things("x")["x"], prefix+"uses", " a, b,")}), want: "x -> a b"},
		"Typo":            {resources: things("a", "b"), input: `{rules: [{resource: a, uses: [bb]}]}`, condition: []string{"Nothing matches bb in rules[0]"}},
		"StatedBeatsFirm": {resources: base, input: `{rules: [{resource: cluster, uses: [config]}]}`, want: "app cluster -> config", condition: []string{"Dropped to break a cycle: config -> cluster"}},
		"Disable":         {resources: base, input: `{disable: [Secrets, Endpoints, Rules], rules: [{resource: app, uses: [cluster]}]}`, want: "app -> config"},
		"DeepFieldsAreSkipped": {
			resources: with(base, resources{"x": app("c", "x").With(deep, "spec", "forProvider", "manifest", "spec")}),
			want:      "app x -> config -> cluster", condition: []string{"Unprotected: ", "x has fields nested deeper than the limit of 128"},
		},
		"IgnoresCutsWhatBuildsOnIt": {
			resources: with(base, resources{"nodes": nodes("c")}), input: `{rules: [{resource: config, ignores: [cluster]}]}`, want: "app -> config; nodes -> cluster",
		},
		"OwnUsageIsNotRepeated":   {resources: with(base, resources{"own": handWritten(base["app"], base["config"])}), want: "app -> config -> cluster"},
		"OwnUsageBySelectorIsNot": {resources: with(base, resources{"own": bySelector}), want: "app -> ProviderConfig/; config -> cluster"},
		"OwnUsageIsNotContradicted": {
			resources: with(base, resources{"own": handWritten(base["cluster"], base["config"])}), input: "{disable: [Rules]}",
			want: "app cluster -> config", condition: []string{"config -> cluster"},
		},
	})
}

func TestBadInputIsFatalAndNamesTheCause(t *testing.T) {
	dependent := app("c", "b").With([]any{map[string]any{"dependsOn": map[string]any{"name": "web"}}}, "spec", "references")
	many := resources{}
	for i := range 501 {
		many[fmt.Sprint("r", i)] = res("example.org Thing", "")
	}
	cases := map[string]struct {
		input string
		more  resources
		xr    obj
		want  string
	}{
		"UnknownField":           {input: `{replayDeletions: true}`, want: `unknown field "replayDeletions"`},
		"UnknownNestedField":     {input: `{rules: [{resource: a, use: [b]}]}`, want: `unknown field "rules[0].use"`},
		"WrongType":              {input: `{replayDeletion: "yes please"}`, want: "replayDeletion"},
		"Mode":                   {input: `{mode: report}`, want: `mode is "report", but must be one of [Enforce Report]`},
		"ModeAnnotation":         {xr: annotated(harness.XR(""), prefix+"mode", "Off"), want: `mode is "Off"`},
		"Disable":                {input: `{disable: [Value]}`, want: `disable is "Value"`},
		"UsageAPI":               {input: `{usageAPI: v2}`, want: `usageAPI is "v2"`},
		"Kind":                   {input: `{kind: Resources}`, want: `kind is "Resources"`},
		"RequestLimit":           {input: `{requestLimit: lots}`, want: "requestLimit must be a size"},
		"ZeroRequestLimit":       {input: `{requestLimit: 0}`, want: "requestLimit must be more"},
		"EmptyRule":              {input: `{rules: [{resource: app}]}`, want: "rules[0] needs"},
		"Expression":             {input: `{rules: [{resource: app, uses: [config]}, {resource: app, uses: ["("]}]}`, want: "rules[1]: bad expression ("},
		"EscapingExpression":     {input: `{rules: [{resource: app, uses: ["a)|(b"]}]}`, want: "bad expression"},
		"AnnotatedExpression":    {more: resources{"x": annotated(app("c", "x"), prefix+"uses", "*")}, want: "annotation on x: bad expression *"},
		"StatedCycle":            {input: `{rules: [{resource: app, uses: [config]}, {resource: config, uses: [cluster]}, {resource: cluster, uses: [app]}]}`, want: "config -> cluster -> app -> config"},
		"AgainstAFinalizer":      {more: resources{"b": dependent}, input: `{rules: [{resource: b, ignores: [app]}, {resource: app, uses: [b]}]}`, want: "app -> b -> app"},
		"AgainstAProviderConfig": {input: `{rules: [{resource: config, uses: [app]}]}`, want: "config -> app -> config (from rules[0]; a ProviderConfig's finalizer)"},
		"LongExpression":         {input: `{rules: [{resource: ` + strings.Repeat("a", 513) + `, uses: [b]}]}`, want: "limit of 512 bytes"},
		"CostlyExpressions":      {input: `{rules: [{resource: app, uses: ["(.?){1000}", "(x?){1000}", "(y?){1000}"]}]}`, want: "limit of 10000 instructions"},
		"ManyRules":              {input: `{rules: [` + strings.Repeat("{resource: a, uses: [b]},", 1001) + `]}`, want: "limit of 1000"},
		"ManyEdges":              {more: many, input: `{rules: [{resource: ".*", uses: [".*"]}]}`, want: "limit of 200000 edges"},
		"LargeResponse":          {more: resources{"x": res("core ConfigMap a/x", "").With(strings.Repeat("x", 4<<20), "data", "x")}, input: `{requestLimit: 16Mi}`, want: "Crossplane's limit is 4194304"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := harness.Case{XR: harness.XR(""), Desired: with(chain(), tc.more), Input: yaml(tc.input)}
			if tc.xr != nil {
				c.XR = tc.xr
			}
			_, err := c.Reconcile(t.Context())
			wantText(t, fmt.Sprint(err), tc.want)
		})
	}
}

func TestTooManyResourcesAreRefused(t *testing.T) {
	c := harness.Case{XR: harness.XR(""), Desired: resources{}}
	for i := range 20001 {
		c.Desired[strconv.Itoa(i)] = obj{"apiVersion": "v1", "kind": "Thing"}
	}
	_, err := c.Reconcile(t.Context())
	wantText(t, fmt.Sprint(err), "limit of 20000 resources")
}

func TestAnXRPastItsRequestLimitCanStillShrink(t *testing.T) {
	c := live(chain())
	settle(t, &c)
	c.Input = yaml("{requestLimit: 1Ki}")
	delete(c.Desired, "app")
	wantKept(t, reconcile(t, c), "cluster config")
}

func TestAFieldCanBeReplacedByItsOppositeInOneChange(t *testing.T) {
	base := resources{"a": app("c", "a").With("a", "metadata", "name"), "b": app("c", "b")}
	c := steady(t, with(base, resources{"b": base["b"].With([]any{map[string]any{"dependsOn": map[string]any{"name": "a"}}}, "spec", "references")}))
	c.Desired, c.Input = base, yaml("{rules: [{resource: a, uses: [b]}]}")
	wantEdges(t, c, settle(t, &c), "a -> b")
}
