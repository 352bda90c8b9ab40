package party

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
)

// Agreement is something that several parties sign apart, and anyone then submits: a pact's
// opening, an amendment or a swap.
type Agreement struct {
	Hash     common.Hash // by which a signature's file names it
	message  func(bindings.Consent) bindings.Message
	calldata func([]bindings.Consent) []byte
}

// OnTerms returns the agreement that opens a bundle's pact or, if it is a later version, amends it.
func OnTerms(bundle *pact.Bundle) Agreement {
	terms, pack := bundle.Terms(), chain.Escrow.PackOpen
	if bundle.Number() > 1 {
		pack = chain.Escrow.PackAmend
	}
	return Agreement{
		Hash:     bundle.Hash(),
		message:  func(by bindings.Consent) bindings.Message { return bundle.Domain().Consent(terms, by) },
		calldata: func(consents []bindings.Consent) []byte { return pack(terms, consents) },
	}
}

// OnSwap returns the agreement that carries out a swap.
func OnSwap(swap pact.RoleSwap) (Agreement, error) {
	hash, err := swap.Hash()
	if err != nil {
		return Agreement{}, err
	}
	change, err := swap.Binding()
	return Agreement{
		Hash:     hash,
		message:  func(by bindings.Consent) bindings.Message { return swap.Domain().SwapConsent(change, by) },
		calldata: func(consents []bindings.Consent) []byte { return chain.Escrow.PackSwap(change, consents) },
	}, err
}

// Blank returns a signer's consent with a fresh nonce and no signature, and the message to sign.
// It is valid as it is once the signer has approved that message by transaction.
func (a Agreement) Blank(signer common.Address, expiry time.Time) (pact.Signature, bindings.Message) {
	blank := pact.Signature{Bundle: a.Hash, Signer: signer, Nonce: random(), Expiry: uint64(expiry.Unix())}
	return blank, a.message(consent(blank))
}

// Sign returns the key's consent, with a fresh nonce.
func (a Agreement) Sign(key *keys.Key, expiry time.Time) (pact.Signature, error) {
	signature, message := a.Blank(key.Address(), expiry)
	var err error
	signature.Data, err = key.SignMessage(message)
	return signature, err
}

// Submit returns the call that puts the agreement in force.
func (a Agreement) Submit(network chain.Network, signatures []pact.Signature) ethereum.CallMsg {
	consents := make([]bindings.Consent, len(signatures))
	for i, signature := range signatures {
		consents[i] = consent(signature)
	}
	return network.ToEscrow(a.calldata(consents))
}

func consent(s pact.Signature) bindings.Consent {
	return bindings.Consent{Signer: s.Signer, Nonce: s.Nonce, Expiry: new(big.Int).SetUint64(s.Expiry), Signature: s.Data}
}
