package sidecar

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// guard keeps out web pages, which can reach loopback from a user's browser, and strangers.
func guard(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		refusal := check(token, r)
		if refusal == nil {
			next.ServeHTTP(w, r)
			return
		}
		if refusal.Status == http.StatusUnauthorized {
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(refusal.Status)
		_ = json.NewEncoder(w).Encode(refusal) // fails only if the caller has gone
	})
}

func check(token string, r *http.Request) *problem {
	site := r.Header.Get("Sec-Fetch-Site")
	switch {
	case r.Header.Get("Origin") != "" || site != "" && site != "none":
		return &problem{Status: http.StatusForbidden, Code: "browser", Detail: "the sidecar takes no request from a web page"}
	case token != "" && !hasToken(r, token):
		return &problem{Status: http.StatusUnauthorized, Code: "token", Detail: "send the sidecar's token as Authorization: Bearer TOKEN"}
	case token == "" && !IsLoopback(r.Host): // a page whose name was pointed at loopback is its own origin
		return &problem{Status: http.StatusForbidden, Code: "host", Detail: "without a token the sidecar answers only as localhost, 127.0.0.1 or [::1]"}
	}
	return nil
}

func hasToken(r *http.Request, token string) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	want, got := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(given))
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(want[:], got[:]) == 1
}

// IsLoopback reports whether an address names this machine alone.
func IsLoopback(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
