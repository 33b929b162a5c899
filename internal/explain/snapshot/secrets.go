package snapshot

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/catalog"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Anything shorter would match by chance.
const (
	shortestSecret     = 4
	shortestSecretWord = 8
)

// Redact takes the data of the input's Secrets out of a controller's message, which may quote it.
func (s *Snapshot) Redact(message string) string {
	if s.redactor == nil {
		s.redactor = s.newRedactor()
	}
	return s.redactor.Replace(message)
}

func (s *Snapshot) newRedactor() *strings.Replacer {
	var secrets []string
	for _, it := range s.items {
		for _, body := range []object.Object{it.Body, it.Body.Object("spec", "forProvider", "manifest"), it.Body.Object("status", "atProvider", "manifest")} {
			if body.String("kind") == catalog.Secret {
				secrets = appendSpellings(secrets, body)
			}
		}
	}
	// The first that matches wins, so the longest come first.
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) })
	pairs := make([]string, 0, 2*len(secrets))
	for _, secret := range secrets {
		pairs = append(pairs, secret, "[redacted]")
	}
	return strings.NewReplacer(pairs...)
}

// appendSpellings appends each value of a Secret, plain and encoded, and the words of those that are whole files.
func appendSpellings(to []string, secret object.Object) []string {
	for _, value := range secretData(secret) {
		if plain := strings.TrimSpace(string(value)); len(plain) >= shortestSecret {
			to = append(to, plain, base64.StdEncoding.EncodeToString(value))
		}
		for word := range strings.FieldsFuncSeq(string(value), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"',=`, r) }) {
			if len(word) >= shortestSecretWord {
				to = append(to, word)
			}
		}
	}
	return to
}

func secretData(secret object.Object) map[string][]byte {
	data := map[string][]byte{}
	for key, v := range secret.Object("data") {
		var err error
		if data[key], err = base64.StdEncoding.DecodeString(v.GetStringValue()); err != nil {
			// Forgetting to encode a value is a common reason for an error that quotes it.
			data[key] = []byte(v.GetStringValue())
		}
	}
	for key, v := range secret.Object("stringData") {
		data[key] = []byte(v.GetStringValue())
	}
	return data
}
