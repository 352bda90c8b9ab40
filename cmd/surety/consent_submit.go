package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
)

// ownConsentLife only has to see one transaction mined.
const ownConsentLife = 24 * time.Hour

// submit puts a proposal in force with the signatures among the arguments, and the sender's own.
func (s *session) submit(ctx context.Context, p proposal) error {
	signatures, err := s.readSignatures(p, s.args[1:])
	if err != nil {
		return err
	}
	return s.submitChecked(ctx, p, signatures)
}

func (s *session) submitChecked(ctx context.Context, p proposal, signatures []pact.Signature) error {
	err := s.submitSigned(ctx, p, signatures)
	if bad, ok := chain.CauseOf[*bindings.EscrowBadSignature](err); ok {
		if i := signedBy(signatures, bad.Signer); i >= 0 && len(signatures[i].Data) == 0 {
			return s.errBlank(bad.Signer)
		}
	}
	return err
}

// errBlank is for a file that was left for a wallet or a transaction to complete.
func (s *session) errBlank(signer common.Address) error {
	return fmt.Errorf("the signature of %s is empty, and no approval of theirs is on chain: "+
		"have them get the approval mined, or paste their wallet's signature into the file", s.name(signer))
}

func (s *session) submitSigned(ctx context.Context, p proposal, signatures []pact.Signature) error {
	sender, err := s.address(ctx)
	if err != nil {
		return err
	}
	_, isContract := s.contractWallet()
	unsigned := slices.DeleteFunc(slices.Clone(p.needed), func(signer common.Address) bool { return signedBy(signatures, signer) >= 0 })
	signsNow := slices.Contains(unsigned, sender) && !isContract
	if missing := slices.DeleteFunc(unsigned, func(signer common.Address) bool { return signsNow && signer == sender }); len(missing) > 0 {
		return fmt.Errorf("there is no signature from %s: have each run `%s`, and give here any file that they send", s.names(missing), p.signWith)
	}
	for _, c := range p.covers {
		if c.Lacks() > 0 {
			return &chain.Revert{Cause: &bindings.EscrowInsufficientFree{Owner: c.Owner, Name: c.Bond, Needed: c.Pledge.Big(), Free: c.Free.Big()}}
		}
	}

	submit := step{what: p.what + ", which pledges " + s.describeCovers(p.covers), call: p.Submit(p.view.Network, signatures)}
	if signsNow {
		// The escrow checks the terms and the others' signatures before it misses this one.
		if err := s.simulateCall(ctx, submit.call); err != nil && !chain.RevertsWith[*bindings.EscrowMissingConsent](err) {
			return err
		}
		s.brief(p, sender)
		submit.what = "sign and " + submit.what
		submit.signedCall = func(key *keys.Key) (ethereum.CallMsg, error) {
			own, err := p.Sign(key, presentTime(p.view.Block).Add(ownConsentLife))
			return p.Submit(p.view.Network, append(signatures, own)), err
		}
	}
	return s.changePact(ctx, p.pact, submit)
}

// readSignatures returns one signature for each party that gave any: the one that lasts longest.
func (s *session) readSignatures(p proposal, paths []string) ([]pact.Signature, error) {
	signatures := slices.Clone(p.collected)
	for _, path := range paths {
		signature, err := readSignature(path)
		if err != nil {
			return nil, err
		}
		switch i := signedBy(signatures, signature.Signer); {
		case signature.Bundle != p.Hash:
			return nil, fmt.Errorf("%s is a signature on another bundle or swap: have %s sign this one", path, s.name(signature.Signer))
		case !p.takes(signature.Signer):
			return nil, fmt.Errorf("%s is from %s, who is not a party to the pact: leave it out", path, s.name(signature.Signer))
		case i < 0:
			signatures = append(signatures, signature)
		case signature.Expiry > signatures[i].Expiry:
			signatures[i] = signature
		}
	}
	return signatures, nil
}

func readSignature(path string) (pact.Signature, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return pact.Signature{}, err
	}
	return pact.ParseSignature(path, data)
}

func signedBy(signatures []pact.Signature, signer common.Address) int {
	return slices.IndexFunc(signatures, func(s pact.Signature) bool { return s.Signer == signer })
}

func (s *session) describeCovers(covers party.Covers) string {
	pledges := make([]string, len(covers))
	for i, c := range covers {
		pledges[i] = fmt.Sprintf("%s from %s", c.Pledge, s.bondName(c.Ref()))
	}
	return cmp.Or(strings.Join(pledges, ", "), "nothing new")
}
