package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/pact"
)

func TestAPactKeepsToItsEffectiveDateAndItsFixedRole(t *testing.T) {
	w := newDeployedWorld(t)
	w.propose(noHost)
	effective := time.Now().UTC().Add(20 * day).Truncate(day)
	w.write("joint.pact.yaml", strings.NewReplacer(
		"length: 90d", "length: 90d, effective: "+effective.Format("2 January 2006"),
		"exposure: 100 USDC", "exposure: 100 USDC, swap: none",
	).Replace(w.read("joint.pact.yaml")))
	assert.Contains(t, w.ok("pact propose joint.pact.yaml").stderr, "it stays halted")

	type dated struct {
		Timeline pact.Timeline
		Stakes   []pact.Stake
	}
	assert.Equal(t, effective, decoded[dated](w, "pact explain joint.bundle.json").Timeline.CoverStart)

	w.ok("wallet faucet 1000 -y --account briefco")
	w.ok("bond post 1000 -y --account briefco")
	w.ok("pact sign joint.bundle.json -y --expires 60d --account harbor")
	w.ok("pact sign joint.bundle.json -y --expires 60d --account acme")
	open := "pact open joint.bundle.json joint.harbor.sig.json joint.acme.sig.json -y --account briefco"
	w.fails("open the pact from "+effective.Add(-3*day).Format(time.RFC3339), open)
	w.advance(30 * day)
	w.ok(open)

	opened := decoded[dated](w, "pact explain joint.bundle.json")
	assert.WithinDuration(t, time.Now().Add(33*day), opened.Timeline.CoverStart, day)
	assert.Equal(t, opened.Timeline.CoverStart.Add((90+86)*day), opened.Stakes[1].ReleaseBy)

	w.fails("permits no swap in role editor", "role swap joint.bundle.json editor acme/other -y --account briefco")
}
