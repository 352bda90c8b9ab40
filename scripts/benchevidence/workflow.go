package main

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
)

const (
	payloadBytes = 1024
	runLength    = 10 // one piece of research, and the deliveries that consume it
)

// loggingKey counts its own entries, so that it can sign them before they are sent.
type loggingKey struct {
	*client.Writer
	tenure evidence.Writer
	key    *ecdsa.PrivateKey
	seq    int64
}

func (s *stage) newKey(ctx context.Context, role string) (*loggingKey, error) {
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	writers := s.roster.Channel.Writers
	tenure := writers[slices.IndexFunc(writers, func(w evidence.Writer) bool { return w.Role == role })]
	owner := s.net.Accounts[slices.IndexFunc(s.net.Accounts, func(a *devnet.Account) bool { return a.Address() == tenure.Owner })]
	k := &loggingKey{Writer: s.client.Writer(tenure, key), tenure: tenure, key: key}
	return k, k.Grant(ctx, owner.Sign)
}

// workflow is a researcher and a sender, whose entries must be sent in the order of their signing.
type workflow struct {
	*stage
	researcher, sender *loggingKey

	runLength int
	signed    int
	run       string
	research  common.Hash
}

func (s *stage) newWorkflows(ctx context.Context, count int) ([]*workflow, error) {
	workflows := make([]*workflow, count)
	for i := range workflows {
		researcher, err := s.newKey(ctx, "researcher")
		sender, senderErr := s.newKey(ctx, "sender")
		if err := errors.Join(err, senderErr); err != nil {
			return nil, err
		}
		workflows[i] = &workflow{stage: s, researcher: researcher, sender: sender, runLength: runLength}
	}
	return workflows, nil
}

// next signs the workflow's next entry.
func (w *workflow) next(output json.RawMessage) (evidence.Entry, error) {
	by, consumes := w.sender, []common.Hash{w.research}
	if w.signed%w.runLength == 0 {
		by, consumes = w.researcher, nil
		w.run = fmt.Sprintf("%x-%08d", crypto.PubkeyToAddress(by.key.PublicKey).Bytes()[:4], w.signed/w.runLength)
	}
	w.signed++
	by.seq++
	now := w.now()
	entry, err := w.roster.Channel.Sign(evidence.Header{
		Kind: evidence.KindWork, Role: by.tenure.Role, Tenure: by.tenure.Tenure, Seq: by.seq, Run: w.run,
		Consumes: consumes, Facts: w.facts, Started: now.Add(-time.Second), Ended: now,
	}, evidence.Salted(map[string]json.RawMessage{evidence.Output: output, evidence.Meta: addressee()}), evidence.KeySigner(by.key))
	if err == nil && consumes == nil {
		w.research, err = entry.ID()
	}
	return entry, err
}

var words = strings.Fields(`yields eased as traders weighed slower hiring against firm prices while oil fell and
	banks led shares higher ahead of a week that brings earnings from most large retailers`)

// letter returns a new output that keeps every promise. With an addressee it makes payloadBytes.
func letter() json.RawMessage {
	text := []byte(`{"subject":"Briefing","body":"`)
	for len(text) < payloadBytes {
		text = append(append(text, words[rand.IntN(len(words))]...), ' ')
	}
	return append(text[:payloadBytes-len(addressee())-len(`"}`)], `"}`...)
}

func addressee() json.RawMessage { return fmt.Appendf(nil, `{"client":"c-%06d"}`, rand.IntN(1e6)) }
