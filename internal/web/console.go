// Package web serves the console. It signs a party in, shows it the pages that gather fills, and
// builds what its wallet is to sign or send. It holds no party's key, except on a devnet.
package web

import (
	_ "embed"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/semaphore"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
)

// Path is where the console begins.
const Path = "/console/"

var (
	//go:embed static/wallet.js
	script string
	//go:embed static/forms.css
	formStyles string
	//go:embed static/icon.svg
	icon string
)

// Console is an http.Handler for Path and all that is under it.
type Console struct {
	host   *host.Host
	source gather.Source
	public *url.URL // nil if it answers only to loopback names
	dev    *dev     // nil except on a devnet

	mux         *http.ServeMux
	allowances  *ratelimit.Allowances
	crossOrigin *http.CrossOriginProtection
	parsing     *semaphore.Weighted
	turns       *semaphore.Weighted
}

// New returns a host's console. Its public URL is from ParseURL, or nil.
func New(h *host.Host, public *url.URL) *Console {
	c := &Console{
		host: h, source: gather.Source{Host: h}, public: public,
		mux: http.NewServeMux(), allowances: h.Limits.Addresses(), crossOrigin: http.NewCrossOriginProtection(),
		parsing: semaphore.NewWeighted(1), turns: semaphore.NewWeighted(strangersAtOnce),
	}
	c.mux.Handle("GET /{$}", http.RedirectHandler(Path, http.StatusFound))
	c.mux.Handle("GET /console/static/style.css", asset("style.css", view.Stylesheet+formStyles))
	c.mux.Handle("GET /console/static/wallet.js", asset("wallet.js", script))
	c.mux.Handle("GET /console/static/icon.svg", asset("icon.svg", icon))
	c.open(Path, func(*visit) error { return gather.ErrNotFound })
	c.mountSignIn()
	c.mountPages()
	c.mountBonds()
	c.mountBundles()
	c.mountClaims()
	c.mountCases()
	return c
}

// Before returns a handler that leaves to the API whatever is not the console's.
func (c *Console) Before(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" || strings.HasPrefix(r.URL.Path+"/", Path) {
			c.ServeHTTP(w, r)
		} else {
			api.ServeHTTP(w, r)
		}
	})
}

func (c *Console) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setHeaders(w.Header(), c.isSecure())
	_, route := c.mux.Handler(r)
	source := c.host.Limits.Proxies.Source(r.RemoteAddr, strings.Join(r.Header.Values("X-Forwarded-For"), ","))
	if !c.allowances.Take(source+" "+route, time.Now()) {
		w.Header().Set("Retry-After", "1")
		http.Error(w, "Too many requests have come from your address. Try again in a second.", http.StatusTooManyRequests)
		return
	}
	if status, why := c.checkOrigin(r); status != http.StatusOK {
		http.Error(w, why, status)
		return
	}
	c.mux.ServeHTTP(w, r)
}

// party names an address as a page does.
func (c *Console) party(address common.Address) view.Party {
	if c.source.Names == nil {
		return view.Party{Address: address}
	}
	return view.Party{Address: address, Name: c.source.Names(address)}
}

// name is a chain.Names.
func (c *Console) name(address common.Address) string {
	if name := c.party(address).Name; name != "" {
		return name
	}
	return address.Hex()
}

func (c *Console) bondName(bond bindings.BondRef) string {
	return view.Bond{Owner: c.party(bond.Owner), Name: bond.Name}.String()
}
