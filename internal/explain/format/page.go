package format

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/functiondeletionorder/function-deletion-order/input/v1beta1"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

// DefaultWidth is for text that is not going to a terminal.
const DefaultWidth = 80

// A Terminal is what text is laid out for.
type Terminal struct {
	Width  int
	Colour bool
}

// A style is the parameter of an escape sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	alarm  style = "1;31"
	yellow style = "33"
	cyan   style = "36"
)

type span struct {
	style style
	text  string
}

// A page lays out text. Everything goes through it, and it lets no control character by.
type page struct {
	Terminal

	w       *bufio.Writer
	started bool
}

func (p *page) paint(s style, text string) string {
	if !p.Colour || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// gap leaves an empty line, except at the top.
func (p *page) gap() {
	if p.started {
		fmt.Fprintln(p.w)
	}
}

// say writes a paragraph of one style.
func (p *page) say(indent int, s style, text string) { p.wrap(indent, indent, span{s, text}) }

// wrap writes spans with spaces between them, and breaks lines between words. Later lines have the hanging indent.
func (p *page) wrap(indent, hanging int, spans ...span) {
	p.flow(indent, hanging, p.Width, spans)
	fmt.Fprintln(p.w)
}

// tagged is wrap with one more word, in a column at the right.
func (p *page) tagged(indent, hanging int, tag span, spans ...span) {
	const tagWidth = len("destroyed")
	start := min(p.Width, DefaultWidth) - tagWidth
	if column := p.flow(indent, hanging, start-2, spans); tag.text != "" {
		fmt.Fprint(p.w, strings.Repeat(" ", max(start-column, 1)), p.paint(tag.style, tag.text))
	}
	fmt.Fprintln(p.w)
}

// flow leaves its last line open, and returns the column that it has reached.
func (p *page) flow(indent, hanging, width int, spans []span) int {
	p.started = true
	fmt.Fprint(p.w, strings.Repeat(" ", indent))
	column, empty := indent, true
	for _, s := range spans {
		for word := range strings.FieldsSeq(s.text) {
			word = report.Printable(word)
			length := utf8.RuneCountInString(word)
			switch {
			case empty:
			case column+1+length > width:
				fmt.Fprint(p.w, "\n", strings.Repeat(" ", hanging))
				column = hanging
			default:
				fmt.Fprint(p.w, " ")
				column++
			}
			fmt.Fprint(p.w, p.paint(s.style, word))
			column, empty = column+length, false
		}
	}
	return column
}

// command writes a command that can be pasted into a shell, continued with backslashes where it is long.
func (p *page) command(indent int, args []string) {
	line := strings.Repeat(" ", indent) + shellWord(args[0])
	for _, arg := range args[1:] {
		word := shellWord(arg)
		if len(line)+len(word)+len(` \ `) > p.Width {
			fmt.Fprintln(p.w, p.paint(cyan, line+` \`))
			line = strings.Repeat(" ", indent+1)
		}
		line += " " + word
	}
	fmt.Fprintln(p.w, p.paint(cyan, line))
}

// shellWord quotes one argument for a POSIX shell.
func shellWord(arg string) string {
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:="
	if arg != "" && strings.Trim(arg, safe) == "" {
		return arg
	}
	if report.Printable(arg) == arg {
		return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
	}
	var b strings.Builder
	for _, c := range []byte(arg) {
		if strings.IndexByte(safe, c) >= 0 {
			b.WriteByte(c)
		} else {
			fmt.Fprintf(&b, `\%03o`, c)
		}
	}
	return "$'" + b.String() + "'"
}

func (p *page) advice(indent int, all []report.Advice) {
	for _, a := range all {
		p.say(indent, plain, a.Text)
		if a.Command != nil {
			p.command(indent+2, a.Command)
		}
		if a.Rule != nil {
			p.rule(indent+2, *a.Rule)
		}
	}
}

// rule writes one item of the input's rules. YAML reads Go's quoted strings.
func (p *page) rule(indent int, r v1beta1.Rule) {
	verb, names := "uses", r.Uses
	if len(names) == 0 {
		verb, names = "ignores", r.Ignores
	}
	margin := strings.Repeat(" ", indent)
	resource, list := "resource: "+strconv.Quote(r.Resource), verb+": ["+text.List(names, strconv.Quote)+"]"
	line := margin + "- {" + resource + ", " + list + "}"
	if len(line) > p.Width {
		line = margin + "- " + resource + "\n" + margin + "  " + list
	}
	fmt.Fprintln(p.w, p.paint(cyan, line))
}
