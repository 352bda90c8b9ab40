package gather

import (
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

// mostAnswers keeps a case on thousands of deliveries to one readable page.
const mostAnswers = 5

// mostAbstention is the length to which a seat's word on its abstention is cut.
const mostAbstention = 300

// noModel is what a pact names as the model of a seat that has none.
const noModel = "none"

func (r *reading) showRound(h *chain.CaseHistory, heard round) view.Round {
	shown := view.Round{Title: "Votes on the " + heard.Kind.String(), Threshold: int(heard.Panel.Threshold)}
	if heard.Round > 1 {
		shown.Title += ", second panel"
	}
	switch {
	case heard.Ruled != nil && heard.Round == 1 && heard.Kind == bindings.KindClaim && isOverturned(&h.Claim):
		shown.Ruling = view.Badge{Text: heard.Ruled.Outcome.String() + ", then overturned", Tone: view.Plain}
	case heard.Ruled != nil:
		shown.Ruling = outcomeBadge(heard.Ruled.Outcome)
	case heard.running:
		shown.Ruling = view.Badge{Text: "voting", Tone: view.Warn}
	default:
		shown.Ruling = view.Badge{Text: "no ruling", Tone: view.Plain}
	}
	for _, b := range heard.ballots {
		vote := view.Vote{Seat: r.party(b.seat), Outcome: outcomeBadge(b.ruling.Outcome), Faults: r.faults(b.ruling), Note: b.note}
		if b.ruling.Outcome == bindings.OutcomeNone && b.note != "" {
			vote.Outcome.Text = "not known"
		}
		if b.abstained != "" {
			vote.Outcome, vote.Reason = view.Badge{Text: "abstained", Tone: view.Warn}, textfile.Clip(b.abstained, mostAbstention)
		}
		r.nameSeat(&vote, h.Version)
		if b.report != nil {
			vote.Reason = b.report.Reason
			if vote.Answers = answersOf(b.report.Consultations, heard.Kind); len(vote.Answers) > mostAnswers {
				vote.Note = fmt.Sprintf("These are the first %d of its model's %d answers.", mostAnswers, len(vote.Answers))
				vote.Answers = vote.Answers[:mostAnswers]
			}
		}
		shown.Votes = append(shown.Votes, vote)
	}
	return shown
}

func (r *reading) nameSeat(vote *view.Vote, version uint8) {
	b, found := r.Version(version)
	if !found {
		return
	}
	for _, seat := range slices.Concat(b.Jury.Seats, b.Jury.Appeal.Seats) {
		if seat.Key.Address == vote.Seat.Address {
			if vote.Seat.Name = "Seat " + seat.Name; seat.Model != noModel {
				vote.Model = seat.Model
			}
		}
	}
}

func outcomeBadge(outcome bindings.Outcome) view.Badge {
	switch outcome {
	case bindings.OutcomeUpheld:
		return view.Badge{Text: outcome.String(), Tone: view.Info}
	case bindings.OutcomeRejected:
		return view.Badge{Text: outcome.String(), Tone: view.Warn}
	default:
		return view.Badge{Text: "no vote", Tone: view.Plain}
	}
}

func (r *reading) faults(ruling chain.Ruling) string {
	var shares []string
	for _, fault := range ruling.Faults {
		if int(fault.Tenure) < len(r.State.Pledges) {
			shares = append(shares, fmt.Sprintf("%s %s", r.State.Pledges[fault.Tenure].Role, units.Bps(fault.Bps)))
		}
	}
	return strings.Join(shares, ", ")
}

var questions = map[jury.Kind]string{
	jury.Faithfulness: "Does the source support it?",
	jury.Criterion:    "Which grade does it earn?",
	jury.Origin:       "Where did the fault begin?",
}

// answersOf puts first those that quote something. A clawback's report repeats the claim's answers, so
// where it has any on the origin, only those are given.
func answersOf(consultations []casefile.Consultation, kind bindings.CaseKind) []view.Answer {
	onOrigin := func(c casefile.Consultation) bool { return c.Answer.Kind == jury.Origin }
	onlyOrigin := kind == bindings.KindClawback && slices.ContainsFunc(consultations, onOrigin)
	var quoting, rest []view.Answer
	for _, c := range consultations {
		if onlyOrigin && !onOrigin(c) {
			continue
		}
		answer := view.Answer{Question: questions[c.Answer.Kind], Reasons: c.Answer.Reasons, Quotations: quotationsOf(c.Answer)}
		if c.Answer.Grade != "" {
			answer.Question += " " + view.Capital(c.Answer.Grade) + "."
		}
		if unread := c.Unread(); len(unread) > 0 {
			answer.Question += " It answered without the statement of the " + strings.Join(unread, ", ") + "."
		}
		if len(answer.Quotations) > 0 {
			quoting = append(quoting, answer)
		} else {
			rest = append(rest, answer)
		}
	}
	return append(quoting, rest...)
}
