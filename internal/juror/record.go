package juror

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

// Basis is what the chain fixes about one hearing, with the submissions whose content is at hand.
type Basis struct {
	Bundle  *pact.Bundle
	Cover   pact.Cover // of the bundle's version
	Filing  chain.Filing
	Kind    bindings.CaseKind
	Closed  time.Time // when the answer window did
	Pledges []chain.Pledge
	Liable  []uint16
	Anchors []chain.Anchor // those from before Closed, oldest first
	Noted   []Noted        // oldest first
}

// Noted is a submission, and what the chain says of it.
type Noted struct {
	chain.Submission
	Document casefile.Document
}

// Anchor returns the anchor that fixes the record's log. Its size is zero if there is none.
func (b Basis) Anchor() chain.Anchor {
	if len(b.Anchors) == 0 {
		return chain.Anchor{}
	}
	return b.Anchors[len(b.Anchors)-1]
}

// Record reads the hearing's record from a mirror. The mirror must hold the anchored log, unless
// the caller says that it is missing.
func (b Basis) Record(ctx context.Context, mirror *store.Store, missing bool) (verdict.Record, error) {
	record := verdict.Record{
		Bundle: b.Bundle, Cover: b.Cover, Kind: b.Kind, Predicate: b.Filing.Predicate, Incident: b.Filing.Incident,
		IncidentTime: b.Filing.IncidentTime, FiledAt: b.Filing.FiledAt, Closed: b.Closed,
		Agents: map[uint16]string{}, Liable: b.Liable, Missing: missing,
	}
	for _, pledge := range b.Pledges {
		record.Agents[pledge.Tenure] = pledge.Ref().ID().Hex()
	}
	for _, anchor := range b.Anchors {
		record.Anchors = append(record.Anchors, verdict.Anchor{Size: anchor.Size, Time: anchor.Time})
	}
	if missing {
		return record, nil
	}

	record.Statements = b.Statements()
	if record.Tally = verdict.NewTally(record); record.Tally != nil {
		return record, b.fill(ctx, mirror, record.Tally)
	}
	var err error
	if record.Trust, err = b.trust(ctx, mirror); err != nil {
		return verdict.Record{}, err
	}
	record.Run, err = mirror.Run(ctx, b.Filing.Pact, b.Filing.Incident, b.Anchor().Size)
	if err != nil && !errors.Is(err, evidence.ErrNoRun) {
		return verdict.Record{}, err
	}
	if record.Run != nil {
		if err := b.addNotes(ctx, mirror, record.Run); err != nil {
			return verdict.Record{}, err
		}
	}
	err = b.addReceipted(ctx, mirror, &record, b.submissions())
	return record, err
}

type submission struct {
	casefile.Submission
	notedAt time.Time
}

// submissions passes over any that is malformed, or that is not its sender's own for this case.
// Every seat passes over the same ones.
func (b Basis) submissions() []submission {
	var submissions []submission
	for _, noted := range b.Noted {
		parsed, err := casefile.ParseSubmission(noted.Document)
		if err == nil && parsed.Case == b.Filing.ID && parsed.Party == noted.Party {
			submissions = append(submissions, submission{parsed, noted.NotedAt})
		}
	}
	return submissions
}

// AllStatements returns every statement that a party has made, oldest first.
func (b Basis) AllStatements() []jury.Statement {
	var statements []jury.Statement
	for _, s := range b.submissions() {
		if s.Statement != "" {
			statements = append(statements, jury.Statement{Party: b.RoleOf(s.Party), Text: s.Statement})
		}
	}
	return statements
}

// Statements returns each party's latest.
func (b Basis) Statements() []jury.Statement {
	var statements []jury.Statement
	spoke := map[common.Address]bool{}
	for _, s := range slices.Backward(b.submissions()) {
		if s.Statement != "" && !spoke[s.Party] {
			spoke[s.Party] = true
			statements = append(statements, jury.Statement{Party: b.RoleOf(s.Party), Text: s.Statement})
		}
	}
	slices.Reverse(statements)
	return statements
}

// RoleOf returns the name under which a model reads a party's statement.
func (b Basis) RoleOf(party common.Address) string {
	if party == b.Bundle.Parties.Counterparty.Address {
		return evidence.RoleCounterparty
	}
	for _, pledge := range b.Pledges {
		if pledge.Owner == party {
			return pledge.Party(b.Bundle.Terms())
		}
	}
	return party.Hex()
}
