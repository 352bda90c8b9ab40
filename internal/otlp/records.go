package otlp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// record is a line of a records file.
type record struct {
	Kind     evidence.Kind   `json:"kind,omitempty"`
	Run      string          `json:"run"`
	Role     string          `json:"role"`
	ID       SpanID          `json:"id,omitempty"`
	Consumes []string        `json:"consumes,omitempty"`
	Started  time.Time       `json:"started,omitzero"`
	Ended    time.Time       `json:"ended"`
	Input    json.RawMessage `json:"input,omitempty"`
	Output   json.RawMessage `json:"output,omitempty"`
	Meta     json.RawMessage `json:"meta,omitempty"`
}

// Records returns a records file of the spans' steps. The roles are those that work in the pact: if
// there is only one, it has every span that names none. For those that are delivering, see AsDelivery.
func Records(spans []Span, rules []Rule, roles, delivering []string) ([]byte, Account, error) {
	var account Account
	c := converter{
		roles: roles, delivering: delivering,
		labelled: map[label]SpanID{}, taken: map[SpanID]bool{}, sources: map[string][]Source{}, open: map[string]bool{},
	}
	inheritAgents(spans)
	for _, step := range stepsOf(spans, rules, &account) {
		if err := c.add(step); err != nil {
			account.skip(step.Name, err)
		} else {
			account.Taken++
		}
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	for _, line := range c.records {
		if err := encoder.Encode(line); err != nil {
			return nil, account, err
		}
	}
	return file.Bytes(), account, nil
}

// inheritAgents gives a span that names no agent the one of the nearest span around it. Only a file
// allows that: an SDK sends a span before its parent.
func inheritAgents(spans []Span) {
	byID := map[SpanID]Span{}
	for _, span := range spans {
		byID[span.id] = span
	}
	keys := agentKeys[:len(agentKeys)-1] // the last names tasks and tools too
	for _, span := range spans {
		around := span
		for range maxDepth { // parents may form a ring
			if agent := around.attributes.first(keys...); agent != nil {
				span.attributes[keys[0]] = agent
				break
			}
			if around.parent == "" {
				break
			}
			around = byID[around.parent]
		}
	}
}

type label struct{ role, run, text string }

type converter struct {
	roles, delivering []string

	records  []record
	labelled map[label]SpanID
	taken    map[SpanID]bool
	sources  map[string][]Source // by run
	open     map[string]bool     // by run
}

func (c *converter) add(step Step) (err error) {
	if step.Role == "" && len(c.roles) == 1 {
		step.Role = c.roles[0]
	}
	if slices.Contains(c.delivering, step.Role) {
		if step, err = step.AsDelivery(); err != nil {
			return err
		}
	}
	switch {
	case step.Role == "":
		return errors.New("it names no role: give --map ROLE=PATTERN")
	case !slices.Contains(c.roles, step.Role):
		return fmt.Errorf("role %.60q does no work in the pact", step.Role)
	case step.Output == nil && !c.open[step.Run]:
		return errors.New("it closes a run that has no steps")
	}
	if step.Output != nil {
		if err := c.addWork(step); err != nil {
			return err
		}
	}
	if c.open[step.Run] = !step.Closes; step.Closes {
		c.records = append(c.records, record{Kind: evidence.KindClose, Run: step.Run, Role: step.Role, Ended: step.Ended})
	}
	return nil
}

func (c *converter) addWork(step Step) error {
	own := label{step.Role, step.Run, step.Label}
	if c.labelled[own] != "" {
		return errors.New("an earlier span of its role and run has its surety.id")
	}
	consumes, err := c.consumes(step)
	if err != nil {
		return err
	}
	if len(consumes) > evidence.MaxConsumes {
		return fmt.Errorf("it consumes more than %d steps", evidence.MaxConsumes)
	}
	c.labelled[own], c.taken[step.Span] = step.Span, true
	earlier := c.sources[step.Run]
	c.sources[step.Run] = append(earlier[max(0, len(earlier)+1-MaxSources):], SourceOf(step.Input, step.Output, step.Meta, step.Ended))
	c.records = append(c.records, record{
		Run: step.Run, Role: step.Role, ID: step.Span, Consumes: consumes,
		Started: step.Started, Ended: step.Ended, Input: step.Input, Output: step.Output, Meta: step.Meta,
	})
	return nil
}

func (c *converter) consumes(step Step) (ids []string, err error) {
	for _, text := range step.Consumes {
		role, name, qualified := strings.Cut(text, "/")
		if !qualified || !slices.Contains(c.roles, role) {
			role, name = step.Role, text
		}
		if span := c.labelled[label{role, step.Run, name}]; span != "" {
			text = string(span)
		} else if new(common.Hash).UnmarshalText([]byte(text)) != nil {
			return nil, fmt.Errorf("it consumes %.80q, which is no earlier step of its run", text)
		}
		ids = append(ids, text)
	}
	if step.Clues != nil {
		used := step.Clues.Search(step.Input, step.Ended)
		for _, source := range c.sources[step.Run] {
			if used(source, true) {
				ids = append(ids, string(source.span))
			}
		}
		for _, link := range step.Clues.Links {
			if c.taken[link] {
				ids = append(ids, string(link))
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}
