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
	defaultSurvey = 30 * time.Second
	surveyTimeout = 3 * time.Second
	// maxLag is in time, since the number of blocks in a second differs from chain to chain.
	maxLag = time.Minute
	// rememberFor is how long the others are still held to the block of a node that has gone silent.
	rememberFor = 2 * time.Minute
)

// vet reports why a node is set aside. None is asked anything before it has named its chain.
func (t *transport) vet(ctx context.Context, n *node) error {
	t.mu.Lock()
	id := n.chainID
	known := id != 0 || (t.chainID == 0 && len(t.nodes) == 1)
	t.mu.Unlock()
	if !known {
		if err := n.query(ctx, t.timeout, (*hexutil.Uint64)(&id), "eth_chainId", "[]"); err != nil {
			return err
		}
		t.mu.Lock()
		if n.chainID = id; t.chainID == 0 {
			t.chainID = n.chainID
		}
		t.mu.Unlock()
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if id != t.chainID {
		n.chainID = 0 // it may be put right
		failed := n.failf(false, "is on chain %d, but the network is on chain %d: check --rpc-url", id, t.chainID)
		failed.wrongChain = true
		return failed
	}
	if n.lag > maxLag {
		return n.failf(false, "is %s behind another", n.lag)
	}
	return nil
}

// surveyIfDue makes only the first request wait, since a standby that hangs must delay no other. A
// lone node has none to be compared with: to it, a halted sequencer and its own lag look the same.
func (t *transport) surveyIfDue(ctx context.Context) {
	t.mu.Lock()
	first := t.surveyed.IsZero()
	due := len(t.nodes) > 1 && !t.surveying && time.Since(t.surveyed) >= t.surveyEvery
	if due {
		t.surveyed, t.surveying = time.Now(), true
	}
	t.mu.Unlock()
	switch {
	case due && first:
		t.survey(ctx)
	case due:
		go t.survey(context.WithoutCancel(ctx))
	}
}

// survey compares the nodes' chains and latest blocks.
func (t *transport) survey(ctx context.Context) {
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
	t.surveying = false
	// Only each node's last word counts, since a reorg can go back and a node can err.
	var newest time.Time
	var answered []*node
	for i, n := range t.nodes {
		n.chainID = cmp.Or(uint64(ids[i]), n.chainID)
		if t.chainID = cmp.Or(t.chainID, n.chainID); n.chainID == t.chainID && heads[i].Timestamp != 0 {
			n.surveyedAt, n.blockTime = time.Now(), time.Unix(int64(heads[i].Timestamp), 0)
			answered = append(answered, n)
		}
		if time.Since(n.surveyedAt) < rememberFor && n.blockTime.After(newest) {
			newest = n.blockTime
		}
	}
	for _, n := range answered {
		n.lag = newest.Sub(n.blockTime)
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
