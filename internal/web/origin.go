package web

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// ParseURL reads the URL at which browsers reach a console. It returns nil for an empty text.
func ParseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(text))
	if err != nil || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery+u.Fragment != "" {
		return nil, errors.New("give a scheme and a host, and nothing else, as in https://evidence.example.com")
	}
	if u.Scheme != "https" && (u.Scheme != "http" || !isLoopback(u.Host)) {
		return nil, fmt.Errorf("%s would send evidence and sessions in the clear: give an https URL", u)
	}
	// A browser leaves the default port out of an origin.
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])}, nil
}

// Address returns where a browser finds the console of a host that listens at a URL.
func (c *Console) Address(listening string) string {
	if c.public != nil {
		return c.public.String() + Path
	}
	u, err := url.Parse(listening)
	if err != nil || isLoopback(u.Host) {
		return listening + Path
	}
	return "http://" + net.JoinHostPort("localhost", u.Port()) + Path
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}

func (c *Console) isSecure() bool { return c.public != nil && c.public.Scheme == "https" }

// origin is what a sign-in names. It is never just any Host that a request gives, or another site
// could have a party sign in to it, and bring the signature here.
func (c *Console) origin(r *http.Request) *url.URL {
	if c.public != nil {
		return c.public
	}
	return &url.URL{Scheme: "http", Host: r.Host}
}

// checkOrigin refuses a request that was meant for another site, or that another site caused.
func (c *Console) checkOrigin(r *http.Request) (status int, why string) {
	const wayOut = "To serve it under another name, its operator gives `surety serve` a --console-url."
	if c.public == nil && !isLoopback(r.Host) {
		return http.StatusMisdirectedRequest, "This console answers only at localhost. " + wayOut
	}
	if c.crossOrigin.Check(r) != nil {
		return http.StatusForbidden, "The request came from another site, so nothing was done."
	}
	if from, own := r.Header.Get("Origin"), c.origin(r).String(); from != "" && from != own {
		return http.StatusForbidden, "This console is at " + own + ". " + wayOut
	}
	return http.StatusOK, ""
}
