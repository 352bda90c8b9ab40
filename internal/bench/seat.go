package bench

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/jury"
)

// maxFailures in a row show that the trouble is with the seat, and not with one question.
const maxFailures = 3

var errGaveUp = errors.New("too many failures in a row")

// Seat is a seat of a jury file on the bench.
type Seat struct {
	Config jury.SeatConfig
	// Setup stands for all that shapes the seat's answers. Its name, address, key and timeout do not.
	Setup string
}

// Seats returns the seats of a jury file, whose defaults are filled in.
func Seats(config jury.Config) []Seat {
	var seats []Seat
	copies := map[string]int{}
	for _, c := range config.Seats {
		temperature := "none"
		if c.Temperature != nil {
			temperature = fmt.Sprint(*c.Temperature)
		}
		options := fmt.Sprintf("%q %q %d %d %s %s", c.Provider, c.Model, c.ContextTokens, c.MaxTokens, temperature, c.ResponseFormat)
		// Two seats that are alike are each asked, since they may not answer alike.
		copies[options]++
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", options, copies[options]))
		seats = append(seats, Seat{Config: c, Setup: hex.EncodeToString(sum[:8])})
	}
	return seats
}

// Pending returns a case for each question on which the seat has no result.
func (s Seat) Pending(cases []Case, results *Results) []Case {
	var pending []Case
	seen := map[string]bool{}
	for _, c := range cases {
		key := c.Question.Key()
		if _, found := results.find(s.Setup, key); !found && !seen[key] {
			pending, seen[key] = append(pending, c), true
		}
	}
	return pending
}

// Progress tells of one question that a seat was asked.
type Progress struct {
	Done, Of int
	Result   Result
	// Stored is false after a failure that says nothing of the model. The question is asked again on the next run.
	Stored bool
}

// Run asks the model the seat's pending questions, so many at once, and stores each result as it comes.
func (s Seat) Run(ctx context.Context, model *jury.Seat, cases []Case, results *Results, atOnce int, tell func(Progress)) error {
	pending := s.Pending(cases, results)
	var (
		mu                   sync.Mutex
		done, stored, inARow int
		lastFailure          string
	)
	asking, ctx := errgroup.WithContext(ctx)
	asking.SetLimit(atOnce)
	for _, c := range pending {
		asking.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			result, replies := s.ask(ctx, model, c)
			mu.Lock()
			defer mu.Unlock()
			switch {
			case isFinal(result.Cause):
				if err := results.add(result, replies); err != nil {
					return err
				}
				stored, inARow = stored+1, 0
			case ctx.Err() != nil:
				return ctx.Err()
			default:
				inARow, lastFailure = inARow+1, result.Detail
			}
			done++
			tell(Progress{Done: done, Of: len(pending), Result: result, Stored: inARow == 0})
			if inARow == maxFailures {
				return errGaveUp
			}
			return nil
		})
	}
	if err := asking.Wait(); err != nil && !errors.Is(err, errGaveUp) {
		return err
	}
	if stored < len(pending) {
		return fmt.Errorf("seat %s left %d of %d questions for another run: %s", s.Config.Name, len(pending)-stored, len(pending), lastFailure)
	}
	return nil
}

// isFinal is true of an answer, and of an abstention that is the model's own doing or its limit.
func isFinal(cause jury.Cause) bool {
	return cause == "" || cause == jury.InvalidReply || cause == jury.Refused || cause == jury.TooLong
}

func (s Seat) ask(ctx context.Context, model *jury.Seat, c Case) (Result, []Reply) {
	began := time.Now()
	answer, err := model.Ask(ctx, c.Question)
	result := Result{
		Setup: s.Setup, Question: c.Question.Key(), Model: s.Config.Model, Case: c.ID,
		Score: answer.Score, Origin: answer.Origin, Tokens: answer.Tokens, Millis: time.Since(began).Milliseconds(),
	}
	var exchanges []jury.Exchange
	for _, reading := range answer.Readings() {
		exchanges = append(exchanges, reading.Exchanges...)
	}
	if abstention, ok := errors.AsType[*jury.Abstention](err); ok {
		result.Cause, result.Detail, result.Tokens = abstention.Cause, abstention.Detail, abstention.Tokens
		exchanges = abstention.Exchanges
	}
	var replies []Reply
	for _, exchange := range exchanges {
		replies = append(replies, Reply{Body: exchange.Reply, Problem: exchange.Problem})
	}
	return result, replies
}
