package web

import (
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

// dev is what a console has only on a devnet: keys, and a clock to move.
type dev struct {
	net      *devnet.Net
	accounts []*devnet.Account
}

// MountOnDevnet serves a console at a devnet's URL, to loopback names only. Whoever opens it may
// act as any of the named accounts, and move the clock.
func MountOnDevnet(net *devnet.Net, accounts []string) {
	c := New(net.Host, nil)
	c.dev = &dev{net: net}
	for _, name := range accounts {
		c.dev.accounts = append(c.dev.accounts, net.Account(name))
	}
	c.source.Names = func(address common.Address) string {
		if account := accountAt(net.Accounts, address); account != nil {
			return account.Name
		}
		return ""
	}
	c.open("POST /console/dev/account", (*visit).pickAccount)
	c.open("POST /console/dev/advance", (*visit).advance)
	net.Handle("GET /{$}", c)
	net.Handle(Path, c)
}

func accountAt(accounts []*devnet.Account, address common.Address) *devnet.Account {
	if i := slices.IndexFunc(accounts, func(a *devnet.Account) bool { return a.Address() == address }); i >= 0 {
		return accounts[i]
	}
	return nil
}

// pickedAccount returns the key of a session that has no wallet, which only a devnet's can be.
func (v *visit) pickedAccount() *devnet.Account {
	if v.dev == nil || !v.Picked {
		return nil
	}
	return accountAt(v.dev.accounts, v.Account)
}

func (v *visit) devBar() *view.Dev {
	bar := &view.Dev{Now: v.dev.net.Chain.Clock(), Back: v.r.URL.RequestURI()}
	if v.r.Method == http.MethodPost || v.r.URL.Path == signInPath {
		bar.Back = v.back()
	}
	for _, account := range v.dev.accounts {
		bar.Accounts = append(bar.Accounts, v.party(account.Address()))
	}
	return bar
}

func (v *visit) pickAccount() error {
	if err := v.readForm(maxOpenFormBytes); err != nil {
		return err
	}
	account := accountAt(v.dev.accounts, common.HexToAddress(v.r.PostFormValue("account")))
	if account == nil {
		return party.Refusal("that is not one of this network's funded accounts")
	}
	if err := v.beginSession(account.Address(), true); err != nil {
		return err
	}
	return v.redirect(v.back())
}

func (v *visit) advance() error {
	if err := v.readForm(maxOpenFormBytes); err != nil {
		return err
	}
	by, err := units.ParseSeconds(v.r.PostFormValue("by"))
	if err != nil {
		return party.Refusal(err.Error())
	}
	net := v.dev.net
	if err := net.Advance(v.ctx, net.Chain.Clock().Add(by.Duration()), nil); err != nil {
		return err
	}
	return v.tell(v.back(), "The chain's time is now "+chain.Date(net.Chain.Clock())+".")
}
