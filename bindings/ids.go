package bindings

import (
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

var (
	addressArg = abi.Argument{Type: abi.Type{T: abi.AddressTy, Size: common.AddressLength}}
	bytes32Arg = abi.Argument{Type: abi.Type{T: abi.FixedBytesTy, Size: common.HashLength}}
	stringArg  = abi.Argument{Type: abi.Type{T: abi.StringTy}}
)

// ID returns the key under which the escrow keeps the bond.
func (b BondRef) ID() common.Hash {
	return hashOf(abi.Arguments{addressArg, stringArg}, b.Owner, b.Name)
}

// CaseID returns the id of the claim on an incident for a predicate, which its clawback shares.
func CaseID(pact common.Hash, predicate string, incident common.Hash) common.Hash {
	return hashOf(abi.Arguments{bytes32Arg, stringArg, bytes32Arg}, pact, predicate, incident)
}

func hashOf(types abi.Arguments, values ...any) common.Hash {
	encoded, err := types.Pack(values...)
	if err != nil {
		panic(err) // the callers' signatures fix the types
	}
	return crypto.Keccak256Hash(encoded)
}
