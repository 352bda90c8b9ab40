package sponsor

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

func TestParseEther(t *testing.T) {
	for text, want := range map[string]string{
		"1": "1000000000000000000", "0.01 ETH": "10000000000000000", ".5eth": "500000000000000000", "0.000000000000000001": "1",
	} {
		wei, err := ParseEther(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, wei.String())
	}
	for _, text := range []string{"", "ETH", "0", "-1", "1,5", "1e3", "5 gwei", "0.0000000000000000001", "10000000000000000"} {
		_, err := ParseEther(text)
		assert.Error(t, err, text)
	}
}

func FuzzParseEther(f *testing.F) {
	f.Add("0.25 ETH")
	f.Add(".")
	f.Fuzz(func(t *testing.T, text string) {
		if wei, err := ParseEther(text); err == nil {
			ether, ok := new(big.Rat).SetString(strings.Trim(strings.TrimSpace(text), " ethETH") + "e18")
			require.True(t, ok)
			assert.Equal(t, ether.RatString(), wei.String())
		}
	})
}

func TestEveryCallAboutAPactNamesIt(t *testing.T) {
	id, zero := common.Hash{7}, new(big.Int)
	swap := bindings.Swap{Pact: id, Pledge: zero}
	terms := bindings.Terms{Pact: id, Bond: zero, Procedure: bindings.Procedure{ClaimDeposit: zero, AppealDeposit: zero}}
	e, other := chain.Escrow, common.Hash{8}
	for _, data := range [][]byte{
		e.PackCancel(id), e.PackTopUp(id, zero), e.PackGiveNotice(id), e.PackEndNow(id), e.PackRelease(id, 0),
		e.PackLeaveRole(id, 1, true), e.PackRecordRescission(id, 1), e.PackNominate(swap), e.PackSwap(swap, nil), e.PackAmend(terms, nil),
		e.PackFile(id, 0, other, zero), e.PackAnswer(id, other, other), e.PackRule(id, other, bindings.Ruling{}, nil),
		e.PackAppeal(id, other, "a"), e.PackReopen(id, other), e.PackSettle(id, other), e.PackConcede(id, other), e.PackWaive(id, other),
	} {
		about, err := subjectOf(ana, data)
		require.NoError(t, err)
		assert.Equal(t, subject{pact: id}, about)
	}
	for _, data := range [][]byte{e.PackOpen(terms, nil), e.PackRevokeNonce(id), e.PackGetPact(id)} {
		_, err := subjectOf(ana, data)
		assert.ErrorContains(t, err, "does not pay for")
	}
}

func FuzzRequest(f *testing.F) {
	one := big.NewInt(1)
	seed, err := encodeRequest(bindings.ForwardRequest{From: ana, Value: one, Gas: one, Deadline: one, Data: chain.Escrow.PackPostFor(ana, "a", one)})
	require.NoError(f, err)
	f.Add(seed)
	f.Add([]byte(`{"deadline": 281474976710656}`))
	f.Add([]byte(`null`))
	f.Fuzz(func(t *testing.T, body []byte) {
		request, err := decodeRequest(body)
		if err != nil {
			return
		}
		assert.NotEmpty(t, chain.Network{}.Forward(request).Data, "whatever is decoded can be packed")
		if _, err := subjectOf(request.From, request.Data); err != nil {
			assert.ErrorAs(t, err, new(*refusal))
		}
	})
}
