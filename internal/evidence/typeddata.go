package evidence

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// The names of the EIP-712 domains. Only checkpoints ever reach a contract.
const (
	anchorsDomain  = "Surety Anchors"
	evidenceDomain = "Surety Evidence"
)

// typedHash is the EIP-712 hash of a struct whose fields are already encoded as words.
func (c Channel) typedHash(domain, structType string, fields ...common.Hash) common.Hash {
	separator := structHash("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)",
		textWord(domain), textWord("1"), numberWord(c.ChainID), addressWord(c.Anchors))
	return crypto.Keccak256Hash([]byte("\x19\x01"), separator[:], structHash(structType, fields...).Bytes())
}

func structHash(structType string, fields ...common.Hash) common.Hash {
	encoded := textWord(structType).Bytes()
	for _, field := range fields {
		encoded = append(encoded, field[:]...)
	}
	return crypto.Keccak256Hash(encoded)
}

func textWord(text string) common.Hash { return crypto.Keccak256Hash([]byte(text)) }

func addressWord(address common.Address) common.Hash { return common.BytesToHash(address[:]) }

func numberWord(n uint64) common.Hash {
	return common.BytesToHash(binary.BigEndian.AppendUint64(nil, n))
}
