package client

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
)

// Check signs a draft of work and asks the gate about it. Only its Run, Consumes, times, Input, Output
// and Meta are read. A denial or a halt is an answer, not an error. The answer is the one that the host
// logged and gave its receipt for, and its Note comes with the draft's payloads.
func (w *Writer) Check(ctx context.Context, stage pact.Stage, draft Draft) (wire.CheckAnswer, error) {
	if err := gate.CheckStage(stage); err != nil {
		return wire.CheckAnswer{}, err
	}
	signed, err := w.host.channel.SignDraft(evidence.SignedDraft{
		Drafter: evidence.Drafter{Role: w.grantee.Role, Tenure: w.grantee.Tenure, Key: w.grantee.Key},
		Run:     draft.Run, Consumes: draft.Consumes, Started: cmp.Or(draft.Started, draft.Ended), Ended: draft.Ended,
		Payloads: evidence.Salted(map[string]json.RawMessage{evidence.Input: draft.Input, evidence.Output: draft.Output, evidence.Meta: draft.Meta}),
	}, evidence.KeySigner(w.key))
	if err != nil {
		return wire.CheckAnswer{}, err
	}
	var answer wire.CheckAnswer
	if err := w.asKey.Do(ctx, http.MethodPost, "/check", wire.CheckRequest{Stage: stage, SignedDraft: signed}, &answer); err != nil {
		return wire.CheckAnswer{}, err
	}
	if answer.Note == nil || answer.Receipt == nil {
		if answer.Action != gate.Deny {
			return wire.CheckAnswer{}, fmt.Errorf("%w: its decision has no receipt", ErrBadReply)
		}
		return wire.CheckAnswer{Decision: answer.Decision}, nil
	}
	if err := w.host.channel.VerifyDecision(signed, evidence.Receipted{Entry: *answer.Note, Receipt: *answer.Receipt}); err != nil {
		return wire.CheckAnswer{}, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	logged, ok := gate.ReadDecision(answer.Note.Payload(evidence.Value))
	if !ok || logged.Stage != stage {
		return wire.CheckAnswer{}, fmt.Errorf("%w: what it logged is no decision of this stage, in format %d", ErrBadReply, gate.Format)
	}
	answer.Decision, answer.ID = logged, answer.Receipt.ID
	maps.Copy(answer.Note.Payloads, signed.Payloads)
	return answer, nil
}

// Dispute halts a run until the pact's arbiter rules.
func (w *Writer) Dispute(ctx context.Context, run string, dispute gate.Dispute, at time.Time) (Appended, error) {
	value, err := dispute.Value()
	if err != nil {
		return Appended{}, err
	}
	return w.Append(ctx, Draft{Kind: evidence.KindDispute, Run: run, Ended: at, Value: value})
}

// Rule has the arbiter end a halt.
func (w *Writer) Rule(ctx context.Context, halt Halt, ruling gate.Ruling, at time.Time) (Appended, error) {
	value, err := ruling.Value(halt.Stoppage)
	if err != nil {
		return Appended{}, err
	}
	return w.Append(ctx, Draft{Kind: evidence.KindRuling, Run: halt.Run, Ended: at, Value: value})
}

// Halt is one that awaits the arbiter.
type Halt struct {
	Run string
	gate.Stoppage
	Denied *evidence.Step // the earlier draft of a conflict
}

// Halts returns the open halts of a run, or of all runs if it is empty, and whether there are more.
// Each is verified, since a ruling on a conflict excuses the draft that its id stands for.
func (c *Client) Halts(ctx context.Context, run string) (halts []Halt, more bool, err error) {
	var reply wire.OpenHalts
	if err := c.Do(ctx, http.MethodGet, "/halts?"+url.Values{"run": {run}}.Encode(), nil, &reply); err != nil {
		return nil, false, err
	}
	for _, open := range reply.Halts {
		if open.Note.Withheld() || open.Denied != nil && open.Denied.Withheld() {
			return nil, false, fmt.Errorf("the host withheld the grounds of halt %s: the pact's residency may bar this reader, or they were erased", open.Note.ID)
		}
		halt, err := c.readHalt(open)
		if err != nil {
			return nil, false, fmt.Errorf("%w: halt %s: %w", ErrBadReply, open.Note.ID, err)
		}
		halts = append(halts, halt)
	}
	return halts, reply.More, nil
}

func (c *Client) readHalt(open wire.OpenHalt) (Halt, error) {
	note, err := c.readNote(open.Note)
	if err != nil {
		return Halt{}, err
	}
	stoppages := gate.Stoppages([]evidence.Note{note})
	if len(stoppages) == 0 {
		return Halt{}, fmt.Errorf("%w: it halts nothing", evidence.ErrMalformed)
	}
	halt := Halt{Run: open.Note.Header.Run, Stoppage: stoppages[0]}
	if halt.Conflict == nil {
		return halt, nil
	}
	if open.Denied == nil {
		return Halt{}, fmt.Errorf("%w: the denied draft did not come with it", evidence.ErrNoEntry)
	}
	denied, err := c.readNote(*open.Denied)
	if err == nil && denied.ID != halt.Conflict.Denied {
		err = fmt.Errorf("%w: another draft came in place of the denied one", evidence.ErrNoEntry)
	}
	halt.Denied = denied.Step
	return halt, err
}

func (c *Client) readNote(logged evidence.Logged) (evidence.Note, error) {
	entry, err := c.channel.Verify(logged.Entry)
	if err != nil {
		return evidence.Note{}, err
	}
	step := entry.Step(entry.ID)
	step.Index = logged.Index
	return evidence.Note{Kind: entry.Header.Kind, Step: step, Value: entry.Payload(evidence.Value)}, nil
}
