// Command recorddemo records the replies that `surety demo` plays, from the models that `make models` serves.
// It asks only what has no recorded reply. Run it from the repository's root.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/simulate"
)

const path = "examples/briefing.replies.json"

func main() {
	if err := record(); err != nil {
		fmt.Fprintln(os.Stderr, "recorddemo:", err)
		os.Exit(1)
	}
}

func record() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	tape, err := recording.Extend(examples.BriefingReplies, http.DefaultTransport)
	if err != nil {
		return err
	}
	result, unfinished := simulate.Demo(ctx, tape)
	if unfinished == nil {
		tape.DropUnplayed()
		fmt.Print(result.Story())
	}
	data, err := tape.Encode()
	if err == nil {
		err = atomicfile.Write(path, data)
	}
	return errors.Join(unfinished, err)
}
