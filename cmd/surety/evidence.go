package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/yamldoc"
)

func evidenceCommand() command {
	return command{
		name: "evidence", summary: "Write and read a pact's signed log", details: pactArgHelp,
		subcommands: []command{
			evidenceKeyCommand(), evidenceFactsCommand(), evidenceAppendCommand(), evidenceImportCommand(),
			evidenceQueryCommand(), evidenceLineageCommand(), evidenceVerifyCommand(), evidenceMirrorCommand(),
			evidenceProveCommand(), evidenceCheckCommand(), evidenceSealCommand(), evidenceEraseCommand(),
		},
	}
}

func hostFlag() cli.Flag {
	return textFlag("host", "", "`URL` of the evidence host, in place of the one in the pact")
}

// pactLog is a pact's evidence log, at its host.
type pactLog struct {
	evidence.Channel
	host *client.Client
}

// pactLog returns the log of the pact that the first argument names. The reader is nil for a
// command that only writes.
func (s *session) pactLog(ctx context.Context, reader evidence.Signer) (pactLog, error) {
	return s.logOf(ctx, s.arg(0), s.flags.String("host"), reader)
}

// logOf returns a pact's log at a URL, which is by default its host's.
func (s *session) logOf(ctx context.Context, name, url string, reader evidence.Signer) (pactLog, error) {
	r, err := s.rosterOrBundles(ctx, name)
	if err != nil {
		return pactLog{}, err
	}
	bundle := r.Latest()
	if bundle.Evidence.URL == "" {
		return pactLog{}, fmt.Errorf("pact %s names no evidence host, so it has no log", s.pactName(bundle.ID()))
	}
	host, err := client.New(cmp.Or(url, bundle.Evidence.URL), r.Channel, reader)
	if err != nil {
		return pactLog{}, err
	}
	host.Seen = s.home.SeenFacts(bundle.ID())
	return pactLog{Channel: r.Channel, host: host}, nil
}

// rosterOrBundles goes by the bundle alone if the node does not answer, since logging must go on.
// The host refuses an entry for a tenure that is no longer right.
func (s *session) rosterOrBundles(ctx context.Context, arg string) (roster.Roster, error) {
	bundle, err := s.bundle(arg)
	if err != nil {
		return roster.Roster{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, clockTimeout)
	defer cancel()
	if view, err := s.view(ctx); err == nil {
		if r, err := roster.Read(ctx, view, s.home.Shelf, bundle.ID()); err == nil {
			return r, nil
		}
	}
	return roster.Of([]*pact.Bundle{bundle}, nil), nil
}

// asReader signs in with the account, which is unlocked only once a host asks.
func (s *session) asReader(ctx context.Context) evidence.Signer {
	return func(hash common.Hash) ([]byte, error) {
		key, err := s.key(ctx)
		if err != nil {
			return nil, err
		}
		return key.Sign(hash)
	}
}

// writer returns a role's latest tenure among those that are ours or, if none is, its latest.
func (l pactLog) writer(role string, ours func(evidence.Writer) bool) (evidence.Writer, error) {
	for _, candidates := range [][]evidence.Writer{l.latestOf(ours), l.latestOf(anyWriter)} {
		if i := slices.IndexFunc(candidates, func(w evidence.Writer) bool { return w.Role == role }); i >= 0 {
			return candidates[i], nil
		}
	}
	return evidence.Writer{}, fmt.Errorf("the pact has no role %q: %s", role, yamldoc.Suggest(role, rolesOf(l.Writers)))
}

// latestOf returns, for each role, the latest of its tenures that are ours.
func (l pactLog) latestOf(ours func(evidence.Writer) bool) (latest []evidence.Writer) {
	for _, w := range l.Writers {
		if ours(w) {
			latest = append(slices.DeleteFunc(latest, func(earlier evidence.Writer) bool { return earlier.Role == w.Role }), w)
		}
	}
	return latest
}

func anyWriter(evidence.Writer) bool { return true }

// keyedIn returns a test of whether the home has a logging key for a tenure.
func (s *session) keyedIn(l pactLog) func(evidence.Writer) bool {
	return func(w evidence.Writer) bool {
		_, err := s.home.LoggingKey(l.Pact, w)
		return !errors.Is(err, home.ErrNoLoggingKey)
	}
}

// onlyWriter returns the one candidate, or asks for --role.
func onlyWriter(candidates []evidence.Writer, ifNone error) (evidence.Writer, error) {
	switch len(candidates) {
	case 0:
		return evidence.Writer{}, ifNone
	case 1:
		return candidates[0], nil
	}
	return evidence.Writer{}, usagef("choose one of %s with --role", strings.Join(rolesOf(candidates), ", "))
}

func rolesOf(writers []evidence.Writer) []string {
	roles := make([]string, len(writers))
	for i, writer := range writers {
		roles[i] = writer.Role
	}
	return roles
}

// logAs returns a writer with the home's logging key for a tenure.
func (s *session) logAs(l pactLog, writer evidence.Writer) (*client.Writer, error) {
	key, err := s.home.LoggingKey(l.Pact, writer)
	if errors.Is(err, home.ErrNoLoggingKey) {
		return nil, fmt.Errorf("%w: %s can make one with `surety evidence key %s --role %s`",
			err, s.name(writer.Owner), chain.Short(l.Pact), writer.Role)
	} else if err != nil {
		return nil, err
	}
	return l.host.Writer(writer, key), nil
}

// entryTime dates an entry that has no time of its own. Logging goes on without a node.
func (s *session) entryTime(ctx context.Context) time.Time {
	ctx, cancel := context.WithTimeout(ctx, clockTimeout)
	defer cancel()
	view, err := s.view(ctx)
	if err != nil {
		s.progressf("Going by this machine's clock, since the chain's is not known (%s).", s.sentence(err))
	}
	return presentTime(view.Block)
}
