package bench

import (
	"cmp"

	"github.com/surety/surety/jury"
)

// noAgreement is why a panel gives no outcome.
const noAgreement jury.Cause = "no_agreement"

// vote is what a seat or a panel makes of a case.
type vote struct {
	outcome string     // Kept or Broken; for an origin, the agent, or "" for none
	step    string     // the entry that was named, for an origin
	cause   jury.Cause // set if it abstained
}

func (v vote) isRight(c Case) bool { return v.cause == "" && v.outcome == c.truth() }

// Judge is a seat or a recording, with its votes.
type Judge struct {
	Name, Model string

	votes  map[string]vote // by the case's ID
	tokens jury.Tokens
	millis int64
}

// Judge turns the seat's results into votes. A score below the pass mark convicts, unless the case has its own mark.
func (s Seat) Judge(cases []Case, results *Results, passMark float64) Judge {
	judge := Judge{Name: s.Config.Name, Model: s.Config.Model, votes: map[string]vote{}}
	counted := map[string]bool{}
	for _, c := range cases {
		result, found := results.find(s.Setup, c.Question.Key())
		switch {
		case !found:
			continue
		case result.Cause != "":
			judge.votes[c.ID] = vote{cause: result.Cause}
		case c.isOrigin():
			judge.votes[c.ID] = vote{outcome: c.roleOf(result.Origin), step: result.Origin}
		case result.Score < cmp.Or(c.PassMark, passMark):
			judge.votes[c.ID] = vote{outcome: Broken}
		default:
			judge.votes[c.ID] = vote{outcome: Kept}
		}
		if !counted[result.Question] {
			counted[result.Question] = true
			judge.tokens.Prompt += result.Tokens.Prompt
			judge.tokens.Completion += result.Tokens.Completion
			judge.millis += result.Millis
		}
	}
	return judge
}

// heard returns the cases on which every judge has a vote.
func heard(cases []Case, judges ...Judge) []Case {
	var all []Case
next:
	for _, c := range cases {
		for _, judge := range judges {
			if _, voted := judge.votes[c.ID]; !voted {
				continue next
			}
		}
		all = append(all, c)
	}
	return all
}

// panelOf applies the panel's rule: an outcome needs a threshold of all the seats, whoever abstained.
// Seats that blame one agent agree, even if they name different steps.
func panelOf(cases []Case, judges []Judge, threshold int) Judge {
	panel := Judge{Name: "panel", votes: map[string]vote{}}
	for _, c := range heard(cases, judges...) {
		ruling := vote{cause: noAgreement}
		outcomes, steps := map[string]int{}, map[string]int{}
		for _, judge := range judges {
			v := judge.votes[c.ID]
			if v.cause != "" {
				continue
			}
			if outcomes[v.outcome]++; outcomes[v.outcome] >= threshold {
				ruling.outcome, ruling.cause = v.outcome, ""
			}
			if steps[v.step]++; steps[v.step] >= threshold {
				ruling.step = v.step
			}
		}
		panel.votes[c.ID] = ruling
	}
	return panel
}
