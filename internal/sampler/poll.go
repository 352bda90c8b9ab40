package sampler

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

var (
	errTooFew     = errors.New("too few seats answered")
	errBeyondJury = errors.New("too few seats can answer")
)

// ofTheQuestion are the abstentions that asking again soon would only repeat, at a price.
var ofTheQuestion = []jury.Cause{jury.TooLong, jury.CaseBudget, jury.Refused, jury.InvalidReply, jury.InvalidQuestion}

// poll asks, at once, the seats that have not answered before.
func (s *Sampler) poll(ctx context.Context, j job, question jury.Question) (evaluation.Sample, error) {
	sample := evaluation.Sample{Format: evaluation.SampleFormat, Question: j.Question, PromptVersion: jury.PromptVersion, Threshold: s.Jury.Threshold}
	db := s.Evaluator.Store
	kept, err := db.SeatScores(ctx, j.Pact, j.Question)
	if err != nil {
		return sample, err
	}
	failures := make([]error, len(s.seats))
	var asking sync.WaitGroup
	for i, seat := range s.seats {
		if slices.ContainsFunc(kept, func(score store.SeatScore) bool { return score.Seat == seat.Name() }) {
			continue
		}
		asking.Go(func() {
			answer, err := seat.AskWith(ctx, question, &budget{store: db, seat: seat})
			if err == nil {
				err = db.KeepSeatScore(ctx, j.Pact, j.Question, store.SeatScore{Seat: seat.Name(), Model: seat.Model(), Score: answer.Score})
			}
			failures[i] = err
		})
	}
	asking.Wait()
	if kept, err = db.SeatScores(ctx, j.Pact, j.Question); err != nil {
		return sample, err
	}
	for _, score := range kept {
		sample.Scores = append(sample.Scores, evaluation.SeatScore(score))
	}
	if _, valid := sample.Median(); valid {
		return sample, nil
	}
	return sample, s.shortfall(failures)
}

// shortfall gives each abstention's cause without its detail, which may quote the evidence.
func (s *Sampler) shortfall(failures []error) error {
	able := len(s.seats)
	var causes []string
	for _, failure := range failures {
		if abstention, abstained := errors.AsType[*jury.Abstention](failure); abstained {
			causes = append(causes, fmt.Sprintf("seat %s: %s", abstention.Seat, abstention.Cause))
			if slices.Contains(ofTheQuestion, abstention.Cause) {
				able--
			}
		} else if failure != nil {
			return failure
		}
	}
	shortfall := errTooFew
	if able < s.Jury.Threshold {
		shortfall = errBeyondJury
	}
	return fmt.Errorf("%w (%s); `surety jury doctor` checks a seat", shortfall, strings.Join(causes, ", "))
}

// budget holds one asking to the seat's caseTokens, and all of a day's to its dayTokens. It keeps no
// answers, since those quote the evidence.
type budget struct {
	store *store.Store
	seat  *jury.Seat

	mu   sync.Mutex
	used int
}

func (*budget) Get(context.Context, string) ([]byte, error) { return nil, nil }

func (*budget) PutOnce(_ context.Context, _ string, value []byte) ([]byte, error) { return value, nil }

func (b *budget) Reserve(ctx context.Context, tokens int) (settle func(used int), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	limits, today := b.seat.Budget(), time.Now()
	if b.used+tokens > limits.Case {
		return nil, jury.ErrCaseBudget
	}
	spent, err := b.store.SpendTokens(ctx, b.seat.Name(), today, tokens, limits.Day)
	if err != nil {
		return nil, err
	}
	if !spent {
		return nil, jury.ErrDayBudget
	}
	b.used += tokens
	return func(used int) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.used += used - tokens
		// If this fails the reservation stands, as it does after a crash.
		_, _ = b.store.SpendTokens(context.WithoutCancel(ctx), b.seat.Name(), today, used-tokens, math.MaxInt)
	}, nil
}
