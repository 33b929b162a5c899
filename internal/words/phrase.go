// Package words compares the names of fields, kinds and charts, and tells an
// identifier from a common word.
package words

import (
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A Phrase is the lower-case, singular words of a field's name or of a kind.
type Phrase struct {
	words  []string
	joined string
}

// EndsWith says whether another phrase is this one's last words, however they are split.
func (p Phrase) EndsWith(other Phrase) bool {
	if other.joined == "" || !strings.HasSuffix(p.joined, other.joined) {
		return false
	}
	length := 0
	for _, word := range slices.Backward(p.words) {
		if length += len(word); length == len(other.joined) {
			return true
		}
	}
	return false
}

// String returns the words, joined.
func (p Phrase) String() string { return p.joined }

// Last returns the last word.
func (p Phrase) Last() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.words[len(p.words)-1]
}

// A Vocabulary remembers the phrases of one request.
type Vocabulary struct{ stems, kinds map[string]Phrase }

// Stem returns what a field's name says of its target: subnetIdRefs gives
// "subnet". A bare "name" or "idRef" takes the stem of the field around it.
func (v *Vocabulary) Stem(f *object.Field) Phrase {
	p := remember(&v.stems, f.Key, true)
	if len(p.words) == 0 && f.Parent != nil && !IsParameters(f.Parent.Key) {
		return remember(&v.stems, f.Parent.Key, true)
	}
	return p
}

// Kind returns the words of a kind, or of any other name.
func (v *Vocabulary) Kind(kind string) Phrase { return remember(&v.kinds, kind, false) }

func remember(known *map[string]Phrase, name string, trim bool) Phrase {
	if p, ok := (*known)[name]; ok {
		return p
	}
	words := splitWords(name)
	for trim && len(words) > 0 && isReferenceEnding(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if *known == nil {
		*known = map[string]Phrase{}
	}
	(*known)[name] = Phrase{words, strings.Join(words, "")}
	return (*known)[name]
}

func isReferenceEnding(word string) bool {
	switch word {
	case "ref", "reference", "selector", "id", "arn", "name", "identifier", "url", "uri", "link", "self", "email", "resource":
		return true
	}
	return false
}

// IsParameters says whether a key holds a managed resource's parameters.
func IsParameters(key string) bool { return key == "forProvider" || key == "initProvider" }

// splitWords splits "vpcSecurityGroupIDs", "NATGateway" or "cluster_name" into singular words.
func splitWords(name string) []string {
	var words []string
	letters := []rune(name)
	start := 0
	cut := func(end int) {
		if end > start {
			words = append(words, singular(strings.ToLower(string(letters[start:end]))))
		}
		start = end
	}
	for i, c := range letters {
		switch {
		case !unicode.IsLetter(c) && !unicode.IsDigit(c):
			cut(i)
			start++
		case unicode.IsUpper(c) && i > 0 && (!unicode.IsUpper(letters[i-1]) || startsWord(letters[i+1:])):
			cut(i)
		}
	}
	cut(len(letters))
	return words
}

// startsWord says whether what follows a capital is a word's tail, and not an acronym's plural.
func startsWord(rest []rune) bool {
	return len(rest) > 0 && unicode.IsLower(rest[0]) && (rest[0] != 's' || (len(rest) > 1 && unicode.IsLower(rest[1])))
}

func singular(word string) string {
	switch {
	case strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "sses"):
		return word[:len(word)-2]
	case strings.HasSuffix(word, "ss"), len(word) < 3:
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// EndsInWord says whether a camel-case name ends with a capitalised word, or is that word in lower camel case.
func EndsInWord(name, word string) bool {
	if len(name) == len(word) {
		return strings.EqualFold(name, word)
	}
	return strings.HasSuffix(name, word)
}

// IsReferenceKey says whether a key ends as the name of a reference does.
func IsReferenceKey(key string) bool {
	return strings.HasSuffix(key, "Ref") || strings.HasSuffix(key, "Refs")
}

// IsWellKnownNoun says whether a field that ends in this word surely refers to a kind that does too.
func IsWellKnownNoun(word string) bool {
	return slices.Contains([]string{
		"account", "bucket", "client", "cluster", "database", "gateway", "group", "instance", "key", "network", "policy",
		"project", "realm", "role", "secret", "server", "subnet", "subnetwork", "table", "topic", "user", "vpc", "zone",
	}, word)
}

// ContainsAny says whether a name contains one of some lower-case words, in any case.
func ContainsAny(name string, parts ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}

// EndsInAny says whether a name ends in one of some words, in any case.
func EndsInAny(name string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(end string) bool {
		return len(name) >= len(end) && strings.EqualFold(name[len(name)-len(end):], end)
	})
}
