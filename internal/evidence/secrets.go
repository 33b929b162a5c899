package evidence

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// A secretRead is one field's reference to a Secret or a ConfigMap.
type secretRead struct {
	kinds.SecretName

	kind      string
	reader    *thing
	field     *object.Field
	producers []*thing
}

// isLogin says whether the Secret is how its reader reaches a cluster, a database or a cloud.
func (r secretRead) isLogin() bool {
	return kinds.IsProviderConfig(r.reader.GroupKind) ||
		r.reader.form != chart && r.field.Under(func(key string) bool { return strings.Contains(strings.ToLower(key), "kubeconfig") })
}

func (r secretRead) subject() string { return r.kind + "/" + r.Name }

// secrets finds the producer of each Secret and ConfigMap that a resource reads.
func secrets(s *scene) {
	products := s.products()
	for t := range s.each() {
		for _, f := range t.fields {
			for _, read := range readsAt(t, f) {
				read.producers = producersOf(read, products[read.kind])
				s.addAll(t, read.producers, f)
				s.reads = append(s.reads, read)
				if len(read.producers) == 0 && read.isLogin() {
					s.lookOutside(read)
				}
			}
		}
	}
}

func (s *scene) lookOutside(read secretRead) {
	r := read.reader.resource
	if r.Place == inventory.Composed && read.reader.form == bare && read.kind == kinds.Secret {
		if owner := s.inv.FindSecretOwner(read.Namespace, read.Name); owner != nil {
			s.add(r, owner, read.field.Path())
			return
		}
	}
	s.addGap(Gap{Resource: r, Subject: read.subject(), Problem: fmt.Sprintf("reads %s, which nothing here produces", text.Quote(read.subject()))})
}

// products lists, for Secrets and for ConfigMaps, the things that are or make each one.
func (s *scene) products() map[string]*directory {
	products := map[string]*directory{kinds.Secret: {}, kinds.ConfigMap: {}}
	add := func(t *thing, kind string, name kinds.SecretName) {
		// A namespaced managed resource cannot write outside its own namespace.
		if name.Namespace == "" || (kinds.IsNamespacedGroup(t.Group) && !kinds.HasSecretPlaceholders(t.Group)) {
			name.Namespace = cmp.Or(t.Namespace, name.Namespace)
		}
		products[kind].add(name.Name, name.Namespace, t)
	}
	for _, t := range s.things {
		switch {
		case kinds.IsData(t.GroupKind):
			add(t, t.Kind, kinds.SecretName{Name: t.Name})
		case t.form == chart:
			release := s.subjects[t.resource.Index]
			for _, name := range kinds.SecretsOfChart(release.externalName(), release.written.Object("spec", "forProvider")) {
				add(t, kinds.Secret, name)
			}
		default:
			for _, name := range append(kinds.SecretsWritten(t.ID, t.written), kinds.SecretsWritten(t.ID, t.live)...) {
				add(t, kinds.Secret, name)
			}
		}
	}
	return products
}

func producersOf(read secretRead, products *directory) []*thing {
	reader := read.reader
	anyone := func(*thing) bool { return true }
	found := products.nearest(reader.cluster, read.Namespace, read.Name, anyone)
	// Many providers ignore the namespace that a namespaced ProviderConfig writes.
	if reader.Namespace != "" && reader.Namespace != read.Namespace && kinds.IsProviderConfig(reader.GroupKind) {
		found = append(found, products.nearest(reader.cluster, reader.Namespace, read.Name, anyone)...)
	}
	// A field that names the reader's own output is no read, unless the Secret is made first.
	if slices.Contains(found, reader) {
		return slices.DeleteFunc(found, func(t *thing) bool { return t != reader && !kinds.IsData(t.GroupKind) })
	}
	return preferStaying(reader, found)
}

var placeholder = regexp.MustCompile(`\{\{\s*([^:{}\s]+):([^:{}\s]+):[^:{}\s]+\s*\}\}`)

// readsAt returns the Secrets and ConfigMaps that a field names.
func readsAt(t *thing, f *object.Field) []secretRead {
	read := func(kind, namespace, name string) secretRead {
		return secretRead{SecretName: kinds.SecretName{Namespace: cmp.Or(namespace, t.Namespace), Name: name}, kind: kind, reader: t, field: f}
	}
	if f.Map == nil && kinds.HasSecretPlaceholders(t.Group) && strings.Contains(f.Text, "{{") {
		var reads []secretRead
		for _, match := range placeholder.FindAllStringSubmatch(f.Text, -1) {
			reads = append(reads, read(kinds.Secret, match[2], match[1]))
		}
		return reads
	}
	kind := dataKindAt(t, f)
	if kind == "" {
		return nil
	}
	if f.Map == nil {
		return []secretRead{read(kind, cmp.Or(f.Parent.Map.String("secretNamespace"), f.Parent.Map.String("namespace")), f.Text)}
	}
	if name := f.Map.String("name"); name != "" {
		return []secretRead{read(kind, f.Map.String("namespace"), name)}
	}
	return nil
}

// dataKindAt says whether a field names a Secret, a ConfigMap or neither.
func dataKindAt(t *thing, f *object.Field) string {
	if kind := f.Map.String("kind"); kind != "" {
		if kinds.IsData(object.GroupKind{Group: typedGroup(f.Map), Kind: kind}) {
			return kind
		}
		return ""
	}
	key := f.Key
	for _, ending := range [...]string{"s", "Ref", "Reference", "Name", "Key"} {
		key = strings.TrimSuffix(key, ending)
	}
	switch {
	case hasWordSuffix(key, "ConfigMap"):
		return kinds.ConfigMap
	case !hasWordSuffix(key, "Secret") && f.Key != "credentialsRef" && f.Key != "certificateRefs":
		return ""
	case f.Map == nil && t.managed && !t.isSoftware():
		// A managed resource's plain string is a name in its cloud, or a secret itself.
		return ""
	case strings.HasPrefix(f.Key, "write"), f.Key == "secretKeyRef" && kinds.HasCloudSecretKeyRefs(t.Group):
		return ""
	case kinds.IsProviderConfig(t.GroupKind) && (f.Map == nil || !kinds.ReadsSecret(f.Parent.Map.String("source"))):
		return ""
	}
	return kinds.Secret
}
