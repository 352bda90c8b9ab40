package chain

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// Filing is what a claim named. Its clawback names the same.
type Filing struct {
	ID           common.Hash `json:"id"`
	Pact         common.Hash `json:"pact"`
	Version      uint8       `json:"version"`
	Predicate    string      `json:"predicate"`
	Incident     common.Hash `json:"incident"`
	IncidentTime time.Time   `json:"incidentTime"`
	FiledAt      time.Time   `json:"filedAt"`
}

// Case is a claim or a clawback that is open, or can be reopened.
type Case struct {
	Filing
	Number     uint32            `json:"number"`
	Kind       bindings.CaseKind `json:"kind"`
	Phase      bindings.Phase    `json:"phase"`
	Round      uint8             `json:"round"`
	RoundStart time.Time         `json:"roundStart"`
	Deadline   time.Time         `json:"deadline"` // when the phase ends; for a due case, when it began
	Outcome    bindings.Outcome  `json:"outcome"`  // of the ruling that stands
	Faults     []Fault           `json:"faults,omitempty"`
	Liable     []uint16          `json:"liable,omitempty"`
	Paid       units.USDC        `json:"claimPaid,omitzero"` // in a clawback
	Reopened   bool              `json:"reopened"`
	Terms      bindings.Terms    `json:"-"` // the version that the incident's time selected
}

// Fault is one tenure's weight in a ruling, as JSON shows it.
type Fault struct {
	Tenure uint16 `json:"tenure"`
	Bps    uint16 `json:"bps"`
}

// Ruling is an outcome, with fault weights in an upheld clawback.
type Ruling struct {
	Outcome bindings.Outcome `json:"outcome"`
	Faults  []Fault          `json:"faults,omitempty"`
}

// NewRuling converts a ruling from the escrow's form.
func NewRuling(raw bindings.Ruling) Ruling {
	return Ruling{Outcome: bindings.Outcome(raw.Outcome), Faults: newFaults(raw.Faults)}
}

// Binding returns the ruling as the escrow takes it.
func (r Ruling) Binding() bindings.Ruling {
	ruling := bindings.Ruling{Outcome: uint8(r.Outcome), Faults: make([]bindings.Fault, len(r.Faults))}
	for i, fault := range r.Faults {
		ruling.Faults[i] = bindings.Fault(fault)
	}
	return ruling
}

// Submission is the hash of what a party sent the seats.
type Submission struct {
	Hash    common.Hash    `json:"hash"`
	Party   common.Address `json:"party"`
	NotedAt time.Time      `json:"notedAt"`
}

// Hearing returns what a vote in the running round is bound to.
func (c Case) Hearing() bindings.Hearing {
	return bindings.Hearing{
		CaseID: c.ID, Kind: c.Kind, IncidentTime: uint64(c.IncidentTime.Unix()),
		Round: c.Round, RoundStart: uint64(c.RoundStart.Unix()),
	}
}

// Panel returns the panel of the running round.
func (c Case) Panel() bindings.Panel {
	if c.Round == 1 {
		return c.Terms.Panel
	}
	return c.Terms.SecondPanel
}

// VoteWindow returns when the running round's answers close, and when its votes do.
func (c Case) VoteWindow() (opens, closes time.Time) {
	answer, vote := c.Terms.Procedure.Answer, c.Terms.Procedure.Vote
	if c.Round == 2 {
		answer, vote = c.Terms.Procedure.SecondAnswer, c.Terms.Procedure.SecondVote
	}
	opens = c.RoundStart.Add(units.Seconds(answer).Duration())
	return opens, opens.Add(units.Seconds(vote).Duration())
}

// VoteMiddle returns when evidence that a seat still cannot get is missing.
func (c Case) VoteMiddle() time.Time {
	opens, closes := c.VoteWindow()
	return opens.Add(closes.Sub(opens) / 2).Truncate(time.Second)
}

// IsFiled reports whether a claim with this id was ever filed.
func (v View) IsFiled(ctx context.Context, pact, caseID common.Hash) (bool, error) {
	return read(ctx, v, v.ToEscrow(Escrow.PackIsFiled(pact, caseID)), Escrow.UnpackIsFiled)
}

// Submissions returns what was noted in every round of a claim and its clawback, oldest first.
func (v View) Submissions(ctx context.Context, pact, caseID common.Hash) ([]Submission, error) {
	raw, err := read(ctx, v, v.ToEscrow(Escrow.PackSubmissionsOf(pact, caseID)), Escrow.UnpackSubmissionsOf)
	submissions := make([]Submission, len(raw))
	for i, s := range raw {
		submissions[i] = Submission{Hash: s.Hash, Party: s.Party, NotedAt: Time(s.NotedAt)}
	}
	return submissions, err
}

func newCase(p *Pact, raw bindings.ICasesCaseView) Case {
	filing, state, terms := raw.Filing, raw.State, p.Versions[raw.State.Version-1].Terms
	c := Case{
		Filing: Filing{
			ID: filing.Id, Pact: p.ID, Version: state.Version, Predicate: terms.Predicates[filing.Predicate].Id,
			Incident: filing.Incident, IncidentTime: Time(state.IncidentTime), FiledAt: Time(filing.FiledAt),
		},
		Number: filing.Number, Kind: bindings.CaseKind(state.Kind),
		Phase: bindings.Phase(raw.Clock.Phase), Round: raw.Clock.Round,
		RoundStart: Time(raw.Clock.RoundStart), Deadline: Time(raw.Clock.Deadline),
		Outcome: bindings.Outcome(state.Outcome), Faults: newFaults(raw.Faults), Liable: raw.Liable,
		Reopened: state.Reopened, Terms: terms,
	}
	if c.Kind == bindings.KindClawback {
		c.Paid = Amount(filing.Amount)
	}
	return c
}

func newFaults(raw []bindings.Fault) []Fault {
	var faults []Fault
	for _, fault := range raw {
		faults = append(faults, Fault(fault))
	}
	return faults
}
