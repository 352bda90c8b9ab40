package chain

import (
	"math"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// Amount converts an amount from a contract. It tops out at nine trillion USDC, far more than exist.
func Amount(n *big.Int) units.USDC {
	if !n.IsInt64() {
		return math.MaxInt64
	}
	return units.USDC(n.Int64())
}

// Time converts a time from a contract.
func Time(seconds *big.Int) time.Time { return time.Unix(seconds.Int64(), 0).UTC() }

// Unix converts a time for a contract, dropping any fraction of a second.
func Unix(t time.Time) *big.Int { return big.NewInt(t.Unix()) }

// Date prints a time for people.
func Date(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }

// Short returns enough of an id for a person to recognise it, and for a command to find it.
func Short(id common.Hash) string { return id.Hex()[:10] }
