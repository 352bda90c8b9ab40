package keys_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/keys"
)

func TestAKeyNeverPrintsItsSecret(t *testing.T) {
	secret := crypto.Keccak256([]byte("a test key"))
	key := keys.From(crypto.ToECDSAUnsafe(secret))
	printed := fmt.Sprintf("%v %+v %#v", key, *key, *key)
	assert.Contains(t, printed, key.Address().Hex())
	assert.NotContains(t, printed, common.Bytes2Hex(secret[:8]))
	assert.NotContains(t, printed, new(big.Int).SetBytes(secret).String())
}

func TestRecoverTakesOnlyWhatTheContractsDo(t *testing.T) {
	key, err := keys.Generate()
	require.NoError(t, err)
	digest := common.Hash{1}
	signature, err := key.Sign(digest)
	require.NoError(t, err)
	signer, err := keys.Recover(digest, signature)
	require.NoError(t, err)
	assert.Equal(t, key.Address(), signer)

	highS := new(big.Int).Sub(crypto.S256().Params().N, new(big.Int).SetBytes(signature[32:64]))
	for name, bad := range map[string][]byte{
		"the other s":   slices.Concat(signature[:32], highS.FillBytes(make([]byte, 32)), []byte{55 - signature[64]}),
		"v from zero":   slices.Concat(signature[:64], []byte{signature[64] - 27}),
		"a byte short":  signature[:64],
		"nothing there": nil,
	} {
		_, err := keys.Recover(digest, bad)
		assert.Error(t, err, name)
	}
}
