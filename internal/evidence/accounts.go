package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// accounts says who runs, or acts, as each service account.
type accounts struct {
	ix   *index.Index
	uses []use

	byName grouped[index.Name, *index.Subject]
	charts grouped[string, *index.Subject]
	built  bool
}

func (a *accounts) build() {
	a.built = true
	for s := range a.ix.Users() {
		if s.Form == index.Chart {
			a.charts.add(s.Namespace, s)
			continue
		}
		for _, name := range accountsNamedBy(s) {
			a.byName.add(index.Name{Namespace: s.Namespace, Name: name}, s)
		}
	}
	for i := range a.uses {
		for _, of := range a.uses[i].of {
			if of.IsCore("ServiceAccount") {
				a.byName.add(index.Name{Namespace: of.Namespace, Name: of.Name}, a.uses[i].by...)
			}
		}
	}
}

func accountsNamedBy(s *index.Subject) []string {
	var names []string
	for _, f := range s.DesiredFields() {
		if (f.Key == "serviceAccountName" || f.Key == "serviceAccount") && f.Text != "" && !s.Managed {
			names = append(names, f.Text)
		}
	}
	if names == nil && s.Is(catalog.Workload) {
		return []string{"default"}
	}
	return names
}

// runAs returns what runs as an account, on any cluster.
func (a *accounts) runAs(account index.Name) subjects {
	if !a.built {
		a.build()
	}
	// An add-on does not say which namespace it installs to.
	charts := slices.Concat(a.charts.lists[account.Namespace], a.charts.lists[""])
	return distinct(slices.Concat(a.byName.lists[account], index.Where(charts, func(c *index.Subject) bool { return hasAccount(c, account.Name) })))
}

// hasAccount says whether a chart is likely to have an account: charts name theirs after themselves, or as their values say.
func hasAccount(chart *index.Subject, name string) bool {
	in := chart.Install
	return (in.Name != "" && strings.Contains(name, in.Name)) || name == in.Release || strings.HasPrefix(name, in.Release+"-") ||
		slices.ContainsFunc(in.Entries, func(e *catalog.Entry) bool { return slices.Contains(e.ServiceAccounts, name) }) ||
		slices.ContainsFunc(chart.Fields, func(f *object.Field) bool {
			return f.Text == name && f.Under(func(key string) bool { return strings.Contains(key, "erviceAccount") })
		})
}
