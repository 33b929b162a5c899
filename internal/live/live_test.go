package live

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	kerrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/kube"
	lt "github.com/functiondeletionorder/function-deletion-order/internal/live/livetest"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const wholeChain = "app app-uses-config cluster config config-uses-cluster"

func flags(s *lt.Server) Flags { return Flags{Flags: kube.Flags{Kubeconfig: s.Kubeconfig}} }

func forbid(verbs, kind string) func(lt.Request) error {
	return func(r lt.Request) error {
		if strings.Contains(verbs, r.Verb) && r.Kind == kind {
			return lt.Forbidden(r)
		}
		return nil
	}
}

func TestRead(t *testing.T) {
	prod := lt.NewChain(lt.New("Platform", "prod"), "")
	other := lt.NewChain(lt.New("Platform", "other"), "o-")
	guest := lt.New("Object", "guest").In(other.XR)

	parent := lt.New("Platform", "parent")
	nested := lt.NewChain(lt.New("XStack", "inner").In(parent), "")
	parent = parent.Listing(nested.XR)

	claim, bound := lt.Bind(lt.New("Stack", "team-a/db"), lt.New("XStack", "db-x"))
	claimed := lt.NewChain(bound, "")

	dropped := lt.New("Object", "dropped").In(prod.XR).Without("metadata", "labels").Deleting()
	appA, appB := lt.New("App", "team-a/web"), lt.New("App", "team-b/web")
	settingsA, settingsB := lt.New("ConfigMap", "team-a/a").In(appA), lt.New("ConfigMap", "team-b/b").In(appB)

	type args struct {
		objects   []lt.Object
		typed     string
		intercept func(lt.Request) error
	}
	type want struct {
		// Members and Others are the names of the objects that were read.
		Members, Others, Unseen string
		Unread                  []string
		Err                     string
	}
	cases := map[string]struct {
		reason string
		args   args
		want   want
	}{
		"OneXR": {
			"What the XR lists is read, and nothing of another.",
			args{objects: prod.All(other.All()...), typed: "platform/prod"},
			want{Members: wholeChain + " prod"},
		},
		"NameAlone": {
			"A name is looked for in every kind of XR and claim.",
			args{objects: prod.All(other.All()...), typed: "prod"},
			want{Members: wholeChain + " prod"},
		},
		"Nested": {
			"A composed XR is opened.",
			args{objects: nested.All(parent), typed: "platform/parent"},
			want{Members: wholeChain + " inner parent"},
		},
		"Claim": {
			"A claim, in the context's namespace, leads to its XR.",
			args{objects: claimed.All(claim), typed: "stack/db"},
			want{Members: wholeChain + " db db-x"},
		},
		"Pipeline": {
			"The step's input is in the XR's revision.",
			args{typed: "pf/xr", objects: []lt.Object{
				lt.New("Platform", "xr", "spec: {crossplane: {compositionRef: {name: c}, compositionRevisionRef: {name: c-2}}}"),
				lt.New("Composition", "c"), lt.New("CompositionRevision", "c-1"), lt.New("CompositionRevision", "c-2"),
			}},
			want{Members: "xr", Others: "c c-2"},
		},
		"UsagesFromOutside": {
			"Anyone's Usage holds a resource. The user's XR says whether it is going, but is not opened.",
			args{objects: prod.All(other.All(guest, lt.Ordered(guest, prod.Config), lt.Protection(prod.Cluster))...), typed: "platform/prod"},
			want{Members: wholeChain + " prod", Others: "guest guest-uses-config other protect-cluster"},
		},
		"SharedWithAFleet": {
			"The other users of what this XR only uses are not read.",
			args{objects: prod.All(other.All(lt.Uses(prod.App, other.Cluster), guest, lt.Ordered(guest, other.Cluster))...), typed: "platform/prod"},
			want{Members: wholeChain + " prod", Others: "app-uses-o-cluster o-cluster other"},
		},
		"UsersOfAProviderConfig": {
			"A ProviderConfig's finalizer waits for whatever has a ProviderConfigUsage of it.",
			args{typed: "platform/prod", objects: prod.All(lt.New("Object", "loose"),
				lt.New("ProviderConfigUsage", "record", "providerConfigRef: {name: config}", "resourceRef: {apiVersion: kubernetes.crossplane.io/v1alpha1, kind: Object, name: loose}").
					Labelled(labelProviderConfig, "config"),
				lt.New("ProviderConfigUsage", "unrelated", "providerConfigRef: {name: default}").Labelled(labelProviderConfig, "default"))},
			want{Members: wholeChain + " prod", Others: "loose record"},
		},
		"Dropped": {
			"What the XR no longer lists is found by its Usage, and is still a member.",
			args{objects: prod.All(dropped, lt.Ordered(dropped, prod.Config)), typed: "platform/prod"},
			want{Members: wholeChain + " dropped prod", Others: "dropped-uses-config"},
		},
		"ControlledByAnother": {
			"What the XR lists and has failed to take over is not deleted with it.",
			args{objects: other.All(prod.XR.Listing(other.App)), typed: "platform/prod"},
			want{Members: "prod", Others: "o-app other"},
		},
		"Restored": {
			"A restored XR has a new UID, and its resources are still not another's.",
			args{objects: prod.All(prod.XR.MadeAgain()), typed: "platform/prod"},
			want{Members: wholeChain + " prod"},
		},
		"GoneXR": {
			"What is left is found by labels and owners, a dropped resource by its owner alone.",
			args{objects: slices.Concat(prod.Composed(), other.All(dropped)), typed: "platform/prod"},
			want{Members: wholeChain + " dropped"},
		},
		"GoneXRsComposition": {
			"A gone XR no longer names its Composition, so those for its kind are read.",
			args{typed: "platform/prod", objects: []lt.Object{
				prod.App,
				lt.New("Composition", "mine", "spec: {compositeTypeRef: {apiVersion: example.org/v1, kind: Platform}}"),
				lt.New("Composition", "theirs", "spec: {compositeTypeRef: {apiVersion: example.org/v1, kind: App}}"),
			}},
			want{Members: "app", Others: "mine"},
		},
		"GoneParentAndChild": {
			"The label outlasts the XRs between a resource and its root.",
			args{objects: nested.Composed(), typed: "platform/parent"},
			want{Members: wholeChain},
		},
		"GoneChildOfADeletingXR": {
			"An XR that is being deleted may have lost a composed XR before that XR's resources.",
			args{objects: append(nested.Composed(), parent.Deleting()), typed: "platform/parent"},
			want{Members: wholeChain + " parent"},
		},
		"GoneClaim": {
			"A claim's labels are on its XR and on all in it.",
			args{objects: claimed.All(other.All()...), typed: "stack/db"},
			want{Members: wholeChain + " db-x"},
		},
		"GoneInOneNamespace": {
			"An XR of the same name in another namespace is another XR.",
			args{objects: []lt.Object{settingsA, settingsB}, typed: "apps/team-b/web"},
			want{Members: "b"},
		},
		"LivingNamesake": {
			"Labels give no kind, so they also match what a living XR of another kind composes.",
			args{objects: prod.All(), typed: "xstack/prod"},
			want{Err: "the cluster has no XStack called prod, and nothing is left of one"},
		},
		"Everything": {
			"With no name, every XR and claim is read, and what gone ones have left.",
			args{objects: append(prod.Composed(), appA.Listing(settingsA), settingsA, lt.New("ConfigMap", "team-a/bystander"))},
			want{Members: "a " + wholeChain + " web"},
		},
		"ForbiddenResource": {
			"What may not be read is not taken for gone.",
			args{objects: prod.All(), typed: "platform/prod", intercept: forbid("get list", "Cluster")},
			want{Members: "app app-uses-config config config-uses-cluster prod", Unseen: "cluster", Unread: []string{"You may not get Cluster cluster."}},
		},
		"FailingResource": {
			"Nor is what the server fails to return.",
			args{objects: prod.All(), typed: "platform/prod", intercept: func(r lt.Request) error {
				if r.Kind == "Cluster" {
					return kerrors.NewInternalError(errors.New("conversion\x1b failed"))
				}
				return nil
			}},
			want{
				Members: "app app-uses-config config config-uses-cluster prod", Unseen: "cluster",
				Unread: []string{`Cannot get Cluster cluster: Internal error occurred: conversion\x1b failed.`},
			},
		},
		"RightsInOneNamespace": {
			"A user who may not list across namespaces still sees the Usages in the XR's own.",
			args{objects: []lt.Object{appA.Listing(settingsA), settingsA, lt.Protection(settingsA)}, typed: "apps/web", intercept: func(r lt.Request) error {
				if r.Namespace == "" {
					return lt.Forbidden(r)
				}
				return nil
			}},
			want{
				Members: "a web", Others: "protect-a",
				Unread: []string{"You may not list clusterusages.protection.crossplane.io, usages.protection.crossplane.io across namespaces."},
			},
		},
		"ForbiddenXR": {
			"An XR that may not be read is not a gone one.",
			args{objects: prod.All(), typed: "platform/prod", intercept: forbid("get", "Platform")},
			want{Err: `you may not read the Platform called prod: Platform "prod" is forbidden: you cannot get`},
		},
		"ForbiddenSearch": {
			"Finding nothing is not the same as there being nothing.",
			args{objects: []lt.Object{prod.Cluster}, typed: "platform/prod", intercept: forbid("list", "Cluster")},
			want{Err: "found no Platform called prod, and nothing left of one among what could be read. You may not list clusters.container.gcp.upbound.io."},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := lt.Start(t, tc.args.objects...)
			s.Intercept(tc.args.intercept)
			var got want
			r, err := Read(t.Context(), flags(s), tc.args.typed)
			if err != nil {
				got.Err, r = err.Error(), &Result{}
			}
			var members, others []string
			for _, body := range r.Objects {
				if ref := body.Ref(); r.Members[ref.ID] {
					members = append(members, ref.Name)
				} else {
					others = append(others, ref.Name)
				}
			}
			got.Members, got.Others = strings.Join(slices.Sorted(slices.Values(members)), " "), strings.Join(slices.Sorted(slices.Values(others)), " ")
			for _, ref := range r.Unseen {
				got.Unseen += ref.Name
			}
			for _, u := range r.Unread {
				got.Unread = append(got.Unread, u.String())
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nRead(): -want, +got:\n%s", tc.reason, diff)
			}
			if writes := s.Requests("delete", "patch", "put", "post"); len(writes) > 0 {
				t.Errorf("Read() wrote: %v", writes)
			}
		})
	}
}

func TestSecretsStayUnread(t *testing.T) {
	const password = "hunter2"
	xr := lt.New("App", "team-a/web")
	var secrets []lt.Object
	for i := range maxGets + 1 {
		secrets = append(secrets, lt.New("Secret", fmt.Sprint("team-a/secret", i), "stringData: {password: "+password+"}").In(xr).
			Annotated("kubectl.kubernetes.io/last-applied-configuration", password).Annotated("kapp.k14s.io/original", password))
	}
	for name, objects := range map[string][]lt.Object{
		"ByName":   {xr.Listing(secrets[0]), secrets[0]},
		"ByList":   append([]lt.Object{xr.Listing(secrets...)}, secrets...),
		"BySearch": secrets,
	} {
		t.Run(name, func(t *testing.T) {
			s := lt.Start(t, objects...)
			r, err := Read(t.Context(), flags(s), "apps/web")
			if err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(s.Requests("get", "list"), func(r lt.Request) bool { return r.Kind == "Secret" && r.Whole }) {
				t.Error("asked for a whole Secret")
			}
			if len(r.Objects) != len(objects) {
				t.Errorf("read %d objects, want %d", len(r.Objects), len(objects))
			}
			for _, body := range r.Objects {
				if strings.Contains(body.Struct().String(), password) {
					t.Errorf("%s has the password", body.Ref().Name)
				}
				if body.Ref().Kind == "Secret" && body.Annotation(object.AnnotationKey) == "" {
					t.Errorf("%s has lost its key", body.Ref().Name)
				}
			}
		})
	}
}

// The cost of a reading must grow neither with the XR's size, in requests, nor with the fleet's, in objects.
func TestCost(t *testing.T) {
	fleet := func(xrs, extra int) *lt.Server {
		s := lt.Start(t)
		for i := range xrs {
			c := lt.NewChain(lt.New("Platform", fmt.Sprint("xr", i)), fmt.Sprint("xr", i, "-"))
			composed := c.Composed()
			for j := range extra {
				app := lt.New("Object", fmt.Sprint("xr", i, "-app", j)).In(c.XR)
				composed = append(composed, app, lt.Ordered(app, c.Config).In(c.XR))
			}
			s.Put(append(composed, c.XR.Listing(composed...))...)
		}
		return s
	}
	read := func(s *lt.Server, typed string) (requests, objects int) {
		if _, err := Read(t.Context(), flags(s), typed); err != nil {
			t.Fatal(err)
		}
		return len(s.Requests("get", "list")), len(s.Sent())
	}
	requests, objects := read(fleet(1, 20), "platform/xr0")
	if got, _ := read(fleet(1, 100), "platform/xr0"); got != requests {
		t.Errorf("an XR five times the size took %d requests, want %d", got, requests)
	}
	if _, got := read(fleet(20, 20), "platform/xr0"); got != objects {
		t.Errorf("one XR of twenty took %d objects, want %d", got, objects)
	}
	// Either is past maxHashes.
	requests, _ = read(fleet(20, 30), "")
	if got, _ := read(fleet(40, 30), ""); got != requests {
		t.Errorf("a fleet twice the size took %d requests, want %d", got, requests)
	}
}

func TestPoll(t *testing.T) {
	xr := lt.New("Platform", "xr")
	var apps []lt.Object
	for i := range maxGets + 3 {
		apps = append(apps, lt.New("Object", fmt.Sprint("app", i)).In(xr))
	}
	removed, unlabelled := apps[0], apps[1].Without("metadata", "labels")

	type want struct{ Absent, Unknown int }
	cases := map[string]struct {
		reason    string
		intercept func(lt.Request) error
		want      want
	}{
		"Listed":      {"What a list lacks may only have lost its label.", nil, want{Absent: 1}},
		"NoListRight": {"The right to get is enough.", forbid("list", "Object"), want{Absent: 1}},
		"NoRight":     {"A refusal says nothing of the object.", forbid("get list", "Object"), want{Unknown: len(apps)}},
		"BarePage":    {"Nor does a proxy's 404, for a kind that is still served.", func(lt.Request) error { return errors.New("404 page not found") }, want{Unknown: len(apps)}},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := lt.Start(t, apps...)
			s.Remove(removed)
			s.Put(unlabelled)
			s.Intercept(tc.intercept)
			c, err := flags(s).Connect(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			var refs []object.Ref
			for _, app := range apps {
				refs = append(refs, app.Ref())
			}
			var got want
			answers := c.Poll(t.Context(), refs, "xr")
			for _, ref := range refs {
				if a := answers[ref.ID]; a.Absent() {
					got.Absent++
				} else if a.Err != nil {
					got.Unknown++
				}
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("%s\nPoll(): -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}

func TestParse(t *testing.T) {
	c, err := flags(lt.Start(t)).Connect(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	type args struct{ typed, namespace string }
	cases := map[string]struct {
		args args
		want string
		err  error
	}{
		"Kind":               {args: args{typed: "Platform/x"}, want: "Platform called x"},
		"Plural":             {args: args{typed: "platforms/x"}, want: "Platform called x"},
		"ShortName":          {args: args{typed: "pf/x"}, want: "Platform called x"},
		"Group":              {args: args{typed: "platform.example.org/x"}, want: "Platform called x"},
		"StartOfGroup":       {args: args{typed: "platforms.example/x"}, want: "Platform called x"},
		"Version":            {args: args{typed: "platforms.v1.example.org/x"}, want: "Platform called x"},
		"ClusterScoped":      {args: args{"platform/x", "team-b"}, want: "Platform called x"},
		"ContextsNamespace":  {args: args{typed: "stack/x"}, want: "Stack called x in namespace team-a"},
		"FlagsNamespace":     {args: args{"stack/x", "team-b"}, want: "Stack called x in namespace team-b"},
		"ThreeParts":         {args: args{typed: "stack/team-c/x"}, want: "Stack called x in namespace team-c"},
		"NamespaceAndName":   {args: args{typed: "team-c/x"}, want: "XR or claim called x in namespace team-c"},
		"WholeGroupWins":     {args: args{typed: "app.example.org/x"}, want: "App called x in namespace team-a"},
		"Ambiguous":          {args: args{typed: "app/x"}, err: cmpopts.AnyError},
		"NotAnXR":            {args: args{typed: "secret/team-a/x"}, err: cmpopts.AnyError},
		"WrongGroup":         {args: args{typed: "platform.exam/team-a/x"}, err: cmpopts.AnyError},
		"EmptyNameIsNotAll":  {args: args{typed: "platform/"}, err: cmpopts.AnyError},
		"TooManyPartsOfName": {args: args{typed: "platform/a/b/c"}, err: cmpopts.AnyError},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			got, err := c.parse(tc.args.typed, tc.args.namespace, c.Namespace)
			if diff := cmp.Diff(tc.err, err, cmpopts.EquateErrors()); diff != "" {
				t.Fatalf("parse(%q): -want error, +got:\n%s", tc.args.typed, diff)
			}
			if err == nil && got.String() != tc.want {
				t.Errorf("parse(%q) = %s, want %s", tc.args.typed, got, tc.want)
			}
		})
	}
}
