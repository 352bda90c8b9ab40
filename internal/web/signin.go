package web

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/web/view"
)

const signInPath = Path + "sign-in"

// signInMessage is that of EIP-4361. A wallet warns if its domain is not that of the page.
const signInMessage = `%s wants you to sign in with your Ethereum account:
%s

Sign in to the Surety console, to read your pacts and their evidence. This moves no money.

URI: %s
Version: 1
Chain ID: %d
Nonce: %s
Issued At: %s
Expiration Time: %s`

// challenge is kept in a cookie, so that a signature is good only in the browser that asked for it.
type challenge struct {
	Account common.Address
	Digest  common.Hash
}

func (c *Console) mountSignIn() {
	c.open("GET "+signInPath, func(v *visit) error { return v.show(view.SignIn{Back: v.back()}) })
	c.open("POST /console/challenge", (*visit).challenge)
	c.open("POST "+signInPath, (*visit).signIn)
	c.open("POST /console/sign-out", (*visit).signOut)
}

func (v *visit) challenge() error {
	var account common.Address
	if err := v.readForm(maxOpenFormBytes); err != nil {
		return err
	}
	if account.UnmarshalText([]byte(v.r.PostFormValue("account"))) != nil {
		return problem{http.StatusBadRequest, "That is no account", "An address is 0x and 40 hexadecimal digits."}
	}
	origin, now := v.origin(v.r), time.Now().UTC()
	message := fmt.Sprintf(signInMessage, origin.Host, account, origin.JoinPath(Path), v.host.Chain.ChainID, rand.Text(),
		now.Format(time.RFC3339), now.Add(challengeCookie.life).Format(time.RFC3339))
	if err := v.setCookie(challengeCookie, challenge{account, common.Hash(accounts.TextHash([]byte(message)))}); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(v.w, hexutil.Encode([]byte(message))) // as personal_sign takes it
	return nil
}

func (v *visit) signIn() error {
	if err := v.readForm(maxOpenFormBytes); err != nil {
		return err
	}
	again := func(why string) error {
		return v.render(http.StatusForbidden, view.Page{Body: view.SignIn{Back: v.back(), Trouble: why}})
	}
	var asked challenge
	if !v.readCookie(challengeCookie, &asked) {
		return again("The request to sign has expired, or this browser keeps no cookies. Try again.")
	}
	v.clearCookie(challengeCookie)
	if signer, err := keys.Recover(asked.Digest, walletSignature(v.r.PostFormValue("result"))); err != nil || signer != asked.Account {
		return again("The signature is not that account's own. A contract wallet cannot sign in.")
	}
	if err := v.beginSession(asked.Account, false); err != nil {
		return err
	}
	return v.redirect(v.back())
}

// signOut asks for no token, so that it works from a page of any age.
func (v *visit) signOut() error {
	v.clearCookie(sessionCookie)
	return v.tell(signInPath, "You are signed out.")
}
