//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

// books are the facts that an audit judges, read past every fault.
type books struct {
	testimony
	pacts   []pactBooks
	bonds   map[string]chain.Bond // by party
	held    units.USDC            // by the escrow, as the token says
	overdue findings
	unmined []string // nonces that were taken and never used
}

type pactBooks struct {
	name string
	kept
	state   *chain.Pact
	cases   []*chain.CaseHistory
	anchors []chain.Anchor
	log     []evidence.Logged // as the host serves it, with every payload

	headless error                   // why the host gives no checkpoint, as when it finds that it has lost entries
	unproven map[int64]error         // why a receipt has no proof of inclusion under the last anchor, by index
	forks    map[evidence.Head]error // why a head that was once served or anchored does not lead to the host's last
}

func (w *world) readBooks(ctx context.Context) (b books, err error) {
	b = books{testimony: w.witness.testify(), overdue: w.overdue, bonds: map[string]chain.Bond{}}
	b.faults = w.faults()
	view, err := w.client.Now(ctx)
	if err != nil {
		return b, err
	}
	for _, d := range w.deals {
		p := pactBooks{name: d.Name, kept: d.snapshot()}
		if err := p.readChain(ctx, view, d); err != nil {
			return b, err
		}
		if err := p.readLog(ctx, d, b.heads); err != nil {
			return b, err
		}
		b.pacts = append(b.pacts, p)
	}
	for _, name := range parties {
		if b.bonds[name], err = view.Bond(ctx, bondOf(name).ID()); err != nil {
			return b, err
		}
	}
	if b.held, err = view.Balance(ctx, view.Escrow); err != nil {
		return b, err
	}
	if b.faults[lostRace], err = w.lostRaces(ctx); err != nil {
		return b, err
	}
	b.unmined, err = w.unmined(ctx)
	return b, err
}

func (p *pactBooks) readChain(ctx context.Context, view chain.View, d *deal) (err error) {
	if p.state, err = view.Pact(ctx, d.ID()); err != nil {
		return err
	}
	if p.cases, err = view.CaseHistories(ctx, p.state); err != nil {
		return err
	}
	p.anchors, err = view.AnchorHistory(ctx, d.ID(), d.Evidence.Key.Address)
	return err
}

func (p *pactBooks) readLog(ctx context.Context, d *deal, served map[servedHead]bool) error {
	for entry, err := range d.host.Entries(ctx, evidence.Query{}) {
		if err != nil {
			return err
		}
		if verified, err := d.Channel(d.ID()).Verify(entry.Entry); err == nil && verified.ID == entry.ID && !entry.Withheld() {
			p.log = append(p.log, entry)
		}
	}
	var last evidence.Checkpoint
	if last, _, p.headless = d.host.Checkpoint(ctx, evidence.Head{}); p.headless != nil {
		return ctx.Err()
	}

	var anchored evidence.Head
	heads := map[evidence.Head]bool{}
	for _, anchor := range p.anchors {
		anchored = evidence.Head{Size: anchor.Size, Root: anchor.Root}
		heads[anchored] = true
	}
	for head := range served {
		if head.pact == d.ID() && head.Size > 0 {
			heads[head.Head] = true
		}
	}
	p.unproven, p.forks = map[int64]error{}, map[evidence.Head]error{}
	for head := range heads {
		if prefix, err := d.host.Prefix(ctx, head.Size, last.Head); err != nil {
			p.forks[head] = err
		} else if prefix != head {
			p.forks[head] = fmt.Errorf("the log now has root %s there", prefix.Root)
		}
	}
	for _, r := range p.receipts {
		if r.Index < anchored.Size {
			_, p.unproven[r.Index] = d.host.ProveInclusion(ctx, anchored, r.Index, r.ID)
		}
	}
	return ctx.Err()
}

// lostRaces counts the relayers' transactions that reverted because the other key had done their work.
func (w *world) lostRaces(ctx context.Context) (count int, err error) {
	const naming = 4 + 2*32 // the bytes of a call that hold its method, its pact, and its case, tenure or host
	doneBy := map[string]common.Address{}
	for number := range w.anvil.height.Load() + 1 {
		txs, err := w.anvil.minedIn(ctx, number)
		if err != nil {
			return 0, err
		}
		for _, tx := range txs {
			if !w.isRelayed(tx) {
				continue
			}
			var sent struct{ Input hexutil.Bytes }
			if err := w.anvil.node.CallContext(ctx, &sent, "eth_getTransactionByHash", tx.TransactionHash); err != nil {
				return 0, err
			}
			work := string(sent.Input[:min(len(sent.Input), naming)])
			if winner, done := doneBy[work]; tx.Status == 1 {
				doneBy[work] = tx.From
			} else if done && winner != tx.From {
				count++
			}
		}
	}
	return count, nil
}

// unmined lists what the journals and the pool hold for nonces that the chain has not used.
func (w *world) unmined(ctx context.Context) (unmined []string, err error) {
	pool, err := w.anvil.pool(ctx)
	if err != nil {
		return nil, err
	}
	for _, p := range w.payers {
		var used hexutil.Uint64
		if err := w.anvil.node.CallContext(ctx, &used, "eth_getTransactionCount", p.address, chain.Latest); err != nil {
			return nil, err
		}
		db, err := store.Open(ctx, w.databases[p.name])
		if err != nil {
			return nil, err
		}
		attempts, err := db.Journal(chainID, p.address).Load(ctx)
		if err = errors.Join(err, db.Close()); err != nil {
			return nil, err
		}
		for _, attempt := range attempts {
			if attempt.Number == 0 && attempt.Tx.Nonce() >= uint64(used) {
				unmined = append(unmined, fmt.Sprintf("nonce %d in the journal of %s", attempt.Tx.Nonce(), p.name))
			}
		}
		for nonce := range pool.Queued[p.address] {
			if nonce >= uint64(used) {
				unmined = append(unmined, fmt.Sprintf("nonce %d of %s, behind a gap in the pool", nonce, p.name))
			}
		}
	}
	return unmined, nil
}
