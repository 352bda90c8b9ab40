package bindings

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
)

// ForwardRequest is a call that the forwarder makes on its signer's behalf (ERC-2771).
type ForwardRequest = ERC2771ForwarderForwardRequestData

// ContractDomain binds a signature to a contract other than the escrow.
type ContractDomain struct {
	Name, Version string
	ChainID       uint64
	Contract      common.Address
}

// ForwarderDomain returns the domain of the forwarder at an address.
func ForwarderDomain(chainID uint64, forwarder common.Address) ContractDomain {
	return ContractDomain{Name: "Surety Forwarder", Version: "1", ChainID: chainID, Contract: forwarder}
}

// Separator returns the hash that the contract's DOMAIN_SEPARATOR() should give.
func (d ContractDomain) Separator() (common.Hash, error) {
	m := d.message("EIP712Domain", structs["EIP712Domain"], nil)
	hash, err := m.HashStruct(m.PrimaryType, m.Domain.Map())
	return common.BytesToHash(hash), err
}

// Forward returns the message that a request's sender signs. It ignores r.Signature.
func (d ContractDomain) Forward(r ForwardRequest, nonce *big.Int) Message {
	const fields = "address from,address to,uint256 value,uint256 gas,uint256 nonce,uint48 deadline,bytes data"
	return d.message("ForwardRequest", fields, map[string]any{
		"from": r.From.Hex(), "to": r.To.Hex(), "value": r.Value.String(), "gas": r.Gas.String(),
		"nonce": nonce.String(), "deadline": r.Deadline.String(), "data": hexutil.Encode(r.Data),
	})
}

// Authorization returns the ERC-3009 message that lets an escrow's postWithAuthorization take an
// amount for one bond. The domain is the token's.
func (d ContractDomain) Authorization(escrow common.Address, bond BondRef, amount, validBefore *big.Int, salt common.Hash) Message {
	const fields = "address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce"
	return d.message("ReceiveWithAuthorization", fields, map[string]any{
		"from": bond.Owner.Hex(), "to": escrow.Hex(), "value": amount.String(),
		"validAfter": "0", "validBefore": validBefore.String(),
		"nonce": hashOf(abi.Arguments{bytes32Arg, bytes32Arg}, bond.ID(), salt).Hex(),
	})
}

func (d ContractDomain) message(primary, fields string, values map[string]any) Message {
	return Message{apitypes.TypedData{
		Types:       apitypes.Types{"EIP712Domain": parseFields(structs["EIP712Domain"]), primary: parseFields(fields)},
		PrimaryType: primary,
		Domain: apitypes.TypedDataDomain{
			Name: d.Name, Version: d.Version, VerifyingContract: d.Contract.Hex(),
			ChainId: (*math.HexOrDecimal256)(new(big.Int).SetUint64(d.ChainID)),
		},
		Message: values,
	}}
}
