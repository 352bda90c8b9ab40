// Package sampler puts the questions that an evaluation waits for to the host's jury, and logs the answers.
package sampler

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/jobs"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/jury"
)

const (
	askTimeout = 20 * time.Minute // a long text is asked in parts
	sweepPage  = 200
	// A question is enqueued again after a while, in case its job was dropped.
	rememberFor   = time.Hour
	maxRemembered = 100_000
)

// Config describes a sampler.
type Config struct {
	Evaluator   evaluation.Evaluator
	Jobs        *jobs.Queue
	Jury        jury.Config // with at least one seat
	JuryOptions jury.Options
	Log         *slog.Logger

	Roster func(context.Context, common.Hash) (roster.Roster, error)
	Note   func(context.Context, evidence.Channel, evidence.Header, map[string]json.RawMessage) (evidence.Receipted, error)
}

// Sampler is safe for concurrent use, and several may share a database.
type Sampler struct {
	Config
	seats []*jury.Seat
	kind  *jobs.Kind[job]

	mu       sync.Mutex
	after    map[common.Hash]common.Hash // by pact, the last question that a sweep reached
	enqueued map[job]bool
	forgetAt time.Time
}

// job names a question. The text stays in the log, under its rules of retention.
type job struct {
	Pact     common.Hash `json:"pact"`
	Question common.Hash `json:"question"`
}

func (job) Kind() string { return "sample" }

// New registers the sampler's work with the queue.
func New(config Config) (*Sampler, error) {
	s := &Sampler{Config: config, after: map[common.Hash]common.Hash{}}
	for _, seatConfig := range config.Jury.Seats {
		seat, err := jury.NewSeat(seatConfig, config.JuryOptions)
		if err != nil {
			return nil, err
		}
		s.seats = append(s.seats, seat)
	}
	if s.Jury.Threshold == 0 {
		s.Jury.Threshold = len(s.seats)/2 + 1
	}
	s.kind = jobs.Register(config.Jobs, jobs.Options{Timeout: askTimeout}, s.work)
	return s, nil
}

// Sweep makes a job of each of a page of the pact's open questions. They follow from the log, so a
// restored database gets its jobs back.
func (s *Sampler) Sweep(ctx context.Context, r roster.Roster) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Now().After(s.forgetAt) || len(s.enqueued) > maxRemembered {
		s.enqueued, s.forgetAt = map[job]bool{}, time.Now().Add(rememberFor)
	}
	id := r.Channel.Pact
	questions, err := s.Evaluator.Store.OpenQuestions(ctx, id, s.after[id], sweepPage)
	if err != nil {
		return err
	}
	for _, question := range questions {
		if j := (job{id, question}); !s.enqueued[j] {
			if err := s.kind.Enqueue(ctx, id.Hex()+question.Hex(), j); err != nil {
				return err
			}
			s.enqueued[j] = true
		}
		s.after[id] = question
	}
	if len(questions) < sweepPage {
		delete(s.after, id)
	}
	return nil
}

func (s *Sampler) work(ctx context.Context, j job) error {
	r, err := s.Roster(ctx, j.Pact)
	if err != nil {
		return err
	}
	if r.State == nil {
		return errors.New("the pact cannot be read from the chain")
	}
	if sealed, err := s.Evaluator.Store.Sealed(ctx, j.Pact); err != nil || sealed {
		return err // no answer could be logged
	}
	asking, open, err := s.Evaluator.Asking(ctx, r, j.Question)
	if err != nil || !open {
		return err
	}
	sample, err := s.poll(ctx, j, asking.Question)
	if errors.Is(err, errBeyondJury) {
		// Ending the job puts off the next try for a day.
		s.Log.Warn("a sample stays unjudged", "pact", j.Pact, "run", asking.Run, "error", err)
		return nil
	}
	if err != nil {
		return fmt.Errorf("a sample of pact %s: %w", j.Pact, err)
	}
	value, err := json.Marshal(sample)
	if err != nil {
		return err
	}
	header := evidence.Header{Kind: evidence.KindSample, Run: asking.Run, Consumes: []common.Hash{asking.Incident}}
	_, err = s.Note(ctx, r.Channel, header, map[string]json.RawMessage{evidence.Value: value})
	return err
}
