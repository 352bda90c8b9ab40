package relayer

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

const (
	defaultMaxGasPrice = 50 * params.GWei
	defaultPatience    = 10 * time.Second
	// giveUpAfter is how long a caller waits. The transaction stays in the journal, and is still tended.
	giveUpAfter = 4 * time.Minute
)

// ErrUndecided means that a transaction was signed and its fate is not known. It may have been mined,
// or may yet be, so read the contract's state before doing the same thing again.
var ErrUndecided = errors.New("the transaction was sent, but has not been seen in a block")

// SenderConfig names an account, and the chain that it sends on. The first four fields are required.
type SenderConfig struct {
	Node    *rpc.Client
	ChainID uint64
	Signer  Signer
	Journal Journal

	// Finality is the tag of the newest block that will not be undone: "finalized" if empty, "safe" or
	// "latest". With any other, nothing is sent.
	Finality string
	// MaxGasPrice is the most wei offered for a unit of gas, with its share of the L1 fee: 50 gwei if nil.
	MaxGasPrice *big.Int
	// Patience is how long an attempt may go unmined before it is sent again or replaced: 10 s if zero.
	Patience time.Duration
	// Log may be nil.
	Log *slog.Logger
}

// Receipt is a mined transaction.
type Receipt struct {
	TxHash  common.Hash
	GasUsed uint64
	Cost    *big.Int // in wei, with the L1 fee
}

// Sender gets one account's transactions mined, many at a time. It is safe for concurrent use, and
// alongside other senders that share its journal. Nothing else should send from the account.
//
// It has no goroutine of its own: the callers that are waiting take turns to do everyone's work.
type Sender struct {
	config  SenderConfig
	account common.Address
	reader  *chain.Client

	turn chan struct{} // whoever has filled it may use the books
	wake chan struct{} // there is something in the inbox
	books

	mu      sync.Mutex // guards what follows
	inbox   []*job
	summary Status // of the books, after the last round
}

// NewSender returns a sender, which takes up whatever its journal holds when it is first used.
func NewSender(config SenderConfig) *Sender {
	config.Finality = cmp.Or(config.Finality, string(chain.Finalized))
	config.MaxGasPrice = cmp.Or(config.MaxGasPrice, big.NewInt(defaultMaxGasPrice))
	config.Patience = cmp.Or(config.Patience, defaultPatience)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	return &Sender{
		config: config, account: config.Signer.Address(), reader: &chain.Client{Node: config.Node},
		turn: make(chan struct{}, 1), wake: make(chan struct{}, 1), books: books{troubles: newTroubleLog(config.Log)},
	}
}

// Send simulates a call, and returns once it has been mined and has succeeded. Only the call's To
// and Data are read. If the same call is in flight with nobody waiting for it, as after a crash,
// Send waits for that one. Any error but ErrUndecided means that the call changed nothing.
func (s *Sender) Send(ctx context.Context, call ethereum.CallMsg) (*Receipt, error) {
	return s.SendWith(ctx, call, SendOptions{})
}

// SendOptions change how one call is sent. The zero value changes nothing.
type SendOptions struct {
	// Work is the Work of the call's attempts, which decides what is the same call. If it is empty, the
	// call's To and Data decide.
	Work string
	// Allow is for a payer with a budget. Before each attempt it is told the most wei that the attempt could
	// cost, and the sender gives up if it refuses. It may be called after SendWith has returned ErrUndecided.
	Allow func(wei *big.Int) error
}

// SendWith is Send with options. A transaction that was mined in vain has been paid for, so its
// receipt comes with the error.
func (s *Sender) SendWith(ctx context.Context, call ethereum.CallMsg, options SendOptions) (*Receipt, error) {
	if call.To == nil {
		return nil, errors.New("the call has no recipient")
	}
	work := cmp.Or(options.Work, crypto.Keccak256Hash(call.To[:], call.Data).Hex())
	outcome := s.sendInOrder(ctx, &job{call: call, work: work, allow: options.Allow})[0]
	return outcome.receipt, outcome.err
}
