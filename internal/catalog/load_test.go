package catalog

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"go.yaml.in/yaml/v3"
)

// test/cases runs the cases. This only makes sure that each entry has one that can fail.
func TestEveryEntryLoadsAndHasACase(t *testing.T) {
	entries, err := load(files)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		text, err := fs.ReadFile(files, "entries/"+e.Name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		var (
			entry any
			c     struct {
				Order, Never [][2]string
				Most         *int
			}
		)
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		if decoder.Decode(&entry) != nil || decoder.Decode(&c) != nil || (len(c.Order)+len(c.Never) == 0 && c.Most == nil) {
			t.Errorf("%s needs a second document with order, never or most", e.Name)
		}
		for _, source := range e.Source {
			if !strings.HasPrefix(source, "https://") {
				t.Errorf("%s: source %q is not an address", e.Name, source)
			}
		}
	}
}

func TestLoadRefuses(t *testing.T) {
	const head = "title: x\nsource: [https://example.org]\n"
	cases := map[string]struct{ reason, entry, want string }{
		"NoSource":     {"An entry must say what it was checked against.", "title: x", "a title and a source"},
		"UnknownField": {"A misspelt field would do nothing.", head + "chart: [x]", "field chart not found"},
		"UnknownTrait": {"A misspelt trait would do nothing.", head + "kinds: [{match: [a.io/B], is: [Flat]}]", `unknown trait "Flat"`},
		"UnknownNeed":  {"Needs are a closed set.", head + "kinds: [{match: [a.io/B], refers: [{to: [a.io/C], need: Luck, why: x}]}]", `"Luck" is not one of`},
		"NoGroup":      {"A bare kind takes its group from the APIs.", head + "kinds: [{match: [B]}]", "the kind B needs a group"},
		"BadPattern":   {"The group comes first.", head + "apis: [Kind/a.io]", "is not group/Kind"},
		"BadPath":      {"A bracket must close.", head + "classValues: ['a[b']", "is not a path"},
		"BadTemplate":  {"A brace must close.", head + "writes: [{name: 'a{b'}]", "stray brace"},
		"EmptyName":    {"A Secret needs a name.", head + "writes: [{if: a}]", "either a field or a name"},
		"NoSuchEntry":  {"A requirement must exist.", head + "requires: [other]", "has no entry"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			_, err := load(fstest.MapFS{"entries/x.yaml": {Data: []byte(tc.entry)}})
			if err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("%s\nload(...): want an error with %q, got %v", tc.reason, tc.want, err)
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		entries, err := load(files)
		if err != nil {
			b.Fatal(err)
		}
		newCatalog(entries)
	}
}
