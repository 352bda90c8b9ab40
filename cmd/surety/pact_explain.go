package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/times"
)

// datesTimeout bounds the wait for a node, which explaining can do without.
const datesTimeout = 5 * time.Second

func pactExplain(ctx context.Context, s *session) error {
	e, onNetwork, err := s.explain(s.arg(0))
	if err != nil {
		return err
	}
	if term := e.Pact.Term; term.Effective != 0 && (e.Bundle == nil || e.Bundle.Amends.Version == 0) {
		e = e.OpenedAt(term.EarliestOpening())
	}
	if text := s.flags.String("opens"); text != "" {
		opened, err := times.Parse(text)
		if err != nil {
			return usagef("--opens: %v", err)
		}
		e = e.OpenedAt(opened)
	} else if onNetwork != nil {
		coverStart, end, err := s.coverOf(ctx, onNetwork)
		if err == nil {
			e = e.During(coverStart, end)
		} else if !chain.IsUnknownPact(err) {
			s.progressf("Warning: the pact's dates could not be read: %s", s.sentence(err))
		}
	}
	return s.print(e, func(p *page) { p.lines(e.Text()) })
}

// explain also returns the bundle, if there is one and a network to look for its pact on.
func (s *session) explain(arg string) (pact.Explanation, *pact.Bundle, error) {
	data, err := readFile(arg, maxInputBytes)
	_, noNetwork := s.network()
	switch {
	case err == nil && !isBundle(data):
		draft, err := pact.Load(arg, data)
		if err != nil {
			return pact.Explanation{}, nil, err
		}
		return draft.Explain(), nil, nil
	case err == nil && noNetwork != nil: // a reader need not be set up as a party
		bundle, err := pact.ParseBundle(arg, data)
		if err != nil {
			return pact.Explanation{}, nil, err
		}
		return bundle.Explain(), nil, nil
	case err == nil || (errors.Is(err, fs.ErrNotExist) && noNetwork == nil):
		bundle, err := s.bundle(arg)
		if err != nil {
			return pact.Explanation{}, nil, err
		}
		return bundle.Explain(), bundle, nil
	}
	return pact.Explanation{}, nil, err
}

// coverOf returns when the pact's cover began, and when it ends under the bundle's version.
func (s *session) coverOf(ctx context.Context, bundle *pact.Bundle) (start, end time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, datesTimeout)
	defer cancel()
	view, err := s.view(ctx)
	if err != nil {
		return start, end, err
	}
	p, err := view.Pact(ctx, bundle.ID())
	if err != nil {
		return start, end, err
	}
	switch version := int(bundle.Number()); {
	case version > len(p.Versions): // proposed, and not yet in force
		return p.CoverStart, p.CoverStart.Add(bundle.Term.Length.Duration()), nil
	case p.Versions[version-1].Document != bundle.Hash():
		return start, end, fmt.Errorf("another bundle became its version %d", version)
	case version < len(p.Versions):
		s.progressf("Warning: version %d has replaced these terms, and may hold the pledges for longer.", version+1)
		return p.CoverStart, p.Versions[version].Start, nil
	}
	return p.CoverStart, p.End, nil
}
