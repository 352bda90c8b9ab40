package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/jury"
)

// caseResult is a case's history and, while it is open, where it stands.
type caseResult struct {
	*chain.CaseHistory
	Open   *chain.Case  `json:"open,omitempty"`
	Period *pact.Period `json:"period,omitempty"` // if the incident is one

	// Run is the run's name, Reports those behind the rulings, by hash, and Statements the parties'.
	// All are for readers only.
	Run        string                          `json:"run,omitempty"`
	Reports    map[common.Hash]casefile.Report `json:"reports,omitempty"`
	Statements []casefile.Submission           `json:"submissions,omitempty"`
}

func caseListCommand() command {
	return command{
		name: "list", args: "[PACT]", summary: "List the cases of a pact, or of all that the home and the account know",
		details: "With the account of one of a pact's readers, it names each run.\n" + pactArgHelp,
		example: "surety case list --account harbor-wealth", run: caseList,
	}
}

func caseShowCommand() command {
	return command{
		name: "show", args: "CASE", summary: "Show a case's rulings, votes and payments",
		details: "With the account of one of the pact's readers, it adds the run's name, the statements and each seat's reasons.\n" + caseArgHelp,
		example: "surety case show 0x3f9a61c2 --account harbor-wealth",
		flags:   []cli.Flag{pactFlag()}, run: caseShow,
	}
}

func (c foundCase) result() caseResult {
	result := caseResult{CaseHistory: c.history, Period: c.period()}
	if open, ok := c.pact.Case(c.history.ID); ok {
		result.Open = &open
	}
	return result
}

// run names the period or the run, or else the entry that began it.
func (c caseResult) run() string {
	if c.Period != nil {
		return c.Period.Name()
	}
	return cmp.Or(c.Run, "entry "+chain.Short(c.Incident))
}

// accused says what the claim is about.
func (c caseResult) accused() string {
	if c.Period != nil {
		return fmt.Sprintf("the period from %s to %s", chain.Date(c.Period.Start), chain.Date(c.Period.End))
	}
	run := "the run"
	if c.Run != "" {
		run = "run " + c.Run
	}
	return fmt.Sprintf("%s, which began on %s with entry %s,", run, chain.Date(c.IncidentTime), chain.Short(c.Incident))
}

// stage says where a case stands, or how it ended.
func (c caseResult) stage() string {
	var parts []string
	for kind, p := range c.Proceedings() {
		if p.Closed != nil {
			parts = append(parts, p.Closed.Describe(kind))
		}
	}
	if c.Open != nil {
		parts = append(parts, c.Open.Stage())
	}
	return strings.Join(parts, "; ")
}

func caseList(ctx context.Context, s *session) error {
	cases, err := s.casesIn(ctx, s.arg(0))
	if err != nil {
		return err
	}
	results, rows := []caseResult{}, [][]any{{"CASE", "PACT", "PREDICATE", "RUN", "BEGAN", "STAGE"}}
	names := s.runNames(ctx, cases)
	for _, c := range cases {
		result := c.result()
		result.Run = names[result.Incident]
		results = append(results, result)
		rows = append(rows, []any{
			chain.Short(result.ID), chain.Short(result.Pact), result.Predicate, result.run(), chain.Date(result.IncidentTime), result.stage(),
		})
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
		p.linef("Filed on %s, claiming that %s broke %s.", chain.Date(result.FiledAt), result.accused(), result.Predicate)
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

func (s *session) describeProceeding(
	p *page, pact *chain.Pact, kind bindings.CaseKind, proceeding *chain.Proceeding, reports map[common.Hash]casefile.Report,
) {
	for _, ruled := range proceeding.Rulings {
		p.gap()
		p.linef("The %s was %s in round %d, on %s.", kind, pact.DescribeRuling(ruled.Ruling), ruled.Round, chain.Date(ruled.Time))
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
				describeConsultation(p, consultation)
			}
			if report.Tokens > 0 {
				p.linef("    It used %s on the %s.", count(report.Tokens, "token", "tokens"), kind)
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

func describeConsultation(p *page, c casefile.Consultation) {
	answer := c.Answer
	if answer.Model != "" {
		p.linef("    %s, on %s: %s", answer.Model, answer.Kind, answer.Reasons)
	}
	if answer.Split != nil {
		p.linef("      It was too long for the model, which read it in %s.", count(len(answer.Split.Parts), "part", "parts"))
	}
	if unread := c.Unread(); len(unread) > 0 {
		p.linef("      The model answered without the statement of the %s.", strings.Join(unread, ", "))
	}
	for _, claim := range answer.Claims {
		if claim.Verdict != jury.Supported {
			p.linef(`      %s: "%s"`, claim.Verdict, claim.Text)
			p.linef(`        in the words "%s". %s`, claim.WrongWords, claim.Reason)
			if claim.SourceQuote != "" {
				p.linef(`        The source says: "%s"`, claim.SourceQuote)
			}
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
