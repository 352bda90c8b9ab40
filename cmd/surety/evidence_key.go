package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/wallet"
)

func evidenceKeyCommand() command {
	return command{
		name: "key", args: "PACT", summary: "Make a logging key in the home, and authorise it for your role",
		details: "The key signs entries with no password, and cannot move money. Your role answers for what it signs.\n" + pactArgHelp,
		example: "surety evidence key briefing.bundle.json --role researcher --account acme",
		flags: []cli.Flag{
			textFlag("role", "", "the `ROLE`, if the account has more than one"),
			switchFlag("revoke", "withdraw the home's key for good, and delete it"),
			textFlag("key", "", "with --revoke, the `ADDRESS` of a key that is lost or kept elsewhere"),
			hostFlag(),
		},
		run: evidenceKey,
	}
}

func evidenceKey(ctx context.Context, s *session) error {
	if s.flags.IsSet("key") && !s.flags.Bool("revoke") {
		return usagef("--key goes with --revoke")
	}
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	writer, err := s.ownWriter(ctx, l)
	if err != nil {
		return err
	}
	owner, err := s.key(ctx)
	if err != nil {
		return err
	}
	if s.flags.Bool("revoke") {
		return s.revokeLoggingKey(ctx, l, writer, owner)
	}
	// The key is on disk before it is granted, so running this again finishes the job.
	key, err := s.home.EnsureLoggingKey(l.Pact, writer)
	if err != nil {
		return err
	}
	if err := l.host.Writer(writer, key).Grant(ctx, owner.Sign); errors.Is(err, evidence.ErrUnauthorised) {
		return fmt.Errorf("%w: discard the home's key with --revoke, and then make another", err)
	} else if err != nil {
		return err
	}
	address, path := crypto.PubkeyToAddress(key.PublicKey), s.home.LoggingKeyPath(l.Pact, writer)
	return s.printf(map[string]any{"pact": l.Pact, "role": writer.Role, "key": address, "file": path},
		"Key %s now logs for %s in pact %s.", address, writer.Role, s.pactName(l.Pact))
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

func (s *session) revokeLoggingKey(ctx context.Context, l pactLog, writer evidence.Writer, owner *keys.Key) error {
	var kept common.Address
	key, err := s.home.LoggingKey(l.Pact, writer)
	if err == nil {
		kept = crypto.PubkeyToAddress(key.PublicKey)
	}
	revoked := kept
	if s.flags.IsSet("key") {
		revoked, err = wallet.ParseAddress(s.flags.String("key"))
	}
	if errors.Is(err, home.ErrNoLoggingKey) {
		return fmt.Errorf("%w: name one with --key; `surety evidence query --kind grant` lists them", err)
	} else if err != nil {
		return err
	}
	receipted, err := l.host.Revoke(ctx, evidence.Grantee{Role: writer.Role, Tenure: writer.Tenure, Key: revoked}, owner.Sign)
	if err != nil {
		return err
	}
	if err := s.home.KeepReceipts(l.Pact, []evidence.Receipted{receipted}); err != nil {
		return err
	}
	if revoked == kept {
		if err := os.Remove(s.home.LoggingKeyPath(l.Pact, writer)); err != nil {
			return err
		}
	}
	return s.printf(map[string]any{"pact": l.Pact, "role": writer.Role, "key": revoked, "receipt": receipted.Receipt},
		"Key %s can no longer log for %s.", revoked, writer.Role)
}
