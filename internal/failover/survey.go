package failover

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
)

const (
	surveyEvery   = 30 * time.Second
	surveyTimeout = 3 * time.Second
	// maxLag is in time, since the number of blocks in a second differs from chain to chain.
	maxLag = time.Minute
)

// vet reports why a node is set aside. None is asked anything before it has named its chain.
func (t *transport) vet(ctx context.Context, n *node) error {
	t.mu.Lock()
	known := n.chainID != 0 || (t.chainID == 0 && len(t.nodes) == 1)
	t.mu.Unlock()
	if !known {
		var id hexutil.Uint64
		if err := n.query(ctx, t.timeout, &id, "eth_chainId", "[]"); err != nil {
			return err
		}
		t.mu.Lock()
		if n.chainID = uint64(id); t.chainID == 0 {
			t.chainID = n.chainID
		}
		t.mu.Unlock()
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if id := n.chainID; id != t.chainID {
		n.chainID = 0 // it may be put right
		return n.failf(false, "is on chain %d, but the network is on chain %d: check --rpc-url", id, t.chainID)
	}
	if n.lag > maxLag {
		return n.failf(false, "is %s behind another", n.lag)
	}
	return nil
}

// survey compares the nodes' chains and latest blocks now and then. A lone node has none to be
// compared with: to it, a halted sequencer and its own lag look the same.
func (t *transport) survey(ctx context.Context) {
	t.mu.Lock()
	due := len(t.nodes) > 1 && time.Since(t.surveyed) >= surveyEvery
	if due {
		t.surveyed = time.Now()
	}
	t.mu.Unlock()
	if !due {
		return
	}

	ctx, cancel := context.WithTimeout(ctx, min(t.timeout, surveyTimeout))
	defer cancel()
	ids, heads := make([]hexutil.Uint64, len(t.nodes)), make([]struct{ Timestamp hexutil.Uint64 }, len(t.nodes))
	var asking sync.WaitGroup
	for i, n := range t.nodes {
		asking.Go(func() {
			err := n.query(ctx, t.timeout, &ids[i], "eth_chainId", "[]")
			if err == nil {
				err = n.query(ctx, t.timeout, &heads[i], "eth_getBlockByNumber", `["latest",false]`)
			}
			if err != nil {
				t.demote(n, err)
			}
		})
	}
	asking.Wait()

	t.mu.Lock()
	defer t.mu.Unlock()
	for i, n := range t.nodes {
		n.chainID = uint64(ids[i])
		if t.chainID = cmp.Or(t.chainID, n.chainID); n.chainID == t.chainID {
			t.newest = max(t.newest, uint64(heads[i].Timestamp))
		}
	}
	for i, n := range t.nodes {
		if at := uint64(heads[i].Timestamp); n.chainID == t.chainID && at != 0 {
			n.lag = time.Duration(t.newest-at) * time.Second
		}
	}
}

func (n *node) query(ctx context.Context, timeout time.Duration, result any, method, params string) error {
	c := &call{ID: []byte("1"), request: fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`, method, params)}
	if err := n.exchange(ctx, timeout, []*call{c}); err != nil {
		return err
	}
	var r reply
	if json.Unmarshal(c.reply, &r) != nil || json.Unmarshal(r.Result, result) != nil {
		return n.failf(true, "does not answer %s", method)
	}
	return nil
}
