package simulate

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/jury"
)

const (
	abstentionRunes = 120
	mostHungPolls   = 5
)

func (r *Result) tellSeats(w io.Writer) {
	if len(r.Seats) == 0 {
		return
	}
	fmt.Fprintf(w, "\nModels judge what code cannot, and %d of the %d seats must agree.\n", r.bundle.Jury.Threshold, len(r.Seats))
	if r.Recorded {
		fmt.Fprintln(w, "No model is asked now: these are recordings of small models' real replies, checked again as they are played.")
	}
	rows := newTable(w)
	for i, seat := range r.Seats {
		count := map[string]int{}
		for _, poll := range r.Polls {
			count[poll.Opinions[i].Outcome]++
		}
		rows.add(seat.Name, seat.Model, fmt.Sprintf("%d kept, %d broken, %d abstained", count[kept], count[broken], count[abstained]))
	}
	rows.flush()
}

// tellHungPolls shows where each seat stood when too few agreed for a claim to be filed: on the runs in which
// one found a breach, or else on the first.
func (r *Result) tellHungPolls(w io.Writer) {
	hung := slices.DeleteFunc(slices.Clone(r.Polls), func(p Poll) bool { return p.Outcome != abstained })
	shown := slices.DeleteFunc(slices.Clone(hung), func(p Poll) bool {
		return !slices.ContainsFunc(p.Opinions, func(o Opinion) bool { return o.Outcome == broken })
	})
	if len(shown) == 0 {
		shown = hung[:min(len(hung), 1)]
	}
	shown = shown[:min(len(shown), mostHungPolls)]
	for _, poll := range shown {
		fmt.Fprintf(w, "\n%s, %s: no claim, since %s\n", textfile.Printable(poll.Run), textfile.Printable(poll.Predicate), noAgreement)
		rows := newTable(w)
		for _, opinion := range poll.Opinions {
			rows.addOpinion(opinion)
		}
		rows.flush()
	}
	if len(shown) < len(hung) {
		fmt.Fprintln(w, "With --json, polls has each seat's answer on every run.")
	}
}

// addVotes shows what each model of the first panel said, in a hearing that needed one. A clawback's reports
// repeat the claim's answers, so those are left out.
func (t table) addVotes(h Hearing, isClawback bool) {
	if !slices.ContainsFunc(h.Votes, func(v Vote) bool { return len(v.Answers) > 0 }) {
		return
	}
	for _, vote := range h.Votes {
		opinion := Opinion{Seat: vote.Seat, Outcome: vote.Outcome, Reason: vote.Reason, Answers: vote.Answers}
		if isClawback {
			opinion.Answers = slices.DeleteFunc(slices.Clone(vote.Answers), func(a Answer) bool { return a.Kind != jury.Origin })
		}
		if vote.Round == 1 {
			t.addOpinion(opinion)
		}
	}
}

func (t table) addOpinion(o Opinion) {
	label := "seat " + o.Seat
	line := func(format string, args ...any) {
		t.add(label, fmt.Sprintf(format, args...))
		label = ""
	}
	if o.Outcome == abstained {
		why := strings.TrimPrefix(strings.TrimPrefix(o.Reason, "abstains: "), label+" abstains: ")
		if _, last, tried := strings.Cut(why, "; in the last, "); tried {
			why = last
		}
		line("abstained: %s", textfile.Clip(why, abstentionRunes))
		return
	}
	for _, answer := range o.Answers {
		for _, claim := range answer.Claims {
			if claim.SourceQuote == "" {
				line(`%s: "%s"`, claim.Verdict, textfile.Clip(claim.Text, quoteRunes))
			} else {
				line(`%s: "%s", by "%s"`, claim.Verdict, textfile.Clip(claim.Text, quoteRunes), textfile.Clip(claim.SourceQuote, quoteRunes))
			}
		}
		for _, quotation := range answer.Quotations {
			line(`%s, quoting "%s"`, o.Reason, textfile.Clip(quotation, quoteRunes))
		}
	}
}
