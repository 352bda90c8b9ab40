package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/relayer"
)

// stepWork opens the Work of a command's attempts, which a relayer's in the same journal lack.
const stepWork = "step "

// identity is the same each time that a command is repeated, since it leaves out a signed consent.
func (st step) identity() string {
	return stepWork + crypto.Keccak256Hash(fmt.Appendf(nil, "%v %x", st.call.To, st.call.Data)).Hex() + ": "
}

func (st step) work() string { return st.identity() + st.what }

func whatOf(attempt relayer.Attempt) string {
	_, what, _ := strings.Cut(attempt.Work, ": ")
	return what
}

// interrupted returns the transactions that commands signed, and that have not been mined.
func (o outbox) interrupted(ctx context.Context) ([]relayer.Attempt, error) {
	attempts, err := o.Unmined(ctx)
	return slices.DeleteFunc(attempts, func(a relayer.Attempt) bool { return !strings.HasPrefix(a.Work, stepWork) }), err
}

// clearOutbox has the user decide on the interrupted transactions, which would be mined before any
// new one. If there is just one, and it is the command's own first step, it returns that instead.
func (s *session) clearOutbox(ctx context.Context, out outbox, first step) (begun *relayer.Attempt, err error) {
	attempts, err := out.interrupted(ctx)
	if err != nil || len(attempts) == 0 {
		return nil, err
	}
	s.showUnmined(attempts)
	if len(attempts) == 1 && strings.HasPrefix(attempts[0].Work, first.identity()) {
		s.progressf("This command does the same, so it finishes that transaction, which is not done twice.")
		return &attempts[0], nil
	}
	if s.flags.Bool("yes") || s.terminal() == nil {
		return nil, errors.New("nothing was done, since that would be sent first: run `surety wallet unmined` with --finish or --withdraw")
	}
	answer, err := s.ask(ctx, "Finish that, withdraw it, or stop? [finish/withdraw/STOP]")
	switch {
	case err != nil:
	case answer == "finish" || answer == "f":
		_, err = s.finishUnmined(ctx, out, attempts)
	case answer == "withdraw" || answer == "w":
		err = s.withdrawUnmined(ctx, out, attempts)
	default:
		err = errors.New("nothing was done")
	}
	return nil, err
}

func (s *session) showUnmined(attempts []relayer.Attempt) {
	var list page
	listUnmined(&list, attempts)
	fmt.Fprint(s.stderr, list.text.String())
}

func listUnmined(p *page, attempts []relayer.Attempt) {
	for _, attempt := range attempts {
		p.linef("An earlier command left unmined transaction %s, to %s.", attempt.Tx.Hash(), whatOf(attempt))
	}
}

func (s *session) finishUnmined(ctx context.Context, out outbox, attempts []relayer.Attempt) (hashes []common.Hash, err error) {
	if err := out.open(); err != nil {
		return nil, err
	}
	receipts, err := out.Finish(ctx, attempts...)
	if err != nil {
		return nil, err
	}
	for _, receipt := range receipts {
		hashes = append(hashes, receipt.TxHash)
		s.progressf("Mined %s", receipt.TxHash)
	}
	return hashes, nil
}

func (s *session) withdrawUnmined(ctx context.Context, out outbox, attempts []relayer.Attempt) error {
	if err := out.open(); err != nil {
		return err
	}
	if err := out.Withdraw(ctx, attempts...); err != nil {
		return err
	}
	s.progressf("Withdrew %s.", count(len(attempts), "transaction", "transactions"))
	return nil
}

func walletUnminedCommand() command {
	return command{
		name: "unmined", summary: "List, finish or withdraw the transactions that interrupted commands left",
		details: "Withdrawing costs a little gas, and fails if a node that has the transaction gets it mined first.",
		example: "surety wallet unmined --withdraw --account briefco",
		flags:   []cli.Flag{switchFlag("finish", "get them mined"), switchFlag("withdraw", "replace them with transfers of nothing")},
		run: func(ctx context.Context, s *session) error {
			if s.flags.Bool("finish") && s.flags.Bool("withdraw") {
				return usagef("give --finish or --withdraw, not both")
			}
			if _, err := s.connect(ctx); err != nil {
				return err
			}
			return s.withOutbox(ctx, s.walletUnmined)
		},
	}
}

func (s *session) walletUnmined(ctx context.Context, out outbox) error {
	attempts, err := out.interrupted(ctx)
	if err != nil {
		return err
	}
	listed := make([]transaction, len(attempts))
	for i, attempt := range attempts {
		listed[i] = transaction{What: whatOf(attempt), Hash: attempt.Tx.Hash()}
	}
	switch {
	case len(attempts) == 0:
		return s.printf(listed, "No command has left a transaction unmined.")
	case s.flags.Bool("withdraw"):
		s.showUnmined(attempts)
		if err := s.confirm(ctx, "Withdraw that?"); err != nil {
			return err
		}
		if err := s.withdrawUnmined(ctx, out, attempts); err != nil {
			return err
		}
		return s.printf(listed, "All that was unmined is withdrawn.")
	case s.flags.Bool("finish"):
		s.showUnmined(attempts)
		if err := s.confirm(ctx, "Finish that?"); err != nil {
			return err
		}
		hashes, err := s.finishUnmined(ctx, out, attempts)
		if err != nil {
			return err
		}
		for i, hash := range hashes {
			listed[i].Hash = hash
		}
		return s.printf(listed, "All that was unmined is done.")
	default:
		return s.print(listed, func(p *page) { listUnmined(p, attempts) })
	}
}
