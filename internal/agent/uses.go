package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/surety/surety/internal/evidence"
)

// metaWithUses returns the work's meta with its uses in it, each checked against its pact's host's key.
// It asks no host, so the work can still be spooled.
func (a *Agent) metaWithUses(ctx context.Context, w Work) (json.RawMessage, error) {
	if len(w.Uses) == 0 {
		return w.Meta, nil
	}
	if len(w.Uses) > evidence.MaxUses {
		return nil, fmt.Errorf("%w: it has %d uses, and the limit is %d", evidence.ErrTooLarge, len(w.Uses), evidence.MaxUses)
	}
	uses := make([]evidence.Use, len(w.Uses))
	for i, item := range w.Uses {
		var err error
		if uses[i], err = a.checkedUse(ctx, item); err != nil {
			return nil, fmt.Errorf("%w: use %d: %v", ErrRequest, i+1, err) //nolint:errorlint // the cause's own code would mislead
		}
	}
	list, err := json.Marshal(uses)
	if err != nil {
		return nil, err
	}
	meta, err := compact(evidence.Meta, w.Meta)
	if err != nil {
		return nil, err
	}
	if meta != nil && meta[0] != '{' || evidence.MetaField(meta, evidence.UsesKey) != nil {
		return nil, fmt.Errorf("%w: with uses, meta is an object that has no %s", ErrRequest, evidence.UsesKey)
	}
	rest := []byte("}")
	if len(meta) > len("{}") {
		rest = append([]byte(","), bytes.TrimPrefix(meta, []byte("{"))...)
	}
	return fmt.Appendf(nil, "{%q:%s%s", evidence.UsesKey, list, rest), nil
}

func (a *Agent) checkedUse(ctx context.Context, item json.RawMessage) (evidence.Use, error) {
	use, ok := evidence.ReadUse(item)
	if !ok {
		return use, fmt.Errorf("it is not the use of an accepted result, in format %d", evidence.UseFormat)
	}
	sub, err := a.hirer(ctx, use.Pact.Hex())
	if err != nil {
		return use, err
	}
	if use.Agent != sub.promisor().String() {
		return use, fmt.Errorf("the agent of its pact is %s", sub.promisor())
	}
	return use, sub.roster.Channel.VerifyReceipt(use.Receipt, use.Receipt.ID)
}
