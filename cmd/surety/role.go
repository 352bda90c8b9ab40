package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

func roleCommand() command {
	return command{name: "role", summary: "Change who fills a role of a joint pact", details: pactArgHelp, subcommands: []command{
		{
			name: "swap", args: "PACT ROLE AGENT [SIGNATURE...]", summary: "Put another agent in a role, as far as the keys and signatures at hand allow",
			details: "Only the operator may. AGENT is OWNER/NAME. It checks the arrival's qualifications, confirms the evidence\n" +
				"handoff, nominates, and says who must sign. Run it again with their signatures beside the swap, and it\n" +
				"completes. The nomination starts the leaver's notice, after which its signature is not needed.\n" + pactArgHelp,
			example: "surety role swap briefing.bundle.json summarizer courier/summarizer-v1 --overlap 12h --account briefco",
			flags: []cli.Flag{
				textFlag("overlap", "0", "`DURATION` for which the leaver may still take new runs"),
				textFlag("note", "", "`TEXT`, or @FILE, to add to the check of the arrival's qualifications"),
				switchFlag("fresh", "write a new swap with a new handoff, on the same notice; it needs new signatures"),
				textFlag("out", "", "`FILE` for the swap; by default ROLE.swap.json"),
				unqualifiedFlag(),
				dryRunFlag(),
			},
			run: roleSwap,
		},
		roleHandoffCommand(),
		{
			name: "sign", args: "SWAP", summary: "Read a swap, and write your signature on it",
			details: "The arrival signs the pact's terms with it, so its home needs their bundle.",
			example: "surety role sign summarizer.swap.json --account courier",
			flags:   signFlags(), run: roleSign,
		},
		{
			name: "complete", args: "SWAP [SIGNATURE...]", summary: "Carry out a swap, taking the arrival's pledge",
			details: "Anyone may send it. If it needs your signature and you give none, it is made now.",
			example: "surety role complete summarizer.swap.json summarizer.courier.sig.json --account briefco",
			flags:   []cli.Flag{dryRunFlag()}, run: roleComplete,
		},
		{
			name: "leave", args: "PACT ROLE", summary: "Give notice to leave a role",
			details: "The pledge stays through its tail, and the pact pauses while the role is vacant.\n" + pactArgHelp,
			example: "surety role leave briefing.bundle.json summarizer --account brevity",
			flags:   []cli.Flag{switchFlag("now", "leave at once, which costs the exit penalty"), dryRunFlag()},
			run:     roleLeave,
		},
		{
			name: "record-rescission", args: "PACT", summary: "Charge the exit penalty to agents that ended their own pacts early",
			details: "Anyone may, and a relayer does. It also ends their tenures.\n" + pactArgHelp,
			example: "surety role record-rescission briefing.bundle.json --account briefco",
			flags:   []cli.Flag{dryRunFlag()}, run: roleRecordRescission,
		},
	}}
}

func roleLeave(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	for _, pledge := range slices.Backward(p.Pledges) {
		if pledge.Role != s.arg(1) || pledge.Owner != address {
			continue
		}
		terms, withNotice := p.Terms(), !s.flags.Bool("now")
		notice := units.Seconds(terms.Term.Notice)
		when := fmt.Sprintf("after notice of %s, at about %s", notice, chain.Date(presentTime(view.Block).Add(notice.Duration())))
		if !withNotice {
			when = fmt.Sprintf("now, at a penalty of %s of the pledge signed", units.Bps(terms.ExitPenaltyBps))
		}
		return s.changePact(ctx, p.ID, step{
			what: fmt.Sprintf("leave role %s of pact %s %s", pledge.Role, s.pactName(p.ID), when),
			call: view.ToEscrow(chain.Escrow.PackLeaveRole(p.ID, pledge.Tenure, withNotice)),
		})
	}
	return fmt.Errorf("%s has no agent in a role %q: see `surety pact show %s`", s.name(address), s.arg(1), chain.Short(p.ID))
}

func roleRecordRescission(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	var steps []step
	for _, pledge := range p.Pledges {
		if pledge.Rescinded {
			steps = append(steps, s.rescissionStep(view, p, pledge))
		}
	}
	if len(steps) == 0 {
		s.progressf("No agent has an unrecorded rescission.")
	}
	return s.changePact(ctx, p.ID, steps...)
}

func (s *session) rescissionStep(view chain.View, p *chain.Pact, pledge chain.Pledge) step {
	return step{
		what: fmt.Sprintf("record that %s ended its agent pact early, which costs it the exit penalty in role %s",
			s.bondName(pledge.Ref()), pledge.Role),
		call: view.ToEscrow(chain.Escrow.PackRecordRescission(p.ID, pledge.Tenure)),
	}
}

func roleIndex(terms bindings.Terms, name string) (int, error) {
	var names []string
	for _, role := range terms.Roles {
		names = append(names, role.Name)
	}
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("the pact has no role %q: %s", name, yamldoc.Suggest(name, names))
}
