package format

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/functiondeletionorder/function-deletion-order/internal/config"
	"github.com/functiondeletionorder/function-deletion-order/internal/explain/report"
)

// DefaultWidth is for text that is not going to a terminal.
const DefaultWidth = 80

// Unwrapped is the width for a log, in which a sentence is searched for as a line.
const Unwrapped = math.MaxInt

// Text is laid out for a terminal's own width, within these.
const (
	minWidth = 40
	maxWidth = 120
)

// A Terminal is what text is laid out for.
type Terminal struct {
	Width  int
	Colour bool
}

// Detect returns the Terminal that a file is, or one without colour where it is none.
func Detect(f *os.File) Terminal {
	width, _, err := term.GetSize(int(f.Fd()))
	if err != nil {
		return Terminal{Width: DefaultWidth}
	}
	return Terminal{
		Width:  min(max(cmp.Or(width, DefaultWidth), minWidth), maxWidth),
		Colour: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
}

// A Style is the parameter of an escape sequence.
type Style string

// Styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "31"
	Alarm  Style = "1;31"
	Yellow Style = "33"
	Cyan   Style = "36"
)

// A Span is text in one style.
type Span struct {
	Style Style
	Text  string
}

// A Page lays out text. Everything goes through it, and it lets no control character by.
type Page struct {
	Terminal

	w       *bufio.Writer
	started bool
}

// Page starts a page, which must be flushed.
func (t Terminal) Page(w io.Writer) *Page { return &Page{Terminal: t, w: bufio.NewWriter(w)} }

// Flush writes what is left, and returns the first error in writing.
func (p *Page) Flush() error { return p.w.Flush() }

// Code writes a line that is meant to be copied, and so is never broken.
func (p *Page) Code(indent int, line string) {
	fmt.Fprintln(p.w, p.Paint(Cyan, strings.Repeat(" ", indent)+report.Printable(line)))
}

// Paint returns text in a style, where the terminal has colour.
func (t Terminal) Paint(s Style, text string) string {
	if !t.Colour || s == Plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// Gap leaves an empty line, except at the top.
func (p *Page) Gap() {
	if p.started {
		fmt.Fprintln(p.w)
	}
}

// Say writes a paragraph of one style.
func (p *Page) Say(indent int, s Style, text string) { p.Wrap(indent, indent, Span{s, text}) }

// Wrap writes spans with spaces between them, and breaks lines between words. Later lines have the hanging indent.
func (p *Page) Wrap(indent, hanging int, spans ...Span) {
	p.flow(indent, hanging, p.Width, spans)
	fmt.Fprintln(p.w)
}

// tagged is Wrap with one more word, in a column at the right.
func (p *Page) tagged(indent, hanging int, tag Span, spans ...Span) {
	const tagWidth = len("destroyed")
	start := min(p.Width, DefaultWidth) - tagWidth
	if column := p.flow(indent, hanging, start-2, spans); tag.Text != "" {
		fmt.Fprint(p.w, strings.Repeat(" ", max(start-column, 1)), p.Paint(tag.Style, tag.Text))
	}
	fmt.Fprintln(p.w)
}

// flow leaves its last line open, and returns the column that it has reached.
func (p *Page) flow(indent, hanging, width int, spans []Span) int {
	p.started = true
	fmt.Fprint(p.w, strings.Repeat(" ", indent))
	column, empty := indent, true
	for _, s := range spans {
		for word := range strings.FieldsSeq(s.Text) {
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
			fmt.Fprint(p.w, p.Paint(s.Style, word))
			column, empty = column+length, false
		}
	}
	return column
}

// command writes a command that can be pasted into a shell, continued with backslashes where it is long.
func (p *Page) command(indent int, args []string) {
	line := strings.Repeat(" ", indent) + shellWord(args[0])
	for _, arg := range args[1:] {
		word := shellWord(arg)
		if len(line)+len(word)+len(` \ `) > p.Width {
			fmt.Fprintln(p.w, p.Paint(Cyan, line+` \`))
			line = strings.Repeat(" ", indent+1)
		}
		line += " " + word
	}
	fmt.Fprintln(p.w, p.Paint(Cyan, line))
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

// Advice writes things to do, each with its command or rule.
func (p *Page) Advice(indent int, all []report.Advice) {
	for _, a := range all {
		p.Say(indent, Plain, a.Text)
		if a.Command != nil {
			p.command(indent+2, a.Command)
		}
		if a.Rule != nil {
			p.Code(indent+2, "- "+config.FormatRule(*a.Rule))
		}
	}
}
