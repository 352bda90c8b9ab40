package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/units"
)

// Play is a script being acted out.
type Play struct {
	Bundle *pact.Bundle

	script *Script
	net    *devnet.Net
	shelf  *shelf.Shelf
	id     common.Hash
	minted map[common.Address]units.USDC

	runs    map[int]evidence.RunSummary // by their number in the file
	labels  map[common.Hash]string      // the file's name for each entry
	waiting []claims.Finding            // breaches for which the docket has had no room
	filed   map[common.Hash]claims.Finding
	polled  []claims.Finding // those for which models were asked
	skipped []Skipped

	periods []openPeriod // not yet judged, in the order in which they are due
	noted   map[openPeriod]bool
}

// Open opens the script's pact on a net that has its Accounts and serves the shelf.
func (s *Script) Open(ctx context.Context, net *devnet.Net, pacts *shelf.Shelf) (*Play, error) {
	p := &Play{
		script: s, net: net, shelf: pacts, minted: map[common.Address]units.USDC{}, noted: map[openPeriod]bool{},
		runs: map[int]evidence.RunSummary{}, labels: map[common.Hash]string{}, filed: map[common.Hash]claims.Finding{},
	}
	if err := p.open(ctx); err != nil {
		return nil, err
	}
	p.id = p.Bundle.ID()
	return p, nil
}

// Play opens the pact, logs its runs at their times, claims each breach, and lets every case run
// its course.
func (s *Script) Play(ctx context.Context, net *devnet.Net, pacts *shelf.Shelf) (*Play, error) {
	p, err := s.Open(ctx, net, pacts)
	if err != nil {
		return nil, err
	}
	if err := p.Log(ctx, p.claim); err != nil {
		return nil, err
	}
	for len(p.periods) > 0 {
		if err := p.claimNextPeriod(ctx); err != nil {
			return nil, err
		}
	}
	for {
		_, state, err := p.state(ctx)
		if err != nil || len(state.Cases) == 0 {
			return p, err
		}
		if state.Cases[0].Phase == bindings.PhaseDue {
			return nil, fmt.Errorf("the relayer left case %s unsettled", chain.Short(state.Cases[0].ID))
		}
		if err := p.advance(ctx, state.Cases[0].Deadline); err != nil {
			return nil, err
		}
	}
}

// Log logs the records in the file's order, each when its time has come, and calls afterRun once
// all of a run is anchored.
func (p *Play) Log(ctx context.Context, afterRun func(context.Context, evidence.RunSummary) error) error {
	_, state, err := p.state(ctx)
	if err != nil {
		return err
	}
	if err := p.advance(ctx, state.CoverStart); err != nil {
		return err
	}
	importer, err := p.importer(ctx, p.script.offset(state.CoverStart))
	if err != nil {
		return err
	}
	endsRun, logged := p.script.lastOfRun(), 0
	for _, batch := range p.script.batches() {
		if err := p.logBatch(ctx, importer, batch); err != nil {
			return err
		}
		if logged += len(batch); endsRun[logged-1] {
			if err := afterRun(ctx, p.runs[batch[len(batch)-1].RunNumber]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Play) logBatch(ctx context.Context, importer *records.Importer, batch []records.Record) error {
	latest := slices.MaxFunc(batch, func(a, b records.Record) int { return a.Ended.Compare(b.Ended) })
	if err := p.advance(ctx, latest.Ended.Add(importer.Offset+time.Second)); err != nil {
		return err
	}
	appended, err := importer.Log(ctx, batch)
	if err != nil {
		return err
	}
	for i, r := range batch {
		id := appended[i].Receipt.ID
		p.labels[id] = cmp.Or(r.ID, fmt.Sprintf("line %d", r.Position.Line))
		if _, begun := p.runs[r.RunNumber]; !begun && r.Kind == evidence.KindWork {
			p.runs[r.RunNumber] = evidence.RunSummary{Name: r.Run, Incident: id, Began: r.Started.Add(importer.Offset)}
		}
	}
	return p.net.Work(ctx)
}

// importer has each role's owner grant a logging key.
func (p *Play) importer(ctx context.Context, offset time.Duration) (*records.Importer, error) {
	channel := p.Bundle.Channel(p.id)
	host, err := client.New(p.Bundle.Evidence.URL, channel, nil)
	if err != nil {
		return nil, err
	}
	importer := &records.Importer{Host: host, Writers: map[string]*client.Writer{}, Offset: offset, Now: p.net.Chain.Clock}
	for _, writer := range channel.Writers {
		key, err := crypto.GenerateKey()
		if err != nil {
			return nil, err
		}
		importer.Writers[writer.Role] = host.Writer(writer, key)
		if err := importer.Writers[writer.Role].Grant(ctx, p.account(writer.Owner).Sign); err != nil {
			return nil, err
		}
	}
	return importer, nil
}

// claim finds a run's breaches as its counterparty would, and files them.
func (p *Play) claim(ctx context.Context, run evidence.RunSummary) error {
	_, finder, err := p.finder(ctx)
	if err != nil {
		return err
	}
	p.notePeriods(finder, run)
	findings, err := finder.Judge(ctx, run, p.Bundle.Declared)
	if err != nil {
		return err
	}
	return p.act(ctx, findings...)
}

// finder knows only the last anchor.
func (p *Play) finder(ctx context.Context) (chain.View, claims.Finder, error) {
	view, state, err := p.state(ctx)
	if err != nil {
		return view, claims.Finder{}, err
	}
	anchor, err := view.LastAnchor(ctx, p.id, p.Bundle.Evidence.Key.Address)
	return view, claims.Finder{
		Roster: roster.Of([]*pact.Bundle{p.Bundle}, state), Anchors: []chain.Anchor{anchor}, Mirror: p.net.Log, Now: view.Block.Time,
		Judges: p.net.Judges(), Threshold: p.Bundle.Jury.Threshold,
	}, err
}

// act files the findings that are breaches, and notes those that were not judged.
func (p *Play) act(ctx context.Context, findings ...claims.Finding) error {
	for _, finding := range findings {
		skipped := Skipped{Run: finding.Run, Predicate: finding.Predicate, Reason: finding.Reason}
		if len(finding.Polled) > 0 {
			p.polled = append(p.polled, finding)
			if finding.Outcome == bindings.OutcomeNone {
				skipped.Reason = noAgreement // the poll has each seat's reason
			}
		}
		switch {
		case finding.LacksEvidence: // it did not fail, and the cause is often a slip in the files
			if skipped.Unclaimed = true; finding.Outcome == bindings.OutcomeUpheld {
				skipped.Reason += fmt.Sprintf("; a claim would cost up to %s, with no clawback", finding.Worth)
			}
			p.skipped = append(p.skipped, skipped)
		case finding.Outcome == bindings.OutcomeUpheld:
			p.waiting = append(p.waiting, finding)
		case finding.Outcome == bindings.OutcomeNone:
			p.skipped = append(p.skipped, skipped)
		}
	}
	return p.fileWaiting(ctx)
}

// fileWaiting files breaches in their order, for as long as the docket has room.
func (p *Play) fileWaiting(ctx context.Context) error {
	for len(p.waiting) > 0 {
		view, state, err := p.state(ctx)
		if err != nil || len(state.Cases) == bindings.MaxOpenCases {
			return err
		}
		breach := p.waiting[0]
		p.waiting = p.waiting[1:]
		const filingTakes = 5 * time.Second // a few blocks, to fund the deposit
		if !view.Block.Time.Add(filingTakes).Before(breach.ClaimBy) {
			p.skipped = append(p.skipped, Skipped{
				Run: breach.Run, Predicate: breach.Predicate, Unclaimed: true,
				Reason: "it was broken, but its claim window closed before it could be filed",
			})
			continue
		}
		if err := p.file(ctx, view, state, breach); err != nil {
			return fmt.Errorf("claim %s in run %s: %w", breach.Predicate, breach.Run, err)
		}
	}
	return nil
}

func (p *Play) file(ctx context.Context, view chain.View, state *chain.Pact, breach claims.Finding) error {
	call, deposit, err := party.File(view.Network, state, breach.Predicate, breach.Incident, breach.Began)
	if err != nil {
		return err
	}
	bond, err := view.Bond(ctx, state.Terms().Counterparty.ID())
	if err != nil {
		return err
	}
	counterparty := p.account(bond.Owner)
	if err := p.post(ctx, counterparty, bond.Name, deposit-bond.Free); err != nil {
		return err
	}
	p.filed[bindings.CaseID(p.id, breach.Predicate, breach.Incident)] = breach
	return counterparty.Send(ctx, call)
}

// windUp ends the pact, waits for the relayer to release every pledge, and empties every bond.
func (p *Play) windUp(ctx context.Context) error {
	view, state, err := p.state(ctx)
	if err != nil {
		return err
	}
	if state.Status == bindings.StatusActive {
		if err := p.account(p.Bundle.Parties.Counterparty.Address).Send(ctx, view.ToEscrow(chain.Escrow.PackEndNow(p.id))); err != nil {
			return err
		}
	}
	if err := p.advance(ctx, p.net.Chain.Clock().Add(p.Bundle.Term.ClaimWindow.Duration())); err != nil {
		return err
	}
	if view, err = p.net.Client.Now(ctx); err != nil {
		return err
	}
	for _, owner := range p.Bundle.Signers() {
		bonds, err := view.BondsOf(ctx, owner)
		if err != nil {
			return err
		}
		for _, bond := range slices.DeleteFunc(bonds, func(b chain.Bond) bool { return b.Free == 0 }) {
			if err := p.account(owner).Send(ctx, view.ToEscrow(chain.Escrow.PackWithdraw(bond.Name, owner, bond.Free.Big()))); err != nil {
				return err
			}
		}
	}
	return nil
}

// advance moves the clock, and claims each period that falls due on the way.
func (p *Play) advance(ctx context.Context, to time.Time) error {
	for len(p.periods) > 0 && !p.Bundle.Due(p.periods[0].Period).After(to) {
		if err := p.claimNextPeriod(ctx); err != nil {
			return err
		}
	}
	return p.moveClock(ctx, to)
}

func (p *Play) moveClock(ctx context.Context, to time.Time) error {
	if len(p.waiting) == 0 {
		return p.net.Advance(ctx, to, nil)
	}
	return p.net.Advance(ctx, to, func() error { return p.fileWaiting(ctx) })
}

func (p *Play) state(ctx context.Context) (chain.View, *chain.Pact, error) {
	view, err := p.net.Client.Now(ctx)
	if err != nil {
		return view, nil, err
	}
	state, err := view.Pact(ctx, p.id)
	return view, state, err
}
