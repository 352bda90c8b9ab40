package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/relaytest"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/relayer"
	"github.com/surety/surety/scripts/internal/measure"
)

// relayerVariable makes this program the relayer, whose memory is so measured apart from the chain's.
const relayerVariable = "BENCHRELAY_RELAYER"

func isRelayer() bool { return os.Getenv(relayerVariable) != "" }

// brief is all that the relayer is told: it has to find the cases itself.
type brief struct {
	Network chain.Network
	Pacts   []common.Hash
}

// relayerProcess is the contender that this benchmark is about.
type relayerProcess struct{ peakMB float64 }

func (p *relayerProcess) on(b *bench) contender {
	return func(ctx context.Context, due docket) (func(context.Context) error, error) {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		child := exec.CommandContext(ctx, self)
		child.Env, child.Stderr = append(os.Environ(), relayerVariable+"=1"), os.Stderr
		stdin, inErr := child.StdinPipe()
		stdout, outErr := child.StdoutPipe()
		if err := errors.Join(inErr, outErr, child.Start()); err != nil {
			return nil, err
		}
		replies := bufio.NewReader(stdout)
		if _, err := replies.ReadString('\n'); err != nil {
			return nil, errors.Join(err, child.Wait())
		}
		return func(context.Context) error {
			told := brief{Network: b.Client.Network, Pacts: due.pacts}
			told.Network.RPCURL = b.endpoint.URL
			var peakMB float64
			err := errors.Join(json.NewEncoder(stdin).Encode(told), json.NewDecoder(replies).Decode(&peakMB), child.Wait())
			p.peakMB = max(p.peakMB, peakMB)
			return err
		}, nil
	}
}

// relay says that it is ready, settles what it is then told of, and answers with its peak memory.
// It has the journal and the transport of `surety relay`.
func relay(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	dir, err := os.MkdirTemp("", "benchrelay")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	db, err := store.Open(ctx, filepath.Join(dir, "transactions.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	fmt.Fprintln(stdout, "ready")

	var told brief
	if err := json.NewDecoder(stdin).Decode(&told); err != nil {
		return err
	}
	network, key := told.Network, payerKey()
	node, err := failover.Dial(ctx, failover.Config{URLs: network.RPCURL, ChainID: network.ChainID})
	if err != nil {
		return err
	}
	sender := relayer.NewSender(relayer.SenderConfig{Node: node, ChainID: network.ChainID, Signer: key, Journal: db.Journal(network.ChainID, key.Address())})
	r := relayer.New(relayer.Config{
		Sender: sender, Escrow: network.Escrow, Anchors: network.Anchors, Pacts: relaytest.Directory{IDs: told.Pacts}, Rest: time.Hour,
	})
	if _, err := r.Step(ctx); err != nil {
		return err
	}
	return json.NewEncoder(stdout).Encode(measure.PeakMB())
}
