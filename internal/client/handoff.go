package client

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/renegotiation"
)

// ErrFalseHandoff reports a handoff that names a step which the log does not have.
var ErrFalseHandoff = errors.New("the handoff names a step that is not in the log")

// HandOff logs where the runs in flight stand, as the leaver or as the operator in its stead. While
// nothing has changed, it gives the same entry.
func (w *Writer) HandOff(ctx context.Context, leaver evidence.Writer, note string) (renegotiation.LoggedHandoff, evidence.Receipted, error) {
	now, err := w.asKey.brief(ctx, leaver.Role, leaver.Tenure, url.Values{"runs": {fmt.Sprint(renegotiation.MaxHandedRuns)}})
	if err != nil {
		return renegotiation.LoggedHandoff{}, evidence.Receipted{}, err
	}
	handoff := renegotiation.Handoff{
		Format: renegotiation.Format, Role: leaver.Role, Leaver: leaver.Tenure, Runs: now.Runs, MoreRuns: now.MoreRuns, Note: note,
	}
	value, err := handoff.Value()
	if err != nil {
		return renegotiation.LoggedHandoff{}, evidence.Receipted{}, err
	}
	logged, err := w.Append(ctx, Draft{Kind: evidence.KindHandoff, Ended: now.AsOf, Value: value, Once: "handoff " + string(value)})
	return renegotiation.LoggedHandoff{Entry: logged.Receipt.ID, Index: logged.Receipt.Index, By: w.grantee.Role, Handoff: handoff}, logged.Receipted, err
}

// LeaversHandoff returns the latest handoff that a leaver logged itself, or evidence.ErrNoEntry.
func (c *Client) LeaversHandoff(ctx context.Context, leaver evidence.Writer) (latest renegotiation.LoggedHandoff, err error) {
	missing := fmt.Errorf("%w: the leaver has logged no handoff", evidence.ErrNoEntry)
	for entry, err := range c.Entries(ctx, evidence.Query{Kind: evidence.KindHandoff, Role: leaver.Role}) {
		if err != nil {
			return latest, err
		}
		if verified, err := c.channel.Verify(entry.Entry); err != nil || verified.ID != entry.ID {
			return latest, fmt.Errorf("%w: entry %d is not what was signed", ErrBadReply, entry.Index)
		}
		if handoff, ok := renegotiation.ReadHandoff(entry, leaver); ok {
			latest, missing = handoff, nil
		}
	}
	return latest, missing
}

// ConfirmHandoff proves that a handoff, and each step that it names, is in the log under a head.
func (c *Client) ConfirmHandoff(ctx context.Context, head evidence.Head, handoff renegotiation.LoggedHandoff) error {
	if _, err := c.ProveInclusion(ctx, head, handoff.Index, handoff.Entry); err != nil {
		return err
	}
	for _, run := range handoff.Runs {
		for _, step := range run.Last {
			if step.Index < 0 || step.Index >= handoff.Index {
				return ErrFalseHandoff
			}
			if _, err := c.ProveInclusion(ctx, head, step.Index, step.ID); errors.Is(err, evidence.ErrProof) {
				return ErrFalseHandoff
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}
