package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/times"
	"github.com/surety/surety/internal/yamldoc"
)

const (
	readerHelp   = "It signs in with the account or, with none, with one of the home's logging keys.\n"
	entryArgHelp = "ENTRY is an entry's id, or its index in the log.\n"
)

// logToRead is pactLog for a command that an agent may run too, without its owner's key.
func (s *session) logToRead(ctx context.Context) (pactLog, error) {
	return s.readableLog(ctx, s.arg(0), s.flags.String("host"))
}

func (s *session) readableLog(ctx context.Context, name, url string) (l pactLog, err error) {
	l, err = s.logOf(ctx, name, url, func(hash common.Hash) ([]byte, error) {
		signature, err := s.asReader(ctx)(hash)
		keyed := l.latestOf(s.keyedIn(l))
		if !errors.Is(err, errNoAccount) || len(keyed) == 0 {
			return signature, err
		}
		key, err := s.home.LoggingKey(l.Pact, keyed[len(keyed)-1])
		if err != nil {
			return nil, err
		}
		return evidence.KeySigner(key)(hash)
	})
	return l, err
}

// entry returns the entry that an ENTRY argument names.
func (l pactLog) entry(ctx context.Context, arg string) (evidence.Logged, error) {
	var query evidence.Query
	if index, err := strconv.ParseUint(strings.TrimPrefix(arg, "#"), 10, 62); err == nil {
		query.From, query.To = int64(index), int64(index)+1
	} else if query.ID.UnmarshalText([]byte(arg)) != nil || query.ID == (common.Hash{}) {
		return evidence.Logged{}, usagef("ENTRY is an index, or a whole id, which is 0x and 64 hex digits")
	}
	found, err := l.entries(ctx, query)
	if err != nil {
		return evidence.Logged{}, err
	}
	if len(found.Entries) == 0 {
		return evidence.Logged{}, fmt.Errorf("%w: %s is not in the log", evidence.ErrNoEntry, arg)
	}
	return found.Entries[0], nil
}

func (s *session) entryQuery(l pactLog) (query evidence.Query, err error) {
	query = evidence.Query{Run: s.flags.String("run"), Role: s.flags.String("role"), Kind: evidence.Kind(strings.ToLower(s.flags.String("kind")))}
	if query.Kind != "" && !slices.Contains(evidence.Kinds, query.Kind) {
		var kinds []string
		for _, kind := range evidence.Kinds {
			kinds = append(kinds, string(kind))
		}
		return query, usagef("--kind is no kind of entry: %s", yamldoc.Suggest(string(query.Kind), kinds))
	}
	if query.Role != "" && query.Role != evidence.RoleHost {
		if _, err := l.writer(query.Role, anyWriter); err != nil {
			return query, err
		}
	}
	for flag, into := range map[string]*common.Hash{"id": &query.ID, "content": &query.Content} {
		if s.flags.IsSet(flag) && (into.UnmarshalText([]byte(s.flags.String(flag))) != nil || *into == common.Hash{}) {
			return query, usagef("--%s takes 0x and 64 hex digits", flag)
		}
	}
	if query.Since, query.Until, err = s.timeRange(); err != nil {
		return query, err
	}
	start, err := s.number("start", 0)
	if err == nil && s.flags.IsSet("limit") {
		query.Limit, err = s.number("limit", 1)
	}
	query.From = int64(start)
	return query, err
}

func (s *session) timeRange() (since, until time.Time, err error) {
	for flag, into := range map[string]*time.Time{"since": &since, "until": &until} {
		if !s.flags.IsSet(flag) {
			continue
		}
		if *into, err = times.Parse(s.flags.String(flag)); err != nil {
			return since, until, usagef("--%s: %v", flag, err)
		}
	}
	if !until.IsZero() && !since.Before(until) {
		err = usagef("--until must be later than --since")
	}
	return since, until, err
}

func (s *session) number(flag string, least int) (int, error) {
	n, err := strconv.Atoi(s.flags.String(flag))
	if err != nil || n < least {
		return 0, usagef("--%s takes a whole number, %d or more", flag, least)
	}
	return n, nil
}
