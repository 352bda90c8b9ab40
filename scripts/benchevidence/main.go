// Benchevidence times an evidence host as it takes signed entries over HTTP, against the least that
// such a log must do. Its last line is JSON.
package main

import (
	"context"
	"encoding/json"
	"errors"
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

	batchWriters  = 4
	batchSize     = 500
	singleWriters = 32
)

type plan struct {
	entries    int // in the log at the end
	steps      int // through the gate
	deliveries int // in the shorter run that is judged
	profile    string
}

type result struct {
	Entries           int     `json:"entries"`
	FloorPerSecond    float64 `json:"floorPerSecond"`
	TesseraPerSecond  float64 `json:"tesseraPerSecond"`
	AppendsPerSecond  float64 `json:"appendsPerSecond"`
	SinglesPerSecond  float64 `json:"singleAppendsPerSecond"`
	OfFloor           float64 `json:"ofFloor"`
	AtTenTimes        float64 `json:"atTenTimes"`
	GateMS            float64 `json:"gateP99Ms"`
	AppendMS          float64 `json:"appendP99Ms"`
	GateOverAppend    float64 `json:"gateOverAppend"`
	JudgingAtTenTimes float64 `json:"judgingAtTenTimes"`
	PeakMB            float64 `json:"peakMB"`
}

func main() {
	var p plan
	flag.IntVar(&p.entries, "entries", 1_000_000, "how many entries the log grows to")
	flag.IntVar(&p.steps, "steps", 5000, "how many steps go through the gate")
	flag.IntVar(&p.deliveries, "deliveries", 4200, "how many deliveries the shorter judged run has")
	flag.StringVar(&p.profile, "cpuprofile", "", "write the host's CPU profile to this `file`")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if isHost() {
		err = serve(ctx, os.Stdin, os.Stdout)
	} else {
		err = p.run(ctx, os.Stdout, os.Stderr)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchevidence:", err)
		os.Exit(1)
	}
}

func (p plan) run(ctx context.Context, stdout, progress io.Writer) error {
	if unit := scale * batchWriters; p.entries < unit || p.entries%unit != 0 {
		return fmt.Errorf("-entries must be a positive multiple of %d, and is %d", unit, p.entries)
	}
	if p.steps < 2 || p.deliveries < 1 {
		return fmt.Errorf("-steps must be at least 2 and -deliveries at least 1, and they are %d and %d", p.steps, p.deliveries)
	}
	s, figures := new(stage), result{Entries: p.entries}
	err := s.set(ctx, p.profile)
	for _, part := range []func(context.Context, *stage, *result, io.Writer) error{p.timeAppends, p.timeGate, p.timeJudging} {
		if err == nil {
			err = part(ctx, s, &figures, progress)
		}
	}
	peakMB, struck := s.strike()
	if err := errors.Join(err, struck); err != nil {
		return err
	}
	figures.PeakMB = measure.Round(peakMB)
	return json.NewEncoder(stdout).Encode(figures)
}

// timeAppends grows the log a tenth at a time. The first tenth is set beside the floor, and the last
// beside the first.
func (p plan) timeAppends(ctx context.Context, s *stage, figures *result, progress io.Writer) (err error) {
	rate := func(name string, entries int, timed func() (time.Duration, error)) float64 {
		if err != nil {
			return 0
		}
		var took time.Duration
		if took, err = timed(); err == nil {
			fmt.Fprintf(progress, "%-24s %7d entries at %6.0f a second\n", name, entries, float64(entries)/took.Seconds())
		}
		return measure.Round(float64(entries) / took.Seconds())
	}
	appends := func(name string, writers []*workflow, entries, size int) float64 {
		return rate(name, entries, func() (time.Duration, error) { return s.appendAll(ctx, writers, entries, size) })
	}
	writers, err := s.newWorkflows(ctx, singleWriters)
	if err != nil {
		return err
	}

	tenth := p.entries / scale
	figures.FloorPerSecond = rate("floor", tenth, func() (time.Duration, error) { return floor(ctx, s.dir, tenth) })
	figures.TesseraPerSecond = rate("Tessera", tenth, func() (time.Duration, error) { return tesseraLog(ctx, s.dir, tenth) })
	var rates [scale]float64
	for i := range rates {
		rates[i] = appends(fmt.Sprintf("batches, to %d", (i+1)*tenth), writers[:batchWriters], tenth, batchSize)
	}
	figures.SinglesPerSecond = appends("one to a request", writers, singleWriters*(1+tenth/scale/singleWriters), 1)
	figures.AppendsPerSecond = rates[0]
	figures.OfFloor, figures.AtTenTimes = measure.Round(rates[0]/figures.FloorPerSecond), measure.Round(rates[scale-1]/rates[0])
	return err
}

func (p plan) timeGate(ctx context.Context, s *stage, figures *result, progress io.Writer) error {
	writers, err := s.newWorkflows(ctx, 1)
	if err != nil {
		return err
	}
	check, durable, err := s.gateAndAppend(ctx, writers[0], p.steps)
	if err != nil {
		return err
	}
	fmt.Fprintf(progress, "p99 of %d steps: %s at the gate, %s to append\n", p.steps, check, durable)
	figures.GateMS, figures.AppendMS = measure.Round(1000*check.Seconds()), measure.Round(1000*durable.Seconds())
	figures.GateOverAppend = measure.Round(check.Seconds() / durable.Seconds())
	return nil
}

func (p plan) timeJudging(ctx context.Context, s *stage, figures *result, progress io.Writer) error {
	writers, err := s.newWorkflows(ctx, 2)
	if err != nil {
		return err
	}
	var took [2]time.Duration
	for i, deliveries := range []int{p.deliveries, scale * p.deliveries} {
		if took[i], err = s.judging(ctx, writers[i], deliveries); err != nil {
			return err
		}
		fmt.Fprintf(progress, "judging %d deliveries: %.2f s\n", deliveries, took[i].Seconds())
	}
	figures.JudgingAtTenTimes = measure.Round(took[1].Seconds() / took[0].Seconds())
	return nil
}
