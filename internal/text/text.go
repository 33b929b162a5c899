// Package text keeps users' text short, and plain text, inside one-line messages.
package text

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	maxLength = 120
	maxItems  = 5
)

// Quote returns a name as it is, or in quotes where it could be misread.
func Quote(name string) string {
	return clip(name, func(c byte) bool { return c == ' ' || c == '"' || c == ',' || c == ';' })
}

// Line returns a phrase as it is, or in quotes where it is not printable ASCII.
func Line(phrase string) string { return clip(phrase, func(byte) bool { return false }) }

func clip(s string, misleads func(byte) bool) string {
	if len(s) > maxLength {
		s = strings.ToValidUTF8(s[:maxLength], "") + "..."
	}
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || misleads(c) {
			return strconv.Quote(s)
		}
	}
	return s
}

// List joins the first few items, and counts the rest.
func List[T any](items []T, show func(T) string) string {
	shown := make([]string, 0, maxItems)
	for _, item := range items[:min(len(items), maxItems)] {
		shown = append(shown, show(item))
	}
	if len(items) > maxItems {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(items)-maxItems)
	}
	return strings.Join(shown, ", ")
}

// Count returns a number with its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
