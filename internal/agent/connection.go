package agent

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/spool"
)

// connection is a member's way to its host, signed in as its logging key.
type connection struct {
	*client.Writer
	host *client.Client
	key  common.Address
}

type connectionKey struct {
	spool.Writer
	bundle common.Hash
	key    common.Address
}

// connect follows a key that was rotated, and a host that an amendment moved.
func (a *Agent) connect(m member) (connection, error) {
	tenure := evidence.Writer{Role: m.Role, Tenure: m.Tenure}
	key, err := a.config.Home.LoggingKey(m.Pact, tenure)
	if errors.Is(err, home.ErrNoLoggingKey) {
		return connection{}, fmt.Errorf("%w is left for %s", ErrNoKey, m)
	} else if err != nil {
		return connection{}, err
	}
	bundle := m.roster.Latest()
	id := connectionKey{m.Writer, bundle.Hash(), crypto.PubkeyToAddress(key.PublicKey)}
	if known, ok := a.connections.Load(id); ok {
		return known.(connection), nil
	}
	host, err := client.New(bundle.Evidence.URL, m.roster.Channel, evidence.KeySigner(key))
	if err != nil {
		return connection{}, fmt.Errorf("the pact's evidence.url: %w", err)
	}
	known, _ := a.connections.LoadOrStore(id, connection{host.Writer(tenure, key), host, id.key})
	return known.(connection), nil
}

// ask makes one call to a member's host.
func ask[T any](ctx context.Context, a *Agent, m member, call func(context.Context, connection) (T, error)) (answer T, err error) {
	c, err := a.connect(m)
	if err != nil {
		return answer, err
	}
	ctx, cancel := context.WithTimeout(ctx, hostTimeout)
	defer cancel()
	answer, err = call(ctx, c)
	return answer, fromHost(err)
}
