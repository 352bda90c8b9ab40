package gate

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// waiver lets one draft's content fail one predicate.
type waiver struct {
	note    *evidence.Step // the yield or the ruling, which must come before the work
	allowed *evidence.Step // the draft that fails the predicate
	kept    *evidence.Step // the role's other draft, which passes it
	to      rule           // the predicate that it gave way to
	ruled   bool           // the arbiter signed it

	// from and until bound the work's times, if the predicate reads the clock.
	from, until time.Time
}

// covers reports whether a step is the work that was allowed.
func (w waiver) covers(step *evidence.Step) bool {
	inTime := w.until.IsZero() || !step.Started.Before(w.from) && !step.Ended.After(w.until)
	return inTime && sameWork(step, w.allowed)
}

// gateWaiver applies every rule of a conflict but the results of the two predicates.
func (r *Rules) gateWaiver(low, high rule, denied *decided, draft *evidence.Step) (waiver, bool) {
	w := waiver{note: draft, allowed: draft, kept: denied.Step, to: high}
	if denied.Action != Deny || denied.Index >= draft.Index || denied.Role != draft.Role || denied.Tenure != draft.Tenure ||
		draft.Ended.Sub(denied.Ended) > r.pact.Term.MaxRun.Duration() {
		return w, false
	}
	if !low.compiled.ReadsClock() {
		return w, true
	}
	// A draft that is backdated, or that hides its lineage, is on time whenever it is sent.
	if denied.At.Sub(denied.Ended) > r.pact.Evidence.AnchorWithin.Duration() || began(denied.Step).After(began(draft)) {
		return w, false
	}
	w.from, w.until = denied.Started, denied.Ended.Add(r.timeToRedo(denied.Step))
	return w, w.covers(draft)
}

// timeToRedo bounds the lateness that one conflict can excuse.
func (r *Rules) timeToRedo(draft *evidence.Step) time.Duration {
	if budget := r.timeBudget(draft.Role); budget > 0 {
		return budget
	}
	return 2 * min(draft.Ended.Sub(draft.Started), r.pact.Term.MaxRun.Duration())
}

// waivers returns those that the notes claim for a rule, and that the signed ranks allow. A denied
// draft pays for one content only, so that a conflict cannot excuse any number of different failures.
func (r *Rules) waivers(low rule, h *history) (waivers []waiver) {
	if low.Firm {
		return nil
	}
	paidFor := map[common.Hash]*evidence.Step{}
	for _, d := range h.decisions {
		i := slices.IndexFunc(d.Yields, func(y Yield) bool { return y.Predicate == low.ID })
		if d.Action != Allow || i < 0 {
			continue
		}
		high, known := r.perDraft(d.Yields[i].To)
		denied := h.byID[d.Yields[i].Denied]
		if !known || denied == nil || high.rank >= low.rank {
			continue
		}
		if first := paidFor[denied.ID]; first != nil && !sameWork(first, d.Step) {
			continue
		}
		// A yield that is plainly false spends nothing, or a host could void a true one by forging it first.
		if w, ok := r.gateWaiver(low, high, denied, d.Step); ok && !refuted(low, w) {
			waivers, paidFor[denied.ID] = append(waivers, w), d.Step
		}
	}
	for _, s := range h.stoppages {
		if w, ok := r.ruledWaiver(low, s, h); ok {
			waivers = append(waivers, w)
		}
	}
	return waivers
}

// ruledWaiver covers whichever of the two drafts before the arbiter fails the predicate that yields.
func (r *Rules) ruledWaiver(low rule, s Stoppage, h *history) (waiver, bool) {
	if s.Ruling == nil || s.Ruling.Order != MakeYield || s.Ruling.Predicate != low.ID || h.byID[s.Conflict.Denied] == nil {
		return waiver{}, false
	}
	denied := h.byID[s.Conflict.Denied].Step
	w, other := waiver{note: s.Ruled, allowed: s.Step, kept: denied, ruled: true}, s.Conflict.Passes
	if low.ID == other {
		w.allowed, w.kept, other = denied, s.Step, s.Conflict.Fails
	} else if low.ID != s.Conflict.Fails {
		return w, false
	}
	var known bool
	if w.to, known = r.perDraft(other); !known || other == low.ID || w.to.rank != low.rank {
		return w, false
	}
	if low.compiled.ReadsClock() {
		w.from, w.until = w.allowed.Started, s.Ruled.Ended.Add(max(r.timeToRedo(w.allowed), r.pact.Evidence.AnchorWithin.Duration()))
	}
	return w, true
}

func began(step *evidence.Step) time.Time {
	return slices.MinFunc(step.Lineage(), func(a, b *evidence.Step) int { return a.Started.Compare(b.Started) }).Started
}

// sameWork compares all but the times.
func sameWork(a, b *evidence.Step) bool {
	return a.Role == b.Role && a.Tenure == b.Tenure && !a.Withheld && !b.Withheld &&
		slices.EqualFunc(a.Consumes, b.Consumes, func(x, y *evidence.Step) bool { return x.ID == y.ID }) &&
		sameJSON(a.Meta, b.Meta) && sameJSON(a.Output, b.Output) && sameJSON(a.Input, b.Input)
}

// sameJSON overlooks white space between tokens.
func sameJSON(a, b json.RawMessage) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var x, y bytes.Buffer
	return json.Compact(&x, a) == nil && json.Compact(&y, b) == nil && bytes.Equal(x.Bytes(), y.Bytes())
}
