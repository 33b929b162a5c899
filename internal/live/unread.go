package live

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	kerrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Unread is something that could not be read, and so may or may not exist.
type Unread struct {
	// Verb is get or list.
	Verb string
	// What has the objects that could not be got, or the kinds that could not be listed.
	What []string
	// Err is the first error. It is nil where the user lacks the right.
	Err error
}

// String returns a sentence.
func (u Unread) String() string {
	what := text.List(u.What, report.Printable)
	if u.Err == nil {
		return fmt.Sprintf("You may not %s %s.", u.Verb, what)
	}
	return fmt.Sprintf("Cannot %s %s: %s.", u.Verb, what, report.Printable(u.Err.Error()))
}

// failures has the errors of one verb, by what was asked for.
type failures map[string]error

func (f failures) addObject(ref object.Ref, err error) { f[report.NewRef("", ref).String()] = err }

// unread sums up, since a user with few rights is refused hundreds of kinds.
func (f failures) unread(verb string) []Unread {
	forbidden, failed := Unread{Verb: verb}, Unread{Verb: verb}
	for _, what := range slices.Sorted(maps.Keys(f)) {
		if kerrors.IsForbidden(f[what]) {
			forbidden.What = append(forbidden.What, what)
			continue
		}
		failed.What, failed.Err = append(failed.What, what), cmp.Or(failed.Err, f[what])
	}
	return slices.DeleteFunc([]Unread{forbidden, failed}, func(u Unread) bool { return len(u.What) == 0 })
}
