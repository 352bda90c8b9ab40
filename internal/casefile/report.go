package casefile

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

// Report is a seat's account of one vote: what it read, what its model said, and what it concluded.
type Report struct {
	Format  int              `json:"format"`
	Seat    common.Address   `json:"seat"`
	Hearing bindings.Hearing `json:"hearing"`
	Filing  chain.Filing     `json:"filing"`
	Liable  []uint16         `json:"liable,omitempty"`

	Log         evidence.Head `json:"log"`                   // the record's size and root
	LogMissing  bool          `json:"logMissing,omitzero"`   // that log could not be had
	Withheld    []int64       `json:"withheld,omitempty"`    // the entries whose payloads could not be had
	Submissions []common.Hash `json:"submissions,omitempty"` // those that it read

	Prompt        string         `json:"prompt"`
	Consultations []Consultation `json:"consultations,omitempty"`
	// Tokens is what the claim or clawback has cost the seat so far, failed tries included.
	Tokens int `json:"tokens,omitzero"`

	Ruling chain.Ruling       `json:"ruling"`
	Reason string             `json:"reason"`
	Cited  []verdict.Citation `json:"cited,omitempty"`
}

// Consultation is a question as a model was asked it, and its checked answer.
type Consultation struct {
	Question jury.Question `json:"question"`
	Answer   jury.Answer   `json:"answer"`
}

// Unread returns the parties whose statements the model was not shown, for the question or for some part of it.
func (c Consultation) Unread() (parties []string) {
	for i, statement := range c.Question.Statements {
		if slices.ContainsFunc(c.Answer.Readings(), func(a jury.Answer) bool { return slices.Contains(a.Unread, i) }) {
			parties = append(parties, statement.Party)
		}
	}
	return parties
}

// Encode returns the report's document.
func (r Report) Encode() (Document, error) {
	r.Format = Format
	return encode(r)
}

// ParseReport reads a report.
func ParseReport(document Document) (Report, error) {
	var r Report
	err := decode("report", []byte(document.Text), &r)
	return r, err
}

// RulingOf returns the ruling that a verdict comes to.
func RulingOf(v verdict.Verdict) chain.Ruling {
	ruling := chain.Ruling{Outcome: v.Outcome}
	for _, weight := range v.Weights {
		ruling.Faults = append(ruling.Faults, chain.Fault(weight))
	}
	return ruling
}
