package delegation_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/evidence"
)

func TestAParentKeepsItsSubAgentsPayloads(t *testing.T) {
	const day = 24 * time.Hour
	w := &world{World: agenttest.New(t), t: t}
	hire := func(name string) *agenttest.World {
		sub := w.Beside(strings.Replace(fmt.Sprintf(subPact, name, "null"), "365d}", "10d}\n  evidence: {retention: 60d}", 1))
		w.log(sub.Agent(evidence.RoleAgent), w.work(good, ""))
		return sub
	}
	parent := func(agent, term, subPact string) {
		w.Beside(fmt.Sprintf("pact: {kind: agent, name: Parent, agentId: %s, parties: {counterparty: harbor-wealth}, term: {length: %s},"+
			" bond: {amount: 0 USDC}, subPacts: [{name: a, %s}], predicates: [{id: any, successCriteria: 'true'}]}", agent, term, subPact))
	}
	subs := []*agenttest.World{hire("byid"), hire("byagent"), hire("strangers")}
	parent("briefco/one", "200d", "pact: '"+subs[0].Bundle.ID().Hex()+"'")
	parent("briefco/two", "400d", "agent: acme/byagent")
	parent("courier/three", "400d", "agent: acme/strangers")
	kept := func(after time.Duration) (held []bool) {
		require.NoError(t, w.Net.Chain.AdvanceTo(t.Context(), w.Net.Chain.Clock().Add(after)))
		require.NoError(t, w.Net.Host.Step(t.Context()))
		for _, sub := range subs {
			held = append(held, sub.Logged(evidence.KindWork)[0].Payload(evidence.Output) != nil)
		}
		return held
	}
	assert.Equal(t, []bool{true, true, false}, kept(195*day), "the first parent has ended, and can still be claimed")
	assert.Equal(t, []bool{false, true, false}, kept(150*day))
}
