package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

// shownDeliveries keeps a text that went to thousands from burying the breaches.
const shownDeliveries = 10

// receivedText returns what --received or --quote gives, if either is set.
func (s *session) receivedText(ctx context.Context) (text string, given bool, err error) {
	var data []byte
	name := s.flags.String("received")
	switch {
	case s.flags.IsSet("received") && s.flags.IsSet("quote"):
		return "", false, usagef("give --received or --quote, not both")
	case !s.flags.IsSet("received"):
		return s.flags.String("quote"), s.flags.IsSet("quote"), nil
	case name == "-":
		name = "standard input"
		data, err = s.readStdin(ctx, evidence.MaxPayloadBytes)
	default:
		data, err = readFile(name, evidence.MaxPayloadBytes)
	}
	if err != nil {
		return "", false, fmt.Errorf("--received takes a file or -, and --quote the words themselves: %w", err)
	}
	if data, err = textfile.Decode(data); err != nil {
		return "", false, fmt.Errorf("%s: %w", name, err)
	}
	return string(data), true, nil
}

func describeTraced(p *page, f claims.Finder, text string, traced claims.Traced) {
	if len(traced.Deliveries) == 0 {
		p.linef("No anchored delivery holds that text.")
		describeUntraced(p, f, text, traced)
		return
	}
	p.linef("%s %d of the text's %s:", count(len(traced.Deliveries), "delivery holds", "deliveries hold"), traced.Held, count(traced.Words, "word", "words"))
	rows := [][]any{{"RUN", "ENTRY", "DELIVERED", "CLAIM BY", "BEGINS"}}
	for _, d := range traced.Deliveries[:min(len(traced.Deliveries), shownDeliveries)] {
		claimBy := chain.Date(d.ClaimBy)
		if d.ClaimBy.IsZero() {
			claimBy = "not covered"
		} else if !f.Now.Before(d.ClaimBy) {
			claimBy += " (passed)"
		}
		rows = append(rows, []any{d.Run, chain.Short(d.ID), chain.Date(d.Ended), claimBy, d.Excerpt})
	}
	p.table(rows)
	if more := len(traced.Deliveries) - shownDeliveries; more > 0 {
		p.linef("And %d more, which --json lists.", more)
	}

	p.gap()
	id := chain.Short(f.Roster.State.ID)
	describeFound(p, traced.Found, func() {
		for _, breach := range traced.Breaches {
			// A run's name is its writer's text, which must not go into a command that will be pasted.
			incident := chain.Short(breach.Incident)
			if !breach.ClaimFrom.IsZero() {
				incident = breach.Run
			}
			predicate := breach.Predicate
			if strings.Contains(predicate, " ") {
				predicate = strconv.Quote(predicate)
			}
			p.linef("To file: surety claim file %s %s %s", id, incident, predicate)
		}
	})
	if traced.Held < traced.Words && len(traced.Breaches) == 0 {
		p.gap()
		p.linef("If the words at fault are among those that no delivery holds, what was received is not what was anchored.")
		describeUntraced(p, f, text, traced)
	}
}

// describeUntraced says why the log may lack a text, and what can be done in each case.
func describeUntraced(p *page, f claims.Finder, text string, traced claims.Traced) {
	bundle, id := f.Roster.Latest(), chain.Short(f.Roster.State.ID)
	p.linef("Work has %s to be anchored: if it is that recent, look again later.", units.Words(bundle.Evidence.AnchorWithin.Duration()))
	if traced.Unread > 0 {
		p.linef("The content of %s could not be had: `surety claim find %s` lists what that breaks.", count(traced.Unread, "delivery", "deliveries"), id)
	}
	if bundle.Kind != pact.Joint {
		p.linef("Otherwise it was never logged. An agent pact has no %s, so such work can be claimed only with the host's receipt for it.", pact.EvidenceKept)
		return
	}
	p.linef("Otherwise it was never logged, which breaks %s. Claim that under an id of the text's own, and show your proof of delivery:", pact.EvidenceKept)
	p.linef("  surety claim file %s %s %s --began TIME", id, crypto.Keccak256Hash([]byte(text)), pact.EvidenceKept)
	p.linef("  surety case answer CASE --statement PROOF")
	p.linef("TIME is when it was received, as in %s. Only a person on the second panel can weigh the proof, and without a statement "+
		"the deposit is lost.", f.Now.UTC().Format(time.RFC3339))
}
