package evidence

import (
	"slices"
	"strings"

	"github.com/functiondeletionorder/function-deletion-order/internal/kinds"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// How well a field's stem names a kind. test/selectors measures these.
const (
	fitNone = 0
	// fitLoose is enough beside a name, but not for a selector: diskId for a ManagedDisk.
	fitLoose = 10
	// fitQualified has one word more on either side: nodeRoleArn for a Role.
	fitQualified = 30
	fitExact     = 60
	// fitExplained has a qualifier that fits too: kmsKeyId for the Key of the group kms.
	fitExplained = 80

	bonusOwnGroup = 15
	bonusPerWord  = 5
)

// fit says how well a field's stem names a kind, as seen from the kind that has the field.
func (v *vocabulary) fit(stem phrase, from, target object.GroupKind) int {
	kind := v.kind(target.Kind)
	var score int
	switch {
	case stem.joined == "":
		return fitNone
	case stem.joined == kind.joined, kinds.StandsFor(stem.joined, kind.joined):
		score = fitExact
	case stem.endsWith(kind):
		score = fitLongerStem(stem, kind, target.Group, from.Group == target.Group)
	case kind.endsWith(stem) && from != target:
		score = fitLongerKind(stem, kind, v.kind(from.Kind), from.Group == target.Group)
	default:
		return fitNone
	}
	if from.Group == target.Group && score > fitLoose {
		score += bonusOwnGroup
	}
	return score
}

func fitLongerStem(stem, kind phrase, group string, ownGroup bool) int {
	service, _, _ := strings.Cut(group, ".")
	explains := func(word string) bool {
		return len(word) > 2 && strings.Contains(service, word) && !strings.Contains(kind.joined, word)
	}
	switch {
	case slices.ContainsFunc(stem.words, explains):
		return fitExplained
	case len(kind.words) == 1 && !ownGroup && !kinds.IsWellKnownNoun(kind.joined):
		return fitLoose
	}
	return fitQualified + bonusPerWord*(len(kind.words)-1)
}

func fitLongerKind(stem, kind, from phrase, ownGroup bool) int {
	qualifier := strings.TrimSuffix(kind.joined, stem.joined)
	switch {
	case ownGroup && strings.HasPrefix(from.joined, qualifier):
		// A FlexibleServerFirewallRule's serverId names a FlexibleServer.
		return fitExplained
	case len(kind.words) <= len(stem.words)+1 && (ownGroup || len(stem.words) > 1):
		return fitQualified
	}
	return fitLoose
}

// bestFit returns the things whose kind a field names best.
func (s *scene) bestFit(from *thing, f *object.Field, candidates []*thing) []*thing {
	if len(candidates) == 0 {
		return nil
	}
	var best nearest[*thing]
	stem := s.words.stem(f)
	for _, t := range candidates {
		best.offer(t, s.words.fit(stem, from.GroupKind, t.GroupKind))
	}
	return best.items
}
