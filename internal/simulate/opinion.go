package simulate

import (
	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/jury"
)

// What a seat makes of a run, before any claim.
const (
	kept      = "kept"
	broken    = "broken"
	abstained = "abstained"
)

const noAgreement = "too few seats agreed"

// Seat is a seat that has a model.
type Seat struct {
	Name  string `json:"name"`
	Model string `json:"model"`
}

// Poll is how the models saw one run under one predicate.
type Poll struct {
	Run       string    `json:"run"`
	Predicate string    `json:"predicate"`
	Outcome   string    `json:"outcome"`  // kept, broken, or abstained if too few seats agreed
	Opinions  []Opinion `json:"opinions"` // in the order of the seats
}

// Opinion is one seat's part in a poll.
type Opinion struct {
	Seat    string   `json:"seat"`
	Outcome string   `json:"outcome"` // kept, broken or abstained
	Reason  string   `json:"reason"`
	Answers []Answer `json:"answers,omitempty"`
}

// Answer is what a model said, with its quotations checked.
type Answer struct {
	Kind       jury.Kind    `json:"kind"`
	Claims     []jury.Claim `json:"claims,omitempty"`
	Quotations []string     `json:"quotations,omitempty"`
	Reasons    string       `json:"reasons"`
}

func seatsOf(models jury.Config) []Seat {
	var seats []Seat
	for _, seat := range models.Seats {
		seats = append(seats, Seat{Name: seat.Name, Model: seat.Model})
	}
	return seats
}

func pollOf(finding claims.Finding, seats []Seat) Poll {
	outcomes := map[bindings.Outcome]string{bindings.OutcomeNone: abstained, bindings.OutcomeUpheld: broken, bindings.OutcomeRejected: kept}
	poll := Poll{Run: finding.Run, Predicate: finding.Predicate, Outcome: outcomes[finding.Outcome]}
	for i, decision := range finding.Polled {
		poll.Opinions = append(poll.Opinions, Opinion{
			Seat: seats[i].Name, Outcome: outcomes[decision.Outcome], Reason: decision.Reason, Answers: answersOf(decision.Consultations),
		})
	}
	return poll
}

func answersOf(consultations []casefile.Consultation) []Answer {
	var answers []Answer
	for _, c := range consultations {
		answer := Answer{Kind: c.Answer.Kind, Claims: c.Answer.Claims, Reasons: c.Answer.Reasons}
		for _, quotation := range c.Answer.Quotations {
			answer.Quotations = append(answer.Quotations, quotation.Text)
		}
		answers = append(answers, answer)
	}
	return answers
}
