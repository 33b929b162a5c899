package teardown

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
	"github.com/functiondeletionorder/function-deletion-order/internal/object"
)

// A screen is a terminal that knows the few sequences that a display sends. Like a real
// one, it cannot move up into what has scrolled off, and folds its lines when it narrows.
type screen struct {
	columns, rows int
	lines         []string
	cursor        int
}

var token = regexp.MustCompile(`\x1b\[([0-9;?]*)([a-zA-Z])|\r|\n|[^\x1b\r\n]+`)

func (s *screen) Write(b []byte) (int, error) {
	for _, t := range token.FindAllStringSubmatch(string(b), -1) {
		switch n, _ := strconv.Atoi(t[1]); {
		case t[2] == "A":
			s.cursor = max(s.cursor-n, len(s.lines)-s.rows, 0)
		case t[2] == "K":
			s.lines[s.cursor] = ""
		case t[2] == "J":
			s.lines = append(s.lines[:s.cursor], "")
		case t[0] == "\n":
			if s.cursor++; s.cursor == len(s.lines) {
				s.lines = append(s.lines, "")
			}
		case t[2] == "" && t[0] != "\r":
			s.lines[s.cursor] += t[0]
		}
	}
	return len(b), nil
}

func (s *screen) narrow(columns int) {
	var lines []string
	for _, l := range s.lines {
		runes := []rune(l)
		for ; len(runes) > columns; runes = runes[columns:] {
			lines = append(lines, string(runes[:columns]))
		}
		lines = append(lines, string(runes))
	}
	s.columns, s.lines, s.cursor = columns, lines, len(lines)-1
}

func TestDisplay(t *testing.T) {
	start := time.Now()
	// teardown has one Object that is deleting, some that are gone, and a ProviderConfig that waits.
	teardown := func(finished int) *progress {
		g := &progress{started: start}
		add := func(kind, label string, s state) *entry {
			e := &entry{ref: object.NewRef("v1", kind, "", label), label: label, state: s, since: start}
			g.entries = append(g.entries, e)
			return e
		}
		for i := range finished {
			add("Object", fmt.Sprint("app", i), gone).took = 3 * time.Second
		}
		user := add("Object", "apps/the-slowest-one", deleting)
		add("ProviderConfig", "config", waiting).users = []*entry{user}
		return g
	}
	type args struct {
		progress      *progress
		columns, rows int
		// between happens between the first frame and the last, 90 seconds on.
		between func(*screen, *display)
	}
	cases := map[string]struct {
		reason string
		args   args
		want   string
	}{
		"DrawnOver": {"Each frame takes the place of the last.", args{progress: teardown(1), columns: 80, rows: 24}, `
  app0                  gone          3s
  apps/the-slowest-one  deleting   1m30s
  config                waiting    1m30s  for apps/the-slowest-one
1m30s: 1 of 3 gone, 1 deleting, 1 waiting
`},
		"Hundreds": {"A frame taller than the screen could not be drawn over, so it keeps what matters.", args{progress: teardown(300), columns: 80, rows: 6}, `
  apps/the-slowest-one  deleting   1m30s
  config                waiting    1m30s  for apps/the-slowest-one
  app0                  gone          3s
  and 299 more
1m30s: 300 of 302 gone, 1 deleting, 1 waiting
`},
		"Narrowed": {
			"The folded lines go too, and the state outlasts the label.",
			args{progress: teardown(0), columns: 80, rows: 24, between: func(s *screen, _ *display) { s.narrow(32) }},
			`
  apps/…t-one  deleting   1m30s
  config       waiting    1m30…
1m30s: 0 of 2 gone, 1 deleting…
`,
		},
		"Tiny": {"No size is too small.", args{progress: teardown(0), columns: 1, rows: 2}, "\n…\n"},
		"Note": {
			"A note stays above the table, which leaves room for it.",
			args{progress: teardown(9), columns: 80, rows: 7, between: func(_ *screen, d *display) {
				d.note(func(p *format.Page) { p.Say(0, format.Plain, "Look.") })
			}},
			`
Look.

  apps/the-slowest-one  deleting   1m30s
  config                waiting    1m30s  for apps/the-slowest-one
  and 9 more
1m30s: 9 of 11 gone, 1 deleting, 1 waiting
`,
		},
		"Plain": {"Off a terminal, a long silence is broken.", args{progress: teardown(1)}, `
[    0s] app0: gone after 3s
[    0s] apps/the-slowest-one: deleting
[    0s] config: waiting for apps/the-slowest-one
[ 1m30s] 1 of 3 gone, 1 deleting, 1 waiting; still deleting apps/the-slowest-one (1m30s)
`},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			s := &screen{columns: tc.args.columns, rows: tc.args.rows, lines: []string{""}}
			d := &display{console: &console{Terminal: format.Terminal{Width: format.DefaultWidth, Colour: true}, out: s}, progress: tc.args.progress}
			if s.rows > 0 {
				d.size = func() (int, int) { return s.columns, s.rows }
			}
			d.start(start)
			d.draw(start.Add(time.Second))
			if tc.args.between != nil {
				tc.args.between(s, d)
			}
			d.draw(start.Add(90 * time.Second))
			if diff := cmp.Diff(tc.want, strings.Join(s.lines, "\n")); diff != "" {
				t.Errorf("%s\nscreen: -want, +got:\n%s", tc.reason, diff)
			}
		})
	}
}
