package evidence

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/mod/sumdb/tlog"
)

// Head commits to the first Size entries of a log.
type Head struct {
	Size int64       `json:"size"`
	Root common.Hash `json:"root"`
}

// Proof is an RFC 6962 inclusion or consistency proof.
type Proof []common.Hash

// Leaf returns the tree's hash for an entry.
func Leaf(id common.Hash) tlog.Hash { return tlog.RecordHash(id[:]) }

// CheckIncludes checks that the entry is at the index in the log that the head commits to.
func (h Head) CheckIncludes(index int64, id common.Hash, proof Proof) error {
	if h.Size > maxSeq || tlog.CheckRecord(proof.hashes(), h.Size, tlog.Hash(h.Root), index, Leaf(id)) != nil {
		return fmt.Errorf("%w: %s is not entry %d of the log with root %s", ErrProof, id, index, h.Root)
	}
	return nil
}

// CheckExtends checks that the log only grew from the earlier head. Every log extends the
// empty one, whatever root is given for that.
func (h Head) CheckExtends(earlier Head, proof Proof) error {
	if earlier.Size == 0 && h.Size >= 0 && len(proof) == 0 {
		return nil
	}
	if h.Size > maxSeq || tlog.CheckTree(proof.hashes(), h.Size, tlog.Hash(h.Root), earlier.Size, tlog.Hash(earlier.Root)) != nil {
		return fmt.Errorf("%w: the log of %d entries with root %s does not extend that of %d with root %s",
			ErrProof, h.Size, h.Root, earlier.Size, earlier.Root)
	}
	return nil
}

func (p Proof) hashes() []tlog.Hash {
	hashes := make([]tlog.Hash, len(p))
	for i, hash := range p {
		hashes[i] = tlog.Hash(hash)
	}
	return hashes
}
