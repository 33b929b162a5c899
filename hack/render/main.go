// Command render runs crossplane render on a folder, with no Docker engine.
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

type options struct {
	program, folder, xr string
	all, steady         bool
	// flags go to crossplane render as they are.
	flags []string
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.program, "function", "", "path of the function's program")
	flag.StringVar(&o.xr, "xr", "", "an XR to render in place of the folder's xr.yaml")
	flag.BoolVar(&o.all, "all", false, "print every resource, not only the Usages")
	flag.BoolVar(&o.steady, "steady", false, "render again with every resource ready, until nothing changes")
	flag.Parse()
	if o.folder = flag.Arg(0); flag.NArg() > 1 {
		o.flags = flag.Args()[1:]
	}

	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) error {
	if o.program == "" || o.folder == "" {
		return errors.New("usage: render -function PROGRAM [-all] [-steady] [-xr FILE] FOLDER [FLAG...]")
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()

	out, err := render(ctx, o)
	if err != nil {
		return fmt.Errorf("cannot render %s: %w", o.folder, err)
	}
	if !o.all {
		if out, err = onlyUsages(out); err != nil {
			return fmt.Errorf("cannot read what was rendered: %w", err)
		}
		if len(out) == 0 {
			log.Print("The function composed no Usages. ALL=1 prints every resource.")
		}
	}
	_, err = os.Stdout.Write(out)
	return err
}
