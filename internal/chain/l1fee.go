package chain

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// L1FeeOracle is where Base, like every OP Stack chain, quotes its fee for posting data to Ethereum.
var L1FeeOracle = common.HexToAddress("0x420000000000000000000000000000000000000F")

var getL1FeeUpperBound = crypto.Keccak256([]byte("getL1FeeUpperBound(uint256)"))[:4]

// L1Fee returns the most wei that a transaction of some bytes pays for data, on top of its gas.
// It is zero on a chain without the oracle.
func (v View) L1Fee(ctx context.Context, size uint64) (*big.Int, error) {
	call := to(L1FeeOracle, slices.Concat(getL1FeeUpperBound, common.BigToHash(new(big.Int).SetUint64(size)).Bytes()))
	fee, err := read(ctx, v, call, func(answer []byte) (*big.Int, error) { return new(big.Int).SetBytes(answer), nil })
	if err != nil {
		return nil, fmt.Errorf("read the L1 fee: %v", err) //nolint:errorlint // the oracle's revert must not pass for the caller's
	}
	return fee, nil
}
