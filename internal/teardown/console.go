package teardown

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/functiondeletionorder/function-deletion-order/internal/explain/format"
)

// A console is where the command talks to its user.
type console struct {
	format.Terminal

	out io.Writer
	// keyboard is nil where standard input is not a terminal. The question goes
	// to prompt, so that it is seen even where the output goes to a file.
	keyboard io.Reader
	prompt   io.Writer
	// size is nil where the output cannot be drawn over.
	size func() (columns, rows int)
}

func newConsole(stdin, stdout, stderr *os.File) *console {
	c := &console{Terminal: format.Detect(stdout), out: stdout, prompt: stderr}
	if term.IsTerminal(int(stdin.Fd())) {
		c.keyboard = stdin
	}
	if term.IsTerminal(int(stdout.Fd())) && os.Getenv("TERM") != "dumb" {
		c.size = func() (int, int) {
			// A terminal that nobody has sized, as under docker run -t, says 0 by 0.
			columns, rows, _ := term.GetSize(int(stdout.Fd()))
			return cmp.Or(columns, format.DefaultWidth), cmp.Or(rows, 24)
		}
	}
	return c
}

// say writes a paragraph, after an empty line.
func (c *console) say(text string) error {
	fmt.Fprintln(c.out)
	p := c.Page(c.out)
	p.Say(0, format.Plain, text)
	return p.Flush()
}

// confirm takes no answer from a pipe, since that was written before anyone had seen the plan.
func (c *console) confirm(ctx context.Context, question string) error {
	if c.keyboard == nil {
		return errors.New("standard input is not a terminal, so nobody can be asked: give --yes to delete without asking")
	}
	fmt.Fprintln(c.prompt)
	p := format.Terminal{Width: c.Width}.Page(c.prompt)
	p.Say(0, format.Plain, question)
	if err := p.Flush(); err != nil {
		return err
	}
	fmt.Fprint(c.prompt, "Type yes to go on: ")

	lines := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(c.keyboard).ReadString('\n')
		lines <- line
	}()
	var line string
	select {
	case <-ctx.Done():
	case line = <-lines:
	}
	if !strings.HasSuffix(line, "\n") {
		fmt.Fprintln(c.prompt)
		return errors.New("there was no answer")
	}
	if !strings.EqualFold(strings.TrimSpace(line), "yes") {
		return errors.New("the answer was not yes")
	}
	return nil
}
