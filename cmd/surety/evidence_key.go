package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
)

func evidenceKeyCommand() command {
	return command{
		name: "key", args: "PACT", summary: "Make a logging key in the home, and authorise it for your role",
		details: "The key signs entries with no password, and cannot move money. Your role answers for what it signs.\n" + pactArgHelp,
		example: "surety evidence key briefing.bundle.json --role researcher --account acme",
		flags:   []cli.Flag{ownRoleFlag(), hostFlag()},
		run:     evidenceKey,

		subcommands: []command{evidenceRotateCommand(), evidenceRevokeCommand()},
	}
}

func ownRoleFlag() cli.Flag {
	return textFlag("role", "", "the `ROLE`, if the account has more than one")
}

func evidenceKey(ctx context.Context, s *session) error {
	t, err := s.ownTenure(ctx)
	if err != nil {
		return err
	}
	// The key is on disk before it is granted, so running this again finishes the job.
	key, err := s.home.EnsureLoggingKey(t.Pact, t.Writer)
	if err != nil {
		return err
	}
	if err := t.host.Writer(t.Writer, key).Grant(ctx, t.owner.Sign); errors.Is(err, evidence.ErrUnauthorised) {
		return fmt.Errorf("%w: replace the home's key with `surety evidence key rotate`", err)
	} else if err != nil {
		return err
	}
	address, path := crypto.PubkeyToAddress(key.PublicKey), s.home.LoggingKeyPath(t.Pact, t.Writer)
	return s.printf(map[string]any{"pact": t.Pact, "role": t.Role, "key": address, "file": path},
		"Key %s now logs for %s in pact %s.", address, t.Role, s.pactName(t.Pact))
}

// ownTenure is the account's place in a log, with the key that may change its logging keys.
type ownTenure struct {
	pactLog
	evidence.Writer
	owner *keys.Key
}

func (s *session) ownTenure(ctx context.Context) (t ownTenure, err error) {
	if t.pactLog, err = s.pactLog(ctx, nil); err != nil {
		return t, err
	}
	if t.Writer, err = s.ownWriter(ctx, t.pactLog); err != nil {
		return t, err
	}
	t.owner, err = s.key(ctx)
	return t, err
}

// ownWriter returns the account's tenure: the one that --role names, or else its only one.
func (s *session) ownWriter(ctx context.Context, l pactLog) (evidence.Writer, error) {
	address, err := s.address(ctx)
	if err != nil {
		return evidence.Writer{}, err
	}
	owned := func(w evidence.Writer) bool { return w.Owner == address }
	if role := s.flags.String("role"); role != "" {
		writer, err := l.writer(role, owned)
		if err == nil && writer.Owner != address {
			err = fmt.Errorf("role %s belongs to %s, not %s: check --account", role, s.name(writer.Owner), s.name(address))
		}
		return writer, err
	}
	return onlyWriter(l.latestOf(owned), fmt.Errorf("%s has no role in the pact: check --account", s.name(address)))
}
