// Command render runs crossplane render on an example with no Docker engine.
// Run it from the repository's root, as make render does.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	log.SetFlags(0)
	program := flag.String("function", "", "path of the function's program")
	all := flag.Bool("all", false, "print every resource, not only the Usages")
	flag.Parse()

	if err := run(*program, flag.Arg(0), *all); err != nil {
		log.Fatal(err)
	}
}

func run(program, example string, all bool) error {
	if program == "" || example == "" {
		return errors.New("usage: render -function PROGRAM [-all] FOLDER")
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()

	out, err := render(ctx, program, example)
	if err != nil {
		return fmt.Errorf("cannot render %s: %w", example, err)
	}
	if !all {
		if out, err = onlyUsages(out); err != nil {
			return fmt.Errorf("cannot read what was rendered: %w", err)
		}
	}
	_, err = os.Stdout.Write(out)
	return err
}
