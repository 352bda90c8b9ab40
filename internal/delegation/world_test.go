package delegation_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/trust"
	"github.com/surety/surety/internal/units"
)

const (
	orchestratorPact = `pact:
  kind: agent
  name: Reports
  agentId: briefco/orchestrator
  parties: {counterparty: harbor-wealth}
  term: {length: 365d}
  bond: {amount: 1000 USDC}
  trust: {issuer: host, url: %q}
  predicates:
    - {id: vetted, successCriteria: "all(sub_agents_used).composite_score >= 60", category: scope, severity: P3}
    - {id: no_pii, successCriteria: "pii_detector(output) == []", category: safety, severity: P2, when: has(meta.public)}`
	subPact = `pact:
  kind: agent
  name: %s
  agentId: acme/%[1]s
  parties: {counterparty: briefco}
  term: {length: 365d}
  bond: {amount: 0 USDC}
  delegation: %s
  predicates:
    - {id: clean, successCriteria: "pii_detector(output) == []", category: safety, severity: P2}
    - {id: short, successCriteria: "word_count(output) < 10", category: scope}`

	good, leak = "Yields fell.", "Write to jo@example.com."
)

// world has an orchestrator, which promises that its sub-agents are Silver.
type world struct {
	*agenttest.World
	t            *testing.T
	home         *home.Home
	orchestrator *agent.Agent
	runs         int
}

func newWorld(t *testing.T) *world {
	base := agenttest.New(t)
	w := &world{World: base, t: t}
	w.fund("briefco", "orchestrator", 1000*units.OneUSDC)
	w.World = base.Beside(fmt.Sprintf(orchestratorPact, base.Net.URL))
	w.home = w.Home(evidence.RoleAgent)
	w.orchestrator = w.Open(agent.Config{Home: w.home})
	return w
}

func (w *world) fund(account, bond string, amount units.USDC) {
	ctx, owner := w.t.Context(), w.Net.Account(account)
	require.NoError(w.t, w.Net.Mint(ctx, owner, amount))
	view, err := w.Net.Client.Now(ctx)
	require.NoError(w.t, err)
	calls, err := party.Post(ctx, view, bindings.BondRef{Owner: owner.Address(), Name: bond}, amount)
	require.NoError(w.t, err)
	require.NoError(w.t, owner.Send(ctx, calls...))
}

// hired is a sub-agent.
type hired struct {
	*agenttest.World
	*agent.Agent
	name string
}

func (w *world) hire(name, terms string) hired {
	sub := w.Beside(fmt.Sprintf(subPact, name, terms))
	require.NoError(w.t, w.home.Shelf.Put(sub.Bundle))
	sub.Grant(w.home, evidence.RoleCounterparty)
	return hired{sub, sub.Agent(evidence.RoleAgent), name}
}

// work is a new run's.
func (w *world) work(output, meta string) agent.Work {
	w.runs++
	work := agent.Work{Run: fmt.Sprint(w.runs), Output: fmt.Appendf(nil, "%q", output)}
	if meta != "" {
		work.Meta = json.RawMessage(meta)
	}
	return work
}

func (w *world) log(by *agent.Agent, work agent.Work) agent.Status {
	status, err := by.Log(w.t.Context(), agent.Step{Work: work})
	require.NoError(w.t, err)
	return status
}

func (w *world) assign(sub hired) agent.Assignment {
	job, err := w.orchestrator.Delegate(w.t.Context(), agent.Delegation{To: sub.name})
	require.NoError(w.t, err)
	return job
}

func (w *world) answer(sub hired, job agent.Assignment, output, meta string) (agent.Accepted, error) {
	return w.orchestrator.Accept(w.t.Context(), agent.Result{Assignment: job, Step: w.log(sub.Agent, w.work(output, meta)).ID})
}

// using returns the orchestrator's work, which rests on a new result of the sub-agent's.
func (w *world) using(sub hired, output string) agent.Work {
	accepted, err := w.answer(sub, w.assign(sub), output, "")
	require.NoError(w.t, err)
	work := w.work(output, "")
	work.Uses = []json.RawMessage{accepted.Use}
	return work
}

// record returns the record of a pact's agent, once a reader has worked out the same.
func (w *world) record(of *agenttest.World) rating.Record {
	record, err := w.Net.Host.Trust.Oracle.Record(w.t.Context(), rating.OfAgent(of.Bundle.Promisor().Ref()))
	require.NoError(w.t, err)
	require.Empty(w.t, w.recompute(record))
	return record
}

func (w *world) recompute(record rating.Record) []string {
	reader := trust.Reader{Chain: w.Net.Client, Shelf: w.Shelf, Servers: func(_ context.Context, r roster.Roster) (*panel.Servers, error) {
		return panel.Of(r, w.Net.Account("briefco").Sign)
	}}
	check, err := reader.Recompute(w.t.Context(), record)
	require.NoError(w.t, err)
	return check.Differences
}
