package teardown

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	kerrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	lt "github.com/functiondeletionorder/function-deletion-order/internal/live/livetest"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A cue is something that happens in the cluster, or at the keyboard, once the command has said something.
type cue struct {
	after string
	do    func(*session)
}

// A session is one run of the command against a server.
type session struct {
	*lt.Server

	keyboard  io.WriteCloser
	interrupt func()

	mu   sync.Mutex
	said strings.Builder
	cues []cue
}

// Write takes the command's output, and acts on cues before the command goes on.
func (s *session) Write(b []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.said.Write(b)
	for len(s.cues) > 0 && says(s.said.String(), s.cues[0].after) {
		s.cues[0].do(s)
		s.cues = s.cues[1:]
	}
	return len(b), nil
}

// says matches an expression against text, wherever its lines are broken.
func says(text, pattern string) bool {
	return regexp.MustCompile(pattern).MatchString(strings.Join(strings.Fields(text), " "))
}

func answer(text string, first ...lt.Object) cue {
	return cue{"Type yes", func(s *session) {
		s.Put(first...)
		go func() {
			_, _ = io.WriteString(s.keyboard, text)
			_ = s.keyboard.Close()
		}()
	}}
}

func put(after string, objects ...lt.Object) cue {
	return cue{after, func(s *session) { s.Put(objects...) }}
}

func remove(after string, objects ...lt.Object) cue {
	return cue{after, func(s *session) { s.Remove(objects...) }}
}

func interrupt(after string) cue { return cue{after, func(s *session) { s.interrupt() }} }

func forbid(verbs, kind string) func(lt.Request) error {
	return func(r lt.Request) error {
		if strings.Contains(verbs, r.Verb) && (r.Kind == kind || kind == "") {
			return lt.Forbidden(r)
		}
		return nil
	}
}

type args struct {
	objects   []lt.Object
	intercept func(lt.Request) error
	command   Command
	// piped is set where standard input is not a terminal.
	piped bool
	cues  []cue
}

type want struct {
	code int
	// deletes has each delete that was sent, as its UID precondition and its policy.
	deletes []string
	// says and never are expressions, for the output and the error together.
	says, never []string
}

type testCase struct {
	reason string
	args   args
	want   want
}

func runCases(t *testing.T, cases map[string]testCase) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, deletes, said := play(t, tc.args)
			if code != tc.want.code {
				t.Errorf("exit code %d, want %d", code, tc.want.code)
			}
			if diff := cmp.Diff(tc.want.deletes, deletes); diff != "" {
				t.Errorf("deletes: -want, +got:\n%s", diff)
			}
			for _, pattern := range tc.want.says {
				if !says(said, pattern) {
					t.Errorf("nothing matches %q", pattern)
				}
			}
			for _, pattern := range append(tc.want.never, "[\x00-\x1f]") {
				if says(said, pattern) {
					t.Errorf("something matches %q", pattern)
				}
			}
			if t.Failed() {
				t.Logf("%s\n%s", tc.reason, said)
			}
		})
	}
}

func play(t *testing.T, a args) (code int, deletes []string, said string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	keys, keyboard := io.Pipe()
	defer keyboard.Close()
	s := &session{Server: lt.Start(t, a.objects...), keyboard: keyboard, interrupt: cancel, cues: a.cues}
	s.Intercept(a.intercept)
	con := &console{Terminal: format.Terminal{Width: format.DefaultWidth}, out: s, prompt: s, keyboard: keys}
	if a.piped {
		con.keyboard = nil
	}
	a.command.Kubeconfig = s.Kubeconfig
	withDefaults(&a.command)

	exit, _ := errors.AsType[exitError](a.command.exit(ctx, con))
	if len(s.cues) > 0 {
		t.Errorf("it ended before it said %q", s.cues[0].after)
	}
	for _, r := range s.Requests("delete") {
		deletes = append(deletes, string(*r.Options.Preconditions.UID)+" "+string(*r.Options.PropagationPolicy))
	}
	return exit.code, deletes, s.said.String() + "error: " + exit.message
}

func withDefaults(c *Command) {
	if c.Resource == "" {
		c.Resource = "platform/prod"
	}
	if c.Cascade == "" {
		c.Cascade = background
	}
	if c.StuckAfter == 0 {
		c.StuckAfter = time.Hour
	}
}

func TestNothingIsDeleted(t *testing.T) {
	t.Parallel()
	prod := lt.NewChain(lt.New("Platform", "prod"), "")
	claim, bound := lt.Bind(lt.New("Stack", "team-a/db"), lt.New("XStack", "db-x"))
	parent := lt.New("Platform", "parent")
	yes, late := Command{Yes: true}, lt.New("Instance", "late", "spec: {forProvider: {}}").In(prod.XR)
	refused := func(says ...string) want { return want{code: exitRefused, says: says} }

	runCases(t, map[string]testCase{
		"DryRun": {
			"A dry run shows the waves and the fates, and asks nothing.",
			args{objects: prod.All(prod.Cluster.With("Orphan", "spec", "deletionPolicy")), command: Command{DryRun: true, Yes: true}},
			want{
				says:  []string{`which the cluster has.* Wave 1 app .* destroyed .* Wave 2 config .* Wave 3 cluster .* orphaned`, "Plan: delete Platform prod and 3 resources.* 1 destroyed, 1 orphaned", "dry run"},
				never: []string{"Type yes", "Warning"},
			},
		},
		"Unlisted": {
			"The garbage collector also deletes what the XR owns and no longer lists. What an earlier XR of its name orphaned is not its own.",
			args{objects: prod.All(late, lt.New("Instance", "orphan").In(prod.XR).Without("metadata", "ownerReferences")), command: Command{DryRun: true}},
			want{says: []string{`late \(Instance late\) destroyed`, "4 resources.* 3 destroyed"}, never: []string{"Instance orphan"}},
		},
		"DryRunWithoutTheRight": {
			"Whoever may read can see the plan.",
			args{objects: prod.All(), command: Command{DryRun: true}, intercept: forbid("may delete", "")},
			want{says: []string{"Wave 3", "dry run.* you may not delete"}},
		},
		"KindAndNameApart":  {"kubectl takes them so.", args{objects: prod.All(), command: Command{Resource: "pf", Name: "prod", DryRun: true}}, want{says: []string{"Plan: delete Platform prod"}}},
		"TwoNames":          {"The second must not be ignored.", args{objects: prod.All(), command: Command{Name: "platform/b", Yes: true}}, refused("one XR or claim at a time")},
		"NoName":            {"A kind alone must not mean all of it.", args{objects: prod.All(), command: Command{Resource: "platform/", Yes: true}}, refused("KIND/NAME")},
		"UnknownKind":       {"The kinds that there are help with a typo.", args{command: Command{Resource: "plant/prod"}}, refused("no kind of XR or claim called plant; it has .*platforms.example.org")},
		"NotAnXR":           {"It is no general delete.", args{objects: prod.All(), command: Command{Resource: "object/app", Yes: true}}, refused("neither XRs nor claims")},
		"UnknownName":       {"A typo is not a finished teardown.", args{objects: prod.All(), command: Command{Resource: "platform/prid", Yes: true}}, refused("has no Platform called prid")},
		"IgnoreNotFound":    {"A script may run it twice.", args{command: Command{IgnoreNotFound: true}}, want{says: []string{"nothing is left"}}},
		"IgnoreNotSearched": {"What cannot be searched is not known to be gone.", args{command: Command{IgnoreNotFound: true}, intercept: forbid("list", "Cluster")}, refused("You may not list clusters")},
		"No":                {"Only yes will do.", args{objects: prod.All(), cues: []cue{answer("no\n")}}, refused("not yes; nothing was deleted")},
		"OnlyY":             {"Only yes will do.", args{objects: prod.All(), cues: []cue{answer("y\n")}}, refused("not yes")},
		"EndOfInput":        {"Ctrl-D is no answer, even after yes.", args{objects: prod.All(), cues: []cue{answer("yes")}}, refused("no answer")},
		"Piped":             {"Nobody is there to ask.", args{objects: prod.All(), piped: true}, refused("Wave 3", "not a terminal.* --yes")},
		"CtrlC":             {"The question can be left.", args{objects: prod.All(), cues: []cue{interrupt("Type yes")}}, want{code: exitInterrupted, says: []string{"interrupted; nothing was deleted"}}},
		"NoRight": {
			"The question is not asked in vain.",
			args{objects: prod.All(), intercept: forbid("may delete", "")},
			want{code: exitRefused, says: []string{"may not delete Platform prod.* platforms.example.org"}, never: []string{"Type yes"}},
		},
		"InUse": {
			"Crossplane would mark it, and might replay the delete; without the label, it would not even refuse.",
			args{objects: prod.All(lt.Protection(prod.XR)), command: yes},
			refused("error: Platform prod is protected by ClusterUsage protect-prod; nothing was deleted"),
		},
		"LabelledInUse": {
			"The label is all there is to go by.",
			args{objects: prod.All(prod.XR.Labelled(object.LabelInUse, "true")), command: yes, intercept: forbid("list", "ClusterUsage")},
			refused("labelled as in use"),
		},
		"ClaimsXRInUse": {
			"Crossplane would go on trying to delete the XR.",
			args{objects: []lt.Object{claim, bound, lt.Uses(prod.App, bound)}, command: Command{Resource: "stack/db", Yes: true}},
			want{code: exitRefused, says: []string{"XStack db-x is in use by Object app"}, never: []string{"Wave"}},
		},
		"Paused": {
			"It would be deleted whenever someone unpaused it.",
			args{objects: prod.All(prod.XR.Annotated(catalog.AnnotationPaused, "true")), command: yes},
			refused("is paused", "kubectl annotate platform.example.org/prod crossplane.io/paused-"),
		},
		"Composed":  {"Its parent would make it again, empty.", args{objects: prod.All(parent, prod.XR.In(parent)), command: yes}, refused("controlled by Platform parent, which would make it again")},
		"OfAClaim":  {"So would its claim.", args{objects: []lt.Object{claim, bound}, command: Command{Resource: "xstack/db-x", Yes: true}}, refused("XR of the claim Stack team-a/db")},
		"OfUnknown": {"A claim that cannot be read is not gone.", args{objects: []lt.Object{claim, bound}, command: Command{Resource: "xstack/db-x", Yes: true}, intercept: forbid("get", "Stack")}, refused("XR of the claim")},
		"OrphanAClaim": {
			"It would destroy what the user means to keep.",
			args{objects: []lt.Object{claim, bound}, command: Command{Resource: "stack/db", Cascade: orphan, Yes: true}},
			refused("would not save its resources"),
		},
		"OrphanTooLate": {"A user who wants to keep things must not have them expedited.", args{objects: prod.Composed(), command: Command{Cascade: orphan}}, refused("too late")},
		"MadeAgainMeanwhile": {
			"The answer was about another XR.",
			args{objects: prod.All(), cues: []cue{answer("yes\n", prod.XR.MadeAgain())}},
			refused("has changed since it was shown"),
		},
		"GrownMeanwhile": {
			"The answer did not cover the new database.",
			args{objects: prod.All(), cues: []cue{answer("yes\n", late, prod.XR.Listing(append(prod.Composed(), late)...))}},
			refused("has changed since it was shown"),
		},
		"NoLongerOrphanedMeanwhile": {
			"The answer was that the cluster stays.",
			args{objects: prod.All(prod.Cluster.With("Orphan", "spec", "deletionPolicy")), cues: []cue{answer("yes\n", prod.Cluster)}},
			refused("has changed since it was shown"),
		},
		"ProtectedMeanwhile": {
			"The checks are made again.",
			args{objects: prod.All(), cues: []cue{answer("yes\n", lt.Protection(prod.XR))}},
			refused("has changed since it was shown"),
		},
	})
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	prod, other := lt.NewChain(lt.New("Platform", "prod"), ""), lt.NewChain(lt.New("Platform", "other"), "o-")
	warns := func(objects []lt.Object, pattern string) testCase {
		return testCase{args: args{objects: objects, command: Command{DryRun: true}}, want: want{says: []string{"Warning: " + pattern + ".* Plan:"}}}
	}
	with := func(extra lt.Object) []lt.Object {
		return prod.All(extra, prod.XR.Listing(append(prod.Composed(), extra)...))
	}
	runCases(t, map[string]testCase{
		"NoUsages":           warns([]lt.Object{prod.XR.Listing(prod.App, prod.Config), prod.App, prod.Config}, "Platform prod will not be deleted in these waves. No Usage makes config wait for app"),
		"Paused":             warns(prod.All(prod.App.Annotated(catalog.AnnotationPaused, "true")), `app \(Object app\) is paused`),
		"UsedFromOutside":    warns(prod.All(other.All(lt.Uses(other.App, prod.Cluster))...), `cluster \(Cluster cluster\) is in use by Object o-app.* will stop`),
		"Protected":          warns(prod.All(lt.Protection(prod.Cluster)), `cluster \(Cluster cluster\) is protected by ClusterUsage protect-cluster`),
		"DeletionProtection": warns(with(lt.New("Instance", "db", "spec: {forProvider: {deletionProtection: true}}").In(prod.XR)), `db \(Instance db\) has deletion protection \(spec.forProvider.deletionProtection\)`),
		"OrphanedInside":     warns(prod.All(prod.App.With("Orphan", "spec", "deletionPolicy")), "app is orphaned, but is lost .*: cluster"),
		"SecondOwner":        warns(prod.All(other.XR, prod.Cluster.OwnedBy(other.XR, false)), `cluster .* is not deleted while Platform other owns it too`),
		"NoOwner":            warns(prod.All(prod.Cluster.Without("metadata", "ownerReferences")), `cluster .* is not deleted, since it has no owner`),
		"AnothersOwn":        warns(append(other.All(), with(other.App)...), `.*o-app.* is not deleted, since another XR controls it`),
		"Escapes":            warns(prod.All(prod.App.Annotated(object.AnnotationKey, "\x1b[2Japp").Annotated(catalog.AnnotationPaused, "true")), `"\\x1b\[2Japp" .* is paused`),
		"ComposedProtection": {
			"A composed Usage with no user goes with its XR.",
			args{objects: with(lt.Protection(prod.Cluster).In(prod.XR)), command: Command{DryRun: true}},
			want{says: []string{"Plan:"}, never: []string{"Warning"}},
		},
		"WrappedSecret": {
			"An Object is read whole, and what it wraps is not shown.",
			args{command: Command{DryRun: true}, objects: with(lt.New("Object", "login",
				"spec: {forProvider: {manifest: {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: hunter2}}}}").In(prod.XR))},
			want{says: []string{"destroys Secret login"}, never: []string{"hunter2"}},
		},
	})
}

func TestTeardown(t *testing.T) {
	t.Parallel()
	prod := lt.NewChain(lt.New("Platform", "prod"), "")
	claim, bound := lt.Bind(lt.New("Stack", "team-a/db", "spec: {compositeDeletePolicy: Foreground}"), lt.New("XStack", "db-x"))
	claimed := lt.NewChain(bound, "")
	late := lt.New("Instance", "late").In(prod.XR)
	yes, sent := Command{Yes: true}, []string{"Platform-prod Background"}
	const started = "Platform prod: deleting"
	failing := prod.App.Deleting().With([]any{map[string]any{"type": "Synced", "status": "False", "message": "it \x1b[31mbroke"}}, "status", "conditions")
	refuse := func(o lt.Object) lt.Object { return o.Annotated(object.AnnotationDeletionAttempt, "Background") }
	stuck := []lt.Object{failing, refuse(prod.Config), refuse(prod.Cluster), prod.AppUsage.Deleting(), prod.ConfigUsage.Deleting()}

	runCases(t, map[string]testCase{
		"Whole": {
			"Each change has a line, and it ends only once the Usages are gone too.",
			args{objects: prod.All(), cues: []cue{
				answer("yes\n"), remove(started, prod.XR), put("prod: gone", prod.App.Deleting()), remove("app: deleting", prod.App, prod.Config, prod.Cluster),
				remove("cluster: gone", prod.AppUsage, prod.ConfigUsage),
			}},
			want{deletes: sent, says: []string{"config: waiting for app .* app: deleting .* app: gone after .* Platform prod and all that it composed are gone"}},
		},
		"Expedited": {
			"This server has no garbage collector, so only the expediter can delete what is free. It leaves what a Usage holds.",
			args{objects: prod.All(prod.App.Labelled(object.LabelInUse, "true")), command: yes, cues: []cue{remove(started, prod.XR), remove("app: deleting", prod.Composed()...)}},
			want{deletes: append(sent, "Object-app Background"), says: []string{"Note: A right is missing.* you cannot watch"}},
		},
		"Foreground": {
			"The policy is the user's.",
			args{objects: prod.All(), command: Command{Yes: true, Cascade: foreground}, cues: []cue{remove(started, prod.All()...)}},
			want{deletes: []string{"Platform-prod Foreground"}},
		},
		"Orphan": {
			"Only the XR is waited for.",
			args{objects: prod.All(), command: Command{Yes: true, Cascade: orphan}, cues: []cue{remove(started, prod.XR)}},
			want{deletes: []string{"Platform-prod Orphan"}, says: []string{"delete only Platform prod", "what it composed stays"}, never: []string{"destroyed"}},
		},
		"Claim": {
			"The claim is deleted, and says how its XR is.",
			args{objects: claimed.All(claim), command: Command{Resource: "stack/db", Yes: true}, cues: []cue{remove("db: deleting", claim), remove("db: gone", claimed.All()...)}},
			want{deletes: []string{"Stack-db Background"}, says: []string{"its XR and 3 resources, in the foreground", "db-x: gone"}},
		},
		"StaleLabel": {
			"The in-use label can outlive the last Usage.",
			args{objects: prod.All(prod.XR.Labelled(object.LabelInUse, "true")), command: yes, cues: []cue{remove(started, prod.All()...)}},
			want{deletes: sent},
		},
		"UsageLeft": {
			"A Usage is part of everything.",
			args{objects: prod.All(), command: yes, cues: []cue{remove(started, prod.XR, prod.App, prod.Config, prod.Cluster, prod.AppUsage), interrupt("cluster: gone")}},
			want{code: exitInterrupted, deletes: sent, says: []string{"config-uses-cluster left.* Run this again"}},
		},
		"ComposedLate": {
			"The XR composed one more after it was read.",
			args{objects: prod.All(), command: yes, cues: []cue{put(started, late.Deleting()), remove(started, prod.All()...), remove("late: deleting", late)}},
			want{deletes: sent, says: []string{"late: gone"}},
		},
		"MadeAgain": {
			"Another of the same name is not the one that was deleted.",
			args{objects: prod.All(), command: yes, cues: []cue{put(started, lt.NewChain(prod.XR.MadeAgain(), "new-").All()...), remove(started, prod.Composed()...)}},
			want{deletes: sent, says: []string{"Something has made Platform prod again"}, never: []string{"new-"}},
		},
		"Kept": {
			"Waiting for what has lost its owner would never end.",
			args{objects: prod.All(), command: yes, cues: []cue{remove(started, prod.All()...), put(started, prod.Cluster.Without("metadata", "ownerReferences"))}},
			want{code: exitUnfinished, deletes: sent, says: []string{"cluster: stays", "nothing is going to delete cluster"}},
		},
		"Unreadable": {
			"What may not be read is never taken for gone.",
			args{objects: prod.All(), command: yes, intercept: forbid("get list", "Cluster"), cues: []cue{remove(started, prod.All()...)}},
			want{code: exitUnfinished, deletes: sent, says: []string{"Warning: You may not get Cluster cluster", "may destroy more than is shown", "may not read Cluster cluster"}},
		},
		"ServerAway": {
			"An outage neither ends the watch nor makes anything gone.",
			args{objects: prod.All(), command: yes, cues: []cue{
				{started, func(s *session) {
					s.Intercept(func(lt.Request) error { return kerrors.NewServiceUnavailable("restarting") })
				}},
				{"will keep trying", func(s *session) { s.Intercept(nil); s.Remove(prod.All()...) }},
			}},
			want{deletes: sent, never: []string{"gone.* keep trying"}},
		},
		"Resumed": {
			"What is left of a gone XR is watched, with no question and no delete.",
			args{objects: stuck, piped: true, cues: []cue{remove("app: deleting", stuck...)}},
			want{says: []string{"Platform prod is gone, and has left 3 resources", "all that it composed are gone"}},
		},
		"ResumedInTheForeground": {
			"A second delete could change the policy of the first.",
			args{objects: prod.All(prod.XR.Deleting()), piped: true, cues: []cue{remove(started, prod.All()...)}},
			want{says: []string{"being deleted already"}},
		},
		"ResumedWithFewRights": {
			"A gone XR may have composed a kind that cannot be searched.",
			args{objects: stuck, intercept: forbid("list", "Instance"), cues: []cue{remove("app: deleting", stuck...)}},
			want{code: exitUnfinished, says: []string{"there may be more. You may not list instances"}},
		},
		"FewRights": {
			"A living XR says what it composes, so that needs no right to every kind.",
			args{objects: prod.All(), command: yes, intercept: forbid("list", "Instance"), cues: []cue{remove(started, prod.All()...)}},
			want{deletes: sent, says: []string{"Warning: You may not list instances.* not searched"}},
		},
		"Stuck": {
			"The root blocker is named, and the watch goes on.",
			args{objects: stuck, command: Command{StuckAfter: time.Millisecond}, cues: []cue{remove("Root blocker: app .* What to do", stuck...)}},
			want{says: []string{`Nothing has moved .* last error: it \\x1b\[31mbroke .* config waits for app .* orphan it`}},
		},
		"OnlySlow": {
			"Nobody is told how to give up on what is merely taking its time.",
			args{objects: append(stuck[1:], prod.App.Deleting()), command: Command{StuckAfter: time.Millisecond}, cues: []cue{remove("Root blocker: app .* What to do", stuck...)}},
			want{never: []string{"orphan it"}},
		},
		"Timeout": {
			"The last word is what it was waiting for.",
			args{objects: stuck, command: Command{Timeout: time.Millisecond}},
			want{code: exitUnfinished, says: []string{"Root blocker: app .* error: timed out after 1ms with app, config, cluster left"}},
		},
		"Refused": {
			"An admission policy may have the last word.",
			args{objects: prod.All(), command: yes, intercept: forbid("delete", "Platform")},
			want{code: exitRefused, deletes: sent, says: []string{"refused, and nothing was deleted"}},
		},
		"RefusedAndMarked": {
			"A Usage came between the check and the delete.",
			args{objects: prod.All(refuse(prod.XR)), command: yes, intercept: forbid("delete", "Platform")},
			want{code: exitRefused, deletes: sent, says: []string{"may replay it.* " + object.AnnotationDeletionAttempt}},
		},
		"MadeAgainAtTheLastMoment": {
			"The precondition saves the new one.",
			args{objects: prod.All(), command: yes, cues: []cue{put("Plan:", prod.XR.MadeAgain())}},
			want{code: exitRefused, deletes: sent, says: []string{"made again since it was shown"}},
		},
		"NoAnswer": {
			"A delete that timed out may have been carried out.",
			args{objects: prod.All(), command: yes, intercept: func(r lt.Request) error {
				if r.Verb == "delete" {
					return kerrors.NewTimeoutError("slow", 0)
				}
				return nil
			}},
			want{code: exitUnfinished, deletes: sent, says: []string{"cannot tell whether"}, never: []string{"nothing was deleted"}},
		},
	})
}
