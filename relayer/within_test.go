package relayer_test

import (
	"errors"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoAttemptGoesOverWhatIsAllowed(t *testing.T) {
	sender, mined := start(t, func(attempt int, forward func() error) error {
		if attempt == 1 {
			return errors.New("transaction underpriced")
		}
		return forward()
	})
	errTooMuch := errors.New("too much")
	var first *big.Int
	allow := func(wei *big.Int) error {
		if first == nil {
			first = wei
		}
		if wei.Cmp(first) > 0 {
			return errTooMuch
		}
		return nil
	}
	_, err := sender.SendWithin(t.Context(), nothing, allow)
	require.ErrorIs(t, err, errTooMuch)
	assert.Zero(t, mined())

	receipt, err := sender.SendWithin(t.Context(), nothing, allow)
	require.NoError(t, err)
	cost := new(big.Int).Mul(receipt.EffectiveGasPrice, new(big.Int).SetUint64(receipt.GasUsed))
	assert.Negative(t, cost.Cmp(first))
}
