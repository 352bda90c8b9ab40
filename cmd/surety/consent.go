package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
)

// proposal is an opening, an amendment or a swap that is not in force yet.
type proposal struct {
	party.Agreement
	pact   common.Hash
	view   chain.View
	bundle *pact.Bundle // nil for a swap

	needed  []common.Address // who must sign
	welcome []common.Address // who else may
	covers  party.Covers
	terms   func(*page) // says all that a signature agrees to
	what    string      // completes "This will ..."

	signWith, submitWith string // the commands

	collected []pact.Signature // found without being named, one for each signer
	fileStem  string           // of a signature's file, if not that of the first argument
	// leave, if not nil, leaves a signature with the host.
	leave func(pact.Signature) (renegotiation.Proposal, error)
}

func (p proposal) takes(signer common.Address) bool {
	return slices.Contains(p.needed, signer) || slices.Contains(p.welcome, signer)
}

func signFlags() []cli.Flag {
	return append(approvalFlags(),
		textFlag("out", "", "`FILE` for the signature; by default NAME.SIGNER.sig.json beside what is signed"),
		textFlag("expires", "7d", "`DURATION` for which the signature can be used"))
}

func approvalFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("by-transaction", "approve on chain, and leave the signature empty; a contract wallet does so by default"),
		textFlag("typed-data", "", "write the EIP-712 message to `FILE`, for a wallet to sign; then paste its signature into the signature's file"),
	}
}

// signsElsewhere reports whether a signature is not to be made with the account's key.
func (s *session) signsElsewhere() bool {
	_, isContract := s.contractWallet()
	return isContract || s.flags.Bool("by-transaction") || s.flags.IsSet("typed-data")
}

// checkApproval refuses, before any file is replaced, what would stop approveElsewhere.
func (s *session) checkApproval() error {
	if !s.flags.IsSet("typed-data") {
		return nil
	}
	path := s.flags.String("typed-data")
	if path == "" || s.flags.Bool("by-transaction") {
		return usagef("give one of --typed-data FILE and --by-transaction")
	}
	if checkReplaceable(path, "", func(data []byte) bool {
		var earlier bindings.Message
		return json.Unmarshal(data, &earlier) == nil && earlier.PrimaryType != ""
	}) != nil {
		return fmt.Errorf("%s exists, and is not an EIP-712 message: give --typed-data another file", path)
	}
	return nil
}

// approveElsewhere completes a file whose signature was left empty.
func (s *session) approveElsewhere(ctx context.Context, view chain.View, message bindings.Message, file string) error {
	if path := s.flags.String("typed-data"); path != "" {
		text, err := json.MarshalIndent(message, "", "  ")
		if err != nil {
			return err
		}
		s.progressf(`Have the wallet sign %s, and put the result under "signature" in %s.`, path, file)
		return atomicfile.Write(path, append(text, '\n'))
	}
	digest, err := message.Digest()
	if err != nil {
		return err
	}
	s.progressf("%s is valid once its approval is mined.", file)
	_, err = s.transact(ctx, step{what: "approve " + file + " on chain", call: view.ToEscrow(chain.Escrow.PackApprove(digest))})
	return err
}

// brief tells a signer what it is about to agree to.
func (s *session) brief(p proposal, signer common.Address) {
	var text page
	p.terms(&text)
	own := p.covers.Of(signer)
	if len(own) == 0 {
		text.linef("You sign as %s, and pledge nothing new.", s.nameAndAddress(signer))
	}
	for _, c := range own {
		text.linef("You sign as %s, and pledge %s from bond %s, which has %s free.", s.nameAndAddress(signer), c.Pledge, c.Bond, c.Free)
		if c.Lacks() > 0 {
			text.linef("That is too little: before it can take effect, run `surety bond post %s --name %s`.", c.Lacks().Decimal(), c.Bond)
		}
	}
	fmt.Fprint(s.stderr, text.text.String())
}

// sign explains a proposal, and writes the account's detached signature on it.
func (s *session) sign(ctx context.Context, p proposal) error {
	life, err := s.duration("expires")
	if err != nil {
		return err
	}
	if err := s.checkApproval(); err != nil {
		return err
	}
	signer, err := s.address(ctx)
	if err != nil {
		return err
	}
	if !p.takes(signer) {
		return fmt.Errorf("%s is not a party to the pact, whose signers are %s: check --account", s.name(signer), s.names(p.needed))
	}
	out, err := s.signatureFile(p, signer)
	if err != nil {
		return err
	}
	expiry := presentTime(p.view.Block).Add(life.Duration()).Truncate(time.Second)
	s.brief(p, signer)
	s.progressf("Your signature can be used until %s, unless you run `surety pact revoke`.", chain.Date(expiry))
	if err := s.confirm(ctx, "Sign?"); err != nil {
		return err
	}
	if err := s.writeSignature(ctx, p, signer, expiry, out); err != nil {
		return err
	}
	result := map[string]any{"pact": p.pact, "signer": signer, "file": out, "expiry": expiry, "pledges": orEmpty(p.covers.Of(signer))}
	if p.leave == nil || s.signsElsewhere() {
		return s.printf(result, "Wrote %s. Send it to whoever will run `%s`.", out, p.submitWith)
	}
	signature, err := readSignature(out)
	if err != nil {
		return err
	}
	left, err := p.leave(signature)
	if err != nil {
		return fmt.Errorf("%s is written, but the host did not take it: %w", out, err)
	}
	result["proposal"] = left
	return s.print(result, func(text *page) {
		text.linef("The host has your signature. Keep %s, with which `surety pact revoke` takes it back.", out)
		s.writeNextStep(text, p.pact, left)
	})
}

func (s *session) writeSignature(ctx context.Context, p proposal, signer common.Address, expiry time.Time, out string) error {
	signature, message := p.Blank(signer, expiry)
	if !s.signsElsewhere() {
		key, err := s.key(ctx)
		if err != nil {
			return err
		}
		if signature, err = p.Sign(key, expiry); err != nil {
			return err
		}
	}
	data, err := signature.Marshal()
	if err != nil {
		return err
	}
	if err := atomicfile.Write(out, data); err != nil || !s.signsElsewhere() {
		return err
	}
	return s.approveElsewhere(ctx, p.view, message, out)
}

// signatureFile returns where a signature goes. It may replace only one by the same signer.
func (s *session) signatureFile(p proposal, signer common.Address) (string, error) {
	name := chain.Short(p.pact)
	if _, err := os.Stat(s.arg(0)); err == nil {
		name = stem(s.arg(0))
	}
	out := cmp.Or(s.flags.String("out"), cmp.Or(p.fileStem, name)+"."+s.name(signer)+".sig.json")
	return out, checkReplaceable(out, "a signature of yours", func(data []byte) bool {
		earlier, err := pact.ParseSignature(out, data)
		return err == nil && earlier.Signer == signer
	})
}
