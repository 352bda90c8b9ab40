package main

import (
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

func pactOpen(ctx context.Context, s *session) error {
	p, err := s.proposal(ctx, s.arg(0))
	if err != nil {
		return err
	}
	signatures, err := s.readSignatures(p, s.args[1:])
	if err != nil {
		return err
	}
	sender, err := s.address(ctx)
	if err != nil {
		return err
	}
	unsigned := slices.DeleteFunc(p.Signers(), func(signer common.Address) bool { return signedBy(signatures, signer) >= 0 })
	signsNow := slices.Contains(unsigned, sender)
	if missing := slices.DeleteFunc(unsigned, func(signer common.Address) bool { return signer == sender }); len(missing) > 0 {
		return fmt.Errorf("there is no signature from %s: have each run `surety pact sign`, and give the files here", s.names(missing))
	}
	for _, c := range p.covers {
		if c.Free < c.Pledge {
			return &chain.Revert{Cause: &bindings.EscrowInsufficientFree{Owner: c.Owner, Name: c.Bond, Needed: c.Pledge.Big(), Free: c.Free.Big()}}
		}
	}

	open := step{what: s.describeOpening(p), call: party.Open(p.view.Network, p.Bundle, signatures)}
	if signsNow {
		// The escrow checks the terms and the others' signatures before it misses this one.
		err := s.simulateCall(ctx, open.call)
		if _, onlyOursMissing := revertCause[bindings.EscrowMissingConsent](err); err != nil && !onlyOursMissing {
			return err
		}
		s.brief(p, sender)
		open.what = "sign and " + open.what
		open.signedCall = func(key *keys.Key) (ethereum.CallMsg, error) {
			own, err := party.Sign(p.Bundle, key, presentTime(p.view.Block).Add(ownConsentLife))
			return party.Open(p.view.Network, p.Bundle, append(signatures, own)), err
		}
	}
	return s.changePact(ctx, p.ID(), open)
}

// readSignatures returns one signature for each party that gave any: the one that lasts longest.
func (s *session) readSignatures(p proposal, paths []string) ([]pact.Signature, error) {
	var signatures []pact.Signature
	for _, path := range paths {
		data, err := readFile(path, maxInputBytes)
		if err != nil {
			return nil, err
		}
		signature, err := pact.ParseSignature(path, data)
		if err != nil {
			return nil, err
		}
		switch i := signedBy(signatures, signature.Signer); {
		case signature.Bundle != p.Hash():
			return nil, fmt.Errorf("%s is a signature on another bundle: have %s sign this one", path, s.name(signature.Signer))
		case !slices.Contains(p.Signers(), signature.Signer):
			return nil, fmt.Errorf("%s is from %s, who is not a party to the pact: leave it out", path, s.name(signature.Signer))
		case i < 0:
			signatures = append(signatures, signature)
		case signature.Expiry > signatures[i].Expiry:
			signatures[i] = signature
		}
	}
	return signatures, nil
}

func signedBy(signatures []pact.Signature, signer common.Address) int {
	return slices.IndexFunc(signatures, func(s pact.Signature) bool { return s.Signer == signer })
}

func (s *session) describeOpening(p proposal) string {
	pledges := make([]string, len(p.covers))
	for i, c := range p.covers {
		pledges[i] = fmt.Sprintf("%s from %s", c.Pledge, s.bondName(c.ref()))
	}
	if len(pledges) == 0 {
		pledges = []string{"nothing"}
	}
	return fmt.Sprintf("open pact %s, which pledges %s", s.pactName(p.ID()), strings.Join(pledges, ", "))
}
