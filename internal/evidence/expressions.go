package evidence

import (
	"regexp"
	"regexp/syntax"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/errors"

	"github.com/functiondeletionorder/function-deletion-order/internal/inventory"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// Limits on what users write.
const (
	// MaxInstructions is the compiled size of all regular expressions together, which bounds the time to match a name.
	MaxInstructions = 10000
	// MaxExpressionLength is in bytes.
	MaxExpressionLength = 512
)

// expressions are those of one request, each compiled once.
type expressions struct {
	resources    []*inventory.Resource
	cancelled    func() error
	byKey        map[string][]*inventory.Resource
	bySource     map[string]*expression
	instructions int
	written      []writtenAt
}

// An expression matches whole names. It also matches its own text, so that any name can be written as it is.
type expression struct {
	source    string
	pattern   *regexp.Regexp
	resources []*inventory.Resource
	used      bool
}

type writtenAt struct {
	*expression

	where string
}

func (e *expression) matches(name string) bool {
	if name == e.source || (e.pattern != nil && e.pattern.MatchString(name)) {
		e.used = true
		return true
	}
	return false
}

// expression compiles an expression, and finds the resources that it matches.
func (x *expressions) expression(where, source string, strict bool) (*expression, error) {
	if x.byKey == nil {
		x.byKey, x.bySource = map[string][]*inventory.Resource{}, map[string]*expression{}
		for _, r := range x.resources {
			if r.Place != inventory.Nested {
				x.byKey[r.Key] = append(x.byKey[r.Key], r)
			}
		}
	}
	e, ok := x.bySource[source]
	if !ok {
		var err error
		if e, err = x.compile(source); err != nil {
			if strict {
				return nil, errors.Wrapf(err, "%s: bad expression %s", where, text.Quote(source))
			}
			return e, nil
		}
		x.bySource[source] = e
	}
	if strict {
		x.written = append(x.written, writtenAt{e, where})
	}
	return e, nil
}

func (x *expressions) compile(source string) (*expression, error) {
	e := &expression{source: source, resources: x.byKey[source], used: len(x.byKey[source]) > 0}
	if len(source) > MaxExpressionLength {
		return e, errors.Errorf("it is longer than the limit of %d bytes: write several", MaxExpressionLength)
	}
	plain := source
	if e.used {
		// The dots in a resource's own name are only dots.
		plain = strings.ReplaceAll(source, ".", "")
	}
	if regexp.QuoteMeta(plain) == plain {
		return e, nil
	}
	// Parsing it alone first keeps a stray parenthesis from escaping the anchors.
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		if e.used {
			return e, nil
		}
		return e, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return e, err
	}
	if x.instructions += len(program.Inst); x.instructions > MaxInstructions {
		return e, errors.Errorf("the regular expressions compile to more than the limit of %d instructions: simplify them, or write plain names", MaxInstructions)
	}
	pattern, err := regexp.Compile(`^(?:` + source + `)$`)
	if err != nil {
		return e, err
	}
	e.pattern, e.resources = pattern, nil
	for _, r := range x.resources {
		if r.Place != inventory.Nested && x.cancelled() == nil && e.matches(r.Key) {
			e.resources = append(e.resources, r)
		}
	}
	return e, nil
}

func (x *expressions) unmatched() []string {
	var names []string
	for _, w := range x.written {
		if !w.used {
			names = append(names, text.Quote(w.source)+" in "+w.where)
		}
	}
	return names
}
