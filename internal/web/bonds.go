package web

import (
	"fmt"
	"net/url"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

const bondsPath = Path + "bonds"

func (c *Console) mountBonds() {
	fields := []string{"name", "amount"}
	c.private("GET "+bondsPath, (*visit).bondsPage)
	c.mountAction(bondsPath+"/withdraw", action{title: "Withdraw", fields: fields, plan: planWithdrawal, done: (*visit).tellBond})
	c.mountAction(bondsPath+"/post", action{title: "Post to a bond", fields: fields, plan: planPost, done: (*visit).tellBond})
}

func postPath(name string, amount units.USDC) string {
	return bondsPath + "/post?" + url.Values{"name": {name}, "amount": {amount.Decimal()}}.Encode()
}

func (v *visit) bondsPage() error {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return err
	}
	body := view.OwnBonds{DefaultName: pact.DefaultBond}
	if body.Wallet, err = now.Balance(v.ctx, v.Account); err != nil {
		return err
	}
	bonds, err := now.BondsOf(v.ctx, v.Account)
	if err != nil {
		return err
	}
	for _, bond := range bonds {
		body.Bonds = append(body.Bonds, view.OwnBond{Name: bond.Name, Free: bond.Free, Pledged: bond.Pledged})
	}
	return v.show(body)
}

func (v *visit) ownBond() bindings.BondRef {
	return bindings.BondRef{Owner: v.Account, Name: v.r.FormValue("name")}
}

func (v *visit) amount() (units.USDC, error) {
	amount, err := units.ParseUSDC(v.r.FormValue("amount"))
	if err != nil {
		return 0, party.Refusal(err.Error())
	}
	if amount == 0 {
		return 0, party.Refusal("the amount is zero: give a positive one")
	}
	return amount, nil
}

func planWithdrawal(v *visit, actor party.Actor) (plan, error) {
	amount, err := v.amount()
	if err != nil {
		return plan{}, err
	}
	bond, err := party.ExistingBond(v.ctx, actor.View, v.ownBond())
	if err != nil {
		return plan{}, err
	}
	step, err := actor.Withdraw(bond, amount, v.Account)
	note := fmt.Sprintf("The bond will then have %s free, and %s pledged.", bond.Free-amount, bond.Pledged)
	return plan{[]party.Step{step}, view.Review{Back: bondsPath, Notes: []string{note}}, timesFree(bond, amount)}, err
}

// timesFree changes when the amount is moved, so a review serves once. The balance itself would do
// that too, but anyone could then spoil every review by posting dust.
func timesFree(bond chain.Bond, amount units.USDC) int64 { return int64(bond.Free / amount) }

func planPost(v *visit, actor party.Actor) (plan, error) {
	amount, err := v.amount()
	if err != nil {
		return plan{}, err
	}
	bond, err := actor.View.Bond(v.ctx, v.ownBond().ID())
	if err != nil {
		return plan{}, err
	}
	steps, err := actor.Post(v.ctx, v.ownBond().Name, amount)
	const note = "It stays free, and yours to withdraw, until a pact that you signed pledges it."
	return plan{steps, view.Review{Back: bondsPath, Notes: []string{note}}, timesFree(bond, amount)}, err
}

func (v *visit) tellBond() error {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return err
	}
	bond, err := party.ExistingBond(v.ctx, now, v.ownBond())
	if err != nil {
		return err
	}
	return v.tell(bondsPath, fmt.Sprintf("Bond %s now has %s free.", bond.Name, bond.Free))
}
