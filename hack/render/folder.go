package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/files"
)

// A resource is a whole manifest of any kind, which has to pass through unchanged.
type resource = unstructured.Unstructured

// A folder has the paths of a render's inputs. Those that are not there are empty.
type folder struct {
	xr, composition, xrd, functions, observed, required string
}

func openFolder(dir, xr string) (folder, error) {
	find := func(name string, more ...string) string {
		for _, name := range append([]string{name + ".yaml", name + ".yml"}, more...) {
			if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(dir, name)
			}
		}
		return ""
	}
	f := folder{
		xr:          cmp.Or(xr, find("xr")),
		composition: find("composition"),
		// The Crossplane CLI and Upbound's projects call an XRD's file definition.yaml.
		xrd:       find("xrd", "definition.yaml"),
		functions: find("functions"),
		observed:  find("observed", "observed"),
		required:  find("required", "required"),
	}
	if f.xr == "" || f.composition == "" {
		return f, fmt.Errorf("want a name from example/, or a folder with xr.yaml and composition.yaml; %s is neither", dir)
	}
	return f, nil
}

// arguments returns those of crossplane that render the folder.
func (f folder) arguments() []string {
	args := []string{"render", f.xr, f.composition, f.functions}
	for flag, path := range map[string]string{"--xrd": f.xrd, "--observed-resources": f.observed, "--required-resources": f.required} {
		if path != "" {
			args = append(args, flag+"="+path)
		}
	}
	return args
}

// read returns the resources in a file or a folder, and none for an empty path.
func read(path string) ([]resource, error) {
	if path == "" {
		return nil, nil
	}
	return readFrom(path, nil)
}

// readOne returns a file's first resource, which is the one that crossplane render takes.
func readOne(path string) (resource, error) {
	all, err := readFrom(path, nil)
	if err != nil {
		return resource{}, err
	}
	return all[0], nil
}

func readFrom(path string, stdin io.Reader) ([]resource, error) {
	objects, err := files.Read([]string{path}, stdin)
	resources := make([]resource, len(objects))
	for i, o := range objects {
		resources[i].Object = (&structpb.Struct{Fields: o}).AsMap()
	}
	return resources, err
}

// write saves resources under a name in dir, and returns the path: an empty one if there are none.
func write(dir, name string, resources ...resource) (string, error) {
	if len(resources) == 0 {
		return "", nil
	}
	var stream []byte
	for _, r := range resources {
		doc, err := r.MarshalJSON()
		if err != nil {
			return "", err
		}
		stream = append(append(stream, "---\n"...), doc...)
	}
	path := filepath.Join(dir, name)
	return path, os.WriteFile(path, stream, 0o600)
}
