package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// An installation is a chart, a workload or a custom resource that may run a controller.
type installation struct {
	*index.Subject

	name string
	// entries are the controllers that the catalog knows it to run.
	entries []*catalog.Entry
}

// installed finds the installations of a controller.
type installed struct {
	*hosts

	all []installation
	// running has the installations of each entry, and defining the charts that hold only its CRDs.
	running, defining grouped[*catalog.Entry, *index.Subject]
	guesses           map[guessKey]subjects
}

func newInstalled(ix *index.Index, h *hosts) *installed {
	in := &installed{hosts: h, guesses: map[guessKey]subjects{}}
	for _, c := range ix.Charts {
		in.add(installation{c, c.Install.Name, c.Install.Entries})
		for _, e := range catalog.DefinedBy(c.Install.Name) {
			in.defining.add(e, c)
		}
	}
	for _, s := range ix.OfKinds(func(_ object.GroupKind, t *index.Type) bool { return t.Is(catalog.Workload) || t.Known.Runs != nil }) {
		entries := s.Known.Runs
		if entries == nil && !isLongRunning(s) {
			continue
		}
		for _, f := range s.DesiredFields() {
			if f.Key == "image" && f.Parent.Key == "containers" {
				entries = slices.Concat(entries, catalog.RunBy(f.Text))
			}
		}
		// Any other workload is an application.
		if entries != nil || words.NamesAController(s.Name) || words.ContainsAny(s.Name, "provisioner", "csi") {
			in.add(installation{s, s.Name, distinct(entries)})
		}
	}
	return in
}

func (in *installed) add(i installation) {
	in.all = append(in.all, i)
	for _, e := range i.entries {
		in.running.add(e, i.Subject)
	}
}

// of returns a controller's installations on a user's cluster.
func (in *installed) of(user *index.Subject, e *catalog.Entry) subjects {
	found := in.nearest(user, in.running.lists[e])
	// Argo CD's components all have one image, and only one is the controller.
	if own := index.Where(found, func(s *index.Subject) bool {
		return len(found) > 1 && (!s.Is(catalog.Workload) || slices.ContainsFunc(accountsNamedBy(s), func(name string) bool { return slices.Contains(e.ServiceAccounts, name) }))
	}); slices.ContainsFunc(own, isLongRunning) {
		return own
	}
	return found
}

// where returns the installations on a user's cluster that pass a test.
func (in *installed) where(user *index.Subject, test func(installation) bool) subjects {
	var found subjects
	for _, i := range in.all {
		if in.nearness(user, i.Subject) > 0 && test(i) {
			found = append(found, i.Subject)
		}
	}
	return index.PreferStaying(user, found)
}

// resembling returns the installations whose names have a word in common with an API group or a class.
func (in *installed) resembling(user *index.Subject, name string) subjects {
	want := words.Telling(name)
	found := in.where(user, func(i installation) bool { return i.entries == nil && words.Resemble(want, words.Telling(i.name)) })
	if controllers := index.Where(found, func(s *index.Subject) bool {
		return s.Form != index.Chart || words.NamesAController(s.Install.Name) || holdsCRDs(s)
	}); len(controllers) > 0 {
		return controllers
	}
	if len(found) > 0 {
		return found
	}
	// A repository or a namespace is shared by many charts, so it counts only where it singles one out.
	found = in.where(user, func(i installation) bool {
		return i.entries == nil && i.Form == index.Chart &&
			words.Resemble(want, words.Telling(i.Install.Release, i.Namespace, i.Holder.Desired.String("spec", "forProvider", "chart", "repository")))
	})
	if len(found) == 1 {
		return found
	}
	return nil
}

// few keeps a guess from multiplying. An operator may be a chart and its CRDs, but of
// more candidates than that, only those in the user's own namespace can be meant.
func (in *installed) few(user *index.Subject, candidates subjects) subjects {
	const most = 2
	if len(candidates) > most {
		candidates = in.nearest(user, candidates)
	}
	if len(candidates) > most {
		return nil
	}
	return candidates
}

// holdsCRDs says whether a chart holds only CRDs.
func holdsCRDs(chart *index.Subject) bool {
	return strings.Contains(chart.Install.Name, "-crd") || catalog.DefinedBy(chart.Install.Name) != nil
}
