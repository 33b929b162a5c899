// Package catalog holds what is known of particular operators, add-ons and
// providers: one file for each in entries/, embedded in the program. An entry
// says only what no general rule can read from a resource's fields.
package catalog

import (
	"embed"
	"slices"
	"strings"
	"sync"
)

//go:embed entries
var files embed.FS

// A catalog is the entries, and the ways to look them up.
type catalog struct {
	entries []*Entry

	// byName has no hyphens, since argo-cd is also spelt argocd.
	byName, byCRDChart, byImage, byClass map[string][]*Entry
	// byAnnotation is keyed by the domain of each prefix.
	byAnnotation map[string][]*Entry
	// wildDrivers have a driver with a * in its name.
	wildDrivers []*Entry
}

//nolint:gochecknoglobals // The entries never change, and are read once.
var embedded = sync.OnceValue(func() *catalog {
	entries, err := load(files)
	if err != nil {
		// A test loads the same files, so a released program cannot get here.
		panic(err)
	}
	return newCatalog(entries)
})

func newCatalog(entries []*Entry) *catalog {
	c := &catalog{entries: entries}
	add := func(index *map[string][]*Entry, e *Entry, keys ...string) {
		if *index == nil {
			*index = map[string][]*Entry{}
		}
		for _, key := range keys {
			if !slices.Contains((*index)[key], e) {
				(*index)[key] = append((*index)[key], e)
			}
		}
	}
	for _, e := range entries {
		for _, name := range slices.Concat(e.Charts, e.Addons, e.Packages) {
			add(&c.byName, e, strings.ReplaceAll(name, "-", ""))
		}
		add(&c.byCRDChart, e, e.CRDCharts...)
		add(&c.byImage, e, e.Images...)
		add(&c.byClass, e, slices.Concat(e.Classes, e.Drivers)...)
		for _, prefix := range e.Annotations {
			domain, _, _ := strings.Cut(prefix, "/")
			add(&c.byAnnotation, e, domain)
		}
		if slices.ContainsFunc(e.Drivers, func(d string) bool { return strings.Contains(d, "*") }) {
			c.wildDrivers = append(c.wildDrivers, e)
		}
	}
	return c
}

// Entries returns every entry, in the order of their names.
func Entries() []*Entry { return embedded().entries }

// InstalledAs returns what a chart, an add-on or a package of this name installs.
// A team's own chart is often named after the one that it wraps, as platform-cert-manager is.
func InstalledAs(name string) []*Entry {
	if found := embedded().byName[strings.ReplaceAll(name, "-", "")]; found != nil {
		return found
	}
	for _, prefix := range [...]string{"platform-", "infra-", "addon-", "my-"} {
		if inner, ok := strings.CutPrefix(name, prefix); ok {
			return embedded().byName[strings.ReplaceAll(inner, "-", "")]
		}
	}
	return nil
}

// DefinedBy returns the entries whose CRDs are all that a chart holds.
func DefinedBy(chart string) []*Entry { return embedded().byCRDChart[chart] }

// RunBy returns the controllers that an image runs, whatever its registry and tag.
func RunBy(image string) []*Entry {
	image, _, _ = strings.Cut(image, "@")
	last := strings.LastIndexByte(image, '/')
	if tag := strings.LastIndexByte(image, ':'); tag > last {
		image = image[:tag]
	}
	if found := embedded().byImage[image[strings.LastIndexByte(image[:max(last, 0)], '/')+1:]]; found != nil {
		return found
	}
	return embedded().byImage[image[last+1:]]
}

// OfClass returns the controllers of a class, a driver or a provisioner.
func OfClass(name string) []*Entry {
	found := embedded().byClass[name]
	if found != nil {
		return found
	}
	for _, e := range embedded().wildDrivers {
		if slices.ContainsFunc(e.Drivers, func(d string) bool { return glob(d, name) }) {
			found = append(found, e)
		}
	}
	return found
}

// OfAnnotation returns the controllers that an annotation or a finalizer gives something to clean up.
func OfAnnotation(key string) []*Entry {
	domain, _, _ := strings.Cut(key, "/")
	var found []*Entry
	for _, e := range embedded().byAnnotation[domain] {
		if slices.ContainsFunc(e.Annotations, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			found = append(found, e)
		}
	}
	return found
}
