package evidence

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// owners says which resource a value belongs to.
type owners struct {
	// claims has the values that identify a resource wherever they stand.
	claims
	// byName has the names that do so only in a field that names its kind.
	byName map[string][]*thing

	details claims
}

// claims maps each value to the things with the strongest claim on it.
type claims map[string]nearest[*thing]

// How strongly a thing claims a value.
const (
	claimAsOutput = iota + 1
	claimInStatus
	claimAsID
)

func (c claims) claim(value string, t *thing, strength int) {
	owners := c[value]
	if last := len(owners.items) - 1; last < 0 || owners.items[last] != t || strength > owners.score {
		owners.offer(t, strength)
		c[value] = owners
	}
}

// within returns the sole owners of a text, or of the values inside it.
func (c claims) within(text string) []*thing {
	if len(c) == 0 {
		return nil
	}
	return c.collect(nil, text, 0)
}

// A text is cut into ever smaller pieces, so that an ARN in a policy, or a host in a URL, is found whole.
func separators(level int) string {
	return [...]string{" \t\r\n\"'`,;=?&*()[]{}<>|\\", ":/", "@", ""}[level]
}

func (c claims) collect(found []*thing, text string, level int) []*thing {
	if len(text) < minDistinctive {
		return found
	}
	if owners, ok := c.ofPath(text); ok {
		if len(owners.items) == 1 {
			found = append(found, owners.items[0])
		}
		return found
	}
	for ; separators(level) != ""; level++ {
		if !strings.ContainsAny(text, separators(level)) {
			continue
		}
		for text != "" {
			end := strings.IndexAny(text, separators(level))
			if end < 0 {
				return c.collect(found, text, level+1)
			}
			found, text = c.collect(found, text[:end], level+1), text[end+1:]
		}
		break
	}
	return found
}

// ofPath returns the owners of a value or, for a path, of its longest beginning that has any.
func (c claims) ofPath(value string) (nearest[*thing], bool) {
	const longestPath = 512
	owners, ok := c[value]
	end := strings.LastIndexByte(value, '/')
	if end < 0 || len(value) > longestPath || strings.ContainsAny(value, separators(0)) {
		return owners, ok
	}
	for ; !ok && end >= minDistinctive; end = strings.LastIndexByte(value[:end], '/') {
		owners, ok = c[value[:end]]
	}
	return owners, ok
}

func (s *scene) owners() *owners {
	o := &owners{claims: claims{}, byName: map[string][]*thing{}}
	for _, t := range s.things {
		switch {
		case s.stopped():
			return o
		case t.managed && !t.isSoftware():
			o.addManaged(s, t)
		case t.form == bare && !t.managed && !kinds.IsBuiltIn(t.Group):
			// An XR, or another operator's resource, has its outputs anywhere in its status.
			for _, f := range s.statusFields(t.live.Object("status")) {
				o.add(s, t, f.Text, claimAsOutput)
			}
		}
	}
	return o
}

func (o *owners) addManaged(s *scene, t *thing) {
	status := t.live.Object("status", "atProvider")
	names := []string{t.externalName(), status.String("id")}
	for _, f := range t.writtenFields() {
		if f.Map == nil && s.namesItself(t, f) {
			names = append(names, f.Text)
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if name != "" && !s.borrows(t, name) {
			o.byName[name] = append(o.byName[name], t)
		}
	}
	if name := kinds.BorrowedName(t.Kind, t.written); name != "" {
		o.byName[name] = append(o.byName[name], t)
	}
	for _, id := range []string{t.externalName(), status.String("id"), status.String("arn")} {
		o.add(s, t, id, claimAsID)
	}
	kind := strings.ToLower(t.Kind)
	for _, f := range s.statusFields(status) {
		if !isDistinctive(f.Text) {
			continue
		}
		// A status also repeats the ids of what the resource uses, so the field's name must claim the value.
		if key := strings.ToLower(f.Key); kinds.IdentifiesInStatus(key) || strings.HasPrefix(key, kind) || f.Parent.Key == "outputs" {
			o.add(s, t, f.Text, claimInStatus)
		}
	}
}

func (s *scene) statusFields(status object.Object) []*object.Field {
	fields, _ := s.flatten.Flatten(object.Root("", status), func(key string) bool { return key != "conditions" && key != "tags" && key != "tagsAll" })
	return fields
}

func (o *owners) add(s *scene, t *thing, value string, strength int) {
	if isDistinctive(value) && !s.borrows(t, value) {
		o.claim(strings.TrimSuffix(value, "/"), t, strength)
	}
}

// borrows says whether a value is one that the resource was given to name
// another, as an association's id is often its subnet's.
func (s *scene) borrows(t *thing, value string) bool {
	if !isDistinctive(value) {
		return false
	}
	return slices.ContainsFunc(t.fields, func(f *object.Field) bool {
		return f.Text == value && (!t.managed || mayRefer(s, t, f))
	})
}

// connectionDetails returns the owners of the values in connection details.
func (o *owners) connectionDetails(s *scene) claims {
	if o.details != nil {
		return o.details
	}
	o.details = claims{}
	for _, t := range s.things {
		if t.form != bare || kinds.IsData(t.GroupKind) {
			continue
		}
		for _, detail := range t.resource.ConnectionDetails {
			if value := string(detail); isDistinctive(value) || isPasswordLike(value) {
				o.details.claim(strings.TrimSuffix(value, "/"), t, claimAsID)
			}
		}
	}
	return o.details
}

const minDistinctive = 7

// isDistinctive says whether a value is too particular to be equal to another
// by chance: a path, an ARN, an address, or something with a generated part.
func isDistinctive(value string) bool {
	if len(value) < minDistinctive {
		return false
	}
	var slashes, dots, run, longestRun int
	var letters, runHasDigit bool
	for i := range len(value) {
		c := value[i]
		digit := '0' <= c && c <= '9'
		if digit || ('a' <= c && c <= 'f') {
			run, runHasDigit = run+1, runHasDigit || digit
		} else {
			run, runHasDigit = 0, false
		}
		if runHasDigit {
			longestRun = max(longestRun, run)
		}
		switch {
		case c == '/':
			slashes++
		case c == '.':
			dots++
		case c > '9' && c != ':':
			letters = true
		}
	}
	if !letters {
		address, err := netip.ParseAddr(value)
		return (err == nil && address.IsGlobalUnicast()) || (dots == 0 && longestRun >= 10)
	}
	return slashes >= 2 || dots >= 2 || longestRun >= 8 || strings.HasPrefix(value, "arn:") || strings.Contains(value, "@")
}

// isPasswordLike says whether a connection detail is more than a common word, a region or a port.
func isPasswordLike(value string) bool {
	return len(value) >= 16 || (len(value) >= 8 && strings.ContainsAny(value, "0123456789") && strings.Count(value, "-") != 2)
}
