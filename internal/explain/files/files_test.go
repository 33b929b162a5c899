package files

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

const (
	yamlA = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	yamlB = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: b\n"
	jsonA = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}`
	jsonB = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "b"}}`
)

func names(objects []object.Object) []string {
	var out []string
	for _, o := range objects {
		out = append(out, o.Ref().Name)
	}
	return out
}

func TestReadsWhatPeopleSave(t *testing.T) {
	const both = yamlA + "---\n" + yamlB
	windows := strings.ReplaceAll(both, "\n", "\r\n")
	powerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, input := range map[string]string{
		"Documents":        both,
		"EmptyAndComments": "# saved\n---\n---\n" + yamlA + "--- # next\n# nothing\n---\n" + yamlB + "---\n",
		"CRLF":             windows,
		"CR":               strings.ReplaceAll(both, "\n", "\r"),
		"ByteOrderMark":    "\ufeff" + both,
		"UTF16":            powerShell,
		"YAMLList":         "apiVersion: v1\nitems:\n- " + jsonA + "\n- " + jsonB + "\nkind: List\n",
		"EmptyListFirst":   "{apiVersion: v1, kind: List, items: []}\n---\n" + both,
		"JSONList":         `{"apiVersion": "v1", "kind": "List", "items": [` + jsonA + "," + jsonB + "]}",
		"JSONStream":       jsonA + "\n" + jsonB,
		"JSONArray":        "[" + jsonA + "," + jsonB + "]",
		"FlowStyle":        "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: b,},}",
		"RenderExtras":     both + "---\n{apiVersion: render.crossplane.io/v1beta1, kind: Result}\n---\n{apiVersion: render.crossplane.io/v1beta1, kind: Context}",
		"RenderedUnnamed":  yamlA + "---\n{apiVersion: v1, kind: Secret, metadata: {annotations: {crossplane.io/composition-resource-name: b}}}",
	} {
		t.Run(name, func(t *testing.T) {
			got, err := Read([]string{Stdin}, strings.NewReader(input))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff([]string{"a", "b"}, names(got)); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestReadsFoldersAndFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"dir/a.yaml": {Data: []byte(yamlA)}, "dir/deep/b.JSON": {Data: []byte(jsonB)}, "dir/empty.yml": {},
		"dir/README.md": {Data: []byte("Words.")}, "dir/.git/c.yaml": {Data: []byte("Words.")}, "dir/._a.yaml": {Data: []byte("Words.")},
		"saved.txt": {Data: []byte(yamlA)},
	})
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read([]string{"dir", "saved.txt"}, nil)
	if diff := cmp.Diff([]string{"a", "b", "a"}, names(got)); err != nil || diff != "" {
		t.Errorf("error %v; -want, +got:\n%s", err, diff)
	}
	if _, err := Read([]string{"dir/README.md"}, nil); err == nil || !strings.HasPrefix(err.Error(), "dir/README.md, document 1") {
		t.Errorf("want an error that names the file, got %v", err)
	}
}

func TestErrorsSayWhereAndQuoteNothing(t *testing.T) {
	const (
		secret = yamlA + "---\napiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n"
		second = "standard input, document 2 (from line 6): "
		first  = "standard input, document 1 (from line 1): "
		vague  = "it is not valid YAML or JSON, or is cut short"
	)
	cases := map[string]struct{ input, want string }{
		"Empty":          {"# nothing\n", "standard input holds no Kubernetes objects"},
		"EmptyList":      {"{apiVersion: v1, kind: List, items: []}", "standard input holds no Kubernetes objects"},
		"Table":          {"NAME   READY\nhunter2   True\n", first + "it is plain text, not a Kubernetes object; give kubectl get -o yaml or -o json"},
		"MarkdownFence":  {"```yaml\n" + yamlA + "```\n", first + "invalid YAML near line 1: found character that cannot start any token"},
		"Appended":       {yamlA + yamlB, first + "it holds several objects; put a line of --- between them"},
		"NoKind":         {"password: hunter2", first + "it has no apiVersion or no kind, so it is not a Kubernetes object"},
		"NoName":         {"[" + jsonA + ", {apiVersion: v1, kind: Secret}]", first + "item 2: it has no metadata.name that is a string"},
		"Syntax":         {secret + "  password: hunter2: x\n", second + "invalid YAML near line 10: mapping values are not allowed in this context"},
		"ValueLikeAlias": {secret + "  password: *hunter2\n", second + vague},
		"ValueWithTag":   {secret + "  password: !!int hunter2\n", second + vague},
		"ValueAsKey":     {secret + "  password: {{hunter2}}\n", second + vague},
		"UnindentedKey":  {secret + "  key: |\n-----BEGIN hunter2-----\n", second + "a line that starts with --- has more after it; put that on a line of its own"},
		"BadJSON":        {"{\n\"kind\": \"Secret\",\n\"data\": hunter2\"]", first + "invalid JSON near line 3"},
		"CutShort":       {jsonA[:40], first + vague},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			_, err := Read([]string{Stdin}, strings.NewReader(tc.input))
			if err == nil {
				t.Fatal("want an error")
			}
			if diff := cmp.Diff(tc.want, err.Error()); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}
