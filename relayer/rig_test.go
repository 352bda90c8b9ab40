package relayer_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/rpcfault"
	"github.com/surety/surety/relayer"
)

// rig is an account on a real chain, which it reaches through a faulty proxy.
type rig struct {
	*testing.T
	chain      *devchain.Chain
	eth        *ethclient.Client // goes round the proxy
	proxy      *rpcfault.Proxy
	key, other *keys.Key
	config     relayer.SenderConfig
}

func newKey(t *testing.T) *keys.Key {
	key, err := keys.Generate()
	require.NoError(t, err)
	return key
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	key, other := newKey(t), newKey(t)
	c, err := devchain.Start(t.Context(), key.Address(), other.Address())
	require.NoError(t, err)
	return rigOn(t, c, key, other)
}

func rigOn(t *testing.T, c *devchain.Chain, key, other *keys.Key) *rig {
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	r := &rig{T: t, chain: c, eth: ethclient.NewClient(c.Node), key: key, other: other}
	r.config = relayer.SenderConfig{
		ChainID: chain.GethDevChainID, Signer: key, Journal: new(relayer.MemoryJournal), Patience: 100 * time.Millisecond,
	}
	r.connect(c.Node)
	return r
}

func (r *rig) connect(upstream *rpc.Client) {
	r.proxy = rpcfault.New(upstream, 1)
	r.proxy.Stall = 50 * time.Millisecond
	r.config.Node = r.dial(httptest.NewServer(r.proxy))
}

// override has the node behind the proxy answer some methods differently.
func (r *rig) override(methods map[string]devchain.Method) {
	r.connect(r.dial(httptest.NewServer(r.chain.Handler(methods))))
}

func (r *rig) forward(ctx context.Context, result any, method string, params []json.RawMessage) error {
	args := make([]any, len(params))
	for i, param := range params {
		args[i] = param
	}
	return r.chain.Node.CallContext(ctx, result, method, args...)
}

func (r *rig) decode(param json.RawMessage) *types.Transaction {
	raw, tx := hexutil.Bytes{}, new(types.Transaction)
	assert.NoError(r, errors.Join(json.Unmarshal(param, &raw), tx.UnmarshalBinary(raw)))
	return tx
}

func (r *rig) dial(server *httptest.Server) *rpc.Client {
	r.Cleanup(server.Close)
	node, err := chain.Dial(r.Context(), server.URL)
	require.NoError(r, err)
	return node
}

// sender returns a new one each time, as a restart would.
func (r *rig) sender() *relayer.Sender { return relayer.NewSender(r.config) }

func (r *rig) send(sender *relayer.Sender, call ethereum.CallMsg) *relayer.Receipt {
	r.Helper()
	receipt, err := sender.Send(r.Context(), call)
	require.NoError(r, err)
	return receipt
}

// begin sends in the background, and returns a function that waits for the result.
func (r *rig) begin(ctx context.Context, sender *relayer.Sender, call ethereum.CallMsg) func() error {
	result := make(chan error, 1)
	go func() {
		_, err := sender.Send(ctx, call)
		result <- err
	}()
	return sync.OnceValue(func() error { return <-result })
}

// crash sends a call that never reaches the chain, and stops as soon as its broadcast has been dropped.
func (r *rig) crash(call ethereum.CallMsg) {
	r.Helper()
	r.proxy.SetRate(1, rpcfault.Dropped)
	ctx, cancel := context.WithCancel(r.Context())
	dropped := func() int { return r.proxy.Counts().Faults[rpcfault.Dropped] }
	nonces, before := r.nonces(), dropped()
	result := r.begin(ctx, r.sender(), call)
	r.until(func() bool { return r.nonces() > nonces && dropped()-before >= r.nonces()-r.mined() })
	cancel()
	require.ErrorIs(r, result(), relayer.ErrUndecided)
	r.proxy.SetRate(0, rpcfault.Dropped)
}

func (r *rig) until(condition func() bool) {
	r.Helper()
	require.Eventually(r, condition, 2*time.Minute, 5*time.Millisecond)
}

// mineOn makes blocks until the test ends, as a live chain does.
func (r *rig) mineOn() {
	var mining sync.WaitGroup
	r.Cleanup(mining.Wait)
	mining.Go(func() {
		for ; r.Context().Err() == nil; time.Sleep(30 * time.Millisecond) {
			r.chain.Mine()
		}
	})
}

// finalize mines up to the next block that the chain calls final.
func (r *rig) finalize() {
	for mined := false; !mined || r.head(chain.Finalized).Number != r.head(chain.Latest).Number; mined = true {
		r.chain.Mine()
	}
}

func (r *rig) head(tag chain.Tag) chain.Block {
	head, err := chain.Head(r.Context(), r.chain.Node, tag)
	require.NoError(r, err)
	return head
}

func (r *rig) mined() int {
	nonce, err := r.eth.NonceAt(r.Context(), r.key.Address(), nil)
	require.NoError(r, err)
	return int(nonce)
}

func (r *rig) attempts() []relayer.Attempt {
	attempts, err := r.config.Journal.Load(r.Context())
	require.NoError(r, err)
	return attempts
}

func (r *rig) nonces() (count int) {
	for _, attempt := range r.attempts() {
		if attempt.Number == 0 {
			count++
		}
	}
	return count
}

func (r *rig) broadcasts() int { return r.proxy.Counts().Calls["eth_sendRawTransaction"] }

// pay sends ETH by a transaction that no journal knows of.
func (r *rig) pay(from *keys.Key, to common.Address, wei *big.Int) {
	nonce, err := r.eth.NonceAt(r.Context(), from.Address(), nil)
	require.NoError(r, err)
	tx, err := from.SignTx(r.Context(), types.NewTx(&types.DynamicFeeTx{
		ChainID: big.NewInt(chain.GethDevChainID), Nonce: nonce, To: &to, Value: wei, Gas: params.TxGas, GasTipCap: gwei(5), GasFeeCap: gwei(10),
	}))
	require.NoError(r, err)
	require.NoError(r, r.eth.SendTransaction(r.Context(), tx))
	r.chain.Mine()
}

func gwei(n int64) *big.Int { return big.NewInt(n * params.GWei) }

// ping always succeeds.
func ping(n int) ethereum.CallMsg {
	return ethereum.CallMsg{To: &common.Address{1}, Data: hexutil.Bytes(big.NewInt(int64(n) + 1).Bytes())}
}

// once succeeds only the first time that anyone sends it, since it creates a contract.
func once(n int) ethereum.CallMsg {
	return ethereum.CallMsg{To: &chain.Create2Proxy, Data: common.BigToHash(big.NewInt(int64(n))).Bytes()}
}
