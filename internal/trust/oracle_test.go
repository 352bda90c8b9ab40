package trust_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/trust"
	"github.com/surety/surety/internal/units"
)

// The example's five weeks, with the three claims that code can decide, on the real contracts.
func TestTheExample(t *testing.T) {
	script, err := simulate.Example()
	require.NoError(t, err)
	dir := t.TempDir()
	pacts := shelf.In(filepath.Join(dir, "pacts"))
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: pacts, Accounts: script.Accounts()})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, net.Close()) })
	play, err := script.Play(t.Context(), net, pacts)
	require.NoError(t, err)

	oracle := net.Host.Trust.Oracle
	source, joint := trust.Source{Issuer: oracle.Issuer(), URL: net.URL}, rating.OfPact(play.Bundle.ID())
	agent := func(role int) rating.Subject { return rating.OfAgent(play.Bundle.Roles[role].Agent.Ref()) }
	fetch := func(t *testing.T, subject rating.Subject) rating.Record {
		record, err := trust.Fetch(t.Context(), source, subject)
		require.NoError(t, err)
		return record
	}
	reader := trust.Reader{Chain: net.Client, Shelf: pacts, Servers: func(_ context.Context, r roster.Roster) (*panel.Servers, error) {
		return panel.Of(r, net.Account("briefco").Sign)
	}}
	recompute := func(t *testing.T, record rating.Record) string {
		check, err := reader.Recompute(t.Context(), record)
		require.NoError(t, err)
		assert.Equal(t, len(check.Differences) == 0, check.Agrees)
		return strings.Join(check.Differences, "\n")
	}

	t.Run("each pays for its own fault", func(t *testing.T) {
		slashes := func(subject rating.Subject) (all []string) {
			for _, slash := range fetch(t, subject).Slashes {
				all = append(all, fmt.Sprint(slash.Amount, " ", slash.Fault))
			}
			return all
		}
		assert.Contains(t, slashes(agent(0)), "3,500.00 USDC 70%")
		assert.Contains(t, slashes(agent(1)), "1,500.00 USDC 30%")
		assert.ElementsMatch(t, []string{"5,000.00 USDC 100%", "2,000.00 USDC 100%", "500.00 USDC 100%"}, slashes(joint))

		researcher := fetch(t, agent(0))
		assert.Equal(t, rating.Backing{Runs: 5, Counterparties: 1, Money: 4000 * units.OneUSDC}, researcher.Backing)
		assert.Nil(t, researcher.Dimensions[rating.Accuracy], "no model has judged a sample")
		assert.Less(t, *researcher.Dimensions[rating.Safety], *fetch(t, agent(1)).Dimensions[rating.Safety])
		assert.Equal(t, "poor", fetch(t, joint).Joint.Standing)
	})

	t.Run("a reader can check it", func(t *testing.T) {
		record := fetch(t, joint)
		assert.Empty(t, recompute(t, record))
		record.Joint.Score = new(units.Whole)
		assert.Contains(t, recompute(t, record), "joint is")

		record = fetch(t, agent(0))
		assert.Empty(t, recompute(t, record))
		flattering, selective, cut := record, record, record
		flattering.CompositeScore = new(90)
		assert.Contains(t, recompute(t, flattering), "composite_score is 90 in the record")
		selective.Basis.Pacts = nil
		assert.Contains(t, recompute(t, selective), "leaves out pact")
		early, err := net.Log.HeadAt(t.Context(), joint.Pact, 8)
		require.NoError(t, err)
		cut.Basis.Pacts = []rating.Log{{Pact: joint.Pact, Size: early.Size, Root: early.Root}}
		assert.Contains(t, recompute(t, cut), "entries that were anchored")
	})

	t.Run("another issuer sees the slashes and no runs", func(t *testing.T) {
		config := oracle.Config
		config.Key = net.Account("courier").Key
		record, err := trust.NewOracle(config).Record(t.Context(), agent(0))
		require.NoError(t, err)
		assert.Equal(t, rating.Unrated, record.Tier)
		assert.Equal(t, fetch(t, agent(0)).Slashes, record.Slashes)
		_, err = trust.NewOracle(config).Record(t.Context(), joint)
		assert.ErrorIs(t, err, wire.ErrNoPact)
	})

	t.Run("it is cheap to ask", func(t *testing.T) {
		config, issued := oracle.Config, 0
		config.CacheFor, config.Now = time.Hour, func() time.Time { issued++; return net.Chain.Clock() }
		cached := trust.NewOracle(config)
		ask := func(subject rating.Subject) (rating.Record, error) { return cached.Record(t.Context(), subject) }
		for range 3 {
			_, err := ask(agent(0))
			require.NoError(t, err)
		}
		assert.Equal(t, 1, issued)

		grant := rating.Grant{Agent: agent(0).String(), Name: "soc2", IssuedAt: time.Now(), Expires: net.Chain.Clock().Add(time.Hour)}
		forged, err := source.SignGrant(grant, net.Account("acme").Sign)
		require.NoError(t, err)
		require.ErrorIs(t, trust.Certify(t.Context(), source, forged), evidence.ErrUnauthorised)
		grant, err = source.SignGrant(grant, net.Account(devnet.HostAccount).Sign)
		require.NoError(t, err)
		require.NoError(t, cached.Certify(t.Context(), grant))
		record, err := ask(agent(0))
		require.NoError(t, err)
		assert.Len(t, record.Certifications, 1, "a grant does not wait for the cache")

		for i := 0; err == nil && i < 10_000; i++ {
			_, err = ask(rating.OfAgent(bindings.BondRef{Owner: common.Address{1}, Name: fmt.Sprint(i)}))
		}
		require.ErrorIs(t, err, wire.ErrRateLimited)
		_, err = ask(agent(1))
		assert.NoError(t, err, "strangers do not crowd out the agents that work here")
	})
}
