//go:build unix

package main

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"syscall"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

// The faults that are not the proxy's.
const (
	killedRelayer         = "kill -9 of a relayer"
	killedLeader          = "kill -9 of the leader, with a standby"
	killedBeforeBroadcast = "kill -9 between journal and broadcast"
	killedAfterBroadcast  = "kill -9 between broadcast and reply"
	killedSeat            = "kill -9 of a seat"
	killedAfterVote       = "kill -9 of a seat that served a vote"
	killedHost            = "kill -9 of the host"
	killedAtAppend        = "kill -9 of the host at an append"
	databaseCrash         = "database crash"
	crashAtReceipt        = "database crash just after a receipt"
	reorg                 = "reorg"
	feeSpike              = "fee spike"
	emptyAccount          = "empty gas account"
	nonceTaken            = "nonce taken by another sender"
	hungRequest           = "request never answered"
	stalledNode           = "node stops at a block, in silence"
	frozenLeader          = "leader frozen past its lock"
	lostRace              = "race lost on chain" // nobody deals it: the relayers do it to each other
)

var (
	shortMishaps = []string{
		killedRelayer, killedLeader, killedBeforeBroadcast, killedAfterBroadcast, killedSeat, killedAfterVote, killedHost,
		killedAtAppend, databaseCrash, crashAtReceipt, reorg, reorg, feeSpike, emptyAccount, nonceTaken, stalledNode,
	}
	longMishaps = []string{hungRequest, hungRequest, frozenLeader}
)

// frozenFor outlasts the 15 s after which PostgreSQL gives a silent leader's lock to the standby.
const frozenFor = 90 // blocks

// strike reports false if the fault has nothing to hit now.
func (s *storm) strike(ctx context.Context, fault string) (done bool, err error) {
	var relayers []*service
	for _, p := range s.payers {
		relayers = append(relayers, p.relayers...)
	}
	leaders := slices.DeleteFunc(slices.Clone(relayers), func(r *service) bool { return !r.leads() })

	switch fault {
	case killedRelayer:
		return s.killOne(fault, relayers), nil
	case killedLeader:
		return s.killOne(fault, s.leadersWithStandby()), nil
	case killedSeat:
		return s.killOne(fault, s.seats), nil
	case killedHost:
		return s.killOne(fault, []*service{s.host}), nil
	case killedBeforeBroadcast, killedAfterBroadcast:
		return s.lieInWait(fault, leaders), nil
	case killedAfterVote:
		return s.lieInWait(fault, s.seats), nil
	case killedAtAppend:
		return s.lieInWait(fault, []*service{s.host}), nil
	case hungRequest:
		victim := s.pick(slices.Concat(leaders, s.seats))
		return victim != nil && !victim.hang.Swap(true), nil
	case stalledNode:
		return s.stall(s.pick(slices.Concat(leaders, s.seats, []*service{s.host}))), nil
	case frozenLeader:
		return s.freeze(), nil
	case databaseCrash:
		return s.crashDatabase(fault), nil
	case crashAtReceipt:
		return s.awaitReceipt() && s.crashDatabase(fault), nil
	case reorg:
		return s.undoRelayedWork(ctx)
	default:
		return s.obstruct(ctx, fault)
	}
}

// pick returns one of those that are at work, or nil.
func (s *storm) pick(services []*service) *service {
	services = slices.DeleteFunc(slices.Clone(services), func(c *service) bool { return !c.serving() || c.frozen })
	if len(services) == 0 {
		return nil
	}
	return services[s.random.IntN(len(services))]
}

func (s *storm) killOne(fault string, services []*service) bool {
	victim := s.pick(services)
	return victim != nil && s.kill(victim, fault, s.downTime())
}

func (s *storm) lieInWait(fault string, services []*service) bool {
	victim := s.pick(services)
	return victim != nil && victim.ambush.CompareAndSwap(nil, &ambush{fault, s.downTime(), time.Duration(s.random.Int64N(int64(appendTakes)))})
}

func (s *storm) leadersWithStandby() (leaders []*service) {
	for _, p := range s.payers {
		if slices.ContainsFunc(p.relayers, func(r *service) bool { return r.serving() && !r.leads() }) {
			leaders = append(leaders, slices.DeleteFunc(slices.Clone(p.relayers), func(r *service) bool { return !r.leads() })...)
		}
	}
	return leaders
}

func (s *storm) crashDatabase(fault string) bool {
	if s.dbIsDown {
		return false
	}
	s.postgres.Crash()
	s.dbIsDown = true
	s.lasting(fault, "postgres", s.downTime(), func(ctx context.Context) error {
		s.dbIsDown = false
		return s.postgres.Start(ctx)
	})
	return true
}

// awaitReceipt reports whether a writer has just been given one. Only a crash that comes at once
// would lose a commit that was acknowledged before it was written.
func (s *storm) awaitReceipt() bool {
	if s.dbIsDown || !slices.ContainsFunc(s.deals, func(d *deal) bool { return !d.snapshot().done }) {
		return false
	}
	select {
	case <-s.receipted:
		return true
	case <-time.After(blockPace):
		return false
	}
}

func (s *storm) stall(victim *service) bool {
	if victim != nil {
		victim.stall.Store(&stall{block: s.anvil.height.Load()})
		s.mendAfter(stalledNode, longestDown+s.downTime(), func(context.Context) error { victim.stall.Store(nil); return nil })
	}
	return victim != nil
}

// freeze makes two processes lead one account at once, since the first wakes after its lock has passed on.
func (s *storm) freeze() bool {
	victim := s.pick(s.leadersWithStandby())
	if victim == nil {
		return false
	}
	l := victim.life.Load()
	if victim.frozen = l.Signal(syscall.SIGSTOP) == nil; victim.frozen {
		s.lasting(frozenLeader, victim.name, frozenFor, func(context.Context) error {
			victim.frozen = false
			_ = l.Signal(syscall.SIGCONT) // fails only if it has been killed
			return nil
		})
	}
	return victim.frozen
}

// undoRelayedWork strikes only if the blocks that it would undo hold a relayer's transaction.
func (s *storm) undoRelayedWork(ctx context.Context) (bool, error) {
	depth := 1 + s.random.IntN(finalityDepth)
	for back := range int64(depth) {
		txs, err := s.anvil.minedIn(ctx, s.anvil.height.Load()-back)
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(txs, s.isRelayed) {
			s.struck(reorg, depth)
			return true, s.anvil.reorg(ctx, depth)
		}
	}
	return false, nil
}

func (w *world) isRelayed(tx minedTx) bool {
	return slices.ContainsFunc(w.payers, func(p *payer) bool { return p.address == tx.From })
}

// obstruct keeps out of the next block a relayer's transaction that is waiting for it.
func (s *storm) obstruct(ctx context.Context, fault string) (bool, error) {
	pool, err := s.anvil.pool(ctx)
	if err != nil || len(s.payers) == 0 {
		return false, err
	}
	p := s.payers[s.random.IntN(len(s.payers))]
	pending := pool.Pending[p.address]
	if len(pending) == 0 || s.anvil.empty[p.address] {
		return false, nil
	}
	tx := pending[slices.Min(slices.Collect(maps.Keys(pending)))]
	if tx.GasFeeCap().Cmp(big.NewInt(s.anvil.baseFee)) < 0 {
		return false, nil
	}

	switch fault {
	case feeSpike: // some go over the relayers' ceiling of 50 gwei
		s.anvil.baseFee = tx.GasFeeCap().Int64() + 1 + s.random.Int64N(70*params.GWei)
		s.lasting(fault, s.anvil.baseFee, s.downTime(), func(context.Context) error { s.anvil.baseFee = usualBaseFee; return nil })
		return true, nil
	case emptyAccount:
		s.lasting(fault, p.name, s.downTime(), func(ctx context.Context) error { return s.anvil.setEmpty(ctx, p.address, false) })
		return true, s.anvil.setEmpty(ctx, p.address, true)
	default:
		return s.takeNonce(ctx, p, tx)
	}
}

// takeNonce replaces a transaction with one that no journal holds.
func (s *storm) takeNonce(ctx context.Context, p *payer, tx *types.Transaction) (bool, error) {
	fee, to := new(big.Int).Lsh(tx.GasFeeCap(), 1), named(operator).Address()
	rival, err := named(p.name).SignTx(ctx, types.NewTx(&types.DynamicFeeTx{
		ChainID: tx.ChainId(), Nonce: tx.Nonce(), To: &to, Gas: params.TxGas, GasFeeCap: fee, GasTipCap: fee,
	}))
	if err != nil {
		return false, err
	}
	raw, err := rival.MarshalBinary()
	if err != nil {
		return false, err
	}
	taken := s.anvil.call(ctx, "eth_sendRawTransaction", hexutil.Bytes(raw)) == nil
	if taken {
		s.struck(nonceTaken, p.name)
	}
	return taken, nil
}
