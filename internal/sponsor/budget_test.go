package sponsor

import (
	"math/big"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	ana, bob = common.Address{1}, common.Address{2}
	limits   = Limits{Total: big.NewInt(150), PerParty: big.NewInt(100)}
)

func TestBudget(t *testing.T) {
	path, now := filepath.Join(t.TempDir(), "budget.json"), time.Date(2030, 1, 1, 23, 59, 59, 0, time.UTC)
	restart := func() *Budget {
		budget, err := OpenBudget(path, limits, func() time.Time { return now })
		require.NoError(t, err)
		return budget
	}

	first := restart().open(ana)
	require.NoError(t, first.reserve(big.NewInt(80)))
	require.NoError(t, first.reserve(big.NewInt(100)), "a replacement takes the place of what was reserved")
	require.ErrorContains(t, first.reserve(big.NewInt(101)), "for each party")
	require.ErrorContains(t, restart().open(ana).reserve(big.NewInt(1)), "for each party", "a crash keeps the reservation")

	require.NoError(t, first.settle(big.NewInt(60)))
	budget := restart()
	require.ErrorContains(t, budget.open(bob).reserve(big.NewInt(91)), "daily budget")
	overnight := budget.open(bob)
	require.NoError(t, overnight.reserve(big.NewInt(90)))

	now = now.Add(time.Second)
	require.NoError(t, overnight.settle(big.NewInt(50)))
	require.NoError(t, budget.open(ana).reserve(big.NewInt(100)))
	require.ErrorContains(t, budget.open(bob).reserve(big.NewInt(1)), "daily budget", "yesterday's refund is not today's")

	now = now.Add(-time.Hour)
	require.Error(t, restart().open(bob).reserve(big.NewInt(1)), "a clock that is set back renews nothing")
}

func TestABadBudgetFileIsNotAFreshDay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "budget.json")
	for text, says := range map[string]string{
		"":              "not a budget file",
		`{"format": 1}`: "not a budget file",
		`{"format": 2}`: "format 2",
		`{"format": 1, "spentWei": {"` + ana.Hex() + `": null}}`: "not a budget file",
		`{"format": 1, "spentWei": {"` + ana.Hex() + `": -1}}`:   "not a budget file",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := OpenBudget(path, limits, time.Now)
		assert.ErrorContains(t, err, says, text)
	}
}
