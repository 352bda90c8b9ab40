package verdict

import (
	"slices"
	"strings"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rating"
)

// Trust is what roles_qualified reads.
type Trust struct {
	Agents map[uint16]bindings.BondRef // by tenure
	// Notes are the anchored trust notes, dated from rating.Lookback before the run, in log order.
	Notes []evidence.Note
}

// rolesQualified tests each tenure at its first delivered work in the run.
func (h hearing) rolesQualified() Verdict {
	qualifications, tested := rating.Qualifications(h.Bundle), map[uint16]bool{}
	for _, step := range h.ownDeliveredWork() {
		q, asks := qualifications[step.Role]
		if !asks || tested[step.Tenure] {
			continue
		}
		tested[step.Tenure] = true
		history := h.recordsFor(q, step)
		mayYetCome := len(history) == 0 && h.Closed.Before(step.Ended.Add(rating.FirstRecordWithin))
		if !mayYetCome && !q.Covers(history, h.Run.Began) {
			return h.unqualified(q, history).citing("unqualified", step)
		}
	}
	if len(tested) == 0 {
		return reject("no role with qualifications worked on a delivery of the run")
	}
	return reject("no agent worked on it without its qualifications, beyond the grace")
}

// ownDeliveredWork leaves out work of earlier runs, or one lapse could be claimed again in each run
// that reuses it. It leaves out work that is too new to be anchored, since its records may be too.
func (h hearing) ownDeliveredWork() []*evidence.Step {
	own := map[*evidence.Step]bool{}
	for _, step := range h.Run.Steps {
		_, anchored := h.anchoredAt(step)
		own[step] = anchored || slices.Contains(h.Omitted, step)
	}
	return slices.DeleteFunc(h.deliveredWork(), func(step *evidence.Step) bool { return !own[step] })
}

// recordsFor returns the records that were logged before the work or, if none was, the first that
// came soon after it.
func (h hearing) recordsFor(q rating.Qualification, work *evidence.Step) rating.History {
	all := q.Issuer.History(h.Trust.Agents[work.Tenure], h.Trust.Notes)
	before := slices.DeleteFunc(slices.Clone(all), func(r rating.Logged) bool { return r.Note.Index > work.Index })
	if len(before) == 0 && len(all) > 0 && all[0].IssuedAt.Before(work.Ended.Add(rating.FirstRecordWithin)) {
		return all[:1]
	}
	return before
}

func (h hearing) unqualified(q rating.Qualification, history rating.History) Verdict {
	if len(history) == 0 {
		return h.forLackOfEvidence("the log has no recent record from the issuer of the agent in role " + q.Role)
	}
	latest := history.Latest()
	unmet := q.Policy.Apply(latest.Record, h.Run.Began).Unmet()
	if len(unmet) == 0 { // it was issued after the run began, and was short by then
		unmet = q.Policy.Apply(latest.Record, latest.IssuedAt).Unmet()
	}
	return uphold("the agent in role %s was not qualified, and had no grace left: %s", q.Role, strings.Join(unmet, "; ")).
		citing("trust record", latest.Note.Step)
}
