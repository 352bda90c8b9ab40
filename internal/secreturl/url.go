// Package secreturl holds the URL of a node or a signer, any part of which may be an API key, so
// that it cannot be printed by accident.
package secreturl

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// shortestSecret spares the likes of "v2" and "base", which would garble a message.
const shortestSecret = 8

// Client follows no redirect, which would hand the URL to another host as the referrer.
var Client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// URL prints as its domain and port alone.
type URL struct {
	name     string
	reveal   func() string // closures, which not even reflection looks into
	redacted func(string) string
}

// Parse reports whether the text is an HTTP or HTTPS URL.
func Parse(text string) (URL, bool) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return URL{}, false
	}
	// Some providers put the key in a subdomain.
	host, domain := parsed.Hostname(), parsed.Hostname()
	if labels := strings.Split(host, "."); len(labels) > 2 && net.ParseIP(host) == nil {
		domain = strings.Join(labels[len(labels)-2:], ".")
	}
	password, _ := parsed.User.Password()
	secrets := strings.FieldsFunc(parsed.RequestURI(), func(r rune) bool { return strings.ContainsRune("/?&=", r) })
	secrets = slices.Concat(secrets, strings.Split(parsed.Path, "/"), strings.Split(strings.TrimSuffix(host, domain), "."))
	for _, values := range parsed.Query() {
		secrets = append(secrets, values...)
	}
	secrets = append(secrets, parsed.User.Username(), password)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })

	name := strings.Replace(parsed.Host, host, domain, 1)
	pairs := []string{text, name, host, domain}
	for _, secret := range secrets {
		if len(secret) >= shortestSecret {
			pairs = append(pairs, secret, "[hidden]")
		}
	}
	return URL{name: name, reveal: func() string { return text }, redacted: strings.NewReplacer(pairs...).Replace}, true
}

func (u URL) String() string { return u.name }

// Reveal returns the whole URL, for making a request.
func (u URL) Reveal() string { return u.reveal() }

// Redact takes the URL's parts out of a message, since servers and resolvers quote them.
func (u URL) Redact(message string) string { return u.redacted(message) }
