package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
)

func roleHandoffCommand() command {
	return command{
		name: "handoff", args: "PACT", summary: "Log where your role's runs stand, for the agent that will take it",
		details: "It needs the home's logging key, and no account. The arrival finds it in its brief.\n" + pactArgHelp,
		example: `surety role handoff briefing.bundle.json --note "week-15 lacks the rates section."`,
		flags: []cli.Flag{
			textFlag("role", "", "the `ROLE`, if the home has keys for more than one"),
			textFlag("note", "", "`TEXT`, or @FILE, for the arrival"),
			hostFlag(),
		},
		run: roleHandoff,
	}
}

func roleHandoff(ctx context.Context, s *session) error {
	note, err := s.textOrFile("note")
	if err != nil {
		return err
	}
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	leaver, err := s.loggingTenure(l)
	if err != nil {
		return err
	}
	if !leaver.Works {
		return fmt.Errorf("the %s has no work to hand off: `surety role swap` writes a handoff in a leaver's stead", leaver.Role)
	}
	writer, err := s.logAs(l, leaver)
	if err != nil {
		return err
	}
	handoff, err := s.handOff(ctx, l, writer, leaver, note)
	if err != nil {
		return err
	}
	return s.printf(handoff, "Entry %s hands off %s.", handoff.Entry, count(len(handoff.Runs), "run in flight", "runs in flight"))
}

func (s *session) handOff(ctx context.Context, l pactLog, writer *client.Writer, leaver evidence.Writer, note string) (renegotiation.LoggedHandoff, error) {
	handoff, receipted, err := writer.HandOff(ctx, leaver, note)
	if err != nil {
		return handoff, err
	}
	return handoff, s.home.KeepReceipts(l.Pact, []evidence.Receipted{receipted})
}

// evidenceHandoff finds or logs a leaver's handoff, and confirms it against the anchored log. It
// returns what the swap's signers attest to, and that in a sentence.
func (s *session) evidenceHandoff(ctx context.Context, r roster.Roster, tenure uint16) (pact.Handoff, string, error) {
	pledge := r.State.Pledges[tenure]
	leaver := evidence.Writer{Role: pledge.Role, Tenure: tenure, Works: true}
	l, operator, err := s.operatorsLog(ctx, r)
	if err != nil {
		return pact.Handoff{}, "", err
	}
	handoff, err := l.host.LeaversHandoff(ctx, leaver)
	if own, noKey := s.logAs(l, leaver); noKey == nil && errors.Is(err, evidence.ErrNoEntry) {
		handoff, err = s.handOff(ctx, l, own, leaver, "")
	}
	var head evidence.Head
	if err == nil {
		head, err = s.confirmHandoff(ctx, l, handoff)
	}
	if errors.Is(err, evidence.ErrNoEntry) || errors.Is(err, client.ErrFalseHandoff) {
		s.progressf("The operator writes the handoff in the leaver's stead: %s.", s.sentence(err))
		if handoff, err = s.handOff(ctx, l, operator, leaver, ""); err == nil {
			head, err = s.confirmHandoff(ctx, l, handoff)
		}
	}
	if err != nil {
		return pact.Handoff{}, "", err
	}
	return pact.Handoff{Log: head, Entry: handoff.Entry},
		fmt.Sprintf("Entry %s, by %s, lists %s. The anchored log holds it, and each step that it names.",
			chain.Short(handoff.Entry), handoff.By, count(len(handoff.Runs), "run in flight", "runs in flight")), nil
}

// operatorsLog reads and writes with the operator's logging key, which it makes if the home has none.
func (s *session) operatorsLog(ctx context.Context, r roster.Roster) (pactLog, *client.Writer, error) {
	operator := evidence.Writer{Role: evidence.RoleOperator}
	_, err := s.home.LoggingKey(r.State.ID, operator)
	if _, isContract := s.contractWallet(); isContract && errors.Is(err, home.ErrNoLoggingKey) {
		return pactLog{}, nil, err
	}
	key, err := s.home.EnsureLoggingKey(r.State.ID, operator)
	if err != nil {
		return pactLog{}, nil, err
	}
	l, err := s.pactLog(ctx, evidence.KeySigner(key))
	if err != nil {
		return l, nil, err
	}
	writer := l.host.Writer(operator, key)
	return l, writer, writer.Grant(ctx, s.asReader(ctx))
}

// confirmHandoff anchors the log if a relayer has not, and returns the anchored head.
func (s *session) confirmHandoff(ctx context.Context, l pactLog, handoff renegotiation.LoggedHandoff) (evidence.Head, error) {
	const tries = 3
	var failure error
	for try := 0; ; try++ {
		view, head, err := s.anchoredHead(ctx, l)
		if err != nil {
			return head, err
		}
		if head.Size > handoff.Index {
			return head, l.host.ConfirmHandoff(ctx, head, handoff)
		}
		// A relayer that anchors in between makes the proof stale, and the call reverts.
		if _, raced := errors.AsType[*chain.Revert](failure); try == tries || failure != nil && !raced {
			return head, errors.Join(errors.New("the handoff is not anchored yet"), failure)
		}
		failure = s.anchor(ctx, view, l, head)
	}
}

func (s *session) anchoredHead(ctx context.Context, l pactLog) (chain.View, evidence.Head, error) {
	view, err := s.view(ctx)
	if err != nil {
		return view, evidence.Head{}, err
	}
	anchor, err := view.LastAnchor(ctx, l.Pact, l.HostKey)
	return view, evidence.Head{Size: anchor.Size, Root: anchor.Root}, err
}

func (s *session) anchor(ctx context.Context, view chain.View, l pactLog, from evidence.Head) error {
	if _, isContract := s.contractWallet(); isContract || s.via != nil {
		return errors.New("a relayer will anchor it")
	}
	checkpoint, proof, err := l.host.Checkpoint(ctx, from)
	if err != nil {
		return err
	}
	nodes := make([][32]byte, len(proof))
	for i, node := range proof {
		nodes[i] = node
	}
	_, err = s.transact(ctx, step{
		what: fmt.Sprintf("anchor the log's first %d entries, which hold the handoff", checkpoint.Size),
		call: view.ToAnchors(chain.Anchors.PackAnchor(l.Pact, l.HostKey, uint64(checkpoint.Size), checkpoint.Root, nodes, checkpoint.Signature)),
	})
	return err
}
