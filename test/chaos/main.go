//go:build unix

// Chaos runs the built binary's services on anvil and PostgreSQL, breaks them and all around them
// from a seed, and then audits the chain and the logs. docs/figures.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/surety/surety/internal/pgtest"
)

// leastFaults is what a full run must reach.
const leastFaults = 500

type options struct {
	seed      uint64
	workFor   int // blocks
	noRelayer bool
	checkout  string
	dir       string // empty, for the processes' homes and logs
	progress  io.Writer
}

func main() {
	o := options{checkout: ".", progress: os.Stderr}
	flag.Uint64Var(&o.seed, "seed", 1, "chooses the faults and the work")
	flag.IntVar(&o.workFor, "blocks", 1200, "for how long new work is logged and claimed")
	flag.BoolVar(&o.noRelayer, "no-relayer", false, "start no relayer, to see the run fail")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	passed, err := fullRun(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "chaos:", err)
	}
	if err != nil || !passed {
		os.Exit(1)
	}
}

func fullRun(ctx context.Context, o options) (passed bool, err error) {
	if o.dir, err = os.MkdirTemp("", "chaos"); err != nil {
		return false, err
	}
	fmt.Fprintf(o.progress, "Seed %d. The processes' logs are in %s, and stay there if the run fails.\n", o.seed, o.dir)
	r, err := playAndAudit(ctx, o)
	if err != nil {
		return false, err
	}
	r.requireEveryFault(leastFaults)
	if err := r.print(os.Stdout); err != nil || !r.passed() {
		return false, err
	}
	return true, os.RemoveAll(o.dir)
}

func playAndAudit(ctx context.Context, o options) (r report, err error) {
	postgres, err := pgtest.Launch(ctx)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, postgres.Close()) }()
	w := newWorld(o, postgres)
	defer w.close()
	if err := w.build(ctx); err != nil {
		return r, err
	}
	if err := w.play(ctx); err != nil {
		return r, err
	}
	b, err := w.readBooks(ctx)
	return audit(b), err
}
