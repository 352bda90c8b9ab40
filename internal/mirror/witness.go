package mirror

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/proof"
)

// ForkError reports that the host has signed for two different logs.
type ForkError struct{ Proof proof.File }

func (e *ForkError) Error() string { return "the host has forked the log: " + e.Proof.Fork.String() }

// witness sets a host's statements beside each other, for the length of one step.
type witness struct {
	*Mirror
	channel evidence.Channel
	sources []*client.Client // the host first
}

// longest returns the statement that commits to the most, among the anchor and the host's earlier
// and present checkpoints. The present one counts only if it is proven to extend the other two, and
// hostTrouble says why it was not.
func (w witness) longest(ctx context.Context, anchor proof.Statement) (longest proof.Statement, hostTrouble, err error) {
	followed, err := w.Store.Followed(ctx, w.Pact)
	if err != nil {
		return longest, nil, err
	}
	earlier := proof.Statement{Checkpoint: &followed}
	if err := w.reconcile(ctx, earlier, anchor); err != nil {
		return longest, nil, err
	}
	_, longest = bySize(anchor, earlier)

	checkpoint, _, err := w.sources[0].Checkpoint(ctx, evidence.Head{})
	if err != nil {
		return longest, fmt.Errorf("the host gave no checkpoint: %w", err), nil
	}
	present := proof.Statement{Checkpoint: &checkpoint}
	trouble := errors.Join(w.reconcile(ctx, earlier, present), w.reconcile(ctx, anchor, present))
	if fork, ok := errors.AsType[*ForkError](trouble); ok {
		return longest, nil, fork
	}
	// That proves nothing to others, since an old checkpoint looks the same.
	if checkpoint.Size < longest.Head().Size {
		trouble = fmt.Errorf("the host has lost entries: its log has %d, against %s", checkpoint.Size, longest)
	}
	if trouble != nil {
		return longest, trouble, nil
	}
	if checkpoint.Size > followed.Size {
		// It is kept before its entries are, so that the copy never holds what no statement covers.
		err = w.Store.Follow(ctx, w.Pact, checkpoint)
	}
	return present, nil, err
}

func bySize(a, b proof.Statement) (shorter, longer proof.Statement) {
	if a.Head().Size > b.Head().Size {
		return b, a
	}
	return a, b
}

// reconcile returns nil if one statement's log is proven to begin with the other's.
func (w witness) reconcile(ctx context.Context, a, b proof.Statement) error {
	shorter, longer := bySize(a, b)
	if shorter.Head().Size == 0 {
		return nil
	}
	prefix, hashes, err := w.provePrefix(ctx, shorter.Head().Size, longer.Head())
	if err != nil {
		return fmt.Errorf("nobody has shown that %s extends %s: %w", longer, shorter, err)
	}
	if prefix == shorter.Head() {
		return nil
	}
	return w.fork(proof.Fork{First: shorter, Second: longer, Instead: prefix.Root, Proof: hashes})
}

// provePrefix asks the copy, and then each server.
func (w witness) provePrefix(ctx context.Context, size int64, head evidence.Head) (evidence.Head, evidence.Proof, error) {
	if own, err := w.Store.HeadAt(ctx, w.Pact, head.Size); err == nil && own == head {
		prefix, err := w.Store.HeadAt(ctx, w.Pact, size)
		hashes, unproven := w.Store.ProveConsistency(ctx, w.Pact, size, head.Size)
		return prefix, hashes, errors.Join(err, unproven)
	}
	var failures error
	for _, source := range w.sources {
		prefix, hashes, err := source.ProvePrefix(ctx, size, head)
		if err == nil {
			return prefix, hashes, nil
		}
		failures = errors.Join(failures, err)
	}
	return evidence.Head{}, nil, failures
}

type receiptKey struct {
	id    common.Hash
	index int64
}

// checkReceipts needs the copy to hold the statement's log. If that is the host's present one, a
// receipt beyond it is for an entry that the host has lost.
func (w witness) checkReceipts(ctx context.Context, log proof.Statement, receipts []evidence.Receipted, isPresent bool) (lost error) {
	for _, r := range receipts {
		receipt, size := r.Receipt, log.Head().Size
		key := receiptKey{receipt.ID, receipt.Index}
		if w.honoured[key] || w.channel.VerifyReceipt(receipt, receipt.ID) != nil {
			continue
		}
		if receipt.Index >= size {
			if isPresent {
				lost = fmt.Errorf("the host has lost entries: its log has %d, against %s", size, proof.Statement{Receipt: &receipt})
			}
			continue
		}
		page, err := w.Store.Entries(ctx, w.Pact, evidence.Query{From: receipt.Index, Limit: 1})
		if err != nil {
			return err
		}
		if w.honoured[key] = page.Entries[0].ID == receipt.ID; w.honoured[key] {
			continue
		}
		hashes, err := w.Store.ProveInclusion(ctx, w.Pact, receipt.Index, size)
		if err != nil {
			return err
		}
		return w.fork(proof.Fork{First: proof.Statement{Receipt: &receipt}, Second: log, Instead: page.Entries[0].ID, Proof: hashes})
	}
	return lost
}

// fork accuses the host only with a proof that holds, lest a damaged copy speak against it.
func (w witness) fork(fork proof.Fork) error {
	file := proof.About(w.channel)
	file.Fork = &fork
	if _, err := file.Check(); err != nil {
		return fmt.Errorf("the copy is at odds with the host, and may be damaged: %w", err)
	}
	return &ForkError{Proof: file}
}
