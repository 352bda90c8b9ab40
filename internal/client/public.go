package client

import (
	"context"
	"errors"
	"net/url"
	"strings"
)

// Public calls a route that is about no one pact and needs no sign-in, such as "/v1/trust/ID", as Do does.
func Public(ctx context.Context, method, serverURL, path string, in, out any) error {
	base, err := parseServer(serverURL)
	if err != nil {
		return err
	}
	target := strings.TrimSuffix(base.String(), "/") + path
	return patiently(ctx, func() error { return exchange(ctx, method, target, "", in, out) })
}

func parseServer(serverURL string) (*url.URL, error) {
	base, err := url.Parse(serverURL)
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Host == "" ||
		base.User != nil || base.RawQuery != "" || base.Fragment != "" {
		return nil, errors.New("a server's URL looks like https://host/path or http://127.0.0.1:8400, with no user, query or fragment")
	}
	return base, nil
}
