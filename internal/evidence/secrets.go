package evidence

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/index"
	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
	"github.com/functiondeletionorder/function-deletion-order/internal/words"
)

// A read is one field's reference to a Secret or a ConfigMap.
type read struct {
	index.Name

	kind   string
	reader *index.Subject
	field  *object.Field
	// certain is set where the field is known to hold a name. Any other may hold
	// a password, as clientSecret does, so its value is never shown or looked up.
	certain bool
}

// isLogin says whether the Secret is how its reader reaches a cluster, a database or a cloud.
func (r read) isLogin() bool {
	return catalog.IsProviderConfig(r.reader.GroupKind) ||
		r.reader.Form != index.Chart && r.field.Under(func(key string) bool { return words.ContainsAny(key, "kubeconfig") })
}

func (r read) use(producers subjects) use {
	u := use{by: r.reader.Alone(), of: producers, need: Reference, why: "the {by} reads a Secret that the {of} provides", field: r.field}
	if r.isLogin() {
		u.need, u.why, u.connects = Access, "the {by} logs in with a Secret that the {of} provides", true
	}
	if len(producers) > 0 && catalog.IsData(producers[0].GroupKind) {
		u.why = "the {by} reads the {of}"
	}
	return u
}

func (r read) gap() Gap {
	subject := r.kind + "/" + r.Name.Name
	return Gap{Resource: r.reader.Resource, Subject: subject, Problem: fmt.Sprintf("reads %s, which nothing here produces", text.Quote(subject))}
}

// secrets finds the producer of each Secret and ConfigMap that a resource reads.
func secrets(ix *index.Index) result {
	var (
		r         result
		producers *index.Producers
		unmet     []read
	)
	for s := range r.users(ix) {
		for _, f := range s.Fields {
			for _, rd := range readsAt(s, f) {
				if producers == nil {
					producers = ix.Producers()
				}
				found := producers.Of(s, rd.kind, rd.Name)
				if r.add(rd.use(found)); len(found) == 0 && rd.certain {
					unmet = append(unmet, rd)
				}
			}
		}
	}
	r.explain(ix, unmet)
	return r
}

// explain looks for the makers of the Secrets that have no known producer. It
// reports those that a login reads, and the source of a kubeconfig that an Object relays.
func (r *result) explain(ix *index.Index, unmet []read) {
	if len(unmet) == 0 {
		return
	}
	relays := map[*inventory.Resource]bool{}
	for _, u := range r.uses {
		if reader := u.by[0]; u.connects && (!catalog.IsProviderConfig(reader.GroupKind) || reachesCluster(reader)) {
			for _, of := range u.of {
				relays[of.Resource] = !ix.Main(of.Resource).Is(catalog.Server) && !catalog.IsRelease(of.Resource.GroupKind)
			}
		}
	}
	makers := newMakers(ix)
	var outside grouped[index.Name, Edge]
	for _, rd := range unmet {
		s := rd.reader
		relayed := relays[s.Resource] && rd.kind == catalog.Secret && (s.Form == index.Relay || s.Wrapper)
		if maker := makers.ofSecret(rd); maker != nil {
			u := rd.use(maker.Alone())
			u.evidence = v1beta1.FeatureCharts
			r.add(u)
			continue
		}
		// An Object that relays what its own manifest writes has no other source.
		if own := ix.Main(s.Resource); rd.isLogin() || (relayed && (own.BuiltIn || own.Wrapper)) {
			r.gaps = append(r.gaps, rd.gap())
		}
		if rd.isLogin() && s.Resource.Place == inventory.Composed && s.Form == index.Bare && rd.kind == catalog.Secret {
			outside.add(rd.Name, leadEdge(s, v1beta1.FeatureSecrets, rd.field.Path(), rd.use(nil).why))
		}
	}
	// Fields are read in no fixed order.
	slices.SortFunc(outside.keys, func(a, b index.Name) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	for name, edges := range outside.all() {
		r.leads = append(r.leads, lead{inventory.Lead{Secret: object.NewRef("v1", catalog.Secret, name.Namespace, name.Name).ID}, edges})
	}
}

var placeholder = regexp.MustCompile(`\{\{\s*([^:{}\s]+):([^:{}\s]+):[^:{}\s]+\s*\}\}`)

// readsAt returns the Secrets and ConfigMaps that a field names.
func readsAt(s *index.Subject, f *object.Field) []read {
	at := func(kind, namespace, name string, certain bool) read {
		return read{Name: index.Name{Namespace: cmp.Or(namespace, s.Namespace), Name: name}, kind: kind, reader: s, field: f, certain: certain}
	}
	if s.Is(catalog.Placeholders) && strings.Contains(f.Text, "{{") {
		var reads []read
		for _, match := range placeholder.FindAllStringSubmatch(f.Text, -1) {
			reads = append(reads, at(catalog.Secret, match[2], match[1], true))
		}
		return reads
	}
	if f.Text != "" {
		if kind := kindNamedBy(f.Key); kind != "" && holdsName(s, kind) {
			namespace := cmp.Or(f.Parent.Map.String("secretNamespace"), f.Parent.Map.String("namespace"))
			return []read{at(kind, namespace, f.Text, strings.HasSuffix(f.Key, "Name"))}
		}
		return nil
	}
	if name := f.Map.String("name"); name != "" {
		if kind := kindReferredToBy(s, f); kind != "" {
			return []read{at(kind, f.Map.String("namespace"), name, true)}
		}
	}
	return nil
}

// holdsName says whether a subject's strings may be names. A managed resource's
// secret is a name in its cloud, or the secret itself.
func holdsName(s *index.Subject, kind string) bool {
	return kind == catalog.ConfigMap || (!s.External() && !catalog.IsProviderConfig(s.GroupKind))
}

// kindNamedBy says whether a key names a Secret, a ConfigMap or neither.
func kindNamedBy(key string) string {
	for _, ending := range [...]string{"s", "Ref", "Reference", "Name"} {
		key = strings.TrimSuffix(key, ending)
	}
	switch {
	case words.EndsInWord(key, "ConfigMap"):
		return catalog.ConfigMap
	case words.EndsInWord(key, "Secret") && !strings.HasPrefix(key, "write"):
		return catalog.Secret
	}
	return ""
}

// kindReferredToBy says whether a map with a name refers to a Secret, a ConfigMap or neither.
func kindReferredToBy(s *index.Subject, f *object.Field) string {
	if kind := f.Map.String("kind"); kind != "" {
		if catalog.IsData(object.GroupKind{Group: typedGroup(f.Map), Kind: kind}) {
			return kind
		}
		return ""
	}
	if f.Key == "secretKeyRef" && s.Is(catalog.CloudSecrets) {
		return ""
	}
	key, _, _ := strings.Cut(f.Key, "Key")
	kind := cmp.Or(kindNamedBy(f.Key), kindNamedBy(key))
	// An operator's {name, key} selects an entry of a Secret, whatever the field is called.
	selectsEntry := !s.BuiltIn && !s.Managed && f.Map["key"] != nil && len(f.Map) <= 4
	if kind == "" && (selectsEntry || slices.Contains([]string{"credentialsRef", "certificateRefs"}, f.Key) || (f.Key == "identityRef" && !s.Managed)) {
		kind = catalog.Secret
	}
	// A ProviderConfig reads its Secret only where its source says so.
	if source := f.Parent.Map.String("source"); catalog.IsProviderConfig(s.GroupKind) && source != "" && !strings.Contains(source, "Secret") && source != "AccessToken" {
		return ""
	}
	return kind
}
