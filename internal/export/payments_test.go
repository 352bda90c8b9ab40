package export

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

func TestForfeitsOfARejectedClaim(t *testing.T) {
	v := verifier{terms: bindings.Terms{
		Promisor: bindings.BondRef{Owner: common.Address{1}}, Counterparty: bindings.BondRef{Owner: common.Address{2}},
		Procedure: bindings.Procedure{ClaimDeposit: big.NewInt(50), AppealDeposit: big.NewInt(200)},
	}}
	promisor, counterparty := v.terms.Promisor.ID(), v.terms.Counterparty.ID()
	upheld, rejected := Ruling{Ruling: chain.Ruling{Outcome: bindings.OutcomeUpheld}}, Ruling{Ruling: chain.Ruling{Outcome: bindings.OutcomeRejected}}
	for name, test := range map[string]struct {
		Proceeding
		lost []units.USDC
	}{
		"no appeal":             {Proceeding{Rulings: []Ruling{rejected}}, []units.USDC{50}},
		"a lost appeal":         {Proceeding{Rulings: []Ruling{rejected, rejected}, Appellant: counterparty}, []units.USDC{50, 200}},
		"an unheard appeal":     {Proceeding{Rulings: []Ruling{rejected}, Appellant: counterparty}, []units.USDC{50}},
		"the promisor's appeal": {Proceeding{Rulings: []Ruling{upheld, rejected}, Appellant: promisor}, []units.USDC{50}},
		"conceded once lapsed":  {Proceeding{Lapsed: true}, nil},
		"reopened":              {Proceeding{Lapsed: true, Reopened: true, Rulings: []Ruling{rejected}}, []units.USDC{50}},
	} {
		for deposits := range 3 {
			p := test.Proceeding
			p.Closed = &Closed{Outcome: bindings.OutcomeRejected, By: bindings.ClosingRuling.String()}
			for _, amount := range []units.USDC{50, 200}[:deposits] {
				p.Payments = append(p.Payments, Payment{Kind: chain.PaymentForfeitedDeposit, From: counterparty, To: promisor, Amount: amount})
			}
			assert.Equal(t, deposits == len(test.lost), v.checkForfeits(p) == nil, "%s, with %d deposits lost", name, deposits)
		}
	}
}
