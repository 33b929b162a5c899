package report

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/snapshot"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// Name returns a name whole, and in quotes where it could be misread or could steer a terminal.
func Name(name string) string {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:", r)
	}
	if name == "" || strings.ContainsFunc(name, odd) {
		return strconv.Quote(name)
	}
	return name
}

// Printable escapes whatever in a text is not a visible character or a space.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if strconv.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// Sentence starts some words of our own with a capital.
func Sentence(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// PrintableError returns an error that cannot steer a terminal. It may name a file, or a field of the input.
func PrintableError(err error) error {
	if err != nil && Printable(err.Error()) != err.Error() {
		return errors.New(Printable(err.Error()))
	}
	return err
}

// A Failed error says that a check found something. It has an exit code of its own, so that CI can tell it from bad input.
type Failed string //nolint:errname // It reads as a result.

func (f Failed) Error() string { return Printable(string(f)) }

// ExitCode is what kong exits with.
func (Failed) ExitCode() int { return 2 }

// String returns the kind and the name.
func (r Ref) String() string {
	path := Name(snapshot.Path(r.Namespace, r.Name))
	switch {
	case r.Kind != "":
		return Name(r.Kind) + " " + path
	case r.Name != "":
		return "XR " + path
	}
	return "Resources with no XR"
}

// Short returns the key, or else the kind and the name.
func (r Ref) Short() string {
	if r.Key == "" {
		return r.String()
	}
	return Name(r.Key)
}

// Kubectl returns a kubectl command on one object.
func Kubectl(verb string, id object.ID, args ...string) []string {
	command := []string{"kubectl", verb}
	if id.Namespace != "" {
		command = append(command, "--namespace="+id.Namespace)
	}
	return append(append(command, kubectlType(id.GroupKind)+"/"+id.Name), args...)
}

// kubectlType starts an argument, so that no name can pass for a flag.
func kubectlType(gk object.GroupKind) string {
	return strings.Trim(strings.ToLower(gk.Kind)+"."+gk.Group, "-.")
}
