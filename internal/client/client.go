// Package client talks to a pact's evidence host, or to a seat that serves a mirror. It trusts
// neither: time and replies are bounded, and signatures and proofs are checked.
package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// Client speaks to one server about one pact. It is safe for concurrent use. A refusal is a
// *wire.Problem, which errors.Is matches with the sentinels of evidence and wire.
type Client struct {
	// Seen, if not nil, keeps work from being signed under a fact that its writer never saw. Set it
	// before the first append.
	Seen SeenFacts
	// Keeps limits what Sync stores and asks for again. Set it before the first.
	Keeps evidence.Clearance

	base    string
	channel evidence.Channel
	caller  evidence.Signer

	session sync.Mutex // guards token
	token   string

	appending sync.Mutex // appends through one key would otherwise race for its numbers
}

// New returns a client for the server at the URL, which may have a path. The reader signs in
// when a route asks for it, and may be nil for one that only writes or fetches checkpoints.
// Checkpoints need only the channel's Pact, ChainID, Anchors and HostKey.
func New(serverURL string, channel evidence.Channel, reader evidence.Signer) (*Client, error) {
	base, err := parseServer(serverURL)
	if err != nil {
		return nil, err
	}
	return &Client{base: base.JoinPath("v1/pacts", channel.Pact.Hex()).String(), channel: channel, caller: reader}, nil
}

// Do calls a route under /v1/pacts/{pact}, such as "/entries?run=a", with JSON in and out;
// either may be nil. The request may be sent more than once, so it must be safe to repeat.
func (c *Client) Do(ctx context.Context, method, path string, in, out any) error {
	signedIn := false
	return patiently(ctx, func() error {
		c.session.Lock()
		token := c.token
		c.session.Unlock()

		err := exchange(ctx, method, c.base+path, token, in, out)
		// A member who signs in no longer shares its address's allowance with strangers.
		if helps := errors.Is(err, wire.ErrSignIn) || errors.Is(err, wire.ErrCrowded) && !signedIn; !helps || c.caller == nil {
			return err
		}
		if token, err = c.signIn(ctx); err != nil {
			return fmt.Errorf("signing in: %w", err)
		}
		signedIn = true
		return exchange(ctx, method, c.base+path, token, in, out)
	})
}

func (c *Client) signIn(ctx context.Context) (string, error) {
	var challenge wire.Challenge
	if err := exchange(ctx, http.MethodGet, c.base+"/challenge", "", nil, &challenge); err != nil {
		return "", err
	}
	signature, err := c.caller.Sign(challenge.Hash(c.channel.Pact))
	if err != nil {
		return "", err
	}
	var session wire.Session
	if err := exchange(ctx, http.MethodPost, c.base+"/sessions", "", wire.SignIn{Challenge: challenge, Signature: signature}, &session); err != nil {
		return "", err
	}
	c.session.Lock()
	defer c.session.Unlock()
	c.token = session.Token
	return session.Token, nil
}
