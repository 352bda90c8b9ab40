package sponsor

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
)

const ledgerFormat = 1

// Limits are the most wei that a sponsor spends in one UTC day.
type Limits struct{ Total, PerParty *big.Int }

// Budget keeps the day's spending in a file. It is safe for concurrent use within one process.
type Budget struct {
	limits Limits
	path   string
	now    func() time.Time

	mu     sync.Mutex
	ledger ledger
}

type ledger struct {
	Format int                         `json:"format"`
	Day    time.Time                   `json:"day"`
	Spent  map[common.Address]*big.Int `json:"spentWei"`
}

// OpenBudget reads what has been spent already. A file that it cannot read is never taken for
// a fresh day.
func OpenBudget(path string, limits Limits, now func() time.Time) (*Budget, error) {
	b := &Budget{limits: limits, path: path, now: now}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return b, nil
	}
	if err != nil {
		return nil, err
	}
	if b.ledger, err = parseLedger(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func parseLedger(data []byte) (l ledger, err error) {
	err = json.Unmarshal(data, &l)
	if l.Format > ledgerFormat {
		return l, fmt.Errorf("budget file format %d: this version of surety reads format %d", l.Format, ledgerFormat)
	}
	valid := err == nil && l.Format == ledgerFormat && l.Spent != nil
	for _, wei := range l.Spent {
		valid = valid && wei != nil && wei.Sign() >= 0
	}
	if !valid {
		return l, errors.New("not a budget file: remove it to start today's budget afresh")
	}
	return l, nil
}

// charge is what one transaction counts against a budget.
type charge struct {
	budget *Budget
	party  common.Address
	day    time.Time
	wei    *big.Int
}

func (b *Budget) open(party common.Address) *charge {
	return &charge{budget: b, party: party, wei: new(big.Int)}
}

// reserve raises the charge, if the limits allow it. It is on disk when reserve returns.
func (c *charge) reserve(wei *big.Int) error {
	b := c.budget
	b.mu.Lock()
	defer b.mu.Unlock()

	own, total := c.spentWith(wei)
	switch {
	case own.Cmp(b.limits.PerParty) > 0:
		return &refusal{http.StatusTooManyRequests, "the call could cost more than is left of its budget for each party, which is renewed at 00:00 UTC"}
	case total.Cmp(b.limits.Total) > 0:
		return &refusal{http.StatusTooManyRequests, "the call could cost more than is left of its daily budget, which is renewed at 00:00 UTC"}
	}
	return c.record(wei, own)
}

// settle sets the charge to what was spent, whatever the limits.
func (c *charge) settle(wei *big.Int) error {
	c.budget.mu.Lock()
	defer c.budget.mu.Unlock()

	if wei.Cmp(c.wei) == 0 {
		return nil
	}
	own, _ := c.spentWith(wei)
	return c.record(wei, own)
}

// spentWith returns the party's and everyone's spending today, were the charge this amount.
func (c *charge) spentWith(wei *big.Int) (own, total *big.Int) {
	l := &c.budget.ledger
	// Only forwards, so that a clock which is set back renews nothing.
	if today := c.budget.now().UTC().Truncate(24 * time.Hour); today.After(l.Day) {
		*l = ledger{Format: ledgerFormat, Day: today, Spent: map[common.Address]*big.Int{}}
	}
	own = new(big.Int).Set(wei)
	if c.day.Equal(l.Day) {
		own.Sub(own, c.wei)
	}
	total = new(big.Int).Set(own)
	for party, spent := range l.Spent {
		total.Add(total, spent)
		if party == c.party {
			own.Add(own, spent)
		}
	}
	return own, total
}

func (c *charge) record(wei, own *big.Int) error {
	l := &c.budget.ledger
	l.Spent[c.party], c.wei, c.day = own, wei, l.Day
	data, err := json.MarshalIndent(l, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(c.budget.path, append(data, '\n'))
}
