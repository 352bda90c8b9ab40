package bindings

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
)

// Domain binds a signature to one escrow on one chain.
type Domain struct {
	ChainID uint64
	Escrow  common.Address
}

// Hearing names one round of one filing of a case: all that a vote is good for.
type Hearing struct {
	CaseID       common.Hash `json:"case"`
	Kind         CaseKind    `json:"kind"`
	IncidentTime uint64      `json:"incidentTime"`
	Round        uint8       `json:"round"`
	RoundStart   uint64      `json:"roundStart"`
}

// Message is an EIP-712 message. It marshals to the JSON that a wallet shows and signs.
type Message struct{ apitypes.TypedData }

// MarshalJSON leaves out the domain's empty salt, which wallets refuse.
func (m Message) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"types": m.Types, "primaryType": m.PrimaryType, "domain": m.Domain.Map(), "message": m.Message})
}

// Digest returns the hash to sign. It fails if a number is nil or too large for its field.
func (m Message) Digest() (common.Hash, error) {
	digest, _, err := apitypes.TypedDataAndHash(m.TypedData)
	return common.BytesToHash(digest), err
}

// PactID returns the id that a pact gets when it opens on these terms.
func (d Domain) PactID(terms Terms) (common.Hash, error) {
	return d.message("Terms", terms).Digest()
}

// Consent returns the message by which a party agrees to terms. It ignores by.Signature.
func (d Domain) Consent(terms Terms, by Consent) Message {
	return d.message("Consent", struct {
		Terms
		Consent
	}{terms, by})
}

// SwapConsent returns the message by which a party agrees to a swap. It ignores by.Signature.
func (d Domain) SwapConsent(swap Swap, by Consent) Message {
	return d.message("SwapConsent", struct {
		Swap
		Consent
	}{swap, by})
}

// Vote returns the message by which a seat votes for a ruling, on the report with that hash.
func (d Domain) Vote(hearing Hearing, ruling Ruling, seat common.Address, report common.Hash) Message {
	return d.message("Vote", struct {
		Hearing Hearing
		Ruling  Ruling
		Seat    common.Address
		Report  common.Hash
	}{hearing, ruling, seat, report})
}

// structs mirrors the type strings in contracts/lib/Hashes.sol.
var structs = map[string]string{
	"EIP712Domain": "string name,string version,uint256 chainId,address verifyingContract",

	"Consent": "Terms terms,address signer,bytes32 nonce,uint40 expiry",
	"Terms": "bytes32 pact,bytes32 document,uint8 version,uint8 mode,uint96 bond,bool clawback,bool jointWork," +
		"uint16 exitPenaltyBps,BondRef promisor,BondRef counterparty,Term term,Procedure procedure,Role[] roles," +
		"Predicate[] predicates,Panel panel,Panel secondPanel",
	"BondRef": "address owner,string name",
	"Term":    "uint32 length,uint32 coolingOff,uint32 claimWindow,uint32 notice,uint32 maxRun,uint32 overlap",
	"Procedure": "uint32 answer,uint32 vote,uint32 appeal,uint32 secondAnswer,uint32 secondVote,uint32 reopen," +
		"uint96 claimDeposit,uint96 appealDeposit",
	"Role":      "string name,BondRef agent,bytes32 agentPact,uint96 pledge,bool acknowledgeSwap",
	"Predicate": "string id,uint16 slashBps,uint8 rule,uint32 period",
	"Panel":     "address[] seats,uint8 threshold",

	"SwapConsent": "Swap swap,address signer,bytes32 nonce,uint40 expiry",
	"Swap": "bytes32 pact,bytes32 document,uint8 version,uint8 role,uint16 leaver,BondRef arrival," +
		"bytes32 agentPact,uint96 pledge,uint32 overlap,bytes32 handoff",

	"Vote":    "Hearing hearing,Ruling ruling,address seat,bytes32 report",
	"Hearing": "bytes32 caseId,uint8 kind,uint40 incidentTime,uint8 round,uint40 roundStart",
	"Ruling":  "uint8 outcome,Fault[] faults",
	"Fault":   "uint16 tenure,uint16 bps",
}

func (d Domain) message(primary string, value any) Message {
	types := apitypes.Types{}
	declare(types, "EIP712Domain")
	declare(types, primary)
	return Message{apitypes.TypedData{
		Types:       types,
		PrimaryType: primary,
		Domain: apitypes.TypedDataDomain{
			Name:              "Surety",
			Version:           "1",
			ChainId:           (*math.HexOrDecimal256)(new(big.Int).SetUint64(d.ChainID)),
			VerifyingContract: d.Escrow.Hex(),
		},
		Message: encodeStruct(types, primary, reflect.ValueOf(value)),
	}}
}

// declare adds a struct type, and every one that it refers to.
func declare(types apitypes.Types, name string) {
	fields, isStruct := structs[name]
	if !isStruct || types[name] != nil {
		return
	}
	types[name] = parseFields(fields)
	for _, field := range types[name] {
		declare(types, strings.TrimSuffix(field.Type, "[]"))
	}
}

func parseFields(list string) (fields []apitypes.Type) {
	for field := range strings.SplitSeq(list, ",") {
		fieldType, name, _ := strings.Cut(field, " ")
		fields = append(fields, apitypes.Type{Name: name, Type: fieldType})
	}
	return fields
}

// encodeStruct reads each field of the EIP-712 type from the Go field of the same name.
func encodeStruct(types apitypes.Types, name string, value reflect.Value) map[string]any {
	fields := map[string]any{}
	for _, field := range types[name] {
		goField := value.FieldByNameFunc(func(goName string) bool { return strings.EqualFold(goName, field.Name) })
		fields[field.Name] = encode(types, field.Type, goField)
	}
	return fields
}

func encode(types apitypes.Types, name string, value reflect.Value) any {
	if element, isArray := strings.CutSuffix(name, "[]"); isArray {
		elements := make([]any, value.Len())
		for i := range elements {
			elements[i] = encode(types, element, value.Index(i))
		}
		return elements
	}
	switch {
	case types[name] != nil:
		return encodeStruct(types, name, value)
	case name == "bytes32":
		hash := value.Convert(reflect.TypeFor[common.Hash]()).Interface().(common.Hash)
		return hexutil.Encode(hash[:])
	case value.CanUint():
		return fmt.Sprint(value.Uint())
	case name == "bool" || name == "string":
		return value.Interface()
	default: // an address or a big number
		return fmt.Sprint(value.Interface())
	}
}
