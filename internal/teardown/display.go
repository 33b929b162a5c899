package teardown

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/text"
)

const (
	// heartbeat is the longest that plain output is silent, since CI systems end a silent job.
	heartbeat = time.Minute
	// minRows is the least that the table is cut to, to leave a note on the screen.
	minRows = 4

	// A line that wrapped would be left behind by the next frame. This happens with characters that are two columns wide.
	wrapOff, wrapOn = "\x1b[?7l", "\x1b[?7h"
	eraseLine       = "\x1b[K"
	eraseBelow      = "\x1b[J"
)

// A display shows progress: on a terminal as a table that is drawn over, and elsewhere as a line for each change.
// It never hides the cursor or changes the screen, so a command that is killed leaves nothing to restore.
type display struct {
	*console

	progress *progress
	// drawn is the frame on the screen.
	drawn []line
	// noteRows is the height of a note above the frame that is still news.
	noteRows int
	spoke    time.Time
}

// A line is one row of the table.
type line struct {
	style format.Style
	text  string
}

func (d *display) live() bool { return d.size != nil }

// shown leaves out Usages, which are the means and not the matter.
func (d *display) shown() []*entry {
	return d.progress.where(func(e *entry) bool { return !e.isUsage() })
}

func (d *display) start(now time.Time) {
	fmt.Fprintln(d.out)
	d.changed(d.shown(), now)
	d.draw(now)
}

// changed is told of the entries that have a new state.
func (d *display) changed(entries []*entry, now time.Time) {
	for _, e := range entries {
		if d.noteRows = 0; d.live() || e.isUsage() {
			continue
		}
		what := string(e.state)
		if users := waitsFor(e); users != "" {
			what += " " + users
		}
		if e.took > 0 {
			what += " after " + duration(e.took)
		}
		d.print(now, e.label+": "+what)
	}
}

func (d *display) print(now time.Time, text string) {
	fmt.Fprintf(d.out, "[%6s] %s\n", duration(now.Sub(d.progress.started)), text)
	d.spoke = now
}

// note writes something that stays, above the table.
func (d *display) note(write func(*format.Page)) {
	var b bytes.Buffer
	p := d.Page(&b)
	write(p)
	_ = p.Flush()
	b.WriteByte('\n')
	if !d.live() {
		fmt.Fprint(d.out, "\n", b.String())
		return
	}
	columns, _ := d.size()
	fmt.Fprint(d.out, d.rewind(columns), eraseBelow, b.String())
	d.drawn, d.noteRows = nil, bytes.Count(b.Bytes(), []byte("\n"))
}

func (d *display) draw(now time.Time) {
	if !d.live() {
		if now.Sub(d.spoke) >= heartbeat {
			d.print(now, d.counts()+d.longest(now))
		}
		return
	}
	columns, rows := d.size()
	// The cursor takes the last row.
	frame := d.frame(now, columns, min(max(rows-1-d.noteRows, minRows), max(rows-1, 1)))
	if slices.Equal(frame, d.drawn) {
		return
	}
	var b strings.Builder
	b.WriteString(d.rewind(columns) + wrapOff)
	for _, l := range frame {
		b.WriteString(eraseLine + d.Paint(l.style, l.text) + "\n")
	}
	fmt.Fprint(d.out, b.String(), eraseBelow, wrapOn)
	d.drawn = frame
}

func (d *display) stop(now time.Time) {
	if d.live() {
		d.draw(now)
	}
}

// rewind moves to the top of the frame. A terminal that has been made narrower has folded its lines.
func (d *display) rewind(columns int) string {
	rows := 0
	for _, l := range d.drawn {
		rows += max(1, (utf8.RuneCountInString(l.text)+columns-1)/columns)
	}
	if rows == 0 {
		return "\r"
	}
	return fmt.Sprintf("\r\x1b[%dA", rows)
}

// frame returns the table. Where not all fits, it has what is deleting, and then what goes next.
func (d *display) frame(now time.Time, columns, rows int) []line {
	entries, more := d.shown(), 0
	if room := rows - 1; len(entries) > room {
		rank := func(e *entry) int { return slices.Index([]state{deleting, stays, waiting, hidden, gone}, e.state) }
		slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(rank(a), rank(b)) })
		more = len(entries) - max(room-1, 0)
		entries = entries[:len(entries)-more]
	}
	// The state and the time matter more than the middle of a long label.
	const fixed = len("  deleting  00m00s  ")
	width := 0
	for _, e := range entries {
		width = max(width, min(utf8.RuneCountInString(e.label), max(columns-1-fixed, 1)))
	}
	var frame []line
	for _, e := range entries {
		spent := duration(now.Sub(e.since))
		if !e.pending() {
			spent = ""
		}
		if e.took > 0 {
			spent = duration(e.took)
		}
		row := fmt.Sprintf("  %-*s  %-8s  %6s  %s", width, shorten(e.label, width), e.state, spent, waitsFor(e))
		frame = append(frame, line{styleOf(e.state), strings.TrimRight(row, " ")})
	}
	if more > 0 && rows > 1 {
		frame = append(frame, line{format.Faint, fmt.Sprintf("  and %d more", more)})
	}
	frame = append(frame, line{format.Bold, duration(now.Sub(d.progress.started)) + ": " + d.counts()})
	for i, l := range frame {
		if runes := []rune(l.text); len(runes) >= columns {
			frame[i].text = string(runes[:max(columns-2, 0)]) + "…"
		}
	}
	return frame
}

func (d *display) counts() string {
	entries, count := d.shown(), map[state]int{}
	for _, e := range entries {
		count[e.state]++
	}
	counts := []string{fmt.Sprintf("%d of %d gone", count[gone], len(entries))}
	for _, s := range []state{deleting, waiting, stays, hidden} {
		if count[s] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", count[s], s))
		}
	}
	if usages := len(d.progress.where((*entry).pending)); usages > 0 && count[deleting]+count[waiting] == 0 {
		counts = append(counts, "waiting for "+text.Count(usages, "Usage"))
	}
	return strings.Join(counts, ", ")
}

// longest names the composed resources that have been deleting for longest.
func (d *display) longest(now time.Time) string {
	entries := slices.DeleteFunc(d.shown(), func(e *entry) bool { return e.state != deleting || e.commanded })
	if len(entries) == 0 {
		return ""
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return a.since.Compare(b.since) })
	return "; still deleting " + text.List(entries, func(e *entry) string { return e.label + " (" + duration(now.Sub(e.since)) + ")" })
}

func waitsFor(e *entry) string {
	users := slices.DeleteFunc(slices.Clone(e.users), func(user *entry) bool { return user.state == gone })
	if e.state != waiting || len(users) == 0 {
		return ""
	}
	return "for " + labels(users)
}

func styleOf(s state) format.Style {
	switch s {
	case deleting:
		return format.Yellow
	case gone:
		return format.Faint
	case stays, hidden:
		return format.Red
	default:
		return format.Plain
	}
}

// shorten keeps both ends of a label, since those of one XR tend to differ only at the last.
func shorten(label string, width int) string {
	runes := []rune(label)
	if len(runes) <= width {
		return label
	}
	head := (width - 1) / 2
	return string(runes[:head]) + "…" + string(runes[len(runes)-(width-1-head):])
}

func duration(d time.Duration) string {
	switch s := int(d.Round(time.Second).Seconds()); {
	case s < 60:
		return fmt.Sprintf("%ds", s)
	case s < 3600:
		return fmt.Sprintf("%dm%02ds", s/60, s%60)
	default:
		return fmt.Sprintf("%dh%02dm", s/3600, s/60%60)
	}
}
