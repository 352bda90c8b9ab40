package failover

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// The codes with which providers limit a rate, inside a reply whose HTTP status is 200.
const (
	codeOverRateLimit = -32016
	codeLimitExceeded = -32005
)

// lagging is how nodes say that they lack a block, or its state, which another may have.
var lagging = []string{
	"header not found", "header for hash not found", "unknown block", "block not found", "missing trie node", "historical state",
}

// call is one JSON-RPC request, and its reply once there is one worth keeping.
type call struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`

	request, reply []byte
	doubt          error  // set if the reply is an error that another node might not give
	fallback       []byte // the last such reply
}

const sendTransaction = "eth_sendRawTransaction"

func (c *call) isRead() bool { return c.isRepeatable() && c.Method != sendTransaction }

// isRepeatable is false for a test chain's methods, such as one that moves its clock. A signed
// transaction can be sent any number of times.
func (c *call) isRepeatable() bool { return strings.HasPrefix(c.Method, "eth_") }

type reply struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *replyError     `json:"error,omitempty"`
}

type replyError struct {
	Code    int             `json:"code"`
	Message string          `json:"message"`
	Data    json.RawMessage `json:"data,omitempty"`
}

// says ignores the words of a revert, which a contract chooses.
func (e *replyError) says(phrases ...string) bool {
	message := strings.ToLower(e.Message)
	return !strings.Contains(message, "revert") && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(message, p) })
}

// isRevert reports whether the error is a contract's, which every node would give.
func (e *replyError) isRevert() bool {
	return strings.Contains(strings.ToLower(e.Message), "revert") || bytes.HasPrefix(e.Data, []byte(`"0x`))
}

// isAboutNode reports whether another node, or this one later, could answer differently.
func (e *replyError) isAboutNode() bool {
	return slices.Contains([]int{codeOverRateLimit, codeLimitExceeded, http.StatusTooManyRequests}, e.Code) ||
		e.says("rate limit") || e.says(lagging...)
}

func isArray(body []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")) }

func parseCalls(body []byte) (calls []*call, isBatch bool, err error) {
	requests := []json.RawMessage{body}
	if isBatch = isArray(body); isBatch {
		requests = nil
		if err := json.Unmarshal(body, &requests); err != nil {
			return nil, false, err
		}
	}
	for _, request := range requests {
		c := &call{request: request}
		if err := json.Unmarshal(request, c); err != nil {
			return nil, false, err
		}
		calls = append(calls, c)
	}
	return calls, isBatch, nil
}

func parseReplies(body []byte) (replies []reply, err error) {
	if isArray(body) {
		err = json.Unmarshal(body, &replies)
		return replies, err
	}
	replies = make([]reply, 1)
	return replies, json.Unmarshal(body, &replies[0])
}

// encode spares a result, which can be long, a second pass through the JSON encoder.
func (r reply) encode() ([]byte, error) {
	if r.Error != nil {
		return json.Marshal(r)
	}
	return slices.Concat([]byte(`{"jsonrpc":"2.0","id":`), r.ID, []byte(`,"result":`), r.Result, []byte("}")), nil
}

func unanswered(calls []*call) []*call {
	return slices.DeleteFunc(slices.Clone(calls), func(c *call) bool { return c.reply != nil })
}

// withhold takes back the replies that are in doubt, and returns the last one's error.
func withhold(calls []*call) (doubt error) {
	for _, c := range calls {
		if c.doubt != nil {
			doubt, c.fallback = c.doubt, c.reply
			c.doubt, c.reply = nil, nil
		}
	}
	return doubt
}

// fallBack gives each unanswered call the reply that was withheld, if they all have one.
func fallBack(calls []*call) bool {
	calls = unanswered(calls)
	if slices.ContainsFunc(calls, func(c *call) bool { return c.fallback == nil }) {
		return false
	}
	for _, c := range calls {
		c.reply = c.fallback
	}
	return true
}

func join(calls []*call, asBatch bool, part func(*call) []byte) []byte {
	if !asBatch {
		return part(calls[0])
	}
	parts := make([][]byte, len(calls))
	for i, c := range calls {
		parts[i] = part(c)
	}
	return slices.Concat([]byte("["), bytes.Join(parts, []byte(",")), []byte("]"))
}
