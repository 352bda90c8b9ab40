package client

import (
	"context"
	"crypto/ecdsa"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// Writer logs for one tenure with one logging key. It keeps no count of its own, so it
// survives restarts, and other processes that use the same key.
type Writer struct {
	host    *Client
	asKey   *Client // signs in as the logging key
	grantee evidence.Grantee
	key     *ecdsa.PrivateKey
}

// Writer returns a writer for one of the channel's Writers.
func (c *Client) Writer(tenure evidence.Writer, key *ecdsa.PrivateKey) *Writer {
	return &Writer{
		host:    c,
		asKey:   &Client{base: c.base, channel: c.channel, caller: evidence.KeySigner(key)},
		grantee: evidence.Grantee{Role: tenure.Role, Tenure: tenure.Tenure, Key: crypto.PubkeyToAddress(key.PublicKey)},
		key:     key,
	}
}

// Grant has the role's owner authorise the writer's key, unless it is authorised already.
func (w *Writer) Grant(ctx context.Context, owner evidence.Signer) error {
	if _, err := w.state(ctx, nil); !errors.Is(err, evidence.ErrUnauthorised) && !errors.Is(err, wire.ErrCrowded) {
		return err
	}
	if _, err := w.host.changeKeys(ctx, owner, keyChange{evidence.KindGrant, w.grantee}); err != nil {
		return alone(err)
	}
	// The grant of a key that was since revoked still gets its old receipt.
	_, err := w.state(ctx, nil)
	return err
}

// Revoke has the role's owner withdraw a logging key for good. The key itself is not needed.
func (c *Client) Revoke(ctx context.Context, grantee evidence.Grantee, owner evidence.Signer) (evidence.Receipted, error) {
	receipted, err := c.changeKeys(ctx, owner, keyChange{evidence.KindRevoke, grantee})
	if err != nil {
		return evidence.Receipted{}, alone(err)
	}
	return receipted[0], nil
}

// Append logs one draft, as Client.Append does.
func (w *Writer) Append(ctx context.Context, draft Draft) (Appended, error) {
	draft.Writer = w
	appended, err := w.host.Append(ctx, []Draft{draft})
	if err != nil {
		return Appended{}, alone(err)
	}
	return appended[0], nil
}

// Facts returns every fact in force, by name.
func (w *Writer) Facts(ctx context.Context) (map[string]evidence.Verified, error) {
	state, err := w.state(ctx, nil)
	if err != nil {
		return nil, err
	}
	facts := map[string]evidence.Verified{}
	for name := range state.Facts {
		if facts[name], err = w.Fact(ctx, name); err != nil {
			return nil, err
		}
	}
	return facts, nil
}

// Fact returns the fact in force under the name, with its value.
func (w *Writer) Fact(ctx context.Context, name string) (evidence.Verified, error) {
	query := url.Values{"role": {w.grantee.Role}, "tenure": {fmt.Sprint(w.grantee.Tenure)}, "name": {name}}
	var logged evidence.Logged
	if err := w.asKey.Do(ctx, http.MethodGet, "/writer/fact?"+query.Encode(), nil, &logged); err != nil {
		return evidence.Verified{}, err
	}
	if logged.Header.Name != name || logged.Withheld() {
		return evidence.Verified{}, fmt.Errorf("%w: it did not give the value of fact %q", ErrBadReply, name)
	}
	return w.host.channel.Verify(logged.Entry)
}

func (w *Writer) state(ctx context.Context, refs []common.Hash) (state wire.WriterState, err error) {
	query := wire.WriterQuery{Role: w.grantee.Role, Tenure: w.grantee.Tenure, Refs: refs}
	err = w.asKey.Do(ctx, http.MethodPost, "/writer/state", query, &state)
	return state, err
}

// ref hides a draft's Once behind the logging key, since it may be derived from the content.
func (w *Writer) ref(once string) common.Hash {
	if once == "" {
		return common.Hash{}
	}
	mac := hmac.New(sha256.New, crypto.FromECDSA(w.key))
	fmt.Fprintf(mac, "Surety ref %s %q %d %s", w.host.channel.Pact, w.grantee.Role, w.grantee.Tenure, once)
	return common.Hash(mac.Sum(nil))
}

// alone drops the position from the refusal of a batch of one.
func alone(err error) error {
	if refusal, ok := errors.AsType[*evidence.BatchError](err); ok {
		return refusal.Err
	}
	return err
}
