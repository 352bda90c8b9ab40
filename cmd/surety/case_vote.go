package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

func caseVoteCommand() command {
	return command{
		name: "vote", args: "CASE OUTCOME", summary: "Sign a ruling, as a person who holds a seat",
		details: "OUTCOME is upheld or rejected. It writes the vote and its report to a file, which anyone can pass to\n" +
			"`surety case submit`. It needs no ETH.\n" + caseArgHelp,
		example: `surety case vote 0x3f9a61c2 upheld --fault researcher=70% --reason "The note named it first." --account appeal-a`,
		flags: append(approvalFlags(),
			pactFlag(),
			&cli.StringSliceFlag{Name: "fault", Usage: "`ROLE=SHARE` in an upheld clawback, once for each role or tenure at fault"},
			textFlag("reason", "", "`TEXT`, or @FILE, for the report"),
			textFlag("out", "", "`FILE` to write"),
		),
		run: caseVote,
	}
}

func caseSubmitCommand() command {
	submit := caseVerb("submit", "Put a ruling on chain, from vote files and the votes that seats serve", "harbor-wealth", caseSubmit)
	submit.args, submit.example = "CASE [VOTE...]", "surety case submit 0x3f9a61c2 appeal-a.vote.json --account harbor-wealth"
	return submit
}

func caseVote(ctx context.Context, s *session) error {
	if err := s.checkApproval(); err != nil {
		return err
	}
	c, err := s.openCase(ctx)
	if err != nil {
		return err
	}
	report := casefile.Report{Hearing: c.Hearing(), Filing: c.Filing, Liable: c.Liable}
	if report.Ruling, err = s.ruling(c); err != nil {
		return err
	}
	if report.Reason, err = s.textOrFile("reason"); err != nil {
		return err
	}
	if report.Seat, err = s.address(ctx); err != nil {
		return err
	}
	if err := s.checkMayVote(ctx, c, report); err != nil {
		return err
	}
	s.progressf("This will sign that %s is %s in round %d. A vote cannot be taken back.", c, c.pact.DescribeRuling(report.Ruling), c.Round)
	if err := s.confirm(ctx, "Sign?"); err != nil {
		return err
	}
	path := cmp.Or(s.flags.String("out"), fmt.Sprintf("%s-%s-%d.%s.vote.json", chain.Short(c.ID), c.Kind, c.RoundStart.Unix(), s.name(report.Seat)))
	vote, err := s.writeVote(ctx, c.view, report, path)
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"file": path, "vote": vote},
		"Wrote %s. Anyone can run `surety case submit %s %[1]s` until %[3]s.", path, chain.Short(c.ID), chain.Date(c.Deadline))
}

func (s *session) writeVote(ctx context.Context, view chain.View, report casefile.Report, path string) (casefile.Vote, error) {
	vote, document, err := casefile.Blank(report)
	if err != nil {
		return vote, err
	}
	vote.ReportText = document.Text
	// The same vote may be written again, as after an approval that was not mined.
	err = checkReplaceable(path, "this vote", func(data []byte) bool {
		earlier, err := casefile.ParseVote(data)
		return err == nil && earlier.Report == vote.Report
	})
	if err != nil {
		return vote, err
	}
	if !s.signsElsewhere() {
		key, err := s.key(ctx)
		if err != nil {
			return vote, err
		}
		if err := vote.Sign(view.Domain(), key); err != nil {
			return vote, err
		}
	}
	file, err := json.MarshalIndent(vote, "", "  ")
	if err != nil {
		return vote, err
	}
	if err := atomicfile.Write(path, append(file, '\n')); err != nil || !s.signsElsewhere() {
		return vote, err
	}
	return vote, s.approveElsewhere(ctx, view, vote.Message(view.Domain()), path)
}

// checkMayVote has the escrow check the phase and the weights, which it does before it counts votes.
func (s *session) checkMayVote(ctx context.Context, c openCase, report casefile.Report) error {
	if !slices.Contains(c.Panel().Seats, report.Seat) {
		return fmt.Errorf("%s holds no seat in round %d of %s: check --account", s.name(report.Seat), c.Round, c)
	}
	err := c.view.Try(ctx, c.view.ToEscrow(chain.Escrow.PackRule(c.Pact, c.ID, report.Ruling.Binding(), nil)))
	if chain.RevertsWith[*bindings.EscrowTooFewVotes](err) {
		return nil
	}
	return err
}

func (s *session) ruling(c openCase) (ruling chain.Ruling, err error) {
	if ruling.Outcome.UnmarshalText([]byte(s.arg(1))) != nil || ruling.Outcome == bindings.OutcomeNone {
		return ruling, usagef("OUTCOME is upheld or rejected")
	}
	switch blames := c.Kind == bindings.KindClawback && ruling.Outcome == bindings.OutcomeUpheld; {
	case blames && !s.flags.IsSet("fault"):
		return ruling, usagef("an upheld clawback needs --fault ROLE=SHARE: %s", s.describeLiable(c))
	case !blames && s.flags.IsSet("fault"):
		return ruling, usagef("only an upheld clawback takes --fault, and this %s would be %s", c.Kind, ruling.Outcome)
	}
	for _, flag := range s.flags.StringSlice("fault") {
		who, share, _ := strings.Cut(flag, "=")
		bps, err := units.ParsePercent(share)
		if err != nil {
			return ruling, usagef("--fault takes ROLE=SHARE, such as researcher=70%%: %v", err)
		}
		tenures := slices.DeleteFunc(slices.Clone(c.Liable), func(tenure uint16) bool {
			return c.pact.Pledges[tenure].Role != who && strconv.Itoa(int(tenure)) != who
		})
		if len(tenures) != 1 {
			return ruling, fmt.Errorf("--fault %q must name one liable tenure, by its role or its number: %s", who, s.describeLiable(c))
		}
		ruling.Faults = append(ruling.Faults, chain.Fault{Tenure: tenures[0], Bps: uint16(bps)})
	}
	slices.SortFunc(ruling.Faults, func(a, b chain.Fault) int { return cmp.Compare(a.Tenure, b.Tenure) })
	return ruling, nil
}

func (s *session) describeLiable(c openCase) string {
	var tenures []string
	for _, tenure := range c.Liable {
		pledge := c.pact.Pledges[tenure]
		tenures = append(tenures, fmt.Sprintf("%s (tenure %d, %s)", pledge.Role, tenure, s.bondName(pledge.Ref())))
	}
	return "the case can reach " + cmp.Or(strings.Join(tenures, ", "), "no agent")
}

func caseSubmit(ctx context.Context, s *session, c openCase) ([]step, error) {
	if c.Phase != bindings.PhaseVote {
		return nil, fmt.Errorf("votes are taken only in a vote window, and %s", c.Stage())
	}
	votes, err := s.votesFor(ctx, c)
	if err != nil {
		return nil, err
	}
	relayed := make([]relayer.Vote, len(votes))
	for i, vote := range votes {
		relayed[i] = vote.Relayed()
	}
	ruling, carried, ok := relayer.Tally(c.Panel(), relayed)
	if !ok {
		return nil, fmt.Errorf("a ruling needs the same vote from %s, and with %s at hand there is none: wait for the seats, or give a person's vote file",
			count(int(c.Panel().Threshold), "seat", "seats"), count(len(votes), "vote", "votes"))
	}
	return []step{c.step(chain.Escrow.PackRule(c.Pact, c.ID, ruling, carried),
		"record that %s is %s", c, c.pact.DescribeRuling(chain.NewRuling(ruling)))}, nil
}

// votesFor reads the vote files among the arguments and, if the home has the bundle, asks the seats.
func (s *session) votesFor(ctx context.Context, c openCase) (votes []casefile.Vote, err error) {
	if r, err := s.roster(ctx, c.view, c.Pact); err == nil {
		servers, err := panel.Of(r, nil)
		if err != nil {
			return nil, err
		}
		if votes, err = servers.Votes(ctx, c.Hearing()); err != nil {
			s.progressf("Warning: %s", s.sentence(err))
		}
		votes = slices.DeleteFunc(votes, func(vote casefile.Vote) bool { return vote.Check(ctx, c.view) != nil })
	}
	for _, path := range s.args[1:] {
		vote, err := readVote(path)
		if err != nil {
			return nil, err
		}
		if vote.Hearing != c.Hearing() {
			return nil, fmt.Errorf("%s is a vote in another hearing than round %d of %s", path, c.Round, c)
		}
		err = vote.Check(ctx, c.view)
		if len(vote.Signature) == 0 && chain.RevertsWith[*bindings.EscrowBadSignature](err) {
			err = s.errBlank(vote.Seat)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		votes = append(votes, vote)
	}
	return votes, nil
}

func readVote(path string) (casefile.Vote, error) {
	data, err := readText(path)
	if err != nil {
		return casefile.Vote{}, err
	}
	vote, err := casefile.ParseVote(data)
	if err != nil {
		return vote, fmt.Errorf("%s: %w", path, err)
	}
	return vote, nil
}
