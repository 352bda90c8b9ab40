// Benchrelay times a relayer as it settles cases that are due, on a chain with 200 ms blocks, against
// that chain's own limit and a loop that waits for each transaction. Its last line is JSON.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/surety/surety/scripts/internal/measure"
)

const (
	scale = 10
	// waitSample is how many cases the loop that waits is timed on, since it takes a block for each.
	waitSample = 25
)

type result struct {
	Cases            int     `json:"cases"`
	RelayerPerSecond float64 `json:"relayerPerSecond"`
	ChainPerSecond   float64 `json:"chainPerSecond"`
	WaitPerSecond    float64 `json:"sendAndWaitPerSecond"`
	OfChainLimit     float64 `json:"ofChainLimit"`
	OverSendAndWait  float64 `json:"overSendAndWait"`
	PeakMB           float64 `json:"peakMB"`
	TenTimesRatio    float64 `json:"tenTimesRatio"`
	TenTimesPeakMB   float64 `json:"tenTimesPeakMB"`
}

func main() {
	cases := flag.Int("cases", 1000, "how many cases are due")
	runs := flag.Int("runs", 3, "how often the relayer and the chain's limit are timed, for their medians")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if isRelayer() {
		err = relay(ctx, os.Stdin, os.Stdout)
	} else {
		err = run(ctx, *cases, *runs, os.Stdout, os.Stderr)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchrelay:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, cases, runs int, stdout, progress io.Writer) error {
	if cases < 1 || runs < 1 {
		return fmt.Errorf("-cases and -runs must be positive, and are %d and %d", cases, runs)
	}
	b, err := newBench(ctx)
	if err != nil {
		return err
	}
	defer b.close()
	timed := func(name string, cases int, with contender) (took time.Duration) {
		if err == nil {
			if took, err = b.drain(ctx, cases, with); err == nil {
				fmt.Fprintf(progress, "%-14s %6d cases in %6.2f s\n", name, cases, took.Seconds())
			}
		}
		return took
	}

	var own, tenfold relayerProcess
	var relayed, limits []time.Duration
	for range runs {
		limits = append(limits, timed("pre-signed", cases, b.presigned))
		relayed = append(relayed, timed("relayer", cases, own.on(b)))
	}
	sample := min(cases, waitSample)
	waited := timed("send and wait", sample, b.sendAndWait)
	scaled := timed("relayer", scale*cases, tenfold.on(b))
	if err != nil {
		return err
	}

	rate, limit, waiting := float64(cases)/median(relayed), float64(cases)/median(limits), float64(sample)/waited.Seconds()
	return json.NewEncoder(stdout).Encode(result{
		Cases: cases, RelayerPerSecond: measure.Round(rate), ChainPerSecond: measure.Round(limit), WaitPerSecond: measure.Round(waiting),
		OfChainLimit: measure.Round(rate / limit), OverSendAndWait: measure.Round(rate / waiting), PeakMB: measure.Round(own.peakMB),
		TenTimesRatio: measure.Round(scaled.Seconds() / median(relayed)), TenTimesPeakMB: measure.Round(tenfold.peakMB),
	})
}

func median(times []time.Duration) (seconds float64) { return measure.Percentile(times, 50).Seconds() }
