package catalog

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Pattern matches kinds. It is written "group/Kind", "group" or "Kind", where
// a * stands for any text and the group "core" for Kubernetes' unnamed one.
type Pattern struct { //nolint:recvcheck // Only unmarshalling changes it.
	// groups is empty for a bare kind, until the entry's APIs are filled in.
	groups []string
	kind   string
}

// UnmarshalText reads a pattern.
func (p *Pattern) UnmarshalText(text []byte) error {
	group, kind, both := strings.Cut(string(text), "/")
	switch {
	case both:
	case strings.ContainsFunc(group, unicode.IsUpper):
		group, kind = "", group
	default:
		kind = "*"
	}
	if len(text) == 0 || kind == "" || strings.ContainsAny(group+kind, `/[]?\ `) || strings.ContainsFunc(group, unicode.IsUpper) {
		return errors.Errorf("%q is not group/Kind, a group or a Kind", text)
	}
	switch p.kind = kind; group {
	case "":
	case "core":
		p.groups = []string{""}
	default:
		p.groups = []string{group}
	}
	return nil
}

// Matches says whether the pattern matches a kind.
func (p Pattern) Matches(gk object.GroupKind) bool {
	return glob(p.kind, gk.Kind) && slices.ContainsFunc(p.groups, func(group string) bool { return glob(group, gk.Group) })
}

// MatchesAny says whether one of the patterns matches a kind.
func MatchesAny(patterns []Pattern, gk object.GroupKind) bool {
	return slices.ContainsFunc(patterns, func(p Pattern) bool { return p.Matches(gk) })
}

func glob(pattern, text string) bool {
	if !strings.Contains(pattern, "*") {
		return pattern == text
	}
	ok, _ := path.Match(pattern, text)
	return ok
}
