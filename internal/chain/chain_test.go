package chain_test

import (
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

func revertData(t *testing.T, e abi.Error, values ...any) []byte {
	for _, input := range e.Inputs[len(values):] {
		value := reflect.Zero(input.Type.GetType()).Interface()
		if _, isBig := value.(*big.Int); isBig {
			value = new(big.Int)
		}
		values = append(values, value)
	}
	data, err := e.Inputs.Pack(values...)
	require.NoError(t, err)
	return append(e.ID[:4:4], data...)
}

func TestEveryErrorOfOursIsASentence(t *testing.T) {
	// These are OpenZeppelin's, and no call of Surety's can meet them.
	theirs := " InvalidShortString StringTooLong SafeCastOverflowedUintDowncast SafeERC20FailedOperation "
	for _, contract := range []abi.ABI{chain.Escrow.GetABI(), chain.Anchors.GetABI()} {
		for name, e := range contract.Errors {
			if !strings.Contains(theirs, " "+name+" ") {
				sentence := chain.DecodeRevert(revertData(t, e)).Error()
				assert.NotContains(t, sentence, "was refused", name)
				assert.NotContains(t, sentence, "%!", name)
			}
		}
	}
}

func TestARevertNamesTheWayOut(t *testing.T) {
	data := revertData(t, chain.Escrow.GetABI().Errors["InsufficientFree"],
		common.Address{1}, "research\x1b[2J", (4000 * units.OneUSDC).Big(), (2500 * units.OneUSDC).Big())
	assert.Equal(t, `this needs 4,000.00 USDC free in acme/research\x1b[2J, which has 2,500.00 USDC: `+
		"its owner can run `surety bond post 1500.00 --name research\\x1b[2J`",
		chain.DecodeRevert(data).Sentence(func(common.Address) string { return "acme" }))
	assert.Contains(t, chain.DecodeRevert([]byte{1}).Error(), "0x01")
}

func TestErrorsLeaveOutAProvidersKey(t *testing.T) {
	err := chain.Plain(&url.Error{Op: "Post", URL: "https://user:secret@node.invalid/v2/secret?key=secret", Err: errors.New("timeout")})
	assert.EqualError(t, err, "the node at node.invalid does not answer: timeout")
}

func TestANetworkFileMustNameOurCode(t *testing.T) {
	network, _ := chain.Plan(chain.AnvilChainID, common.Address{1}, units.Day)
	file, err := network.Marshal()
	require.NoError(t, err)
	read, err := chain.ParseNetwork("n.json", append([]byte("\ufeff"), strings.ReplaceAll(string(file), "\n", "\r\n")...))
	require.NoError(t, err)
	assert.Equal(t, network, read)

	for want, change := range map[string][2]string{
		"do not send money": {strings.ToLower(network.Escrow.Hex()), common.Address{2}.Hex()},
		"for that token":    {"86400", "1"},
		"format 2":          {`"format": 1`, `"format": 2`},
		`"pending"`:         {"latest", "pending"},
		`field "chain"`:     {"chainId", "chain"},
	} {
		_, err := chain.ParseNetwork("n.json", []byte(strings.Replace(string(file), change[0], change[1], 1)))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzParseNetwork(f *testing.F) {
	network, _ := chain.Plan(chain.AnvilChainID, common.Address{1}, units.Day)
	file, err := network.Marshal()
	require.NoError(f, err)
	f.Add(file)
	f.Fuzz(func(t *testing.T, data []byte) {
		if read, err := chain.ParseNetwork("n.json", data); err == nil {
			ours, _ := chain.Plan(read.ChainID, read.Token, read.MinWindow)
			assert.Equal(t, ours.Escrow, read.Escrow)
		}
	})
}

func ExampleRevertsWith() {
	err := fmt.Errorf("show: %w", &chain.Revert{Cause: &bindings.EscrowUnknownPact{}})
	fmt.Println(chain.RevertsWith[*bindings.EscrowUnknownPact](err), chain.RevertsWith[*bindings.EscrowPactExists](err))
	// Output: true false
}
