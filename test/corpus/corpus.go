// Package corpus holds reductions of public Compositions, with the order that each needs.
package corpus

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/test/harness"
)

//go:embed testdata/*.yaml
var files embed.FS

// A Composition is one steady-state XR.
type Composition struct {
	harness.Case

	Name   string `json:"-"`
	Source string `json:"source"`
	About  string `json:"about"`
	Order  []Pair `json:"order"`
}

// A Pair says that First must be gone before the deletion of Then starts.
type Pair struct {
	First    string `json:"first"`
	Then     string `json:"then"`
	From     string `json:"from"`
	Evidence string `json:"evidence"`
}

// All returns the corpus, in the order of its names.
func All() []Composition {
	names, _ := fs.Glob(files, "testdata/*.yaml")
	all := make([]Composition, len(names))
	for i, name := range names {
		text, _ := files.ReadFile(name)
		all[i] = harness.YAML[Composition](string(text))
		all[i].Name = strings.TrimSuffix(path.Base(name), ".yaml")
	}
	return all
}
