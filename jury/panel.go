package jury

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
)

// Panel is the seats of one jury, asked together. It serves gates and trust scores;
// in a case each seat answers, and votes, alone.
type Panel struct {
	seats     []*Seat
	threshold int
}

// Result is one seat's answer, or its abstention.
type Result struct {
	Seat   string
	Answer Answer
	Err    error // an *Abstention, or nil
}

// NewPanel checks the configuration and makes each of its seats.
func NewPanel(config Config, options Options) (*Panel, error) {
	config, invalid := config.resolve()
	if invalid != nil {
		return nil, invalid
	}
	panel := &Panel{threshold: config.Threshold}
	for _, seatConfig := range config.Seats {
		seat, err := NewSeat(seatConfig, options)
		if err != nil {
			return nil, err
		}
		panel.seats = append(panel.seats, seat)
	}
	return panel, nil
}

// Ask asks every seat at once, and returns their results in the order of the seats.
func (p *Panel) Ask(ctx context.Context, q Question) []Result {
	results := make([]Result, len(p.seats))
	var asking sync.WaitGroup
	for i, seat := range p.seats {
		asking.Go(func() {
			answer, err := seat.Ask(ctx, q)
			results[i] = Result{Seat: seat.Name(), Answer: answer, Err: err}
		})
	}
	asking.Wait()
	return results
}

// Median is the panel's score: the median of the valid scores, of which it needs a threshold.
// With too few, the error wraps each abstention.
func (p *Panel) Median(results []Result) (float64, error) {
	var scores []float64
	var abstentions []error
	for _, result := range results {
		switch {
		case result.Err != nil:
			abstentions = append(abstentions, result.Err)
		case result.Answer.Kind == Origin:
			return 0, errors.New("an origin has no score")
		default:
			scores = append(scores, result.Answer.Score)
		}
	}
	if len(scores) < p.threshold {
		shortfall := fmt.Errorf("%d of %d seats answered, and the threshold is %d", len(scores), len(p.seats), p.threshold)
		return 0, errors.Join(shortfall, errors.Join(abstentions...))
	}
	slices.Sort(scores)
	return (scores[(len(scores)-1)/2] + scores[len(scores)/2]) / 2, nil
}
