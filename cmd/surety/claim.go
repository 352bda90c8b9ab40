package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/jury"
)

const walletReaderHelp = "A contract wallet cannot sign in to the pact's servers: with --wallet, give an auditor's --account too.\n"

var errLogMissing = errors.New("the anchored log cannot be had")

func claimCommand() command {
	return command{name: "claim", summary: "Find breaches, and claim them", subcommands: []command{
		{
			name: "find", args: "PACT", summary: "List the breaches that can still be claimed",
			details: "It mirrors the anchored log, and judges each covered run and period as a seat would. Given a text that was\n" +
				"received, it finds the deliveries that hold it, and judges only theirs.\n" + walletReaderHelp + pactArgHelp,
			example: "surety claim find briefing.bundle.json --account harbor-wealth\n" +
				"surety claim find briefing.bundle.json --received complaint.txt --account harbor-wealth",
			flags: []cli.Flag{
				juryFlag(),
				textFlag("received", "", "look for the text in this `FILE`, or with - on standard input"),
				textFlag("quote", "", "look for these `WORDS`"),
			},
			run: claimFind,
		},
		{
			name: "file", args: "PACT RUN PREDICATE", summary: "Claim that a run or a period broke a predicate",
			details: "Only the counterparty may. RUN is a run's name, or its incident: the id of its first entry. For a percentile\n" +
				"it is a period, as `claim find` names it: period:2026-04-13T06:00:00Z.\n" +
				"The deposit comes from the bond's free balance, or else the wallet, and is lost if the claim is rejected.\n" + walletReaderHelp + pactArgHelp,
			example: "surety claim file briefing.bundle.json week-16 no_conflicts --account harbor-wealth",
			flags: []cli.Flag{
				juryFlag(), dryRunFlag(),
				switchFlag("force", "file even though the log shows no breach"),
				textFlag("began", "", "RFC 3339 `TIME` at which the run began, to file by a whole incident id without reading the log"),
			},
			run: claimFile,
		},
	}}
}

// finder mirrors a pact's anchored log in the home. The caller closes the mirror, unless there is
// an error.
func (s *session) finder(ctx context.Context, view chain.View, r roster.Roster) (f claims.Finder, err error) {
	f = claims.Finder{Roster: r, Now: presentTime(view.Block)}
	if f.Anchors, err = view.AnchorHistory(ctx, r.State.ID, r.Channel.HostKey); err != nil {
		return f, err
	}
	models, err := s.jury()
	if err != nil {
		return f, err
	}
	servers, err := s.serversOf(ctx, r)
	if err != nil {
		return f, err
	}
	if f.Mirror, err = s.openStore(ctx, "mirror"); err != nil {
		return f, err
	}
	defer func() {
		if err != nil {
			f.Mirror.Close()
		}
	}()

	f.Threshold = models.Threshold
	for _, config := range models.Seats {
		model, err := jury.NewSeat(config, jury.Options{})
		if err != nil {
			return f, err
		}
		f.Judges = append(f.Judges, juror.NewJudge(model, f.Mirror))
	}
	held, err := servers.Mirror(ctx, f.Mirror, f.Anchor())
	if err == nil && !held.Whole {
		err = fmt.Errorf("%w (%w): that counts against the operator, so claim %s with an incident's id and --began, or a period with --force",
			errLogMissing, held.Trouble, pact.EvidenceKept)
	}
	return f, err
}

func claimFind(ctx context.Context, s *session) error {
	text, byText, err := s.receivedText(ctx)
	if err != nil {
		return err
	}
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	finder, err := s.finder(ctx, view, r)
	if err != nil {
		return err
	}
	defer finder.Mirror.Close()
	if byText {
		traced, err := finder.Trace(ctx, view, text)
		if err != nil {
			return err
		}
		defer s.suggestJury(finder, traced.Found)
		return s.print(traced, func(p *page) { describeTraced(p, finder, text, traced) })
	}
	found, err := finder.Find(ctx, view)
	if err != nil {
		return err
	}
	defer s.suggestJury(finder, found)
	return s.print(found, func(p *page) {
		describeFound(p, found, func() { p.linef("File one with `surety claim file %s RUN PREDICATE`.", chain.Short(r.State.ID)) })
	})
}

func (s *session) suggestJury(finder claims.Finder, found claims.Found) {
	if len(finder.Judges) == 0 && slices.ContainsFunc(found.NotJudged, func(f claims.Finding) bool { return len(f.Questions) > 0 }) {
		s.progressf("To have models judge the rest, name them with --jury FILE.")
	}
}

func describeFound(p *page, found claims.Found, howToFile func()) {
	rows := [][]any{{"RUN", "PREDICATE", "WORTH", "CLAIM BY", "WHY"}}
	for _, breach := range found.Breaches {
		rows = append(rows, []any{breach.Run, breach.Predicate, breach.Worth, chain.Date(breach.ClaimBy), breach.Reason})
	}
	switch {
	case len(found.Breaches) > 0:
		p.table(rows)
		howToFile()
	case found.Runs == 0:
		p.linef("There is no run to judge. A run counts once a relayer has anchored it, if it began under cover and its claim window is open.")
	default:
		p.linef("No breach is left to claim in the %s whose claim window is open.", count(found.Runs, "anchored run", "anchored runs"))
	}
	for _, pending := range found.Pending {
		p.linef("Failing so far: %s in %s (%s). It can be claimed from %s until %s.",
			pending.Predicate, pending.Run, pending.Reason, chain.Date(pending.ClaimFrom), chain.Date(pending.ClaimBy))
	}
	var predicates []string
	runs := map[string][]claims.Finding{}
	for _, open := range found.NotJudged {
		if runs[open.Predicate] == nil {
			predicates = append(predicates, open.Predicate)
		}
		runs[open.Predicate] = append(runs[open.Predicate], open)
	}
	for _, predicate := range predicates {
		p.linef("Not judged: %s in %s (%s).", predicate, count(len(runs[predicate]), "run", "runs"), runs[predicate][0].Reason)
	}
}

func claimFile(ctx context.Context, s *session) error {
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	run, err := s.incident(ctx, view, r)
	if err != nil {
		return err
	}
	_, promise, err := claims.Predicate(r, run.Began, s.arg(2))
	if err != nil {
		return err
	}
	actor, err := s.actor(ctx, view)
	if err != nil {
		return err
	}
	p := r.State
	claim, err := actor.Claim(p, promise, run)
	if err != nil {
		return err
	}
	steps, err := s.funded(ctx, view, claim)
	if err != nil {
		return err
	}
	sent, err := s.transact(ctx, steps...)
	if err != nil {
		return err
	}
	id := bindings.CaseID(p.ID, promise.ID, run.Incident)
	return s.printf(map[string]any{"case": id, "pact": p.ID, "incident": run.Incident, "transactions": sent},
		"Filed case %s. Follow it with `surety case show %[1]s`.", chain.Short(id))
}

// incident finds the run or the period to claim, and refuses a claim that the seats would reject.
func (s *session) incident(ctx context.Context, view chain.View, r roster.Roster) (run evidence.RunSummary, err error) {
	if t, named := claims.NamedPeriod(r, s.arg(1), s.arg(2)); named {
		return s.periodIncident(ctx, view, r, t)
	}
	if s.flags.IsSet("began") {
		run.Name = s.arg(1)
		if run.Began, err = time.Parse(time.RFC3339, s.flags.String("began")); err != nil || run.Incident.UnmarshalText([]byte(run.Name)) != nil {
			return run, usagef("--began takes a time such as 2026-04-13T06:00:00Z, and RUN must then be a whole entry id")
		}
		_, err = claims.RunPredicate(r, run.Began, s.arg(2))
		return run, err
	}
	finder, err := s.finder(ctx, view, r)
	if err != nil {
		return run, err
	}
	defer finder.Mirror.Close()
	runs, err := finder.Mirror.Runs(ctx, r.State.ID, finder.Anchor().Size)
	if err != nil {
		return run, err
	}
	if run, err = pickRun(runs, s.arg(1)); err != nil && strings.HasPrefix(s.arg(1), pact.PeriodPrefix) {
		return run, fmt.Errorf("a period is named as in %s2026-04-13T06:00:00Z, and only for a predicate that is a percentile at that time", pact.PeriodPrefix)
	} else if err != nil {
		return run, err
	}
	promise, err := claims.RunPredicate(r, run.Began, s.arg(2))
	if err != nil {
		return run, err
	}
	findings, err := finder.Judge(ctx, run, []pact.Predicate{promise})
	if err != nil {
		return run, err
	}
	return run, s.checkFinding(findings[0])
}

func (s *session) checkFinding(finding claims.Finding) error {
	switch {
	case finding.Outcome == bindings.OutcomeRejected && !s.flags.Bool("force"):
		return fmt.Errorf("the seats would reject this claim and its deposit would be lost, since %s: only --force files it", finding.Reason)
	case finding.Outcome == bindings.OutcomeNone:
		s.progressf("Warning: this claim could not be checked here (%s), so the seats may reject it.", finding.Reason)
	}
	return nil
}

func pickRun(runs []evidence.RunSummary, arg string) (evidence.RunSummary, error) {
	runs = slices.DeleteFunc(runs, func(run evidence.RunSummary) bool {
		return run.Name != arg && (!strings.HasPrefix(arg, "0x") || !startsID(arg, run.Incident))
	})
	switch len(runs) {
	case 0:
		return evidence.RunSummary{}, fmt.Errorf("the anchored log has no run %q: see `surety claim find`, or wait for the next anchor", arg)
	case 1:
		return runs[0], nil
	}
	incidents := make([]common.Hash, len(runs))
	for i, run := range runs {
		incidents[i] = run.Incident
	}
	return evidence.RunSummary{}, ambiguous(arg, incidents)
}
