package e2e

import (
	"math/rand/v2"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/shelf"
)

// tree is a log as tlog stores it.
type tree struct {
	size   int64
	hashes []tlog.Hash
}

func (tr *tree) ReadHashes(indexes []int64) ([]tlog.Hash, error) {
	hashes := make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		hashes[i] = tr.hashes[index]
	}
	return hashes, nil
}

func (tr *tree) grow(t *testing.T, leaf uint64) {
	hashes, err := tlog.StoredHashes(tr.size, []byte{byte(leaf), byte(leaf >> 8), byte(leaf >> 16)}, tr)
	require.NoError(t, err)
	tr.size, tr.hashes = tr.size+1, append(tr.hashes, hashes...)
}

func (tr *tree) extension(t *testing.T, from int64) (evidence.Head, [][32]byte) {
	root, err := tlog.TreeHash(tr.size, tr)
	require.NoError(t, err)
	var proof [][32]byte
	if from > 0 {
		nodes, err := tlog.ProveTree(tr.size, from, tr)
		require.NoError(t, err)
		for _, node := range nodes {
			proof = append(proof, node)
		}
	}
	return evidence.Head{Size: tr.size, Root: common.Hash(root)}, proof
}

func TestTheContractAgreesWithTlogOnRandomTrees(t *testing.T) {
	t.Parallel()
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: t.TempDir(), Shelf: shelf.In(t.TempDir())})
	require.NoError(t, err)
	defer func() { assert.NoError(t, net.Close()) }()
	host, random := net.Account(devnet.HostAccount), rand.New(rand.NewPCG(6962, 9162))

	for id := range byte(8) {
		channel := evidence.Channel{Pact: common.Hash{id + 1}, ChainID: net.Client.ChainID, Anchors: net.Client.Anchors, HostKey: host.Address()}
		anchor := func(head evidence.Head, proof [][32]byte) error {
			signed, err := channel.SignCheckpoint(head, host.Sign)
			require.NoError(t, err)
			return host.Send(t.Context(), net.Client.ToAnchors(chain.Anchors.PackAnchor(channel.Pact, host.Address(), uint64(head.Size), head.Root, proof, signed.Signature)))
		}
		refused := func(head evidence.Head, proof [][32]byte) {
			err := anchor(head, proof)
			assert.True(t, chain.RevertsWith[*bindings.AnchorsNotConsistent](err), "size %d: %v", head.Size, err)
		}

		// The rewritten log differs in one leaf of what is anchored first.
		honest, rewritten := &tree{}, &tree{}
		for range 10 {
			from, added := honest.size, 1+random.IntN(1<<random.IntN(11))
			changed := random.IntN(added)
			for i := range added {
				leaf := random.Uint64()
				honest.grow(t, leaf)
				if from == 0 && i == changed {
					leaf++
				}
				rewritten.grow(t, leaf)
			}
			head, proof := honest.extension(t, from)
			if from > 0 {
				refused(rewritten.extension(t, from))
				refused(head, proof[1:])
				refused(head, append(proof[:len(proof):len(proof)], proof[0]))
				_, flipped := honest.extension(t, from)
				flipped[random.IntN(len(flipped))][0] ^= 1
				refused(head, flipped)
			}
			require.NoError(t, anchor(head, proof), "from %d to %d", from, head.Size)
		}
	}
}
