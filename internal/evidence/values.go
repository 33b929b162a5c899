package evidence

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// values finds plain ids, ARNs and names that one sibling owns. It reads only
// what authors wrote, since providers copy the ids of a resource's users into it.
func values(s *scene) {
	owners := s.owners()
	for t := range s.each() {
		if kinds.IsData(t.GroupKind) && t.Kind == kinds.Secret {
			s.carried(t, owners)
			continue
		}
		fields := t.writtenFields()
		if annotations := t.written.Object("metadata", "annotations"); annotations != nil && !t.managed {
			fields = slices.Concat(fields, s.annotationsOf(t, annotations))
		}
		for _, f := range fields {
			if f.Map != nil {
				continue
			}
			if found := s.ownersOf(t, f, owners); len(found) > 0 && mayRefer(s, t, f) {
				s.addAll(t, found, f)
			}
		}
	}
}

func (s *scene) ownersOf(t *thing, f *object.Field, owners *owners) []*thing {
	found := owners.within(f.Text)
	if candidates := owners.byName[f.Text]; len(candidates) > 0 {
		found = append(found, s.namedByValue(t, s.words.stem(f), candidates)...)
	}
	// A path gives a name and its kind, as in "role/deployer". That serves until the real id is known.
	if end := strings.LastIndexByte(f.Text, '/'); len(found) == 0 && end > 0 && len(owners.byName[f.Text[end+1:]]) > 0 && isDistinctive(f.Text) {
		noun := f.Text[strings.LastIndexAny(f.Text[:end], "/:")+1 : end]
		found = slices.DeleteFunc(s.namedByValue(t, s.words.kind(noun), owners.byName[f.Text[end+1:]]), (*thing).hasPathID)
	}
	return found
}

func (t *thing) hasPathID() bool {
	status := t.live.Object("status", "atProvider")
	return status.String("arn") != "" || strings.Contains(status.String("id"), "/")
}

func (s *scene) annotationsOf(t *thing, annotations object.Object) []*object.Field {
	path := "metadata.annotations"
	if t.form == manifest {
		path = "spec.forProvider.manifest." + path
	}
	fields, _ := s.flatten.Flatten(object.Root(path, annotations), func(key string) bool { return !strings.Contains(key, "crossplane.io/") })
	return fields
}

// mayRefer says whether a field's value can refer to another resource.
func mayRefer(s *scene, t *thing, f *object.Field) bool {
	if t.managed && (!f.Under(isParameters) || s.namesItself(t, f)) {
		return false
	}
	return !f.Under(func(key string) bool {
		return kinds.IsFreeText(key) || isReferenceKey(key) || strings.HasSuffix(key, "Selector")
	})
}

// namesItself says whether a field holds the resource's own name, as name, identifier or bucketName on a Bucket does.
func (s *scene) namesItself(t *thing, f *object.Field) bool {
	if !isParameters(f.Parent.Key) || isReferenceKey(f.Key) {
		return false
	}
	kind := s.words.kind(t.Kind).joined
	return f.Key == "name" || f.Key == "identifier" || f.Key == "path" || (len(f.Key) > len(kind) && s.words.stem(f).joined == kind)
}

// namedByValue returns the one candidate whose kind the field names. A plain
// name alone proves nothing: many resources are called "main".
func (s *scene) namedByValue(t *thing, stem phrase, candidates []*thing) []*thing {
	// Two resources of a kind may well share a name.
	namesake := slices.Contains(candidates, t)
	var best nearest[*thing]
	for _, c := range candidates {
		switch {
		case c.resource == t.resource, namesake && c.GroupKind == t.GroupKind:
		case c.family == t.family, !t.managed && stem.endsWith(s.words.kind(c.Kind)):
			best.offer(c, s.words.fit(stem, t.GroupKind, c.GroupKind))
		}
	}
	if found := preferStaying(t, best.items); len(found) == 1 {
		return found
	}
	return nil
}

// carried finds the siblings whose connection details or addresses a composed Secret holds.
func (s *scene) carried(secret *thing, owners *owners) {
	for _, key := range []string{"data", "stringData"} {
		for _, v := range secret.written.Object(key) {
			text := v.GetStringValue()
			if key == "data" {
				decoded, _ := base64.StdEncoding.DecodeString(text)
				text = string(decoded)
			}
			found := owners.connectionDetails(s).within(text)
			if len(found) == 0 {
				found = owners.within(text)
			}
			// The entry's key stays out of the edge, as its value does.
			s.addAll(secret, found, object.Root(key, nil))
		}
	}
}
