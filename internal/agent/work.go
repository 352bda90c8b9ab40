package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

const maxDuration = 365 * 24 * time.Hour

// Work is one step of a run, to check or to log.
type Work struct {
	Target
	Run      string            `json:"run" doc:"The run's name, which all its agents share."`
	Consumes []string          `json:"consumes,omitempty" doc:"The steps whose output it used: each a step's id, an entry's id, ROLE/LABEL in the same run, or a LABEL of this role's."`
	Uses     []json.RawMessage `json:"uses,omitempty" doc:"The use of each sub-agent's result that it rests on, as accept gave it."`

	Input  json.RawMessage `json:"input,omitempty"`
	Output json.RawMessage `json:"output,omitempty"`
	Meta   json.RawMessage `json:"meta,omitempty"`

	DurationMs float64   `json:"durationMs,omitempty" doc:"How long it took, in place of started."`
	Started    time.Time `json:"started,omitzero" required:"false" doc:"By default when it ended."`
	Ended      time.Time `json:"ended,omitzero" required:"false" doc:"By default now."`

	Facts map[string]common.Hash `json:"facts,omitempty" doc:"The ids of the facts that it was done under. By default those that the role last read."`
}

// content checks all that can be without the host, so that a caller hears of it at once.
func (m member) content(w Work, now time.Time) (c *spool.Content, err error) {
	if err := evidence.CheckName(w.Run); err != nil {
		return nil, fmt.Errorf("run: %w", err)
	}
	c = &spool.Content{Facts: w.Facts}
	if c.Started, c.Ended, err = w.times(now); err != nil {
		return nil, err
	}
	var failures [3]error
	c.Input, failures[0] = compact(evidence.Input, w.Input)
	c.Output, failures[1] = compact(evidence.Output, w.Output)
	c.Meta, failures[2] = compact(evidence.Meta, w.Meta)
	if err := errors.Join(failures[:]...); err != nil {
		return nil, err
	}
	if size := len(c.Input) + len(c.Output) + len(c.Meta); size > evidence.MaxPayloadBytes {
		return nil, fmt.Errorf("%w: input, output and meta have %d bytes, and the limit is %d", evidence.ErrTooLarge, size, evidence.MaxPayloadBytes)
	}
	if len(w.Consumes) > evidence.MaxConsumes {
		return nil, fmt.Errorf("%w: it names %d steps, and the limit is %d", evidence.ErrTooLarge, len(w.Consumes), evidence.MaxConsumes)
	}
	for _, text := range w.Consumes {
		entry, step, err := m.reference(w.Run, text)
		switch {
		case err != nil:
			return nil, err
		case step.Role == "" && !slices.Contains(c.Entries, entry):
			c.Entries = append(c.Entries, entry)
		case step.Role != "" && !slices.Contains(c.Steps, step):
			c.Steps = append(c.Steps, step)
		}
	}
	return c, nil
}

func (w Work) times(now time.Time) (started, ended time.Time, err error) {
	if ended = w.Ended; ended.IsZero() {
		ended = now
	}
	switch started = w.Started; {
	case w.DurationMs < 0 || w.DurationMs > float64(maxDuration.Milliseconds()):
		return started, ended, fmt.Errorf("%w: durationMs is from 0 to a year", ErrRequest)
	case started.IsZero():
		started = ended.Add(-time.Duration(w.DurationMs * float64(time.Millisecond)))
	case w.DurationMs != 0:
		return started, ended, fmt.Errorf("%w: give started or durationMs, not both", ErrRequest)
	case ended.Before(started):
		return started, ended, fmt.Errorf("%w: it ended %s before it started", ErrRequest, started.Sub(ended))
	}
	return started.UTC(), ended.UTC(), errors.Join(evidence.CheckTime(started), evidence.CheckTime(ended))
}

// compact drops only the space between tokens. A null counts as absent.
func compact(name string, payload json.RawMessage) (json.RawMessage, error) {
	if payload == nil {
		return nil, nil
	}
	var text bytes.Buffer
	err := evidence.CheckPayload(payload)
	if err == nil {
		err = json.Compact(&text, payload)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if text.String() == "null" {
		return nil, nil
	}
	return text.Bytes(), nil
}

// reference reads what names an entry, or else a step.
func (m member) reference(run, text string) (entry common.Hash, step evidence.StepID, err error) {
	role, label, qualified := strings.Cut(text, "/")
	if !qualified {
		role, label = m.Role, text
	}
	var hash common.Hash
	switch isHash := hash.UnmarshalText([]byte(label)) == nil; {
	case isHash && !qualified:
		return hash, step, nil
	case !slices.Contains(m.workers(), role):
		return entry, step, fmt.Errorf("%w: %.120q names no step: the roles that work are %s", ErrRequest, text, strings.Join(m.workers(), ", "))
	case isHash:
		return entry, evidence.StepID{Role: role, Ref: hash}, nil
	}
	return entry, evidence.NameStep(m.Pact, role, run, label), checkLabel(label)
}

// checkLabel keeps a label from reading as anything else, such as an id that was cut short.
func checkLabel(label string) error {
	if evidence.CheckName(label) != nil || strings.Contains(label, "/") || strings.HasPrefix(label, "0x") {
		return fmt.Errorf("%w: %.120q is no id, and no label: a label has up to %d bytes, no slash, and does not begin with 0x",
			ErrRequest, label, evidence.MaxNameBytes)
	}
	return nil
}

// checkOwnLabels catches a slip at once, which would otherwise wait for a step that never comes.
func (a *Agent) checkOwnLabels(ctx context.Context, m member, w Work) error {
	for _, text := range w.Consumes {
		if checkLabel(text) != nil {
			continue
		}
		if _, err := a.spool.Find(ctx, evidence.NameStep(m.Pact, m.Role, w.Run, text)); errors.Is(err, spool.ErrNoStep) {
			return fmt.Errorf("%w: %s has no step labelled %q in run %q: write ROLE/LABEL for another's", ErrRequest, m.Role, text, w.Run)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// prepare returns the member for some work, and the work's content.
func (a *Agent) prepare(ctx context.Context, w Work) (member, *spool.Content, error) {
	m, err := a.member(ctx, w.Target)
	if err != nil {
		return m, nil, err
	}
	if w.Meta, err = a.metaWithUses(ctx, w); err != nil {
		return m, nil, err
	}
	content, err := m.content(w, a.now(ctx))
	if err != nil {
		return m, nil, err
	}
	if content.Facts == nil {
		reading, err := a.readings.Reading(ctx, m.Writer, nil)
		if err != nil {
			return m, nil, err
		}
		content.Facts = reading.IDs
	}
	return m, content, a.checkOwnLabels(ctx, m, w)
}
