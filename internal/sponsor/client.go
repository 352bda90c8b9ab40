package sponsor

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

const (
	replyTimeout = sendTimeout + 30*time.Second
	// confirmTimeout is how far the party's node may lag behind the sponsor's.
	confirmTimeout = time.Minute
	confirmPoll    = 250 * time.Millisecond
)

// Client hands requests to a sponsor, and believes only its own node about what came of them.
type Client struct {
	url  string
	http *http.Client
}

// NewClient returns a client of the sponsor at a URL.
func NewClient(sponsorURL string) (*Client, error) {
	parsed, err := url.Parse(sponsorURL)
	if err != nil || parsed.Host == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return nil, errors.New("a sponsor's URL must look like https://relay.example.com")
	}
	return &Client{url: parsed.JoinPath(requestsPath).String(), http: &http.Client{
		Timeout:       replyTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Send returns the transaction that carried out the request. After an error the sponsor still
// holds the request, and could send it until its deadline.
func (c *Client) Send(ctx context.Context, own *chain.Client, request bindings.ForwardRequest) (common.Hash, error) {
	tx, err := c.post(ctx, request)
	if err == nil {
		err = confirm(ctx, own, tx, request)
	}
	if err != nil {
		return common.Hash{}, fmt.Errorf("%w (the signed request can be sent until %s: look at `surety status` before you repeat it)",
			err, chain.Date(chain.Time(request.Deadline)))
	}
	return tx, nil
}

func (c *Client) post(ctx context.Context, request bindings.ForwardRequest) (common.Hash, error) {
	body, err := encodeRequest(request)
	if err != nil {
		return common.Hash{}, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return common.Hash{}, err
	}
	post.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(post)
	if err != nil {
		return common.Hash{}, err
	}
	defer response.Body.Close()

	var answer reply
	err = json.NewDecoder(io.LimitReader(response.Body, maxBodyBytes)).Decode(&answer)
	switch {
	case err != nil || (answer.Error == "" && answer.Tx == common.Hash{}):
		return common.Hash{}, fmt.Errorf("%s does not answer as a sponsor does (HTTP %d): check --via", post.URL.Host, response.StatusCode)
	case len(answer.Revert) > 0:
		return common.Hash{}, fmt.Errorf("the sponsor says that the escrow refuses: %w", chain.DecodeRevert(answer.Revert))
	case answer.Error != "":
		return common.Hash{}, fmt.Errorf("the sponsor says %.300q", answer.Error)
	}
	return answer.Tx, nil
}

// confirm compares the whole call. The forwarder's event names only a nonce, which a sponsor could
// have spent on another request that it had claimed to refuse.
func confirm(ctx context.Context, own *chain.Client, hash common.Hash, request bindings.ForwardRequest) error {
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	tx, err := findMined(ctx, own, hash)
	for tx == nil {
		// An error, such as that the node is still indexing, means only that it does not know yet.
		select {
		case <-ctx.Done():
			return errors.Join(fmt.Errorf("the sponsor names transaction %s, which your node has not seen mined", hash), chain.Plain(err))
		case <-time.After(confirmPoll):
			tx, err = findMined(ctx, own, hash)
		}
	}
	if call := own.Forward(request); tx.To != *call.To || !bytes.Equal(tx.Input, call.Data) {
		return fmt.Errorf("the sponsor names transaction %s, which is not your request", hash)
	}
	if uint64(tx.Status) != types.ReceiptStatusSuccessful {
		return fmt.Errorf("the sponsor's transaction %s reverted", hash)
	}
	return nil
}

// mined has fields of a transaction and of its receipt.
type mined struct {
	To                  common.Address
	Input               hexutil.Bytes
	Status, BlockNumber hexutil.Uint64
}

// findMined returns nil until the node's latest state has the transaction. A receipt can come
// sooner, and the party's next request would then be signed with a used nonce.
func findMined(ctx context.Context, own *chain.Client, hash common.Hash) (tx *mined, err error) {
	for _, method := range []string{"eth_getTransactionByHash", "eth_getTransactionReceipt"} {
		if err := own.Node.CallContext(ctx, &tx, method, hash); err != nil || tx == nil {
			return nil, err
		}
	}
	head, err := chain.Head(ctx, own.Node, chain.Latest)
	if err != nil || head.Number < uint64(tx.BlockNumber) {
		return nil, err
	}
	return tx, nil
}
