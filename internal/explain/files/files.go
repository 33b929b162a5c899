// Package files reads Kubernetes objects from files, folders and standard input.
// Its errors say where the fault is and never quote it, since it may be in a Secret.
package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Read returns the objects at some paths, in order. A folder stands for the YAML
// and JSON files anywhere under it. A path that holds no object is an error.
func Read(paths []string, stdin io.Reader) ([]object.Object, error) {
	var all []object.Object
	for _, path := range paths {
		docs, err := documentsAt(path, stdin)
		if err != nil {
			return nil, err
		}
		objects, err := decodeAll(docs)
		if err != nil {
			return nil, err
		}
		if len(objects) == 0 {
			return nil, errors.Errorf("%s holds no Kubernetes objects", describe(path))
		}
		all = append(all, objects...)
	}
	return all, nil
}

func describe(path string) string {
	if path == Stdin {
		return "standard input"
	}
	return path
}

func documentsAt(path string, stdin io.Reader) ([]document, error) {
	if path == Stdin {
		return split(describe(path), stdin)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return splitFile(path)
	}
	var docs []document
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return errors.Wrapf(err, "cannot read %s", path)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			return nil
		}
		found, err := splitFile(filepath.Join(path, name))
		docs = append(docs, found...)
		return err
	})
	return docs, err
}

func splitFile(path string) ([]document, error) {
	f, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return split(path, f)
}
