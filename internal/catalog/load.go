package catalog

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"
)

// load reads and checks every entry in a folder.
func load(files fs.FS) ([]*Entry, error) {
	names, err := fs.Glob(files, "entries/*")
	if err != nil {
		return nil, err
	}
	entries := make([]*Entry, len(names))
	errs := make([]error, len(names))
	var reading sync.WaitGroup
	for i, name := range names {
		reading.Go(func() {
			var err error
			entries[i], err = read(files, name)
			errs[i] = errors.Wrapf(err, "cannot load catalog entry %s", name)
		})
	}
	reading.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	for _, e := range entries {
		for _, name := range e.Requires {
			i := slices.IndexFunc(entries, func(other *Entry) bool { return other.Name == name })
			if i < 0 {
				return nil, errors.Errorf("catalog entry %s requires %s, which has no entry", e.Name, name)
			}
			e.Required = append(e.Required, entries[i])
		}
	}
	return entries, nil
}

func read(files fs.FS, name string) (*Entry, error) {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	e := &Entry{Name: strings.TrimSuffix(path.Base(name), ".yaml")}
	// This reads only the first document, so the case costs nothing.
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(e); err != nil {
		return nil, err
	}
	return e, e.complete()
}

// complete checks an entry, and gives the kinds that have no group those of its APIs.
func (e *Entry) complete() error {
	if e.Title == "" || len(e.Source) == 0 {
		return errors.New("it needs a title and a source")
	}
	if e.NoFinalizer != "" && e.CleansUp == "" {
		return errors.New("noFinalizer needs cleansUp")
	}
	errs := []error{resolve(nil, e.APIs, e.CRDs, e.InstalledBy), checkNames(e.Writes), checkFacilities(e.Serves), checkFacilities(e.Creates)}
	var groups []string
	for _, api := range e.APIs {
		groups = append(groups, api.groups...)
	}
	for i := range e.Kinds {
		errs = append(errs, errors.Wrapf(e.Kinds[i].complete(groups), "kinds[%d]", i))
	}
	return cmp.Or(errs...)
}

func (r *Rule) complete(groups []string) error {
	if len(r.Match) == 0 {
		return errors.New("it needs a match")
	}
	errs := []error{resolve(groups, r.Match, r.Except), checkNames(r.Writes), checkNames(r.Admits), checkFacilities(r.Creates)}
	for i := range r.Refers {
		errs = append(errs, errors.Wrapf(r.Refers[i].complete(groups), "refers[%d]", i))
	}
	for _, o := range r.Opens {
		if len(o.To) == 0 || o.Why == "" {
			return errors.New("opens needs to and why")
		}
		errs = append(errs, resolve(groups, o.To, o.For))
	}
	if r.Installs != nil && len(r.Installs.Name) == 0 {
		return errors.New("installs needs a name")
	}
	return cmp.Or(errs...)
}

func (r *Reference) complete(groups []string) error {
	r.Need = cmp.Or(r.Need, NeedReference)
	switch {
	case len(r.To) == 0:
		return errors.New("it needs to")
	case r.Field != nil && r.Template != nil:
		return errors.New("it has both a field and a name")
	case r.Selector && r.Field == nil:
		return errors.New("selector needs a field")
	case r.Need != NeedReference && r.Why == "":
		return errors.New("need needs why")
	}
	return cmp.Or(resolve(groups, r.To), oneOf(r.Need, NeedAccess, NeedController, NeedHost, NeedReference), oneOf(r.Waits, "", TargetWaits, SelfWaits, SelfDeletes, TargetDeletes))
}

func checkFacilities(facilities []Facility) error {
	for _, f := range facilities {
		if err := oneOf(f, LoadBalancer, Ingress, Storage, DNS); err != nil {
			return err
		}
	}
	return nil
}

func checkNames(names []Name) error {
	if slices.ContainsFunc(names, func(n Name) bool { return (n.Field == nil) == (n.Template == nil) }) {
		return errors.New("each of writes and admits needs either a field or a name")
	}
	return nil
}

func resolve(groups []string, lists ...[]Pattern) error {
	for _, patterns := range lists {
		for i, p := range patterns {
			if p.groups != nil {
				continue
			}
			if groups == nil {
				return errors.Errorf("the kind %s needs a group", p.kind)
			}
			patterns[i].groups = groups
		}
	}
	return nil
}

func oneOf[T ~string](value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return errors.Errorf("%q is not one of %v", value, allowed)
}
