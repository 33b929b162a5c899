package docs

import (
	"cmp"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/hack/repo"
)

func TestLinksResolve(t *testing.T) {
	for _, link := range brokenLinks(t, os.DirFS(repo.Path())) {
		t.Errorf("leads nowhere: %s", link)
	}
}

func TestBrokenLinks(t *testing.T) {
	files := fstest.MapFS{
		"README.md": {Data: []byte("# Top\n[a](docs/a.md#the---strict-flag) [b](docs/a.md#again-1) [c](docs) [d](#top) [e](https://example.org/x.md) `[f](code.md)`\n\n" +
			"| Page |\n|---|\n| [g](docs/gone.md) |\n\n[h](docs/a.md#again-2) [i](#bottom)\n")},
		"docs/a.md": {Data: []byte("## The `--strict` flag\n## Again\n## Again\n```sh\n# comment\n```\n[j](../README.md#top) [k](#comment)\n")},
	}
	want := []string{"README.md: docs/gone.md", "README.md: docs/a.md#again-2", "README.md: #bottom", "docs/a.md: #comment"}
	if diff := gocmp.Diff(want, brokenLinks(t, files)); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

// brokenLinks returns the links among files that lead to no file, or to no heading. It follows none that leave them.
func brokenLinks(t *testing.T, files fs.FS) []string {
	t.Helper()
	names, pages := readPages(t, files)
	var broken []string
	for _, name := range names {
		for _, link := range pages[name].links {
			to, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if to.IsAbs() {
				continue
			}
			target := path.Join(path.Dir(name), cmp.Or(to.Path, path.Base(name)))
			if _, err := fs.Stat(files, target); err != nil || (to.Fragment != "" && !slices.Contains(pages[target].anchors, to.Fragment)) {
				broken = append(broken, name+": "+link)
			}
		}
	}
	return broken
}

func readPages(t *testing.T, files fs.FS) (names []string, pages map[string]page) {
	t.Helper()
	pages = map[string]page{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if (name == ".git" || name == "_output") && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".md") {
			return err
		}
		source, err := fs.ReadFile(files, name)
		names, pages[name] = append(names, name), parsePage(source)
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	return names, pages
}
