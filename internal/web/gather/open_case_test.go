package gather_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

const (
	hostile = "<script>alert(1)</script>\u202e"
	tamed   = `&lt;script&gt;alert(1)&lt;/script&gt;\u202e`
	secret  = "only for Europe"
)

// openAgentPact opens a pact whose inputs must stay in Europe, and whose auditor is in no region.
func (w world) openAgentPact() *pact.Bundle {
	ctx := w.Context()
	draft, err := pact.Load("pact", []byte(`pact:
  kind: agent
  name: "<script>alert(1)</script>"
  agentId: vendor/writer
  parties: {counterparty: customer, auditors: [auditor]}
  term: {length: 90d}
  bond: {amount: 1000 USDC}
  conditions: [{id: short, severity: P1, successCriteria: size(output) < 5}]`))
	require.NoError(w, err)
	w.net.Equip(&draft.Pact)
	draft.Evidence.Region, draft.Evidence.Residency = "eu", map[string][]string{evidence.Input: {"eu"}}
	for i := range draft.Jury.Seats {
		draft.Jury.Seats[i].Region, draft.Jury.Appeal.Seats[i].Region = "eu", "eu"
	}
	at := w.now()
	bundle, err := draft.Freeze(party.Proposal(ctx, at, func(name string) (common.Address, error) { return w.address(name), nil }))
	require.NoError(w, err)
	require.NoError(w, w.shelf.Put(bundle))

	var signatures []pact.Signature
	for name, bond := range map[string]string{"vendor": "writer", "customer": pact.DefaultBond} {
		account := w.net.Account(name)
		require.NoError(w, w.net.Mint(ctx, account, 1200*units.OneUSDC))
		calls, err := party.Post(ctx, at, bindings.BondRef{Owner: account.Address(), Name: bond}, 1200*units.OneUSDC)
		require.NoError(w, err)
		require.NoError(w, account.Send(ctx, calls...))
		signature, err := party.OnTerms(bundle).Sign(account.Key, at.Block.Time.Add(time.Hour))
		require.NoError(w, err)
		signatures = append(signatures, signature)
	}
	proposed, err := w.Pact(ctx, w.address("customer"), bundle.ID(), gather.RunsQuery{})
	require.NoError(w, err)
	assert.Contains(w, w.render("pact-proposed", proposed), "has not been opened")

	require.NoError(w, w.net.Account("vendor").Send(ctx, party.OnTerms(bundle).Submit(at.Network, signatures)))
	w.advance(w.state(bundle).CoverStart.Add(time.Minute))
	return bundle
}

func (w world) now() chain.View {
	at, err := w.net.Client.Now(w.Context())
	require.NoError(w, err)
	return at
}

func (w world) state(bundle *pact.Bundle) *chain.Pact {
	state, err := w.now().Pact(w.Context(), bundle.ID())
	require.NoError(w, err)
	return state
}

func (w world) advance(to time.Time) { require.NoError(w, w.net.Advance(w.Context(), to, nil)) }

// fileHostileRun logs a run that breaks the pact, claims it, and answers with its entry.
func (w world) fileHostileRun(bundle *pact.Bundle) (incident, id common.Hash) {
	ctx, channel, customer := w.Context(), bundle.Channel(bundle.ID()), w.net.Account("customer")
	host, err := client.New(w.net.URL, channel, nil)
	require.NoError(w, err)
	key, err := crypto.GenerateKey()
	require.NoError(w, err)
	writer := host.Writer(evidence.Writer{Role: evidence.RoleAgent, Owner: w.address("vendor"), Works: true}, key)
	require.NoError(w, writer.Grant(ctx, w.net.Account("vendor").Sign))
	began := w.net.Chain.Clock().Add(-time.Second).Truncate(time.Second)
	logged, err := writer.Append(ctx, client.Draft{
		Kind: evidence.KindWork, Run: "<script>", Started: began, Ended: began,
		Input: json.RawMessage(fmt.Sprintf("%q", secret)), Output: json.RawMessage(fmt.Sprintf("%q", hostile)),
	})
	require.NoError(w, err)
	require.NoError(w, w.net.Work(ctx))

	incident = logged.Receipt.ID
	id = bindings.CaseID(bundle.ID(), "short", incident)
	file, _, err := party.File(w.net.Client.Network, w.state(bundle), "short", incident, began)
	require.NoError(w, err)
	submission, err := casefile.Submission{Case: id, Party: customer.Address(), Statement: "stated " + hostile, Entries: []evidence.Receipted{logged.Receipted}}.Encode()
	require.NoError(w, err)
	require.NoError(w, customer.Send(ctx, file, w.net.Client.ToEscrow(chain.Escrow.PackAnswer(bundle.ID(), id, submission.Hash()))))
	servers, err := panel.Of(roster.Of([]*pact.Bundle{bundle}, w.state(bundle)), customer.Sign)
	require.NoError(w, err)
	_, err = servers.Submit(ctx, submission)
	require.NoError(w, err)
	return incident, id
}

func TestAnOpenCaseWithHostileTextAndResidency(t *testing.T) {
	w, ctx := newWorld(t, jury.Config{}, "vendor", "customer", "auditor"), t.Context()
	bundle := w.openAgentPact()
	incident, id := w.fileHostileRun(bundle)
	caseFor := func(reader string) view.Case {
		c, err := w.Case(ctx, w.address(reader), id)
		require.NoError(t, err)
		return c
	}

	deadline := w.state(bundle).Cases[0].Deadline
	page := w.render("case-open", caseFor("customer"))
	assert.Contains(t, page, "The claim takes answers until "+chain.Date(deadline))
	assert.Contains(t, page, "no seat&#39;s")
	assert.Equal(t, map[string][]string{"failing": {"agent"}}, marksOf(caseFor("vendor").Evidence), "what it must answer")
	assert.Contains(t, page, "If the claim is upheld, the pledge pays customer up to 500.00 USDC.")
	for reader, want := range map[string]units.USDC{"vendor": 500 * units.OneUSDC, "auditor": 0} {
		overview, err := w.Overview(ctx, w.address(reader))
		require.NoError(t, err)
		assert.Equal(t, want, overview.InDispute, reader)
		assert.NotContains(t, w.render("overview-"+reader, overview), "<script>")
	}

	w.advance(deadline)
	for reader, cleared := range map[string]bool{"customer": true, "auditor": false} {
		run, err := w.Run(ctx, w.address(reader), bundle.ID(), incident, 0)
		require.NoError(t, err)
		p, err := w.Pact(ctx, w.address(reader), bundle.ID(), gather.RunsQuery{})
		require.NoError(t, err)
		c := caseFor(reader)
		pages := w.render("run-"+reader, run) + w.render("case-"+reader, c) + w.render("pact-"+reader, p)
		assert.Contains(t, pages, tamed)
		assert.NotContains(t, pages, "<script>")
		assert.NotContains(t, pages, "\u202e")
		assert.Equal(t, "upheld", c.Rounds[0].Votes[0].Outcome.Text, "votes are public")
		if cleared {
			assert.Contains(t, pages, secret)
			assert.Contains(t, pages, "stated "+tamed)
			assert.NotEmpty(t, c.Rounds[0].Votes[0].Reason)
		} else {
			assert.NotContains(t, pages, secret)
			assert.Contains(t, pages, "residency keeps this from you")
			assert.Empty(t, c.Statements)
			assert.Empty(t, c.Rounds[0].Votes[0].Reason)
		}
	}

	for _, account := range w.net.Accounts {
		w.net.SetDown(account.Name, true)
	}
	c := caseFor("customer")
	assert.Equal(t, "upheld", c.Rounds[0].Ruling.Text, "the chain still shows the ruling")
	assert.Contains(t, w.render("case-seats-down", c), "Its report could not be had.")
}

func TestAnAppealAndTheRelease(t *testing.T) {
	w, ctx := newWorld(t, jury.Config{}, "vendor", "customer", "auditor"), t.Context()
	bundle := w.openAgentPact()
	_, id := w.fileHostileRun(bundle)
	w.advance(w.state(bundle).Cases[0].Deadline)
	appeal := w.net.Client.ToEscrow(chain.Escrow.PackAppeal(bundle.ID(), id, "writer"))
	require.NoError(t, w.net.Account("vendor").Send(ctx, appeal))
	w.advance(w.state(bundle).Pledges[0].TailEnd)

	c, err := w.Case(ctx, w.address("vendor"), id)
	require.NoError(t, err)
	require.Len(t, c.Rounds, 2)
	assert.Equal(t, w.address("appeal-a"), c.Rounds[1].Votes[0].Seat.Address)
	var payments []string
	for _, p := range c.Payments {
		payments = append(payments, fmt.Sprintf("%s: %s to %s, %s", p.Kind, p.From, p.To, p.Amount))
	}
	assert.ElementsMatch(t, []string{
		"slash: vendor/writer to customer/default, 500.00 USDC", "forfeited deposit: vendor/writer to customer/default, 200.00 USDC",
	}, payments)
	assert.Regexp(t, `(?s)upheld, and vendor appealed.*upheld by the second panel`, w.render("case-appealed", c))

	p, err := w.Pact(ctx, w.address("vendor"), bundle.ID(), gather.RunsQuery{})
	require.NoError(t, err)
	assert.Contains(t, w.render("pact-released", p), "Every pledge has been released")
}
