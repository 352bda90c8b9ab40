package gather_test

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

const soloPact = `pact:
  kind: agent
  name: Summaries
  agentId: vendor/writer
  parties: {counterparty: customer}
  term: {length: 365d, claimWindow: 14d}
  bond: {amount: 1000 USDC}
  evidence: {retention: 120d}
  conditions:
    - {id: fast, description: Answers come within four seconds., successCriteria: "response_time_ms < 4000", measurementWindow: p95, severity: P3}
    - {id: short, description: An answer is short., successCriteria: size(output) < 40, severity: P2}
    - id: faithful
      description: An answer says only what its input supports.
      verificationMethod: jury
      successCriteria: jury_score('faithfulness', input, output) >= 0.85
      measurementWindow: sampled_1pct
      severity: P2`

const teamPact = `pact:
  kind: joint
  name: Newsletter
  parties: {operator: studio, counterparty: customer}
  term: {length: 365d}
  bond: {amount: 1000 USDC}
  roles: [{name: writer, agent: vendor/writer, exposure: 400 USDC, delivers: true}]
  predicates: [{id: short, description: A letter is short., successCriteria: size(output) < 40, severity: P2}]`

const trialPact = `pact:
  kind: agent
  name: Trial
  agentId: newcomer/drafter
  jointWork: true
  parties: {counterparty: customer}
  term: {length: 365d}
  bond: {amount: 0 USDC}
  conditions: [{id: short, description: A draft is short., successCriteria: size(output) < 40, severity: P2}]`

const longAnswer = "Gold rose 7% this week, and oil rose 3% as well."

func record(role, run, output string) string {
	return fmt.Sprintf(`{"run": %q, "role": %q, "started": "2026-03-04T09:30:00Z", "ended": "2026-03-04T09:30:05Z", `+
		`"input": "Oil rose 3%% this week.", "output": %q}`+"\n", run, role, output)
}

// staged is a pact whose runs have been logged.
type staged struct {
	world
	*pact.Bundle
	runs map[string]evidence.RunSummary
}

func (w world) stage(terms, records string) staged {
	script, err := simulate.Load(simulate.File{Name: "pact", Data: []byte(terms)}, simulate.File{Name: "runs", Data: []byte(records)})
	require.NoError(w, err)
	play, err := script.Open(w.Context(), w.net, w.shelf)
	require.NoError(w, err)
	s := staged{w, play.Bundle, map[string]evidence.RunSummary{}}
	require.NoError(w, play.Log(w.Context(), func(_ context.Context, run evidence.RunSummary) error { s.runs[run.Name] = run; return nil }))
	return s
}

func (w world) post(owner, bond string, amount units.USDC) {
	account := w.net.Account(owner)
	require.NoError(w, w.net.Mint(w.Context(), account, amount))
	calls, err := party.Post(w.Context(), w.now(), bindings.BondRef{Owner: account.Address(), Name: bond}, amount)
	require.NoError(w, err)
	require.NoError(w, account.Send(w.Context(), calls...))
}

func (w world) send(from string, calldata []byte) {
	require.NoError(w, w.net.Account(from).Send(w.Context(), w.net.Client.ToEscrow(calldata)))
}

func (w world) agree(agreement party.Agreement, signers ...string) {
	var signatures []pact.Signature
	for _, name := range signers {
		signature, err := agreement.Sign(w.net.Account(name).Key, w.net.Chain.Clock().Add(time.Hour))
		require.NoError(w, err)
		signatures = append(signatures, signature)
	}
	require.NoError(w, w.net.Account(signers[0]).Send(w.Context(), agreement.Submit(w.net.Client.Network, signatures)))
}

func (s staged) file(predicate string, incident common.Hash, began time.Time) common.Hash {
	call, _, err := party.File(s.net.Client.Network, s.state(s.Bundle), predicate, incident, began)
	require.NoError(s, err)
	require.NoError(s, s.net.Account("customer").Send(s.Context(), call))
	return bindings.CaseID(s.ID(), predicate, incident)
}

func (s staged) claim(predicate, run string) common.Hash {
	return s.file(predicate, s.runs[run].Incident, s.runs[run].Began)
}

func (s staged) passDeadline(id common.Hash) {
	c, isOpen := s.state(s.Bundle).Case(id)
	require.True(s, isOpen)
	s.advance(c.Deadline)
}

var tags = regexp.MustCompile(`<[^>]*>`)

// words returns a page as it reads.
func (w world) words(name string, body view.Body) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(w.render(name, body), " "))), " ")
}

func (s staged) pactPage(name string) string {
	page, err := s.Source.Pact(s.Context(), s.address("customer"), s.ID(), gather.RunsQuery{})
	require.NoError(s, err)
	return s.words(name, page)
}

func (s staged) casePage(name string, id common.Hash) string {
	page, err := s.Case(s.Context(), s.address("customer"), id)
	require.NoError(s, err)
	return s.words(name, page)
}

func (s staged) runPage(name, run string) string {
	page, err := s.Run(s.Context(), s.address("customer"), s.ID(), s.runs[run].Incident, 0)
	require.NoError(s, err)
	return s.words(name, page)
}

func (w world) says(page string, phrases ...string) {
	w.Helper()
	for _, phrase := range phrases {
		assert.Contains(w, page, phrase)
	}
}

func TestAnAgentPactFromItsCasesToItsErasure(t *testing.T) {
	var models jury.Config
	var endpoints []*modeltest.Server
	for _, name := range []string{"a", "b", "c"} {
		endpoint := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose"}})
		endpoints, models.Seats = append(endpoints, endpoint), append(models.Seats, jury.SeatConfig{Name: name, BaseURL: endpoint.URL, Model: "scripted-" + name})
	}
	w := newWorld(t, models, "vendor", "customer")
	s := w.stage(soloPact, strings.Repeat(record("agent", "slow", "Oil rose 3%."), 20)+
		record("agent", "long", longAnswer)+record("agent", "gold", "Gold rose 7% this week.")+record("agent", "silver", "Gold rose, and silver fell."))
	w.post("customer", pact.DefaultBond, 1000*units.OneUSDC)
	w.post("vendor", "writer", 200*units.OneUSDC)
	w.says(s.runPage("run-slow", "slow"),
		"Run slow counts against its period",
		"20 failures, of 20 checked counts against its period",
		"took 5s",
	)

	conceded := s.claim("short", "long")
	w.send("vendor", chain.Escrow.PackConcede(s.ID(), conceded))
	w.says(s.casePage("case-conceded", conceded),
		"short in long conceded and settled",
		"conceded by vendor, so it needed no ruling",
		"The pledge paid customer 200.00 USDC.",
	)

	overturned := s.claim("faithful", "gold")
	s.passDeadline(overturned)
	w.send("vendor", chain.Escrow.PackAppeal(s.ID(), overturned, "writer"))
	for _, endpoint := range endpoints {
		endpoint.SetRules(modeltest.Rules{})
	}
	s.passDeadline(overturned)
	w.says(s.casePage("case-overturned", overturned),
		"rejected on appeal",
		"Votes on the claim upheld, then overturned",
		"Votes on the claim, second panel rejected",
		"agent disputed",
		"The pledge paid nothing.",
		"customer to vendor Forfeited deposit",
	)

	state := w.state(s.Bundle)
	period, _ := roster.CoverAt(state, s.runs["slow"].Began).PeriodAt(s.ID(), s.Declared[0].Period, s.runs["slow"].Began)
	lapsed := s.claim("faithful", "silver")
	for _, endpoint := range endpoints[1:] {
		endpoint.SetDown(true)
	}
	s.passDeadline(lapsed)
	w.says(s.casePage("case-abstaining", lapsed),
		"Votes on the claim voting",
		"Seat b scripted-b abstained Its model could not be reached",
	)
	if due := s.Due(period); due.After(w.net.Chain.Clock()) {
		w.advance(due)
	}
	slow := s.file("fast", period.Incident, period.Start)
	w.says(s.casePage("case-period-open", slow),
		"fast in the period from",
		"The period began",
		"Measured at p95, over each period of 7",
		"pays customer up to 50.00 USDC",
	)

	w.send("vendor", chain.Escrow.PackGiveNotice(s.ID()))
	w.says(s.pactPage("pact-notice"),
		"Summaries under notice",
		"vendor gave notice",
		"Left in the pledge 800.00 USDC of 1,000.00 USDC",
		"In dispute 250.00 USDC",
	)

	s.passDeadline(lapsed) // of the second panel's votes
	w.send("customer", chain.Escrow.PackReopen(s.ID(), lapsed))
	w.advance(w.net.Chain.Clock().Add(30 * 24 * time.Hour))
	require.Empty(t, w.state(s.Bundle).Cases)
	w.says(s.casePage("case-period", slow),
		"23 of the period's 23 checked failed",
		"The pledge paid customer 50.00 USDC.",
		"agent failing",
	)
	unruled := s.casePage("case-lapsed", lapsed)
	assert.Equal(t, 4, strings.Count(unruled, "scripted-a rejected"), "two panels, before the reopening and after it")
	w.says(unruled,
		"The claim had lapsed, and was reopened",
		"too few seats agreed in time",
		"The first panel reached no ruling",
		"The second panel reached no ruling",
		"Seat a scripted-a rejected",
		"Seat c scripted-c abstained Its model could not be reached",
		"Seat appeal-b scripted-b abstained",
	)
	w.says(s.pactPage("pact-released"),
		"Summaries released",
		"What claims left of 1,000.00 USDC was released",
		"Paid on claims 250.00 USDC",
	)

	broken, err := s.Source.Pact(t.Context(), w.address("customer"), s.ID(), gather.RunsQuery{Failing: true})
	require.NoError(t, err)
	require.Len(t, broken.Runs, 1, "a slow run, an overturned claim and a lapsed one break nothing")
	assert.Equal(t, []string{"short"}, broken.Runs[0].Broken)

	w.advance(w.state(s.Bundle).End.Add(121 * 24 * time.Hour))
	erased := s.casePage("case-erased", overturned)
	w.says(erased, "its evidence is erased", "Seat a scripted-a upheld", "Seat appeal-c scripted-c rejected")
	assert.NotContains(t, erased, "Gold rose", "though the seats, being idle, still have their reports")
	assert.NotContains(t, erased, "Rule of blame", "an agent pact has nobody to claw back from")
	w.says(s.runPage("run-erased", "long"),
		"Output Erased, since its retention is over.",
		"Case: conceded and settled",
	)
}

func TestATrialThenASwapAndAnAmendment(t *testing.T) {
	w := newWorld(t, jury.Config{}, "vendor", "customer", "studio", "newcomer")
	team := w.stage(teamPact, record("writer", "first", "Oil rose 3%."))
	trial := w.stage(trialPact, record("agent", "long", longAnswer))
	w.post("customer", pact.DefaultBond, 1000*units.OneUSDC)
	free := trial.claim("short", "long")
	w.says(trial.casePage("case-no-bond", free),
		"The pact has no bond, so a breach costs no money.",
	)
	w.says(trial.pactPage("pact-no-bond"),
		"The pact has no bond",
		"poor standing",
	)

	w.post("newcomer", "drafter", 400*units.OneUSDC)
	arrival := pact.Agent{Owner: pact.Party{Label: "newcomer", Address: w.address("newcomer")}, Name: "drafter"}
	swap, err := party.OnSwap(pact.RoleSwap{
		ChainID: team.ChainID, Escrow: team.Escrow, Pact: team.ID(), Version: 1, Document: team.Hash(), Leaver: 1,
		Arrival: arrival, AgentPact: trial.ID(), Pledge: team.Roles[0].Pledge,
	})
	require.NoError(t, err)
	w.agree(swap, "studio", "newcomer", "vendor", "customer")
	w.advance(w.net.Chain.Clock().Add(24 * time.Hour))
	w.says(team.pactPage("pact-swapped"),
		"/drafter replaced vendor/writer as writer",
		"ended, still liable 400.00",
		"in place 400.00",
	)

	draft, err := team.Draft()
	require.NoError(t, err)
	draft.Bond.Amount, draft.Roles[0].Agent, draft.Roles[0].AgentPact = 600*units.OneUSDC, arrival, trial.ID()
	proposal := party.Proposal(t.Context(), w.now(), nil)
	proposal.Amends = pact.Amendment{Pact: team.ID(), Version: 2}
	next, err := draft.Freeze(proposal)
	require.NoError(t, err)
	require.NoError(t, w.shelf.Put(next))
	assert.NotContains(t, team.pactPage("pact-unamended"), "600.00", "nobody has signed it")
	w.agree(party.OnTerms(next), "studio", "customer", "newcomer")
	w.advance(w.net.Chain.Clock().Add(time.Hour))
	w.says(team.pactPage("pact-amended"),
		"Left in the joint bond 600.00 USDC of 600.00 USDC",
		"Version 2 of the terms came into force",
		"What version 2 changed",
		"in place 1,000.00 400.00 only for earlier terms",
		"All the terms of version 2",
	)
}
