package evidence

import (
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A phrase is the lower-case, singular words of a field's name or of a kind.
type phrase struct {
	words  []string
	joined string
}

// endsWith says whether another phrase is this one's last words, however they are split.
func (p phrase) endsWith(other phrase) bool {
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

func (p phrase) last() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.words[len(p.words)-1]
}

// A vocabulary remembers the phrases of one request.
type vocabulary struct{ stems, kinds map[string]phrase }

// stem returns what a field's name says of its target: subnetIdRefs gives
// "subnet". A bare "name" or "idRef" takes the stem of the field around it.
func (v *vocabulary) stem(f *object.Field) phrase {
	p := remember(&v.stems, f.Key, true)
	if len(p.words) == 0 && f.Parent != nil && !isParameters(f.Parent.Key) {
		return remember(&v.stems, f.Parent.Key, true)
	}
	return p
}

func (v *vocabulary) kind(kind string) phrase { return remember(&v.kinds, kind, false) }

func remember(known *map[string]phrase, name string, trim bool) phrase {
	if p, ok := (*known)[name]; ok {
		return p
	}
	words := splitWords(name)
	for trim && len(words) > 0 && isReferenceEnding(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if *known == nil {
		*known = map[string]phrase{}
	}
	(*known)[name] = phrase{words, strings.Join(words, "")}
	return (*known)[name]
}

func isReferenceEnding(word string) bool {
	switch word {
	case "ref", "reference", "selector", "id", "arn", "name", "identifier", "url", "uri", "link", "self", "email", "resource":
		return true
	}
	return false
}

func isParameters(key string) bool { return key == "forProvider" || key == "initProvider" }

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

// hasWordSuffix says whether a camel-case name ends with a capitalised word, or is that word in lower camel case.
func hasWordSuffix(name, word string) bool {
	if len(name) == len(word) {
		return strings.EqualFold(name, word)
	}
	return strings.HasSuffix(name, word)
}
