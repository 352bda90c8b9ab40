package web

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// cookie is a kind of cookie. Each is stamped with the host's key, so any of its processes reads it.
type cookie struct {
	name string
	life time.Duration
}

var (
	sessionCookie   = cookie{"surety-session", 8 * time.Hour}
	challengeCookie = cookie{"surety-challenge", 5 * time.Minute}
	noticeCookie    = cookie{"surety-notice", time.Minute}
)

// session is who is signed in. It grants nothing: each page asks the chain who may read a pact.
type session struct {
	Account common.Address
	CSRF    string
	Picked  bool // from a devnet's accounts, with no wallet
}

func (s session) isSignedIn() bool { return s.Account != common.Address{} }

func (v *visit) beginSession(account common.Address, picked bool) error {
	return v.setCookie(sessionCookie, session{Account: account, CSRF: rand.Text(), Picked: picked})
}

func (v *visit) setCookie(c cookie, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		http.SetCookie(v.w, v.newCookie(c, v.host.Guard.Stamp(v.scope(c), c.life, data), int(c.life.Seconds())))
	}
	return err
}

func (v *visit) readCookie(c cookie, into any) bool {
	sent, err := v.r.Cookie(v.cookieName(c))
	if err != nil {
		return false
	}
	data, ok := v.host.Guard.Stamped(v.scope(c), sent.Value)
	return ok && json.Unmarshal(data, into) == nil
}

func (v *visit) clearCookie(c cookie) { http.SetCookie(v.w, v.newCookie(c, "", -1)) }

func (v *visit) newCookie(c cookie, value string, maxAge int) *http.Cookie {
	return &http.Cookie{
		Name: v.cookieName(c), Value: value, Path: "/", MaxAge: maxAge,
		HttpOnly: true, Secure: v.isSecure(), SameSite: http.SameSiteLaxMode, // a link in a mail must find the session
	}
}

// cookieName has, behind TLS, the prefix that keeps a sibling domain from setting the cookie.
func (v *visit) cookieName(c cookie) string {
	if v.isSecure() {
		return "__Host-" + c.name
	}
	return c.name
}

func (v *visit) scope(c cookie) string { return c.name + " 1 " + v.origin(v.r).String() }
