package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/devchain"
)

type shownCalls struct{ Transactions []transaction }

func TestPostWithAnAuthorization(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 10 -y --account acme")
	planned := decoded[shownCalls](w, "bond post 4 --authorize --dry-run --account acme").Transactions
	require.Len(t, planned, 1)
	assert.Empty(t, planned[0].Data, "nothing is signed in a dry run")

	assert.Len(t, decoded[shownCalls](w, "bond post 4 --authorize -y --account acme").Transactions, 1)
	assert.Equal(t, "6.00, default 4.00/0.00", w.money("acme"))
}

func TestPostForAnother(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 10 -y --account acme")
	w.ok("wallet faucet 10 -y --account harbor")
	start := w.height()
	w.fails("has no bond", "bond post 3 --for acme -y --account harbor")
	w.exits(exitUsage, "--for is empty", "bond post 3 --for= -y --account harbor")
	assert.Equal(t, start, w.height(), "not even an approval is sent for a bond that does not exist")

	w.ok("bond post 1 -y --account acme")
	assert.Contains(t, w.ok("bond post 3 --for acme -y --account harbor").stderr, "which only acme (")
	assert.Equal(t, "9.00, default 4.00/0.00", w.money("acme"))
	assert.Equal(t, "7.00", w.money("harbor"))
}

func TestAContractWalletIsGivenItsCalls(t *testing.T) {
	w := newDeployedWorld(t)
	contract, wallet := w.network.Anchors.Hex(), w.address("harbor").Hex()
	w.ok("wallet faucet 10 -y --account acme --to", contract)
	w.ok("wallet faucet 10 -y --account acme --to", wallet)

	start := w.height()
	assert.Regexp(t, `to +`+w.network.Token.Hex()+`\n +data +0x095ea7b3`, w.ok("bond post 4 -y --account acme --wallet", contract).stdout)
	w.fails("has no key", "bond post 4 --authorize --wallet", contract)
	w.fails("this needs 11.00 USDC", "bond post 11 --wallet", contract)
	calls := decoded[shownCalls](w, "bond post 4 --wallet", wallet)
	assert.Equal(t, calls, decoded[shownCalls](w, "bond post 4 --dry-run --account harbor"))
	assert.Equal(t, start, w.height())

	for _, call := range calls.Transactions {
		w.send("harbor", ethereum.CallMsg{To: call.To, Data: call.Data})
	}
	assert.Equal(t, "6.00, default 4.00/0.00", w.money("harbor"))
}

func TestHistoryNeedsOnlyAnAddressAndNarrowLogQueries(t *testing.T) {
	w, _ := newPennilessWorld(t)
	url, _ := w.sponsor("--budget 1")
	for range 30 {
		w.chain.Mine()
	}
	id := w.fileClaim("-y --account penniless --via " + url)
	for range 30 {
		w.chain.Mine()
	}
	w.ok("case concede " + id + " -y --account acme")

	var queries atomic.Int32
	narrow := httptest.NewServer(w.chain.Handler(map[string]devchain.Method{
		"eth_getLogs": func(ctx context.Context, params []json.RawMessage) (logs any, err error) {
			var filter struct {
				BlockHash          *common.Hash
				FromBlock, ToBlock hexutil.Uint64
			}
			err = json.Unmarshal(params[0], &filter)
			if err != nil || (filter.BlockHash == nil && (filter.ToBlock == 0 || filter.ToBlock-filter.FromBlock >= 10)) {
				return nil, errors.New("log queries are limited to 10 blocks")
			}
			queries.Add(1)
			err = w.chain.Node.CallContext(ctx, &logs, "eth_getLogs", params[0])
			return logs, err
		},
	}))
	defer narrow.Close()
	newcomer := " --home " + t.TempDir() + " --network " + w.home.NetworkFile() + " --rpc-url " + narrow.URL
	acme := w.address("acme").Hex()

	var changes []string
	for _, event := range decoded[[]struct{ Change, Amount string }](w, "bond history "+acme+newcomer) {
		changes = append(changes, event.Change+" "+event.Amount)
	}
	assert.Equal(t, []string{"posted 100.00", "pledged 100.00", "slashed 20.00"}, changes)
	assert.Contains(t, w.ok("status "+acme+newcomer).stdout, "80.00 USDC")
	assert.Contains(t, w.ok("case list --wallet "+acme+newcomer).stdout, "upheld by concession, 20.00 USDC paid")
	assert.Positive(t, queries.Load())
}
