package usage

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// The parts of a name add up to 63 characters.
const (
	xrLength   = 15
	kindLength = 14
	hashLength = 12
	infix      = "-uses-"
)

// Name returns the name, and the composition resource name, of the Usage that
// an XR composes between two resources.
func Name(xr object.ID, t Type, by, of object.ID) string {
	name := appendWord(make([]byte, 0, 63), xr.Name, xrLength)
	name = appendWord(append(name, '-'), by.Kind, kindLength)
	name = appendWord(append(name, infix...), of.Kind, kindLength)
	return string(appendDigest(append(name, '-'),
		xr.Group, xr.Kind, xr.Namespace, xr.Name,
		object.Group(t.APIVersion()), t.Kind(),
		by.Group, by.Kind, by.Namespace, by.Name,
		of.Group, of.Kind, of.Namespace, of.Name))
}

// NamedByUs says whether a Usage's name has the form that Name gives.
func NamedByUs(name string) bool {
	hash := name[strings.LastIndexByte(name, '-')+1:]
	return strings.Contains(name, infix) && len(hash) == hashLength && strings.Trim(hash, "0123456789abcdef") == ""
}

// Hash returns the value of LabelOf or LabelBy for a resource. It leaves out the
// group, which a reference to a ProviderConfig does not give: check what it finds.
func Hash(id object.ID) string {
	return string(appendDigest(make([]byte, 0, hashLength), id.Kind, id.Namespace, id.Name))
}

func appendDigest(to []byte, parts ...string) []byte {
	text := make([]byte, 0, 384)
	for _, p := range parts {
		text = append(append(text, p...), 0)
	}
	sum := sha256.Sum256(text)
	return hex.AppendEncode(to, sum[:hashLength/2])
}

// appendWord appends text as a piece of a DNS label.
func appendWord(to []byte, text string, limit int) []byte {
	start := len(to)
	for _, c := range []byte(text[:min(len(text), limit)]) {
		switch {
		case 'A' <= c && c <= 'Z':
			to = append(to, c-'A'+'a')
		case 'a' <= c && c <= 'z', '0' <= c && c <= '9':
			to = append(to, c)
		case len(to) > start && to[len(to)-1] != '-':
			to = append(to, '-')
		}
	}
	if len(to) == start {
		return append(to, 'x')
	}
	if to[len(to)-1] == '-' {
		return to[:len(to)-1]
	}
	return to
}
