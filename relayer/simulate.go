package relayer

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/chain"
)

// trialsInRequest spreads a launch over a few requests, since a node runs one request's calls in turn.
const trialsInRequest = launchSize / 4

// trial is gas with which a call succeeds in the head block, or why none would do.
type trial struct {
	gas uint64
	err error
}

// simulate tries every job. An estimate has the node run a call several times, so of jobs with one
// action only the first is estimated, and the rest are run once with a little more gas than that.
func (s *Sender) simulate(ctx context.Context, jobs []*job) ([]trial, error) {
	trials, models := make([]trial, len(jobs)), map[Action]int{}
	var estimated, others []int
	for i, j := range jobs {
		if _, hasModel := models[j.action]; hasModel && j.action != "" {
			others = append(others, i)
		} else {
			models[j.action], estimated = i, append(estimated, i)
		}
	}
	if err := s.try(ctx, jobs, trials, estimated); err != nil {
		return nil, err
	}
	for _, i := range others {
		gas := trials[models[jobs[i].action]].gas
		trials[i].gas = min(gas+gas/8, params.MaxTxGas)
	}
	if err := s.try(ctx, jobs, trials, others); err != nil {
		return nil, err
	}
	// Too little gas can look like any revert, so each failure gets an estimate of its own.
	var failed []int
	for _, i := range others {
		if trials[i].err != nil && trials[i].gas != 0 {
			trials[i], failed = trial{}, append(failed, i)
		}
	}
	return trials, s.try(ctx, jobs, trials, failed)
}

// try runs the chosen jobs with the gas that their trials name, and estimates those that name none.
func (s *Sender) try(ctx context.Context, jobs []*job, trials []trial, chosen []int) error {
	calls := make([]rpc.BatchElem, len(chosen))
	for k, i := range chosen {
		calls[k] = s.trialCall(jobs[i].call, &trials[i])
	}
	var trying errgroup.Group
	for part := range slices.Chunk(calls, trialsInRequest) {
		trying.Go(func() error { return s.config.Node.BatchCallContext(ctx, part) })
	}
	if err := trying.Wait(); err != nil {
		return chain.Plain(err)
	}
	for k, i := range chosen {
		trials[i].err = chain.Plain(calls[k].Error)
	}
	return nil
}

func (s *Sender) trialCall(call ethereum.CallMsg, t *trial) rpc.BatchElem {
	args := map[string]any{"from": s.account, "to": call.To, "data": hexutil.Bytes(call.Data)}
	if t.gas == 0 {
		return rpc.BatchElem{Method: "eth_estimateGas", Args: []any{args, s.head.Pin()}, Result: (*hexutil.Uint64)(&t.gas)}
	}
	args["gas"] = hexutil.Uint64(t.gas)
	return rpc.BatchElem{Method: "eth_call", Args: []any{args, s.head.Pin()}, Result: new(hexutil.Bytes)}
}
