package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
)

const defaultPage = 100

// Query selects entries of a pact's log. A field that is left out does not narrow it.
type Query struct {
	Pact  string    `json:"pact,omitempty" query:"pact" doc:"Needed only if the home has several."`
	Run   string    `json:"run,omitempty" query:"run"`
	Role  string    `json:"role,omitempty" query:"role" doc:"The role that logged them."`
	Kind  string    `json:"kind,omitempty" query:"kind" doc:"Such as work, fact, close, gate, dispute or ruling."`
	ID    string    `json:"id,omitempty" query:"id" doc:"A step's id or an entry's."`
	Since time.Time `json:"since,omitzero" required:"false" query:"since"`
	Until time.Time `json:"until,omitzero" required:"false" query:"until"`
	From  int64     `json:"from,omitempty" query:"from" minimum:"0" doc:"The last page's next."`
	Limit int       `json:"limit,omitempty" query:"limit" minimum:"1" maximum:"1000" doc:"100 by default."`
}

// Page is a part of a query's result, in log order.
type Page struct {
	Entries []Entry `json:"entries"`
	Next    int64   `json:"next,omitempty" doc:"Where the next page is from. Absent on the last."`
}

// Entry is a logged entry, with its payloads as plain JSON.
type Entry struct {
	Entry common.Hash   `json:"entry"`
	Step  string        `json:"step,omitempty" doc:"Its id as a step."`
	Index int64         `json:"index"`
	Kind  evidence.Kind `json:"kind"`
	Role  string        `json:"role"`
	Run   string        `json:"run,omitempty"`
	Name  string        `json:"name,omitempty"`

	Consumes []common.Hash `json:"consumes,omitempty"`
	Started  time.Time     `json:"started,omitzero" required:"false"`
	Ended    time.Time     `json:"ended,omitzero" required:"false"`

	Input    json.RawMessage `json:"input,omitempty"`
	Output   json.RawMessage `json:"output,omitempty"`
	Meta     json.RawMessage `json:"meta,omitempty"`
	Value    json.RawMessage `json:"value,omitempty"`
	Withheld bool            `json:"withheld,omitempty" doc:"A payload was logged, and is not given."`
}

// Query returns a page of entries, each checked against its signature. That it leaves none out is
// the host's word.
func (a *Agent) Query(ctx context.Context, q Query) (Page, error) {
	members, err := a.inOnePact(ctx, Target{Pact: q.Pact})
	if err != nil {
		return Page{}, err
	}
	m := members[0]
	return ask(ctx, a, m, func(ctx context.Context, c connection) (page Page, err error) {
		query := evidence.Query{
			From: q.From, Run: q.Run, Role: q.Role, Kind: evidence.Kind(q.Kind), Since: q.Since, Until: q.Until, Limit: cmp.Or(q.Limit, defaultPage),
		}
		if q.ID != "" {
			if query.ID, err = a.entryOf(ctx, m, c, q.ID); err != nil {
				return page, err
			}
		}
		found, err := c.host.Page(ctx, query)
		if err != nil {
			return page, err
		}
		page = Page{Entries: make([]Entry, len(found.Entries)), Next: found.Next}
		for i, logged := range found.Entries {
			if verified, err := m.roster.Channel.Verify(logged.Entry); err != nil || verified.ID != logged.ID {
				return Page{}, fmt.Errorf("%w: entry %d is not what was signed", client.ErrBadReply, logged.Index)
			}
			page.Entries[i] = plain(logged)
		}
		return page, nil
	})
}

func (a *Agent) entryOf(ctx context.Context, m member, c connection, text string) (entry common.Hash, err error) {
	var step evidence.StepID
	if entry.UnmarshalText([]byte(text)) == nil {
		return entry, nil
	}
	if err := step.UnmarshalText([]byte(text)); err != nil {
		return entry, err
	}
	entries, err := a.entriesOf(ctx, m, c, nil, []evidence.StepID{step})
	if err != nil {
		return entry, err
	}
	return entries[0], nil
}

func plain(e evidence.Logged) Entry {
	h := e.Header
	entry := Entry{
		Entry: e.ID, Index: e.Index, Kind: h.Kind, Role: h.Role, Run: h.Run, Name: h.Name,
		Consumes: h.Consumes, Started: h.Started, Ended: h.Ended, Withheld: e.Withheld(),
		Input: e.Payload(evidence.Input), Output: e.Payload(evidence.Output), Meta: e.Payload(evidence.Meta), Value: e.Payload(evidence.Value),
	}
	if h.Kind == evidence.KindWork && h.Ref != (common.Hash{}) {
		entry.Step = h.StepID().String()
	}
	return entry
}
