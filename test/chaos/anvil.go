//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

const (
	// chainID is no development chain's, so the services behave as on a public one.
	chainID = 424242

	blockTime     = time.Minute // by the chain's clock
	finalityDepth = 8           // blocks
	usualBaseFee  = params.GWei / 100
)

var errNoAnvil = errors.New("anvil, which `make tools` installs, did not start")

// anvil is a chain that makes a block only when it is told to. Only one goroutine may change it.
type anvil struct {
	node   *rpc.Client // the harness's own
	shared *rpc.Client // never sees a block or a reorg half made
	change sync.RWMutex

	times   []time.Time // of each block
	height  atomic.Int64
	baseFee int64
	empty   map[common.Address]bool // whether each account that the harness funds has no ETH
	forks   int64
}

func (w *world) startChain(ctx context.Context) error {
	genesis := time.Now().Truncate(time.Second)
	listening := make(chan string, 1)
	p, err := spawn(w.logPath("anvil"), nil, func(line string) {
		if address, ok := strings.CutPrefix(line, "Listening on "); ok {
			listening <- "http://" + address
		}
	}, filepath.Join(w.checkout, "scripts", "foundry"), "anvil", "--host", "127.0.0.1", "--port", "0", "--no-mining",
		"--chain-id", strconv.Itoa(chainID), "--timestamp", fmt.Sprint(genesis.Unix()), "--auto-impersonate", "--accounts", "0",
		"--slots-in-an-epoch", strconv.Itoa(finalityDepth/2), "--prune-history", "512", "--gas-limit", "200000000")
	if err != nil {
		return err
	}
	w.onClose(func() { p.kill() })

	a := &anvil{times: []time.Time{genesis}, baseFee: usualBaseFee, empty: map[common.Address]bool{}}
	select {
	case url := <-listening:
		if a.node, err = rpc.DialContext(ctx, url); err == nil {
			a.shared, err = rpc.DialOptions(ctx, url, rpc.WithHTTPClient(&http.Client{Transport: a}))
		}
		w.anvil = a
		return err
	case <-p.exited:
		return fmt.Errorf("%w: see %s", errNoAnvil, w.logPath("anvil"))
	case <-ctx.Done():
		return ctx.Err()
	}
}

var transport = &http.Transport{MaxIdleConnsPerHost: 64}

// RoundTrip carries the shared client's requests.
func (a *anvil) RoundTrip(request *http.Request) (*http.Response, error) {
	a.change.RLock()
	defer a.change.RUnlock()
	return transport.RoundTrip(request)
}

func (a *anvil) call(ctx context.Context, method string, args ...any) error {
	if err := a.node.CallContext(ctx, nil, method, args...); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	return nil
}

// mine adds a block, some time after the last.
func (a *anvil) mine(ctx context.Context, after time.Duration) error {
	a.change.Lock()
	defer a.change.Unlock()
	a.times = append(a.times, a.times[len(a.times)-1].Add(after))
	defer a.height.Add(1)
	return a.mineAt(ctx, a.times[len(a.times)-1])
}

func (a *anvil) mineAt(ctx context.Context, t time.Time) error {
	if err := a.call(ctx, "anvil_setNextBlockBaseFeePerGas", hexutil.Uint64(a.baseFee)); err != nil {
		return err
	}
	return a.call(ctx, "evm_mine", t.Unix())
}

// reorg puts empty blocks, with the same times, in the place of the last few, and empties the pool.
func (a *anvil) reorg(ctx context.Context, depth int) error {
	a.change.Lock()
	defer a.change.Unlock()
	a.forks++
	for _, step := range [][]any{
		{"anvil_rollback", depth}, {"anvil_dropAllTransactions"},
		{"anvil_setCoinbase", common.BigToAddress(big.NewInt(a.forks << 16))}, // so that no hash comes back
	} {
		if err := a.call(ctx, step[0].(string), step[1:]...); err != nil {
			return err
		}
	}
	for account, empty := range a.empty {
		if err := a.setEmpty(ctx, account, empty); err != nil {
			return err
		}
	}
	for _, t := range a.times[len(a.times)-depth:] {
		if err := a.mineAt(ctx, t); err != nil {
			return err
		}
	}
	return nil
}

// setEmpty takes all of an account's ETH, or gives it plenty.
func (a *anvil) setEmpty(ctx context.Context, account common.Address, empty bool) error {
	balance := new(big.Int)
	if a.empty[account] = empty; !empty {
		balance.Mul(big.NewInt(1000), big.NewInt(params.Ether))
	}
	return a.call(ctx, "anvil_setBalance", account, (*hexutil.Big)(balance))
}

// send offers a party's call at a price that no spike reaches.
func (a *anvil) send(ctx context.Context, from common.Address, call ethereum.CallMsg) error {
	return a.call(ctx, "eth_sendTransaction", map[string]any{
		"from": from, "to": call.To, "data": hexutil.Bytes(call.Data), "gas": hexutil.Uint64(params.MaxTxGas),
		"maxFeePerGas": hexutil.Uint64(1000 * params.GWei), "maxPriorityFeePerGas": hexutil.Uint64(params.GWei),
	})
}

// transact gets calls that must succeed mined, a block for each.
func (a *anvil) transact(ctx context.Context, from common.Address, calls ...ethereum.CallMsg) error {
	for _, call := range calls {
		if _, err := chain.Estimate(ctx, a.node, from, call); err != nil {
			return err
		}
		if err := a.send(ctx, from, call); err != nil {
			return err
		}
		if err := a.mine(ctx, time.Second); err != nil {
			return err
		}
	}
	return nil
}

// pool is the transactions that wait for a block, and those that wait for an earlier nonce.
type pool struct {
	Pending, Queued map[common.Address]map[uint64]*types.Transaction
}

func (a *anvil) pool(ctx context.Context) (p pool, err error) {
	err = a.node.CallContext(ctx, &p, "txpool_content")
	return p, err
}

// minedTx is what the harness reads of a receipt.
type minedTx struct {
	From            common.Address
	Status          hexutil.Uint64
	TransactionHash common.Hash
}

func (a *anvil) minedIn(ctx context.Context, number int64) (txs []minedTx, err error) {
	err = a.node.CallContext(ctx, &txs, "eth_getBlockReceipts", hexutil.Uint64(number))
	return txs, err
}

func (a *anvil) now() time.Time { return a.times[len(a.times)-1] }
