package expedite

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/usage"
)

const (
	terminating = `deletionTimestamp: "2026-01-01T00:00:00Z", `
	labelled    = `labels: {crossplane.io/in-use: "true"}, `
	ours        = `labels: {deletionorder.fn.crossplane.io/format: "1"}, `
	composed    = `ownerReferences: [{apiVersion: example.org/v1, kind: Platform, name: xr, uid: xr1, controller: true}], `
	living      = `{metadata: {uid: xr1}}`
)

func ref(kind, namespace, name string) object.Ref {
	return object.NewRef("example.org/v1", kind, namespace, name)
}

// db is the metadata of the resource that is reconciled.
func db(fields string) string { return `{metadata: {` + fields + ` uid: db1, resourceVersion: "7"}}` }

func ownedBy(owners ...string) string {
	for i, o := range owners {
		apiVersion, kindAndName, _ := strings.Cut(o, " ")
		kind, name, _ := strings.Cut(kindAndName, " ")
		owners[i] = fmt.Sprintf("{apiVersion: %s, kind: %s, name: %s, uid: %[3]s1}", apiVersion, kind, name)
	}
	return "ownerReferences: [" + strings.Join(owners, ", ") + "], "
}

func usageOf(of, by, metadata string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Usage, metadata: {%s name: %s-uses-%s, uid: %[2]s-%[3]s}, spec: {
		of: {apiVersion: example.org/v1, kind: Database, resourceRef: {name: %[3]s}},
		by: {apiVersion: example.org/v1, kind: Database, resourceRef: {name: %[2]s}}}}`, metadata, by, of)
}

func namespace(metadata, finalizers, failure string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Namespace, metadata: {%s name: team-a}, spec: {finalizers: [%s]},
		status: {conditions: [{type: NamespaceDeletionContentFailure, status: %q}]}}`, metadata, finalizers, failure)
}

func TestReconcile(t *testing.T) {
	type answers = map[string]any
	type args struct {
		answers answers
		usages  []string
		// namespaced makes db a Bucket in team-a.
		namespaced bool
		sight      *sight
		only       func(object.ID) bool
	}
	type want struct {
		Writes []string
		Retry  bool
	}
	deleted := func(policy string) want { return want{Writes: []string{"delete db " + policy + " if db1@7"}} }
	label := "label db if db1@7"
	inTeamA := db("namespace: team-a, " + ownedBy("example.org/v1 App xr"))

	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"OwnerGone":     {"The garbage collector would delete it.", args{answers: answers{"db": db(composed)}}, deleted("Background")},
		"OwnerReplaced": {"An XR of the same name is not its owner.", args{answers: answers{"db": db(composed), "xr": `{metadata: {uid: xr2}}`}}, deleted("Background")},
		"OwnerWaiting": {
			"A foreground delete is passed on.",
			args{answers: answers{"db": db(composed), "xr": `{metadata: {` + terminating + `uid: xr1, finalizers: [foregroundDeletion]}}`}},
			deleted("Foreground"),
		},
		"OwnOrphanFinalizer":     {"Its own dependents stay.", args{answers: answers{"db": db(composed + "finalizers: [orphan],")}}, deleted("Orphan")},
		"OwnForegroundFinalizer": {"It waits for its own dependents.", args{answers: answers{"db": db(composed + "finalizers: [foregroundDeletion],")}}, deleted("Foreground")},

		"NoOwner":     {"An orphan stays.", args{answers: answers{"db": db("")}}, want{}},
		"LivingOwner": {"A remembered refusal is no reason.", args{answers: answers{"db": db(composed + "annotations: {" + object.AnnotationDeletionAttempt + ": Background},"), "xr": living}}, want{}},
		"OwnerOrphaning": {
			"An owner that is being deleted still counts.",
			args{answers: answers{"db": db(composed), "xr": `{metadata: {` + terminating + `uid: xr1, finalizers: [orphan]}}`}},
			want{},
		},
		"OwnerNotYetDeleted":  {"The finalizer alone means nothing.", args{answers: answers{"db": db(composed), "xr": `{metadata: {uid: xr1, finalizers: [foregroundDeletion]}}`}}, want{}},
		"SecondOwner":         {"One living owner is enough.", args{answers: answers{"db": db(ownedBy("example.org/v1 Platform old", "example.org/v1 Platform xr")), "xr": living}}, want{}},
		"OwnerNeverServed":    {"Its API may come back.", args{answers: answers{"db": db(ownedBy("example.org/v2 Platform xr"))}}, want{}},
		"OwnerNoLongerServed": {"Not every 404 is about the object.", args{answers: answers{"db": db(composed), "xr": notServed}}, want{}},
		"OwnerForbidden":      {"A refusal says nothing.", args{answers: answers{"db": db(composed), "xr": http.StatusForbidden}}, want{}},
		"OwnerUnavailable":    {"Nor does a failure, which may pass.", args{answers: answers{"db": db(composed), "xr": http.StatusInternalServerError}}, want{Retry: true}},
		"OwnerAcrossScopes":   {"The garbage collector does not follow this reference.", args{answers: answers{"db": db(ownedBy("example.org/v1 App xr"))}}, want{}},
		"AlreadyDeleting":     {"A second delete could change the policy.", args{answers: answers{"db": db(composed + terminating)}}, want{}},
		"NotAskedFor":         {"Only limits what is deleted.", args{answers: answers{"db": db(composed)}, only: func(object.ID) bool { return false }}, want{}},

		"SomeoneElsesUsage": {"Anyone's Usage holds it.", args{answers: answers{"db": db(composed + labelled)}, usages: []string{usageOf("db", "app", "")}}, want{}},
		"OverlookedUsage": {
			"So does a namespaced one that the webhook would overlook.",
			args{answers: answers{"db": db(composed + labelled)}, usages: []string{usageOf("db", "app", "namespace: team-b,")}},
			want{},
		},
		"UsagesStale":  {"A Usage may have come since the watch broke.", args{answers: answers{"db": db(composed)}, sight: new(stale)}, want{Retry: true}},
		"UsagesHidden": {"The label has the webhook look for us.", args{answers: answers{"db": db(composed)}, sight: new(partial)}, want{Writes: []string{label, "delete db Background if db1@7"}}},

		"LabelLost": {"Without the label, the next delete would succeed.", args{answers: answers{"db": db(composed)}, usages: []string{usageOf("db", "app", ours)}}, want{Writes: []string{label}}},
		"LabelLostInForeground": {
			"A deleted Usage holds for as long as its user exists.",
			args{answers: answers{"db": db(composed), "app": `{}`}, usages: []string{usageOf("db", "app", ours+terminating)}},
			want{Writes: []string{label}},
		},
		"LabelRightlyRemoved": {"Crossplane is letting the last Usage go.", args{answers: answers{"db": db(composed)}, usages: []string{usageOf("db", "app", ours+terminating)}}, want{}},
		"LabelLostOnLiveXR":   {"That is not a teardown.", args{answers: answers{"db": db(composed), "xr": living}, usages: []string{usageOf("db", "app", ours)}}, want{}},

		"UserGone":       {"Crossplane would wait 30 seconds.", args{usages: []string{usageOf("vpc", "db", ours+terminating)}}, want{Writes: []string{"touch db-uses-vpc if db-vpc"}}},
		"UserStillThere": {"Crossplane would go on waiting.", args{answers: answers{"db": db(terminating)}, usages: []string{usageOf("vpc", "db", ours+terminating)}}, want{}},
		"UserMadeAgain": {
			"The garbage collector overlooks what is made during a foreground delete.",
			args{
				answers: answers{"db": db(composed), "xr": `{metadata: {` + terminating + `uid: xr1, finalizers: [foregroundDeletion]}}`},
				usages:  []string{usageOf("vpc", "db", ours+terminating)},
			},
			deleted("Foreground"),
		},
		"UsageNotDeleted":  {"There is nothing to hasten.", args{usages: []string{usageOf("vpc", "db", ours)}}, want{}},
		"UsageNotOurs":     {"It is not ours to write to.", args{usages: []string{usageOf("vpc", "db", terminating)}}, want{}},
		"UsageTouchedOnce": {"A touch does not lead to another.", args{usages: []string{usageOf("vpc", "db", ours+terminating+"annotations: {"+AnnotationUserGone+`: "true"},`)}}, want{}},

		"NamespaceLiving": {"Nothing is being deleted.", args{namespaced: true, answers: answers{"db": inTeamA, "xr": living, "team-a": namespace("", "kubernetes", "False")}}, want{}},
		"NamespaceGaveUp": {
			"The namespace controller deletes whatever the owners.",
			args{namespaced: true, answers: answers{"db": inTeamA, "xr": living, "team-a": namespace(terminating, "kubernetes", "True")}},
			deleted("Background"),
		},
		"NamespaceAwaitsPods": {
			"Pods go before everything else.",
			args{namespaced: true, answers: answers{"db": inTeamA, "xr": living, "team-a": namespace(terminating, "kubernetes", "False")}},
			want{Retry: true},
		},
		"NamespaceFinalized": {"The namespace controller has been called off.", args{namespaced: true, answers: answers{"db": inTeamA, "xr": living, "team-a": namespace(terminating, "", "True")}}, want{}},
		"UsageInOtherNamespace": {
			"It is of another resource with the same name.",
			args{namespaced: true, answers: answers{"db": inTeamA}, usages: []string{strings.ReplaceAll(usageOf("db", "app", "namespace: team-b,"), "Database", "Bucket")}},
			deleted("Background"),
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := &server{answers: tc.args.answers}
			e := New(s.connect(t), Options{Only: tc.args.only})
			defer e.waiting.clear()
			for _, api := range usageTypes() {
				e.usages.setSight(api, complete)
			}
			if tc.args.sight != nil {
				e.usages.setSight(usage.Legacy, *tc.args.sight)
			}
			for _, text := range tc.args.usages {
				r := mustRecord(t, text)
				if r.deleting() {
					r.deleted = time.Now().Add(-headStart)
				}
				e.usages.put(r)
			}
			subject := ref("Database", "", "db")
			if tc.args.namespaced {
				subject = ref("Bucket", "team-a", "db")
			}

			e.Consider(subject)
			e.work(t.Context())
			got := want{Writes: s.written(), Retry: e.queue.NumRequeues(subject) > 0}
			if diff := cmp.Diff(tc.want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s\nwork(): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func mustRecord(t *testing.T, text string) *record {
	t.Helper()
	u, api := parse(text), usage.Cluster
	if u.GetNamespace() != "" {
		api = usage.Namespaced
	}
	r, err := newRecord(api, u)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
