package client

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Replace has the role's owner grant the writer's key and revoke an old one, both or neither. It is
// safe to repeat, and then may return fewer receipts.
func (w *Writer) Replace(ctx context.Context, old common.Address, owner evidence.Signer) ([]evidence.Receipted, error) {
	retired := w.grantee
	retired.Key = old
	receipted, err := w.host.changeKeys(ctx, owner, keyChange{evidence.KindGrant, w.grantee}, keyChange{evidence.KindRevoke, retired})
	// A signer that never signs alike twice cannot repeat a batch that went through.
	if refusal, ok := errors.AsType[*evidence.BatchError](err); ok && refusal.Position == 0 && errors.Is(err, evidence.ErrKeyChange) {
		if receipted, err = w.host.changeKeys(ctx, owner, keyChange{evidence.KindRevoke, retired}); errors.Is(err, evidence.ErrKeyChange) {
			err = nil
		}
	}
	if err != nil {
		return nil, alone(err)
	}
	// The grant of a key that was since revoked still gets its old receipt.
	_, err = w.state(ctx, nil)
	return receipted, err
}

type keyChange struct {
	kind evidence.Kind
	evidence.Grantee
}

// changeKeys logs the changes as one batch. The owner signs in only if its address is crowded.
func (c *Client) changeKeys(ctx context.Context, owner evidence.Signer, changes ...keyChange) (receipted []evidence.Receipted, err error) {
	entries := make([]evidence.Entry, len(changes))
	for i, change := range changes {
		header := evidence.Header{Kind: change.kind, Role: change.Role, Tenure: change.Tenure, Key: change.Key}
		if entries[i], err = c.channel.Sign(header, nil, owner); err != nil {
			return nil, err
		}
	}
	receipts, err := (&Client{base: c.base, channel: c.channel, caller: owner}).Submit(ctx, entries)
	for i, receipt := range receipts {
		receipted = append(receipted, evidence.Receipted{Entry: entries[i], Receipt: receipt})
	}
	return receipted, err
}
