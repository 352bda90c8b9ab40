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
	"github.com/surety/surety/internal/wallet"
)

func retiringFlags() []cli.Flag {
	return []cli.Flag{ownRoleFlag(), textFlag("key", "", "the `ADDRESS` of an old key that is lost, or kept elsewhere"), hostFlag()}
}

func evidenceRotateCommand() command {
	return command{
		name: "rotate", args: "PACT", summary: "Grant a new logging key and revoke the old one, both or neither",
		details: "What the old key logged stays valid. If the command is interrupted, run it again.\n" + pactArgHelp,
		example: "surety evidence key rotate briefing.bundle.json --role researcher --account acme",
		flags:   retiringFlags(), run: evidenceRotate,
	}
}

func evidenceRevokeCommand() command {
	return command{
		name: "revoke", args: "PACT", summary: "Withdraw a logging key for good, and delete it from the home",
		details: "What it logged stays valid. It can no longer write or read.\n" + pactArgHelp,
		example: "surety evidence key revoke briefing.bundle.json --role researcher --account acme",
		flags:   retiringFlags(), run: evidenceRevoke,
	}
}

func evidenceRotate(ctx context.Context, s *session) error {
	t, err := s.ownTenure(ctx)
	if err != nil {
		return err
	}
	old, kept, err := s.retiringKey(t)
	if err != nil {
		return err
	}
	if kept != (common.Address{}) && kept != old {
		return fmt.Errorf("the home's key for the role is %s, which the new one would overwrite: leave out --key, or use `surety evidence key revoke`", kept)
	}
	// The new key is on disk before it is granted, and the old one until it is revoked.
	next, err := s.home.NextLoggingKey(t.Pact, t.Writer)
	if err != nil {
		return err
	}
	receipted, err := t.host.Writer(t.Writer, next).Replace(ctx, old, t.owner.Sign)
	if err != nil {
		return fmt.Errorf("%w: no key is lost, and running this again finishes the rotation", err)
	}
	if err := s.home.KeepReceipts(t.Pact, receipted); err != nil {
		return err
	}
	if err := s.home.PromoteLoggingKey(t.Pact, t.Writer); err != nil {
		return err
	}
	address := crypto.PubkeyToAddress(next.PublicKey)
	return s.printf(map[string]any{"pact": t.Pact, "role": t.Role, "key": address, "revoked": old, "file": s.home.LoggingKeyPath(t.Pact, t.Writer)},
		"Key %s now logs for %s, and %s no longer can.", address, t.Role, old)
}

func evidenceRevoke(ctx context.Context, s *session) error {
	t, err := s.ownTenure(ctx)
	if err != nil {
		return err
	}
	old, kept, err := s.retiringKey(t)
	if err != nil {
		return err
	}
	receipted, err := t.host.Revoke(ctx, evidence.Grantee{Role: t.Role, Tenure: t.Tenure, Key: old}, t.owner.Sign)
	if err != nil {
		return err
	}
	if err := s.home.KeepReceipts(t.Pact, []evidence.Receipted{receipted}); err != nil {
		return err
	}
	if old == kept {
		if err := os.Remove(s.home.LoggingKeyPath(t.Pact, t.Writer)); err != nil {
			return err
		}
	}
	return s.printf(map[string]any{"pact": t.Pact, "role": t.Role, "key": old, "receipt": receipted.Receipt},
		"Key %s can no longer log for %s.", old, t.Role)
}

// retiringKey returns the key that --key names, or else the home's, and then the home's if it has one.
func (s *session) retiringKey(t ownTenure) (old, kept common.Address, err error) {
	key, err := s.home.LoggingKey(t.Pact, t.Writer)
	if err == nil {
		kept = crypto.PubkeyToAddress(key.PublicKey)
	}
	if old = kept; s.flags.IsSet("key") {
		old, err = wallet.ParseAddress(s.flags.String("key"))
	}
	if errors.Is(err, home.ErrNoLoggingKey) {
		err = fmt.Errorf("%w: name one with --key; `surety evidence query --kind grant` lists them", err)
	}
	return old, kept, err
}
