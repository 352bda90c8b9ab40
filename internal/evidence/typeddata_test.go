package evidence_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

// walletSigner recovers a signature as a wallet would have made it. Fields are type, name and value.
func walletSigner(t *testing.T, signature []byte, domain, name string, fields ...[3]string) common.Address {
	channel := fixture.Channel()
	data := apitypes.TypedData{
		PrimaryType: name, Message: apitypes.TypedDataMessage{},
		Domain: apitypes.TypedDataDomain{Name: domain, Version: "1", ChainId: math.NewHexOrDecimal256(1337), VerifyingContract: channel.Anchors.Hex()},
		Types: apitypes.Types{"EIP712Domain": {
			{Name: "name", Type: "string"}, {Name: "version", Type: "string"},
			{Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"},
		}},
	}
	for _, field := range append([][3]string{{"bytes32", "pact", channel.Pact.Hex()}}, fields...) {
		data.Types[name] = append(data.Types[name], apitypes.Type{Type: field[0], Name: field[1]})
		data.Message[field[1]] = field[2]
	}
	hash, _, err := apitypes.TypedDataAndHash(data)
	require.NoError(t, err)
	signer, err := evidence.Recover(common.Hash(hash), signature)
	require.NoError(t, err)
	return signer
}

func TestCheckpoint(t *testing.T) {
	channel := fixture.Channel()
	checkpoint, err := channel.SignCheckpoint(evidence.Head{Size: 7, Root: common.Hash{3}}, fixture.Signer("host"))
	require.NoError(t, err)
	require.NoError(t, channel.VerifyCheckpoint(checkpoint))
	assert.Equal(t, channel.HostKey, walletSigner(t, checkpoint.Signature, "Surety Anchors", "Checkpoint",
		[3]string{"uint64", "size", "7"}, [3]string{"bytes32", "root", checkpoint.Root.Hex()}))

	checkpoint.Size++
	assert.ErrorIs(t, channel.VerifyCheckpoint(checkpoint), evidence.ErrSignature)
}

func TestGrantIsTypedData(t *testing.T) {
	grant := fixture.NewAuthor(t).Entries[2]
	assert.Equal(t, fixture.Address("researcher"), walletSigner(t, grant.Signature, "Surety Evidence", "GrantKey",
		[3]string{"string", "role", "researcher"}, [3]string{"uint16", "tenure", "1"}, [3]string{"address", "key", grant.Header.Key.Hex()}))
}

func TestReceipted(t *testing.T) {
	channel, entry := fixture.Channel(), signedWork(t)
	id, err := entry.ID()
	require.NoError(t, err)
	receipt, err := channel.SignReceipt(id, 5, fixture.Signer("host"))
	require.NoError(t, err)
	assert.Equal(t, channel.HostKey, walletSigner(t, receipt.Signature, "Surety Evidence", "Receipt",
		[3]string{"bytes32", "entry", id.Hex()}, [3]string{"uint64", "index", "5"}))

	verified, err := channel.VerifyReceipted(evidence.Receipted{Entry: entry, Receipt: receipt})
	require.NoError(t, err)
	assert.Equal(t, evidence.Grantee{Role: "researcher", Tenure: 1, Key: fixture.Address("researcher/log")}, verified.Grantee())

	_, err = channel.VerifyReceipted(evidence.Receipted{Entry: fixture.NewAuthor(t).Entries[0], Receipt: receipt})
	require.ErrorIs(t, err, evidence.ErrSignature, "another entry")
	receipt.Index++
	_, err = channel.VerifyReceipted(evidence.Receipted{Entry: entry, Receipt: receipt})
	require.ErrorIs(t, err, evidence.ErrSignature, "another index")
}

// tlog would loop for ever on such a size.
func TestProofsRefuseAbsurdSize(t *testing.T) {
	head, proof := evidence.Head{Size: 1<<63 - 1}, make(evidence.Proof, 1)
	require.ErrorIs(t, head.CheckIncludes(0, common.Hash{}, proof), evidence.ErrProof)
	require.ErrorIs(t, head.CheckExtends(evidence.Head{Size: 1}, proof), evidence.ErrProof)
}
