package export

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/store"
)

func (v *verifier) checkLog(ctx context.Context) error {
	if len(v.Log) == 0 && v.LogMissing != "" {
		v.add(Unchecked, "log", "it could not be had: %s", v.LogMissing)
		return nil
	}
	switch err := v.checkAnchors(ctx); {
	case errors.Is(err, store.ErrDatabase):
		return err
	case err != nil:
		v.add(Fails, "log", "%v", err)
		return nil
	}
	v.hasLog = true
	v.add(Holds, "log", "each of its entries (%d) is signed by an authorised key, and they give the root of each anchor (%d)", len(v.Log), len(v.Anchors))
	if withheld := v.withheld(); len(withheld) > 0 {
		v.add(Unchecked, "log", "payloads are missing from %d of its entries, first at index %d", len(withheld), withheld[0])
	}
	return nil
}

func (v *verifier) checkAnchors(ctx context.Context) error {
	if size := v.head().Size; size != int64(len(v.Log)) {
		return fmt.Errorf("it has %d entries, and its last anchor is for %d", len(v.Log), size)
	}
	mirror, err := v.mirror(ctx, nil)
	if err != nil {
		return err
	}
	for i, anchor := range v.Anchors {
		if anchor.Size <= 0 || i > 0 && (anchor.Size < v.Anchors[i-1].Size || anchor.Time.Before(v.Anchors[i-1].Time)) {
			return fmt.Errorf("anchor %d is out of order", i+1)
		}
		head, err := mirror.HeadAt(ctx, v.Filing.Pact, anchor.Size)
		if err != nil {
			return err
		}
		if head.Root != anchor.Root {
			return fmt.Errorf("its first %d entries do not give the root of anchor %d", anchor.Size, i+1)
		}
	}
	return nil
}

func (v *verifier) head() evidence.Head { return headOf(juror.Basis{Anchors: v.Anchors}) }

func headOf(basis juror.Basis) evidence.Head {
	return evidence.Head{Size: basis.Anchor().Size, Root: basis.Anchor().Root}
}

// withheld lists the entries that lack a payload in the file.
func (v *verifier) withheld() (indexes []int64) {
	for i, entry := range v.Log {
		if entry.Withheld() {
			indexes = append(indexes, int64(i))
		}
	}
	return indexes
}

// mirror returns the log as a seat had it that could not get the payloads of some entries.
// Building it checks every signature, payload and rule, and the root.
func (v *verifier) mirror(ctx context.Context, without []int64) (*store.Store, error) {
	key := fmt.Sprint(without)
	if mirror, ok := v.mirrors[key]; ok {
		return mirror, nil
	}
	mirror, err := store.Open(ctx, filepath.Join(v.dir, fmt.Sprintf("%d.db", len(v.mirrors))))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDatabase, err)
	}
	v.mirrors[key] = mirror
	entries := slices.Clone(v.Log)
	for _, index := range without {
		if index >= 0 && index < int64(len(entries)) {
			entries[index].Payloads = nil
		}
	}
	return mirror, mirror.Extend(ctx, v.channel, entries, v.head())
}
