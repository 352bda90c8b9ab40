package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

// caseResult is a case's history and, while it is open, where it stands.
type caseResult struct {
	*chain.CaseHistory
	Open *chain.Case `json:"open,omitempty"`

	// Reports are those behind the rulings, by hash, and Statements the parties'. Both are for readers only.
	Reports    map[common.Hash]casefile.Report `json:"reports,omitempty"`
	Statements []casefile.Submission           `json:"submissions,omitempty"`
}

func caseListCommand() command {
	return command{
		name: "list", args: "[PACT]", summary: "List the cases of a pact, or of all that the home and the account know",
		details: pactArgHelp, example: "surety case list --account harbor-wealth", run: caseList,
	}
}

func caseShowCommand() command {
	return command{
		name: "show", args: "CASE", summary: "Show a case's rulings, votes and payments",
		details: "With the account of one of the pact's readers, it adds the statements and each seat's reasons.\n" + caseArgHelp,
		example: "surety case show 0x3f9a61c2 --account harbor-wealth",
		flags:   []cli.Flag{pactFlag()}, run: caseShow,
	}
}

func (c foundCase) result() caseResult {
	result := caseResult{CaseHistory: c.history}
	if open, ok := c.pact.Case(c.history.ID); ok {
		result.Open = &open
	}
	return result
}

// stage says where a case stands, or how it ended.
func (c caseResult) stage() string {
	var parts []string
	for kind, p := range c.Proceedings() {
		if p.Closed != nil {
			parts = append(parts, describeClosing(kind, p.Closed))
		}
	}
	if c.Open != nil {
		parts = append(parts, stageOf(*c.Open))
	}
	return strings.Join(parts, "; ")
}

func describeClosing(kind bindings.CaseKind, closed *chain.Closed) string {
	switch {
	case closed.By == bindings.ClosingLapse:
		return fmt.Sprintf("%s lapsed", kind)
	case closed.By == bindings.ClosingConcession && kind == bindings.KindClawback:
		return "clawback waived"
	case closed.Outcome == bindings.OutcomeRejected:
		return fmt.Sprintf("%s rejected by %s", kind, closed.By)
	default:
		return fmt.Sprintf("%s upheld by %s, %s paid", kind, closed.By, closed.Paid)
	}
}

func describeRuling(p *chain.Pact, ruling chain.Ruling) string {
	var shares []string
	for _, fault := range ruling.Faults {
		who := fmt.Sprintf("tenure %d", fault.Tenure)
		if int(fault.Tenure) < len(p.Pledges) {
			who = p.Pledges[fault.Tenure].Role
		}
		shares = append(shares, fmt.Sprintf("%s %s", who, units.Bps(fault.Bps)))
	}
	if len(shares) == 0 {
		return ruling.Outcome.String()
	}
	return fmt.Sprintf("%s (%s)", ruling.Outcome, strings.Join(shares, ", "))
}

func caseList(ctx context.Context, s *session) error {
	cases, err := s.casesIn(ctx, s.arg(0))
	if err != nil {
		return err
	}
	results, rows := []caseResult{}, [][]any{{"CASE", "PACT", "PREDICATE", "RUN BEGAN", "STAGE"}}
	for _, c := range cases {
		result := c.result()
		results = append(results, result)
		rows = append(rows, []any{chain.Short(result.ID), chain.Short(result.Pact), result.Predicate, chain.Date(result.IncidentTime), result.stage()})
	}
	if len(cases) == 0 {
		return s.printf(results, "There are no cases.")
	}
	return s.print(results, func(p *page) { p.table(rows) })
}

func caseShow(ctx context.Context, s *session) error {
	c, err := s.anyCase(ctx)
	if err != nil {
		return err
	}
	result := c.result()
	if err := s.addDocuments(ctx, c, &result); errors.Is(err, errNoAccount) {
		s.progressf("For the statements and each seat's reasons, give the --account of one of the pact's readers.")
	} else if err != nil {
		s.progressf("Some reasons and statements are left out: %s", s.sentence(err))
	}
	return s.print(result, func(p *page) {
		p.linef("Case %s in pact %s", result.ID, s.pactName(result.Pact))
		p.linef("Filed on %s, claiming that the run which began on %s with entry %s broke %s.",
			chain.Date(result.FiledAt), chain.Date(result.IncidentTime), chain.Short(result.Incident), result.Predicate)
		p.linef("Now: %s.", result.stage())
		for _, submission := range result.Statements {
			if submission.Statement != "" {
				p.linef("%s stated: %s", s.name(submission.Party), submission.Statement)
			}
			if shown := len(submission.Entries); shown > 0 {
				p.linef("%s showed %s.", s.name(submission.Party), count(shown, "receipted entry", "receipted entries"))
			}
		}
		for kind, proceeding := range result.Proceedings() {
			s.describeProceeding(p, c.pact, kind, proceeding, result.Reports)
		}
	})
}

// addDocuments adds what it can get from the seats, and returns why it could not get the rest.
func (s *session) addDocuments(ctx context.Context, c foundCase, result *caseResult) error {
	r, err := s.roster(ctx, c.view, c.pact.ID)
	if err != nil {
		return err
	}
	servers, err := s.serversOf(ctx, r)
	if err != nil {
		return err
	}
	noted, err := c.view.Submissions(ctx, c.pact.ID, c.history.ID)
	failures := []error{err}
	for _, n := range noted {
		document, err := servers.Submission(ctx, n.Hash)
		failures = append(failures, err)
		if submission, err := casefile.ParseSubmission(document); err == nil && submission.Party == n.Party {
			result.Statements = append(result.Statements, submission)
		}
	}
	result.Reports = map[common.Hash]casefile.Report{}
	for _, proceeding := range c.history.Proceedings() {
		for _, ruled := range proceeding.Rulings {
			for _, vote := range ruled.Votes {
				failures = append(failures, addReport(ctx, servers, vote, result.Reports))
			}
		}
	}
	return errors.Join(failures...)
}

func addReport(ctx context.Context, servers *panel.Servers, vote chain.Voted, reports map[common.Hash]casefile.Report) error {
	document, err := servers.Report(ctx, vote.Seat, vote.Report)
	if errors.Is(err, panel.ErrNoURL) {
		return nil // a person's report is in their vote file
	}
	if err != nil {
		return err
	}
	report, err := casefile.ParseReport(document)
	if err == nil {
		reports[vote.Report] = report
	}
	return err
}

func (s *session) describeProceeding(
	p *page, pact *chain.Pact, kind bindings.CaseKind, proceeding *chain.Proceeding, reports map[common.Hash]casefile.Report,
) {
	for _, ruled := range proceeding.Rulings {
		p.gap()
		p.linef("The %s was %s in round %d, on %s.", kind, describeRuling(pact, ruled.Ruling), ruled.Round, chain.Date(ruled.Time))
		var cited casefile.Report
		for _, vote := range ruled.Votes {
			report, fetched := reports[vote.Report]
			if !fetched {
				p.linef("  %s signed report %s", s.name(vote.Seat), chain.Short(vote.Report))
				continue
			}
			cited = report
			p.linef("  %s: %s", s.name(vote.Seat), report.Reason)
			for _, consultation := range report.Consultations {
				describeAnswer(p, consultation.Answer)
			}
		}
		for _, c := range cited.Cited {
			p.linef(`  %s: entry %s by %s, "%s"`, c.As, chain.Short(c.ID), c.Role, c.Excerpt)
		}
		if ruled.Round == 1 && proceeding.Appellant != (common.Hash{}) {
			p.linef("  Appealed by %s.", s.bondByID(pact, proceeding.Appellant))
		}
	}
	if len(proceeding.Payments) > 0 {
		p.gap()
	}
	for _, payment := range proceeding.Payments {
		p.linef("%s paid %s to %s (%s).", s.bondByID(pact, payment.From), payment.Amount, s.bondByID(pact, payment.To), payment.Kind)
	}
}

func describeAnswer(p *page, answer jury.Answer) {
	if answer.Model != "" {
		p.linef("    %s, on %s: %s", answer.Model, answer.Kind, answer.Reasons)
	}
	for _, claim := range answer.Claims {
		if claim.Verdict != jury.Supported {
			p.linef(`      %s: "%s"`, claim.Verdict, claim.Text)
		}
	}
	for _, quotation := range answer.Quotations {
		p.linef(`      quoting: "%s"`, quotation.Text)
	}
}

func (s *session) bondByID(p *chain.Pact, id common.Hash) string {
	for _, pledge := range p.Pledges {
		if pledge.Ref().ID() == id {
			return s.bondName(pledge.Ref())
		}
	}
	return s.bondName(p.Terms().Counterparty)
}
