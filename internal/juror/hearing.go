package juror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// hear gathers a case's record, decides it, and votes unless it must wait, ask the model or abstain.
func (s *Seat) hear(ctx context.Context, view chain.View, r roster.Roster, c chain.Case) (Progress, error) {
	if lost, err := s.mayHaveLostVote(ctx, c); err != nil {
		return Progress{}, err
	} else if lost {
		return s.abstain(c, toldRestored, restoredReason), nil
	}
	bundle, accepted := r.Version(c.Version)
	if !accepted {
		return s.abstain(c, toldTerms, fmt.Sprintf("it has not accepted version %d of the terms", c.Version)), nil
	}
	// Parties can put such terms in force without this program. The log then has no one reading.
	if err := bundle.CheckFollows(r.Bundles); err != nil {
		return s.abstain(c, toldTerms, err.Error()), nil
	}
	servers, err := s.serversOf(r)
	if err != nil {
		return Progress{}, err
	}
	basis, lacking, err := s.gather(ctx, view, servers, bundle, r.State, c)
	if err != nil {
		return Progress{}, err
	}
	held, err := s.mirror(ctx, r, servers, basis.Anchor())
	if err != nil {
		return Progress{}, err
	}
	if lacking = errors.Join(lacking, held.Trouble); (lacking != nil || !held.Complete()) && s.shouldWait(view, c) {
		return Progress{Case: c, Reason: fmt.Sprintf("waits for the record: %v", lacking)}, nil
	}
	if doubt := s.doubt(r, c, held); doubt != "" {
		return s.abstain(c, toldNoLog, fmt.Sprintf("it cannot get the log, but %s (%v)", doubt, held.Trouble)), nil
	}

	record, err := basis.Record(ctx, s.Store, !held.Whole)
	if err != nil {
		return Progress{}, err
	}
	if barred, err := s.barred(ctx, r.Channel, record, held, lacking); err != nil {
		return Progress{}, err
	} else if barred != "" {
		return s.abstain(c, toldResidency, barred), nil
	}
	blank, byCode := blankReport(basis, c, held), verdict.Decide(record, nil)
	if len(byCode.Questions) == 0 {
		return s.conclude(ctx, c, blank, Decision{Verdict: byCode})
	}
	place, _ := Place(bundle, s.Key.Address())
	if unfit := CheckModel(bundle, place, s.Model); unfit != nil {
		return s.abstain(c, toldNoModel, fmt.Sprintf("%s, and %v", byCode.Reason, unfit)), nil
	}
	s.deliberate(ctx, c, blank, record)
	return Progress{Case: c, Reason: waitsForModel}, nil
}

// conclude fills in a report, and casts the vote if the decision has an outcome.
func (s *Seat) conclude(ctx context.Context, c chain.Case, report casefile.Report, decision Decision) (Progress, error) {
	if decision.Outcome == bindings.OutcomeNone {
		progress := s.abstain(c, toldOfModel[decision.Cause], decision.Reason)
		progress.Spent = decision.Spent
		return progress, nil
	}
	report.Consultations, report.Tokens = decision.Consultations, decision.Spent.Case
	report.Ruling, report.Reason, report.Cited = casefile.RulingOf(decision.Verdict), decision.Reason, decision.Cited
	vote, err := s.cast(ctx, report)
	return Progress{Case: c, Vote: vote, Reason: decision.Reason, Spent: decision.Spent}, err
}

// shouldWait reports whether what a record lacks may still come. After the middle of the vote
// window it is missing, once the seat has tried for an eighth of that window: it may have started late.
func (s *Seat) shouldWait(view chain.View, c chain.Case) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := view.Block.Time
	if _, tried := s.lackingSince[c.Hearing()]; !tried {
		s.lackingSince[c.Hearing()] = now
	}
	opens, closes := c.VoteWindow()
	return now.Before(c.VoteMiddle()) || now.Sub(s.lackingSince[c.Hearing()]) < closes.Sub(opens)/8
}

// doubt says why the fault for an incomplete log may be the seat's own, if it may.
func (s *Seat) doubt(r roster.Roster, c chain.Case, held panel.Copy) string {
	if held.Complete() {
		return ""
	}
	if _, err := r.BundleAt(r.State.End); err != nil {
		return "it has not accepted the latest terms, which may name another host"
	}
	isOther := func(key common.Address) bool { return key != s.Key.Address() }
	if c.Panel().Threshold > 1 && !slices.ContainsFunc(held.AlsoLacking, isOther) {
		return "no other seat has confirmed that it cannot either"
	}
	return ""
}

// gather reads a hearing's basis from the chain. lacking is about the submissions that it could
// not get, which the basis leaves out.
func (s *Seat) gather(
	ctx context.Context, view chain.View, servers *panel.Servers, bundle *pact.Bundle, p *chain.Pact, c chain.Case,
) (basis Basis, lacking, err error) {
	basis = Basis{Bundle: bundle, Cover: roster.CoverAt(p, c.IncidentTime), Filing: c.Filing, Kind: c.Kind, Pledges: p.Pledges, Liable: c.Liable}
	basis.Closed, _ = c.VoteWindow()
	anchors, err := view.AnchorHistory(ctx, p.ID, bundle.Evidence.Key.Address)
	if err != nil {
		return Basis{}, nil, err
	}
	basis.Anchors = slices.DeleteFunc(anchors, func(a chain.Anchor) bool { return !a.Time.Before(basis.Closed) })

	// None can be noted once a vote window has opened, so these are all in time.
	submissions, err := view.Submissions(ctx, p.ID, c.ID)
	if err != nil {
		return Basis{}, nil, err
	}
	for _, noted := range submissions {
		key := storeKey(p.ID, noted.Hash.Hex())
		text, err := s.Store.Get(ctx, submissionsBucket, key)
		if errors.Is(err, store.ErrNoValue) {
			document, trouble := servers.Submission(ctx, noted.Hash)
			if trouble != nil {
				lacking = errors.Join(lacking, trouble)
				continue
			}
			text, err = s.Store.PutQuoting(ctx, p.ID, submissionsBucket, key, []byte(document.Text))
		}
		if err != nil {
			return Basis{}, nil, err
		}
		basis.Noted = append(basis.Noted, Noted{Submission: noted, Document: casefile.Document{Text: string(text)}})
	}
	return basis, lacking, nil
}

// blankReport says what the seat read, and nothing yet of what it decided.
func blankReport(basis Basis, c chain.Case, held panel.Copy) casefile.Report {
	r := casefile.Report{
		Hearing: c.Hearing(), Filing: c.Filing, Liable: c.Liable,
		Log: evidence.Head{Size: basis.Anchor().Size, Root: basis.Anchor().Root}, LogMissing: !held.Whole, Withheld: held.Withheld,
		Prompt: basis.Bundle.Jury.Prompt,
	}
	for _, noted := range basis.Noted {
		r.Submissions = append(r.Submissions, noted.Hash)
	}
	return r
}
