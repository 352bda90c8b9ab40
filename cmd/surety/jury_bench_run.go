package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

// planBench shows the cost and gets the user's consent. What it returns does the asking.
func (s *session) planBench(ctx context.Context, config jury.Config, cases benchCases) (ask func() error, err error) {
	seats, err := chosenSeats(s, config, bench.Seats(config))
	if err != nil {
		return nil, err
	}
	prices, err := s.prices(config)
	if err != nil {
		return nil, err
	}
	results, err := bench.ReadResults(s.flags.String("results"))
	if err != nil {
		return nil, err
	}
	plan := benchPlan{Cases: cases}
	var busy []bench.Seat
	for _, seat := range seats {
		estimate := seat.Estimate(cases.list, results, prices[seat.Config.Name])
		if plan.Seats = append(plan.Seats, estimate); estimate.Questions > 0 {
			busy = append(busy, seat)
		}
	}
	if s.flags.Bool("dry-run") {
		if err := s.print(plan, plan.write); err != nil {
			return nil, err
		}
		return nil, errDryRun
	}
	if len(busy) == 0 {
		return func() error { return nil }, nil
	}
	models := make([]*jury.Seat, len(busy))
	for i, seat := range busy {
		if models[i], err = jury.NewSeat(seat.Config, jury.Options{}); err != nil {
			return nil, err
		}
	}
	var p page
	plan.write(&p)
	fmt.Fprint(s.stderr, p.text.String())
	if err := s.confirm(ctx, "Ask the models?"); err != nil {
		return nil, err
	}
	return func() error { return s.askSeats(ctx, busy, models, cases.list) }, nil
}

func (s *session) prices(config jury.Config) (map[string]*bench.Price, error) {
	prices := map[string]*bench.Price{}
	for _, flag := range s.flags.StringSlice("price") {
		name, text, _ := strings.Cut(flag, "=")
		if _, err := seatNamed(config, "price", name); err != nil {
			return nil, err
		}
		price, err := bench.ParsePrice(text)
		if err != nil {
			return nil, usagef("--price %s: %v", name, err)
		}
		prices[name] = &price
	}
	return prices, nil
}

// askSeats lets the other seats finish when one fails.
func (s *session) askSeats(ctx context.Context, seats []bench.Seat, models []*jury.Seat, cases []bench.Case) error {
	results, err := bench.OpenResults(s.flags.String("results"))
	if err != nil {
		return err
	}
	var asking errgroup.Group
	if s.flags.Bool("in-turn") {
		asking.SetLimit(1)
	}
	var telling sync.Mutex
	failures := make([]error, len(seats))
	for i, seat := range seats {
		asking.Go(func() error {
			began := time.Now()
			failures[i] = seat.Run(ctx, models[i], cases, results, s.flags.Int("parallel"), func(step bench.Progress) {
				telling.Lock()
				defer telling.Unlock()
				s.progressf("%s %d/%d  %s", seat.Config.Name, step.Done, step.Of, progressInWords(step, time.Since(began)))
			})
			return ctx.Err()
		})
	}
	if interrupted := asking.Wait(); interrupted != nil {
		failures = []error{fmt.Errorf("%w: the same command carries on from here", interrupted)}
	}
	return errors.Join(append(failures, results.Close())...)
}

func progressInWords(step bench.Progress, elapsed time.Duration) string {
	what := "answered"
	switch {
	case !step.Stored:
		what = "left for another run: " + step.Result.Detail
	case step.Result.Cause != "":
		what = "abstained: " + string(step.Result.Cause)
	}
	left := elapsed / time.Duration(step.Done) * time.Duration(step.Of-step.Done)
	return fmt.Sprintf("%s  %s  (%s to go)", step.Result.Case, what, left.Round(time.Second))
}

// benchPlan is what a bench would ask.
type benchPlan struct {
	Cases benchCases       `json:"cases"`
	Seats []bench.Estimate `json:"seats"`
}

func (plan benchPlan) write(p *page) {
	p.linef("%s", plan.Cases)
	p.gap()
	rows := [][]any{{"SEAT", "MODEL", "TO ASK", "TOKENS IN", "TOKENS OUT", "COST"}}
	for _, e := range plan.Seats {
		cost := "no --price"
		if e.Dollars != nil {
			cost = "$" + e.Dollars.Decimal()
		}
		rows = append(rows, []any{e.Seat, e.Model, e.Questions, units.Grouped(e.Tokens.Prompt), units.Grouped(e.Tokens.Completion), cost})
	}
	p.table(rows)
	p.gap()
	p.linef("This estimates one try at each question. Invalid replies can triple it, and a model's thinking adds to it.")
	for _, e := range plan.Seats {
		if e.OverContext > 0 {
			p.linef("Seat %s has too little context for %d of its questions. Those it asks in parts can cost several times as much: see --max-chars.", e.Seat, e.OverContext)
		}
	}
}
