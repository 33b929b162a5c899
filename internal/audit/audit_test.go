package audit

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/load"
	"github.com/functiondeletionorder/function-deletion-order/test/golden"
	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

// brief returns a line for each finding, and then one for each rule.
func brief(r Report) []string {
	var lines []string
	for _, c := range r.Compositions {
		for _, f := range c.Findings {
			lines = append(lines, f.Name+" "+string(f.Verdict))
		}
		for _, rule := range c.Rules {
			lines = append(lines, config.FormatRule(rule))
		}
	}
	return lines
}

// chain has app, which refers to db, which refers to net; and cache, which refers to nothing.
func chain(w *world) *world { return w.part("app", "db").part("db", "net").part("net").part("cache") }

func TestAudit(t *testing.T) {
	type args struct {
		worlds []*world
		// beside is in the input too. before is what --usages names.
		beside string
		before *world
	}
	type want struct {
		lines []string
		code  int
		// says is a phrase of the text.
		says string
	}
	one := func(w *world) []*world { return []*world{w} }
	base := func() *world { return chain(newWorld()) }
	sequence := func(rules string) string {
		return composition(sequencerStep("enableDeletionSequencing: true, rules: "+rules), ourStep(""))
	}
	configured := newWorld().part("app")
	configured.Desired["app"] = configured.Desired["app"].With(configured.nameOf("config"), "spec", "providerConfigRef", "name")
	configured.Desired["config"] = harness.YAML[harness.Object](`{apiVersion: cloud.example.org/v1, kind: ProviderConfig, metadata: {name: %s}}`, configured.nameOf("config"))
	owned := base()
	owned.Case = owned.Applied()
	owners, _, _ := unstructured.NestedSlice(owned.Observed["cache"], "metadata", "ownerReferences")
	owned.Observed["cache"] = owned.Observed["cache"].With(append(owners, map[string]any{
		"apiVersion": "cloud.example.org/v1", "kind": "Part", "name": owned.nameOf("net"), "uid": owned.Observed["net"].View().UID(),
	}), "metadata", "ownerReferences")
	generated := base().usage("app-cache-usage", "app", "cache")
	generated.Desired["app-cache-usage"] = generated.Desired["app-cache-usage"].With("dependency", "spec", "reason").With("part-app-part-cache-0a1b2c-dependency", "metadata", "name")

	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Inferred": {
			reason: "An order holds by a path as well as by an edge.",
			args:   args{worlds: one(base().usage("direct", "app", "db").usage("path", "app", "net"))},
			want:   want{lines: []string{"direct Inferred", "path Inferred"}, says: "about 34 lines can go"},
		},
		"Missing": {
			reason: "An order that no field shows takes a rule, and the rules of one resource are merged.",
			args:   args{worlds: one(base().usage("a", "cache", "db").usage("b", "cache", "app"))},
			want:   want{lines: []string{"a Missing", "b Missing", "{resource: cache, uses: [app, db]}"}, code: 2},
		},
		"NotByAnotherUsage": {
			reason: "Usages that go together cannot vouch for each other.",
			args:   args{worlds: one(base().usage("a", "cache", "db").usage("b", "cache", "net"))},
			want:   want{lines: []string{"a Missing", "b Missing", "{resource: cache, uses: [db, net]}"}, code: 2},
		},
		"Reversed": {
			reason: "The edge that gives way is ignored, or the XR's condition would be false.",
			args:   args{worlds: one(base().usage("u", "db", "app"))},
			want:   want{lines: []string{"u Reversed", "{resource: app, ignores: [db]}", "{resource: db, uses: [app]}"}, code: 2, says: "app would go before db"},
		},
		"AgainstARule": {
			reason: "No rule is printed that would make the function fail.",
			args:   args{worlds: one(base().usage("u", "cache", "net")), beside: composition(ourStep("rules: [{resource: net, uses: [cache]}]"))},
			want:   want{lines: []string{"u Reversed"}, code: 2, says: "No rule can give this order"},
		},
		"AgainstAController": {
			reason: "A ProviderConfig's finalizer waits for its users, so a Usage the other way would deadlock.",
			args:   args{worlds: one(configured.usage("u", "config", "app"))},
			want:   want{lines: []string{"u Reversed"}, code: 2, says: "No rule can give this order"},
		},
		"AgainstAnOwner": {
			reason: "The garbage collector keeps what has an owner, so a Usage of that owner would deadlock.",
			args:   args{worlds: one(owned.usage("u", "cache", "net"))},
			want:   want{lines: []string{"u Missing"}, code: 2, says: "No rule can give this order"},
		},
		"KeepsTheStepsRules": {
			reason: "What is printed replaces the step's rules, so it has them too.",
			args:   args{worlds: one(base().usage("u", "cache", "app")), beside: composition(ourStep("rules: [{resource: cache, uses: [n.*]}]"))},
			want:   want{lines: []string{"u Missing", `{resource: cache, uses: ["n.*", app]}`}, code: 2},
		},
		"Selectors": {
			reason: "A selector may bind any of its matches, so each counts.",
			args:   args{worlds: one(base().label("front", "app", "cache").label("data", "db").usage("u", "role=front", "role=data"))},
			want:   want{lines: []string{"u Missing", "{resource: cache, uses: [db]}"}, code: 2},
		},
		"NoBy": {
			reason: "Nothing else protects a resource outright.",
			args:   args{worlds: one(base().usage("u", "", "db"))},
			want:   want{lines: []string{"u Keep"}, says: "protects db from any deletion"},
		},
		"Outside": {
			reason: "A rule names only the XR's own resources.",
			args:   args{worlds: one(base().usage("named", "app", "shared").usage("selected", "role=none", "db"))},
			want:   want{lines: []string{"named Keep", "selected Keep"}, says: "It cannot be checked"},
		},
		"OutsideInOneXR": {
			reason: "The Composition must keep a Usage that one of its XRs needs.",
			args:   args{worlds: []*world{chain(named("a")).usage("u", "cache", "net"), chain(named("b")).usage("u", "cache", "shared")}},
			want:   want{lines: []string{"u Keep"}, says: "In Platform b:"},
		},
		"Fleet": {
			reason: "The XRs of a Composition give one finding, the worst, and one list of rules.",
			args:   args{worlds: []*world{chain(named("a")).usage("u", "app", "db"), chain(named("b")).part("app").usage("u", "app", "db")}},
			want:   want{lines: []string{"u Missing", "{resource: app, uses: [db]}"}, code: 2, says: "in Platform b"},
		},
		"OneNameInTwoRenders": {
			reason: "Each XR has its own copy of a resource, or of a Usage, whose name is fixed.",
			args:   args{beside: asRenderOf("a", base().usage("u", "app", "db").dump(t)) + asRenderOf("b", base().part("app").usage("u", "app", "db").dump(t))},
			want:   want{lines: []string{"u Missing", "{resource: app, uses: [db]}"}, code: 2, says: "in Platform b"},
		},
		"OneXRsRuleReversesAnothers": {
			reason: "No rule is printed that would undo a written order in another XR.",
			args: args{worlds: []*world{
				named("a").part("p").part("q").usage("u", "p", "q"),
				named("b").part("p").part("q", "r").part("r", "p").usage("v", "r", "p").usage("w", "q", "r"),
			}},
			want: want{lines: []string{"v Inferred", "w Inferred", "u Missing"}, code: 2, says: "No rule can give this order"},
		},
		"KeysWithTheXRsName": {
			reason: "A rule for prod-app alone would leave every other XR without its order.",
			args:   args{worlds: one(named("prod").part("prod-app").part("prod-db").usage("prod-usage", "prod-app", "prod-db"))},
			want:   want{lines: []string{"prod-usage Missing", `{resource: ".+-app", uses: [".+-db"]}`}, code: 2},
		},
		"KeysLikeTheXRsName": {
			reason: "A key stays as it is where an expression would match another, or the Composition spells it out.",
			args: args{
				worlds: one(named("app").part("app-config").part("db-config").part("app-role").usage("u", "app-config", "app-role")),
				beside: composition("{step: render, input: {resources: [{name: app-role}]}}"),
			},
			want: want{lines: []string{"u Missing", "{resource: app-config, uses: [app-role]}"}, code: 2},
		},
		"ComposedXRs": {
			reason: "A composed XR goes before another where each of its resources does.",
			args: args{worlds: one(newWorld().nest("apps", newWorld().part("app", "db")).nest("data", newWorld().part("db")).nest("dns", newWorld().part("zone").part("record", "db")).
				usage("found", "apps", "data").usage("partly", "dns", "data"))},
			want: want{lines: []string{"found Inferred", "partly Missing", "{resource: dns, uses: [data]}"}, code: 2, says: "such as dns/record"},
		},
		"UsageAsItsCompositionHasIt": {
			reason: "A Usage with no owner is checked in the XR that its selectors fit.",
			args:   args{worlds: one(base().label("front", "cache").label("data", "db")), beside: jsonOf(t, base().usage("u", "role=front", "role=data").Desired["u"])},
			want:   want{lines: []string{"demo-75 Missing", "{resource: cache, uses: [db]}"}, code: 2},
		},
		"UsageOfNoXR": {
			reason: "Every Usage is listed.",
			args:   args{worlds: one(base()), beside: jsonOf(t, base().usage("u", "x", "y").Desired["u"])},
			want:   want{lines: []string{"demo-75 Keep"}, says: "Usages that belong to no XR"},
		},
		"OldUsages": {
			reason: "The Usages of an earlier render are checked by their keys, whatever its XR was called.",
			args: args{
				worlds: one(base()), beside: composition(ourStep("rules: [{resource: cache, uses: [db]}]")),
				before: chain(named("old")).usage("found", "app", "db").usage("ruled", "cache", "db"),
			},
			want: want{lines: []string{"found Inferred", "ruled Inferred"}},
		},
		"TookOutOneToKeep": {
			reason: "Protection that went with the other Usages is missing.",
			args:   args{worlds: one(base()), before: base().usage("u", "", "db")},
			want:   want{lines: []string{"u Missing"}, code: 2, says: "put it back"},
		},
		"KeptOneToKeep": {
			reason: "It is not missing while the XR composes it.",
			args:   args{worlds: one(base().usage("u", "", "db")), before: base().usage("u", "", "db")},
			want:   want{lines: []string{"u Keep"}},
		},
		"Sequence": {
			reason: "Each item uses the one before it, and no rule is printed that would undo another sequence.",
			args:   args{worlds: one(base()), beside: sequence("[{sequence: [net, db, app]}, {sequence: [app, db]}]")},
			want:   want{lines: []string{"seq/rules[0] Inferred", "seq/rules[1] Reversed"}, code: 2},
		},
		"SequenceOfExpressions": {
			reason: "The rule is as general as the sequence, and a false condition does not stop deletion sequencing.",
			args:   args{worlds: one(base().part("web-1").part("web-2")), beside: sequence(`[{sequence: [cache, "web-.*"], condition: "false", deleteOnly: true}]`)},
			want:   want{lines: []string{"seq/rules[0] Missing", `{resource: "web-.*", uses: [cache]}`}, code: 2, says: "about 6 lines"},
		},
		"SequenceWithAHole": {
			reason: "function-sequencer does not join the neighbours of what is absent, and another XR may have it.",
			args:   args{worlds: one(base()), beside: sequence("[{sequence: [cache, queue, app]}]")},
			want:   want{lines: []string{"seq/rules[0] Keep"}, says: "Nothing matches queue"},
		},
		"HoleThatAnotherXRFills": {
			reason: "One XR that has it is enough.",
			args:   args{worlds: []*world{named("a").part("app"), named("b").part("app", "queue").part("queue")}, beside: sequence("[{sequence: [queue, app]}]")},
			want:   want{lines: []string{"seq/rules[0] Inferred"}},
		},
		"CreateOnly": {
			reason: "It composes no Usages.",
			args:   args{worlds: one(base()), beside: sequence("[{sequence: [app, db], createOnly: true}]")},
			want:   want{lines: []string{"seq/rules[0] Keep"}, says: "orders only creation"},
		},
		"DeletionSequencingOff": {
			reason: "That is function-sequencer's default, even for deleteOnly.",
			args:   args{worlds: one(base()), beside: composition(sequencerStep("rules: [{sequence: [app, db], deleteOnly: true}]"))},
			want:   want{lines: []string{"seq/rules[0] Keep"}, says: "does not run this function yet"},
		},
		"GeneratedUsage": {
			reason: "It is neither listed beside its rule, nor taken for the inferred order.",
			args:   args{worlds: one(generated), beside: sequence("[{sequence: [cache, app]}]")},
			want:   want{lines: []string{"seq/rules[0] Missing", "{resource: app, uses: [cache]}"}, code: 2},
		},
		"GeneratedUsageAlone": {
			reason: "Without the Composition, it is all that shows the rule.",
			args:   args{worlds: one(generated)},
			want:   want{lines: []string{"app-cache-usage Missing", "{resource: app, uses: [cache]}"}, code: 2},
		},
		"ReportMode": {
			reason: "The verdict is on the order that Enforce would give.",
			args:   args{worlds: one(base().usage("u", "app", "db")), beside: composition(ourStep("mode: Report"))},
			want:   want{lines: []string{"u Inferred"}, says: "Set it to Enforce"},
		},
		"NothingWritten": {
			reason: "An empty audit says so.",
			args:   args{worlds: one(base())},
			want:   want{says: "There is no hand-written Usage"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			files := []string{tc.args.beside}
			for _, w := range tc.args.worlds {
				files = append(files, w.dump(t))
			}
			stdin, c := strings.Join(files, ""), Command{}
			if tc.args.before != nil {
				c.Usages = []string{tempFile(t, tc.args.before.dump(t))}
			}
			r, code := audited(t, c, stdin)
			got := want{lines: brief(r), code: code}
			if got.says, _ = output(t, c, stdin); strings.Contains(strings.Join(strings.Fields(got.says), " "), tc.want.says) {
				got.says = tc.want.says
			}
			if diff := cmp.Diff(tc.want, got, cmp.AllowUnexported(want{})); diff != "" {
				t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

// asRenderOf takes the UIDs out of a dump, and gives its XR another name. Its resources keep theirs.
func asRenderOf(xr, dump string) string {
	return regexp.MustCompile(`(?m): demo$`).ReplaceAllString(regexp.MustCompile(`(?m)^  uid: .*\n`).ReplaceAllString(dump, ""), ": "+xr)
}

func jsonOf(t *testing.T, o harness.Object) string {
	t.Helper()
	text, err := o.View().Struct().MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("---\n%s\n", text)
}

func TestRefusals(t *testing.T) {
	w := chain(newWorld()).usage("u", "app", "db")
	rendered := func(parts ...string) string {
		var refs []any
		for _, name := range parts {
			refs = append(refs, map[string]any{"apiVersion": "cloud.example.org/v1", "kind": "Part", "name": name})
		}
		return jsonOf(t, w.XR.Without("metadata", "uid").With(refs, "spec", "resourceRefs"))
	}
	deleting := &world{w.Case}
	deleting.XR = w.XR.Terminating()
	cases := map[string]struct {
		command     Command
		stdin, want string
	}{
		"RendersOfOneName": {stdin: rendered("a") + rendered("a", "b"), want: "two renders disagree on Platform demo"},
		"OnlyUsages":       {stdin: jsonOf(t, w.Desired["u"]), want: "the input has no composed resources"},
		"BeingDeleted":     {stdin: deleting.dump(t), want: "every XR is being deleted"},
		"BadInput":         {stdin: w.dump(t) + composition(ourStep("mode: Off")), want: "cannot order Platform demo: invalid input"},
		"BadSequence":      {stdin: w.dump(t) + composition(sequencerStep(`enableDeletionSequencing: true, rules: [{sequence: ["("]}]`)), want: "function-sequencer's"},
		"NoOldUsages":      {Command{Usages: []string{tempFile(t, chain(newWorld()).dump(t))}}, w.dump(t), "has no hand-written Usage"},
		"FilesAndLive":     {Command{Flags: load.Flags{Live: true, Paths: []string{"-"}}}, w.dump(t), "give either files or --live"},
		"WhoseSequence":    {stdin: w.dump(t) + composition() + strings.Replace(composition(sequencerStep("rules: [{sequence: [a]}]")), "name: platform", "name: other", 1), want: "give only the right one"},
		"TwoCompositions":  {stdin: w.dump(t) + composition() + strings.Replace(composition(ourStep("")), "name: platform", "name: other", 1), want: "choose with --input"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if got, code := output(t, tc.command, tc.stdin); code != 1 || !strings.Contains(got, tc.want) {
				t.Errorf("want exit code 1 and %q, got %d and:\n%s", tc.want, code, got)
			}
		})
	}
}

func TestOutputs(t *testing.T) {
	stdin := chain(newWorld()).part("dns", "cache").
		usage("app-uses-net", "app", "net").usage("app-uses-cache", "app", "cache").usage("cache-uses-dns", "cache", "dns").usage("keep-db", "", "db").
		dump(t) + composition(sequencerStep("enableDeletionSequencing: true, rules: [{sequence: [net, db]}]"), ourStep(""))
	for _, format := range []string{"text", "json"} {
		t.Run(format, func(t *testing.T) {
			got, _ := output(t, Command{Output: format}, stdin)
			golden.Check(t, "testdata/want."+format, got)
		})
	}
}

func TestTranslate(t *testing.T) {
	names := []string{"", "a", "b", "ab", "ax", "xa", "xb", "bx", "a-1", "b-1", "a$", "ac", "acx"}
	for written, want := range map[string]string{
		"a": "a", "a-.*": "a-.*", "^a$": "a", "^a": "a.*", "b$": ".*b", "(a|b)-1": "(a|b)-1",
		"a|b": ".*(?:^a|b$).*", "ab|ac": ".*(?:^ab|ac$).*", "^a|b": ".*(?:^a|b).*", `a\$`: `.*(?:a\$).*`,
	} {
		got := translate(written).text
		if got != want {
			t.Errorf("%s: want %s, got %s", written, want, got)
		}
		theirs, ours := regexp.MustCompile(anchored(written)), regexp.MustCompile("^(?:"+got+")$")
		for _, name := range names {
			if theirs.MatchString(name) != ours.MatchString(name) {
				t.Errorf("%s and %s differ on %q", written, got, name)
			}
		}
	}
}
