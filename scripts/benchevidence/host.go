package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/scripts/internal/measure"
)

// hostVariable makes this program the host, whose memory is so measured apart from the writers'.
const hostVariable = "BENCHEVIDENCE_HOST"

const hostDatabase = "evidence.db"

func isHost() bool { return os.Getenv(hostVariable) != "" }

// hostOrders are all that the host's process is told.
type hostOrders struct {
	Dir, Shelf string
	Network    chain.Network
	Key        []byte        // worthless outside the benchmark's chain
	Lead       time.Duration // of the chain's clock
	Profile    string
}

type hostProcess struct {
	url     string
	child   *exec.Cmd
	stdin   io.Closer
	replies *json.Decoder
}

func startHost(ctx context.Context, orders hostOrders) (*hostProcess, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	child := exec.CommandContext(ctx, self)
	child.Env, child.Stderr = append(os.Environ(), hostVariable+"=1"), os.Stderr
	stdin, inErr := child.StdinPipe()
	stdout, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr, child.Start()); err != nil {
		return nil, err
	}
	p := &hostProcess{child: child, stdin: stdin, replies: json.NewDecoder(stdout)}
	return p, errors.Join(json.NewEncoder(stdin).Encode(orders), p.replies.Decode(&p.url))
}

func (p *hostProcess) stop() (peakMB float64, err error) {
	err = errors.Join(p.stdin.Close(), p.replies.Decode(&peakMB), p.child.Wait())
	return peakMB, err
}

// serve is `surety serve` as on a public chain, duties and all. It answers its orders with its URL,
// and the end of its input with its peak memory.
func serve(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	var orders hostOrders
	if err := json.NewDecoder(stdin).Decode(&orders); err != nil {
		return err
	}
	if orders.Profile != "" {
		file, err := os.Create(orders.Profile)
		if err := errors.Join(err, pprof.StartCPUProfile(file)); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	service, err := orders.host(ctx)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	go func() { _ = (&http.Server{Handler: service, ReadHeaderTimeout: time.Minute}).Serve(listener) }() // until the process ends
	go service.Run(ctx)

	replies := json.NewEncoder(stdout)
	if err := replies.Encode("http://" + listener.Addr().String()); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, stdin)
	return errors.Join(err, replies.Encode(measure.PeakMB()))
}

func (o hostOrders) host(ctx context.Context) (*host.Host, error) {
	key, keyErr := crypto.ToECDSA(o.Key)
	logs, storeErr := store.Open(ctx, filepath.Join(o.Dir, hostDatabase))
	node, nodeErr := failover.Dial(ctx, failover.Config{URLs: o.Network.RPCURL, ChainID: o.Network.ChainID})
	if err := errors.Join(keyErr, storeErr, nodeErr); err != nil {
		return nil, err
	}
	return host.New(ctx, host.Config{
		Store: logs, Shelf: shelf.In(o.Shelf), Chain: &chain.Client{Network: o.Network, Node: node}, Key: keys.From(key),
		Now: func() time.Time { return time.Now().Add(o.Lead) }, Log: slog.Default(), SparesLocalNode: true,
	})
}
