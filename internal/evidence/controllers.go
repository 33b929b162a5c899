package evidence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// controllers finds what runs the controller of each custom or managed resource.
func controllers(ix *index.Index, in *installed, ops operators) result {
	var r result
	if len(in.all) == 0 && len(ops) == 0 {
		return r
	}
	// Resources of one kind in one place have the same controller.
	type place struct {
		api

		namespace string
		form      index.Form
		leaving   bool
	}
	var users grouped[place, *index.Subject]
	for s := range ix.Users() {
		if !s.BuiltIn {
			users.add(place{api{s.GroupKind, s.Cluster}, s.Namespace, s.Form, s.Resource.Leaving}, s)
		}
	}
	packages := providerPackages(ix)
	for _, by := range users.all() {
		switch s := by[0]; {
		case ix.Stopped():
		case s.Managed || catalog.IsProviderConfig(s.GroupKind):
			r.add(use{by: by, of: packages.serving(s), need: Controller, why: "the {of} installs the provider that deletes the {by}", path: "apiVersion"})
		default:
			r.controllerOf(by, in, ops)
		}
	}
	return r
}

// controllerOf takes exact evidence before likeness, and guesses last.
func (r *result) controllerOf(by subjects, in *installed, ops operators) {
	s, before := by[0], len(r.uses)
	add := func(of subjects, why string, guess bool) {
		u := use{by: by, of: of, need: Controller, why: why, path: "apiVersion", guess: guess}
		// A chart takes its CRDs with it, and an Object cannot be deleted without its manifest's.
		if len(of) > 0 && of[0].Form == index.Chart {
			u.keep = forWrapper
		}
		r.add(u)
	}
	// Others may update a well-known kind too, as an ingress controller does Certificates.
	rights := ops.of(s)
	if s.Known.Controllers != nil {
		var known subjects
		for _, e := range s.Known.Controllers {
			known = append(known, index.Where(in.of(s, e), isLongRunning)...)
		}
		if both := index.Where(rights.Items, func(w *index.Subject) bool { return slices.Contains(known, w) }); known != nil || rights.Score < mayUpdateAll {
			rights.Items = both
		}
	}
	add(rights.Items, "the {of} runs the operator that lets the {by} go", false)
	for _, e := range s.Known.Controllers {
		add(index.Where(in.of(s, e), func(c *index.Subject) bool { return rights.Items == nil || !c.Is(catalog.Workload) }), cleansUp(e, s), false)
	}
	for _, e := range slices.Concat(s.Known.Controllers, s.Known.Bundlers) {
		add(in.nearest(s, in.defining.lists[e]), "the {of}'s chart defines the kind {by}", false)
	}
	// A controller that is known, and is not composed here, is elsewhere.
	if len(r.uses) > before || s.Known.Controllers != nil {
		return
	}
	for _, e := range s.Known.Bundlers {
		add(in.of(s, e), "the {of}'s chart defines the kind {by}", true)
	}
	if s.Known.Bundlers != nil {
		return
	}
	add(in.few(s, in.guess(s)), "the {of} is likely to run the {by}'s controller", true)
}

// A guessKey is all that a guess depends on.
type guessKey struct {
	group   string
	cluster index.Cluster
	form    index.Form
	leaving bool
}

// guess returns what is named after an unknown API, or else the Configurations or the only chart that can serve it.
func (in *installed) guess(user *index.Subject) subjects {
	key := guessKey{user.Group, user.Cluster, user.Form, user.Resource.Leaving}
	found, ok := in.guesses[key]
	if !ok {
		if found = in.resembling(user, user.Group); found == nil {
			found = in.where(user, func(i installation) bool { return isConfiguration(i.Subject) && i.Cluster == user.Cluster })
		}
		if found == nil {
			found = in.onlyUnknownChart(user)
		}
		in.guesses[key] = found
	}
	return found
}

// onlyUnknownChart returns the one Release that may serve an API of which nothing is known.
func (in *installed) onlyUnknownChart(user *index.Subject) subjects {
	found := in.where(user, func(i installation) bool {
		return i.entries == nil && i.Form == index.Chart && i.Holder.Wrapper && catalog.DefinedBy(i.name) == nil
	})
	// A bare resource may be an XR, and the chart may be on another cluster.
	if len(found) > 1 || user.Form == index.Bare {
		found = index.Where(found, func(c *index.Subject) bool { return words.NamesAController(c.Install.Name) })
	}
	if len(found) == 1 {
		return found
	}
	return nil
}

// cleansUp says what a controller does for a subject that goes.
func cleansUp(e *catalog.Entry, s *index.Subject) string {
	whose := cmp.Or(s.Kind, "chart")
	if what := cmp.Or(s.Known.CleansUp, e.CleansUp); what != "" {
		return e.Title + " deletes this " + whose + "'s " + what
	}
	return e.Title + " serves this " + whose
}

// isConfiguration says whether a subject installs a Crossplane Configuration, which may bring any API.
func isConfiguration(s *index.Subject) bool {
	return s.Form == index.Chart && s.Holder.Is(catalog.ProviderPackage) && s.Holder.Kind == "Configuration"
}

// A providerPackage is a Crossplane package, with the words of its name: aws and s3 for provider-aws-s3.
type providerPackage struct {
	*index.Subject

	name  string
	words []string
}

type packageList []providerPackage

// providerPackages returns the packages that are composed, or that Crossplane's chart is told to install.
func providerPackages(ix *index.Index) packageList {
	var list packageList
	add := func(s *index.Subject, name string) {
		parts := slices.DeleteFunc(strings.Split(name, "-"), func(word string) bool { return word == "provider" || word == "upjet" || word == "family" })
		list = append(list, providerPackage{s, name, parts})
	}
	for _, c := range ix.Charts {
		if c.Holder.Is(catalog.ProviderPackage) {
			add(c, c.Install.Name)
		}
		for _, f := range c.Fields {
			if f.Key == "packages" && f.Parent.Key == "provider" {
				add(c, words.LastPart(f.Text))
			}
		}
	}
	return list
}

// serving returns the packages that serve a managed resource or a ProviderConfig. The
// Provider that an Object applies to another cluster serves nothing on this one.
func (list packageList) serving(s *index.Subject) subjects {
	labels := strings.Split(s.Group, ".")
	var best index.Best[*index.Subject]
	for _, p := range list {
		known := slices.ContainsFunc(catalog.InstalledAs(p.name), func(e *catalog.Entry) bool { return slices.Contains(s.Known.Controllers, e) })
		switch {
		case p.Cluster != s.Cluster || len(p.words) == 0:
		case known, !slices.ContainsFunc(p.words, func(word string) bool { return !slices.Contains(labels, word) }), slices.Contains(labels, strings.Join(p.words, "")):
			best.Offer(p.Subject, 2+len(p.words))
		// Each provider of a family brings along the one that serves their ProviderConfigs.
		case catalog.IsProviderConfig(s.GroupKind) && labels[0] == p.words[0]:
			best.Offer(p.Subject, 2)
		// A Configuration installs the providers that it depends on.
		case isConfiguration(p.Subject) && s.Form == index.Manifest:
			best.Offer(p.Subject, 1)
		}
	}
	return index.PreferStaying(s, distinct(best.Items))
}
