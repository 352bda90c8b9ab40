package main

import (
	"context"
	"errors"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/ethereum/go-ethereum/signer/fourbyte"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/wallet"
)

// clef reads and checks a request with Clef's own code, which go-ethereum still ships, and like Clef
// refuses on any warning. It knows no method that it is not told of, and signs all with one key.
type clef struct {
	key     *keys.Key
	methods *fourbyte.Database
}

func (c clef) SignTransaction(ctx context.Context, args apitypes.SendTxArgs, method *string) (map[string]any, error) {
	messages, err := c.methods.ValidateTransaction(method, &args)
	if err != nil {
		return nil, err
	}
	tx, err := args.ToTransaction()
	if err = errors.Join(err, messages.GetWarnings()); err != nil || c.key == nil {
		return nil, errors.Join(err, errors.New("request denied"))
	}
	if tx, err = c.key.SignTx(ctx, tx); err != nil {
		return nil, err
	}
	raw, err := tx.MarshalBinary()
	return map[string]any{"raw": hexutil.Bytes(raw), "tx": tx}, err
}

func (w *world) clef(key *keys.Key) string {
	w.write("methods.json", "{}")
	methods, err := fourbyte.NewFromFile("methods.json")
	require.NoError(w, err)
	server := rpc.NewServer()
	require.NoError(w, server.RegisterName("account", clef{key, methods}))
	return w.stub(server.ServeHTTP) + "/k3y-0123456789"
}

func TestClefSignsTransactions(t *testing.T) {
	w := newDeployedWorld(t)
	acme := " -y --from " + w.address("acme").Hex() + " --signer"
	url := w.clef(keys.From(w.keys["acme"]))
	w.ok("wallet faucet 5"+acme, url)
	w.ok("bond post 2"+acme, url)
	assert.Equal(t, "3.00, default 2.00/0.00", w.money("acme"))
	w.ok("relay --once"+acme, url)

	remote, err := wallet.NewRemote(url, w.address("acme"))
	require.NoError(t, err)
	ruling := chain.Escrow.PackRule(common.Hash{}, common.Hash{}, bindings.Ruling{Faults: make([]bindings.Fault, 2)}, []bindings.Vote{{Signature: []byte{1}}})
	_, err = remote.SignTx(t.Context(), types.NewTx(&types.DynamicFeeTx{ChainID: common.Big1, To: &w.network.Escrow, Data: ruling}))
	require.NoError(t, err, "it can decode nested arguments")

	w.fails("did not sign with the key of", "bond withdraw 1"+acme, w.clef(keys.From(w.keys["harbor"])))
	assert.NotContains(t, w.fails("request denied", "bond withdraw 1"+acme, w.clef(nil)).stderr, "k3y")
	w.fails("needs a keystore", "bond withdraw 1 --via "+w.node.URL+acme, url)
	for line, says := range map[string]string{
		"--signer " + url:                     "address in --from",
		"--from " + someAddress:               "give both",
		"--account acme" + acme + " " + url:   "give one",
		acme + " /run/clef.ipc":               "--signer: ",
		"--account acme --max-gas-price 1eth": "--max-gas-price: ",
	} {
		w.exits(exitUsage, says, "bond withdraw 1 -y "+line)
	}
	w.fails("ceiling of 0.001 gwei", "bond withdraw 1 -y --account acme --max-gas-price 0.001")
	assert.Equal(t, "3.00, default 2.00/0.00", w.money("acme"))
}

// Anvil's eth_signTransaction takes and returns what Web3Signer's does.
func TestAnvilSignsTransactionsAsWeb3SignerWould(t *testing.T) {
	signerURL := startAnvil(t, 1337)
	w := newDeployedWorld(t)
	signer, err := rpc.DialContext(t.Context(), signerURL)
	require.NoError(t, err)
	var accounts []string
	require.NoError(t, signer.CallContext(t.Context(), &accounts, "eth_accounts"))
	w.fund(accounts[0])
	w.ok("wallet faucet 5 -y --from "+accounts[0]+" --signer", signerURL)
	assert.Equal(t, "5.00", w.money(accounts[0]))
}

// fund gives an address one of the stranger's ETH.
func (w *world) fund(address string) {
	tx, err := keys.From(w.keys["stranger"]).SignTx(w.Context(), types.NewTx(&types.DynamicFeeTx{
		ChainID: big.NewInt(chain.GethDevChainID), To: new(common.HexToAddress(address)), Value: big.NewInt(params.Ether),
		Gas: params.TxGas, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(10 * params.GWei),
	}))
	require.NoError(w, err)
	require.NoError(w, ethclient.NewClient(w.chain.Node).SendTransaction(w.Context(), tx))
	w.chain.Mine()
}
