package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
)

// roleSwap takes a swap as far as the account, the home's logging keys and the signatures at hand allow.
func roleSwap(ctx context.Context, s *session) error {
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	if err := r.Latest().CheckSwappable(s.arg(1)); err != nil {
		return err
	}
	swap, err := s.draftSwap(ctx, view, r)
	if err != nil {
		return err
	}
	out := cmp.Or(s.flags.String("out"), s.arg(1)+".swap.json")
	if err := checkReplaceable(out, "a swap", func(data []byte) bool { _, err := pact.ParseRoleSwap(out, data); return err == nil }); err != nil {
		return err
	}
	nomination, err := s.nomination(ctx, view, r, swap)
	if err != nil {
		return err
	}
	qualified, err := s.checkArrival(ctx, view, r, swap)
	if err != nil {
		return err
	}
	// The file is written before the nomination, which a contract wallet sends elsewhere.
	if swap, err = s.writeSwap(ctx, view, r, swap, qualified, out); err != nil {
		return err
	}
	sent := []transaction{}
	if len(nomination) > 0 {
		if sent, err = s.transact(ctx, nomination...); err != nil {
			return err
		}
	}
	p, err := s.proposedSwap(ctx, out, swap)
	if err != nil {
		return err
	}
	p.collected = signaturesBeside(out, p)
	signatures, err := s.readSignatures(p, s.args[3:])
	if err != nil {
		return err
	}
	operator := r.State.Terms().Promisor.Owner
	_, isContract := s.contractWallet()
	missing := slices.DeleteFunc(slices.Clone(p.needed), func(signer common.Address) bool {
		return signedBy(signatures, signer) >= 0 || signer == operator && !isContract
	})
	if len(missing) == 0 {
		return s.submitChecked(ctx, p, signatures)
	}
	if s.flags.Bool("dry-run") {
		return s.printf(map[string]any{"dryRun": true, "transactions": sent}, "This would send nothing: the swap awaits %s.", s.names(missing))
	}
	return s.printSwapSteps(ctx, p, r, swap, out, missing, sent)
}

// nomination returns the step that nominates the arrival, or none if that has been done.
func (s *session) nomination(ctx context.Context, view chain.View, r roster.Roster, swap pact.RoleSwap) ([]step, error) {
	change, err := swap.Binding()
	if err != nil {
		return nil, err
	}
	address, err := s.address(ctx)
	if err != nil {
		return nil, err
	}
	if operator := r.State.Terms().Promisor.Owner; address != operator {
		return nil, fmt.Errorf("only %s, the operator, may swap an agent: check --account", s.name(operator))
	}
	if nominated, err := view.NominatedAt(ctx, change); err != nil || !nominated.IsZero() {
		return nil, err
	}
	nominate := step{
		what: fmt.Sprintf("nominate %s for role %s, and so give %s and the counterparty notice",
			s.bondName(change.Arrival), s.arg(1), s.bondName(r.State.Pledges[swap.Leaver].Ref())),
		call: view.ToEscrow(chain.Escrow.PackNominate(change)),
	}
	return []step{nominate}, s.simulateCall(ctx, nominate.call)
}

// checkArrival returns what was found of the arrival's qualifications.
func (s *session) checkArrival(ctx context.Context, view chain.View, r roster.Roster, swap pact.RoleSwap) (string, error) {
	bundle, err := r.BundleAt(r.State.End)
	if err != nil {
		return "", err
	}
	return s.checkQualified(ctx, view, bundle, bundle.Roles[swap.Role], swap.Arrival.Ref())
}

// writeSwap adds the handoff. It keeps an earlier run's file, since a new one would need new signatures.
func (s *session) writeSwap(ctx context.Context, view chain.View, r roster.Roster, swap pact.RoleSwap, qualified, out string) (pact.RoleSwap, error) {
	if earlier, err := readSwap(out); err == nil && !s.flags.Bool("fresh") {
		if swap.Handoff = earlier.Handoff; swap == earlier {
			s.progressf("Going on with %s. For a new note or handoff, and so new signatures, add --fresh.", out)
			return swap, nil
		}
	}
	note, err := s.textOrFile("note")
	if err != nil || s.flags.Bool("dry-run") {
		return swap, err
	}
	s.progressf("Qualifications: %s", qualified)
	handoff, confirmed, err := s.evidenceHandoff(ctx, r, swap.Leaver)
	if ctx.Err() != nil {
		return swap, ctx.Err()
	}
	if err == nil {
		s.progressf("Handoff: %s", confirmed)
	} else {
		// A role must not stay vacant because its log is out of reach.
		s.progressf("Warning: the swap names no handoff entry (%s). To try again before anyone signs, add --fresh.", s.sentence(err))
		anchor, err := view.LastAnchor(ctx, r.State.ID, r.Channel.HostKey)
		if err != nil {
			return swap, err
		}
		handoff.Log = evidence.Head{Size: anchor.Size, Root: anchor.Root}
	}
	handoff.Note = strings.TrimSpace(qualified + " " + note)
	swap.Handoff = handoff
	file, err := swap.Marshal()
	if err != nil {
		return swap, err
	}
	return swap, atomicfile.Write(out, file)
}

// signaturesBeside returns the live signatures on a swap that lie in its folder, one for each signer.
func signaturesBeside(swapFile string, p proposal) (found []pact.Signature) {
	dir := filepath.Dir(swapFile)
	files, _ := os.ReadDir(dir) // without them, the signers are asked for
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), ".sig.json") {
			continue
		}
		signature, err := readSignature(filepath.Join(dir, file.Name()))
		live := signature.Expiry > uint64(p.view.Block.Time.Unix())
		if err == nil && live && signature.Bundle == p.Hash && p.takes(signature.Signer) && signedBy(found, signature.Signer) < 0 {
			found = append(found, signature)
		}
	}
	return found
}

// swapStep is something that a swap still needs.
type swapStep struct {
	Who  common.Address `json:"who"`
	What string         `json:"what"`
}

func (s *session) printSwapSteps(
	ctx context.Context, p proposal, r roster.Roster, swap pact.RoleSwap, out string, missing []common.Address, sent []transaction,
) error {
	change, err := swap.Binding()
	if err != nil {
		return err
	}
	nominated, err := p.view.NominatedAt(ctx, change)
	if err != nil {
		return err
	}
	terms := r.State.Terms()
	var next []swapStep
	for _, signer := range missing {
		what := fmt.Sprintf("runs `%s %s`", p.signWith, out)
		switch signer {
		case change.Arrival.Owner:
			what += ", with the pact's bundle in its home"
		case terms.Counterparty.Owner:
			what += ", to acknowledge the swap"
		case r.State.Pledges[swap.Leaver].Owner:
			what += ", or its notice runs out at " + chain.Date(nominated.Add(time.Duration(terms.Term.Notice)*time.Second))
		}
		next = append(next, swapStep{signer, what})
	}
	next = append(next, swapStep{terms.Promisor.Owner, "puts their signature files beside the swap, and runs this again"})
	result := map[string]any{"pact": p.pact, "file": out, "signers": p.needed, "handoff": swap.Handoff, "next": next, "transactions": sent}
	return s.print(result, func(text *page) {
		text.linef("The nomination is on chain, as the counterparty's notice, and the swap is in %s. Send it to %s. Next:", out, s.names(missing))
		for _, step := range next {
			text.linef("  %s %s", s.name(step.Who), step.What)
		}
	})
}

func (s *session) draftSwap(ctx context.Context, view chain.View, r roster.Roster) (swap pact.RoleSwap, err error) {
	terms := r.State.Terms()
	role, err := roleIndex(terms, s.arg(1))
	if err != nil {
		return swap, err
	}
	swap = pact.RoleSwap{
		Format: pact.Format, ChainID: view.ChainID, Escrow: view.Escrow, Pact: r.State.ID, Version: terms.Version, Document: terms.Document,
		Role: uint8(role), Leaver: r.State.Holders[role], Pledge: chain.Amount(terms.Roles[role].Pledge),
	}
	if swap.Overlap, err = units.ParseSeconds(s.flags.String("overlap")); err != nil {
		return swap, usagef("--overlap: %v", err)
	}
	owner, name, isAgent := strings.Cut(s.arg(2), "/")
	if !isAgent {
		return swap, usagef("AGENT is OWNER/NAME, such as courier/summarizer-v1")
	}
	address, err := s.resolve(owner)
	if err != nil {
		return swap, err
	}
	swap.Arrival = s.agentOf(bindings.BondRef{Owner: address, Name: name})
	swap.AgentPact, err = party.AgentPact(ctx, view, swap.Arrival)
	return swap, err
}

func (s *session) agentOf(bond bindings.BondRef) pact.Agent {
	agent := pact.Agent{Owner: pact.Party{Address: bond.Owner}, Name: bond.Name}
	if name := s.name(bond.Owner); name != bond.Owner.Hex() {
		agent.Owner.Label = name
	}
	return agent
}
