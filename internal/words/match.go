package words

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// How well a field's stem names a kind. test/selectors measures these.
const (
	NoMatch = 0
	// Loose is enough beside a name, but not for a selector: diskId for a ManagedDisk.
	Loose = 10
	// Qualified has one word more on either side: nodeRoleArn for a Role.
	Qualified = 30
	Exact     = 60
	// Explained has a qualifier that matches too: kmsKeyId for the Key of the group kms.
	Explained = 80

	bonusOwnGroup = 15
	bonusPerWord  = 5
)

// Match says how well a field's stem names a kind, as seen from the kind that has the field.
func (v *Vocabulary) Match(stem Phrase, from, target object.GroupKind, aliases []string) int {
	kind := v.Kind(target.Kind)
	var score int
	switch {
	case stem.joined == "":
		return NoMatch
	case stem.joined == kind.joined, slices.Contains(aliases, stem.joined):
		score = Exact
	case stem.EndsWith(kind):
		score = matchLongerStem(stem, kind, target.Group, from.Group == target.Group)
	case kind.EndsWith(stem) && from != target:
		score = matchLongerKind(stem, kind, v.Kind(from.Kind), from.Group == target.Group)
	default:
		return NoMatch
	}
	if from.Group == target.Group && score > Loose {
		score += bonusOwnGroup
	}
	return score
}

func matchLongerStem(stem, kind Phrase, group string, ownGroup bool) int {
	service, _, _ := strings.Cut(group, ".")
	explains := func(word string) bool {
		return len(word) > 2 && strings.Contains(service, word) && !strings.Contains(kind.joined, word)
	}
	switch {
	case slices.ContainsFunc(stem.words, explains):
		return Explained
	case len(kind.words) == 1 && !ownGroup && !IsWellKnownNoun(kind.joined):
		return Loose
	}
	return Qualified + bonusPerWord*(len(kind.words)-1)
}

func matchLongerKind(stem, kind, from Phrase, ownGroup bool) int {
	qualifier := strings.TrimSuffix(kind.joined, stem.joined)
	switch {
	case ownGroup && strings.HasPrefix(from.joined, qualifier):
		// A FlexibleServerFirewallRule's serverId names a FlexibleServer.
		return Explained
	case len(kind.words) <= len(stem.words)+1 && (ownGroup || len(stem.words) > 1):
		return Qualified
	}
	return Loose
}
