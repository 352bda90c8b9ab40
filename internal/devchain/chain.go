// Package devchain runs a real EVM inside the process: go-ethereum's simulated backend, mining each
// transaction as it arrives, with a clock that can be moved.
package devchain

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/ethclient/simulated"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/relayer"
)

// create2ProxyCode is what chain.Create2Proxy holds on every chain that has it.
var create2ProxyCode = common.FromHex("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0" +
	"3601600081602082378035828234f58015156039578182fd5b8082525050506014600cf3")

// Chain is an embedded chain. It is safe for concurrent use.
type Chain struct {
	Node *rpc.Client

	backend *simulated.Backend
	mining  sync.Mutex
	miner   sync.WaitGroup
	held    atomic.Bool
	stop    func()
}

// Start starts a chain on which each of the accounts has ETH for gas.
func Start(ctx context.Context, accounts ...common.Address) (*Chain, error) {
	genesis := types.GenesisAlloc{chain.Create2Proxy: {Code: create2ProxyCode}}
	for _, account := range accounts {
		genesis[account] = types.Account{Balance: new(big.Int).Mul(big.NewInt(1_000_000), big.NewInt(params.Ether))}
	}
	var endpoint string
	backend := simulated.NewBackend(genesis, func(nodeConfig *node.Config, ethConfig *ethconfig.Config) {
		// The backend hides its RPC client, so reach it by a socket that only this user can open.
		nodeConfig.IPCPath = "surety-" + rand.Text()[:10] + ".ipc"
		endpoint = nodeConfig.IPCEndpoint()

		// Base does not have this fork, which charges far more for storage. The config is shared.
		forks := *ethConfig.Genesis.Config
		forks.BogotaTime = nil
		ethConfig.Genesis.Config = &forks
	})
	backend.Commit() // the genesis block is dated 1970

	c := &Chain{backend: backend}
	if err := c.connect(ctx, endpoint); err != nil {
		return nil, errors.Join(fmt.Errorf("start the embedded chain: %w", err), backend.Close())
	}
	return c, nil
}

func (c *Chain) connect(ctx context.Context, endpoint string) (err error) {
	if c.Node, err = rpc.DialIPC(ctx, endpoint); err != nil {
		return err
	}
	arrivals := make(chan common.Hash, 1024)
	subscription, err := c.Node.EthSubscribe(ctx, arrivals, "newPendingTransactions")
	if err != nil {
		c.Node.Close()
		return err
	}
	stopped := make(chan struct{})
	c.stop = func() {
		subscription.Unsubscribe()
		close(stopped)
	}
	c.miner.Go(func() {
		for {
			select {
			case <-arrivals:
				// One block serves all that have arrived, where one each would mostly be empty.
				if len(arrivals) == 0 && !c.held.Load() {
					c.Mine()
				}
			case <-stopped:
				return
			}
		}
	})
	return nil
}

// Close stops the chain, and forgets it.
func (c *Chain) Close() error {
	c.stop()
	c.miner.Wait()
	c.Node.Close()
	return c.backend.Close()
}

// Sender returns a sender for one of the chain's accounts, which keeps nothing on disk.
func (c *Chain) Sender(signer relayer.Signer) *relayer.Sender {
	return relayer.NewSender(relayer.SenderConfig{
		Node: c.Node, ChainID: chain.GethDevChainID, Signer: signer, Journal: new(relayer.MemoryJournal), Finality: string(chain.Latest),
	})
}

// Mine adds a block, at least a second after the last.
func (c *Chain) Mine() {
	c.mining.Lock()
	defer c.mining.Unlock()
	c.backend.Commit()
}

// Rewind replaces every block after the given one with a longer row of empty ones, as a reorg does. They
// are dated after the last that was undone.
func (c *Chain) Rewind(ctx context.Context, to common.Hash) error {
	c.mining.Lock()
	defer c.mining.Unlock()
	undone, err := chain.Head(ctx, c.Node, chain.Latest)
	if err != nil {
		return err
	}
	if err := c.backend.Fork(to); err != nil {
		return err
	}
	c.backend.Rollback()
	for head := (chain.Block{}); err == nil && head.Number <= undone.Number; {
		c.backend.Commit()
		head, err = chain.Head(ctx, c.Node, chain.Latest)
	}
	return err
}

// Now returns the time of the latest block.
func (c *Chain) Now(ctx context.Context) (time.Time, error) {
	head, err := chain.Head(ctx, c.Node, chain.Latest)
	return head.Time, err
}

// Clock is Now for callers that cannot fail. It is the zero time once the chain is closed.
func (c *Chain) Clock() time.Time {
	now, _ := c.Now(context.Background())
	return now
}

// AdvanceTo mines a block at the given time, unless the chain has reached it.
func (c *Chain) AdvanceTo(ctx context.Context, t time.Time) error {
	c.mining.Lock()
	defer c.mining.Unlock()
	for {
		now, err := c.Now(ctx)
		if err != nil || now.Unix() >= t.Unix() {
			return err
		}
		// The backend refuses while a transaction is waiting: mine that first.
		if c.backend.AdjustTime(time.Duration(t.Unix()-now.Unix())*time.Second) != nil {
			c.backend.Commit()
		}
	}
}
