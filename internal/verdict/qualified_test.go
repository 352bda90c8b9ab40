package verdict_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/verdict"
)

// rated is a trust note about the researcher. Its times are from the start of the run.
type rated struct {
	score     int
	issued    time.Duration
	idle      time.Duration // from its last evaluation to its issue
	afterWork bool
	signer    string
	change    func(*rating.Record) // before it is signed
}

func (n rated) note(t *testing.T, r verdict.Record) evidence.Note {
	issued := start.Add(n.issued)
	record := rating.Record{ID: rating.OfAgent(r.Trust.Agents[1]).String(), IssuedAt: issued}
	record.CompositeScore, record.LastEvaluated = &n.score, new(issued.Add(-n.idle))
	record.Certifications = []rating.Certification{{Name: "soc2", Expires: start.AddDate(1, 0, 0)}}
	if n.change != nil {
		n.change(&record)
	}
	issuer, _ := rating.IssuerOf(r.Bundle)
	if n.signer == "" {
		n.signer = "issuer"
	}
	record, err := issuer.Sign(record, evidencetest.Signer(n.signer))
	require.NoError(t, err)
	value, err := json.Marshal(record)
	require.NoError(t, err)
	note := evidence.Note{Kind: evidence.KindTrust, Step: &evidence.Step{Index: -1}, Value: value}
	if n.afterWork {
		note.Index = 3
	}
	return note
}

func TestRolesQualified(t *testing.T) {
	const (
		day   = 24 * time.Hour
		grace = 8 * day // the example's notice, and a day
		life  = rating.RecordLife
	)
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		p.Trust = pact.Trust{Issuer: pact.Party{Label: "issuer"}, URL: p.Evidence.URL}
		p.Roles[0].Qualifications.Certifications, p.Roles[1].Qualifications = []string{"soc2"}, pact.Qualifications{}
	})
	type record = *verdict.Record
	good, bad := rated{score: 60, issued: -day}, rated{score: 59, issued: -time.Hour}
	expiring := func(at time.Duration) func(*rating.Record) {
		return func(r *rating.Record) { r.Certifications[0].Expires = start.Add(at) }
	}
	for name, c := range map[string]struct {
		notes  []rated
		change func(record)
		want   bindings.Outcome
	}{
		"qualified":                         {[]rated{good}, nil, rejected},
		"never qualified":                   {[]rated{bad}, nil, upheld},
		"qualified since":                   {[]rated{{score: 0, issued: -2 * day}, good}, nil, rejected},
		"qualified only after the work":     {[]rated{bad, {score: 90, issued: 4 * time.Hour, afterWork: true}}, nil, upheld},
		"lapsed only after the work":        {[]rated{good, {issued: 4 * time.Hour, afterWork: true}}, nil, rejected},
		"the last second of the grace":      {[]rated{{score: 60, issued: -9 * day}, {issued: -grace + time.Second}, bad}, nil, rejected},
		"the grace is over":                 {[]rated{{score: 60, issued: -9 * day}, {issued: -grace}, bad}, nil, upheld},
		"an old good record logged again":   {[]rated{{issued: -grace}, {score: 60, issued: -9 * day}}, nil, upheld},
		"a good record kept to its limit":   {[]rated{{score: 60, issued: -life - grace + time.Second}}, nil, rejected},
		"a good record kept too long":       {[]rated{{score: 60, issued: -life - grace}}, nil, upheld},
		"stale within the grace":            {[]rated{{score: 60, issued: -9 * day, idle: 29*day - time.Second}}, nil, rejected},
		"stale beyond the grace":            {[]rated{{score: 60, issued: -9 * day, idle: 29 * day}}, nil, upheld},
		"stale when it was issued":          {[]rated{{score: 60, issued: -day, idle: 30 * day}}, nil, upheld},
		"a certification just expired":      {[]rated{{score: 60, issued: -9 * day, change: expiring(-7 * day)}}, nil, rejected},
		"a certification long expired":      {[]rated{{score: 60, issued: -9 * day, change: expiring(-grace)}}, nil, upheld},
		"a good record by another key":      {[]rated{{score: 90, signer: "host"}}, nil, upheld},
		"a bad record by another key":       {[]rated{{score: 60, issued: -9 * day}, {issued: -grace, signer: "host"}}, nil, rejected},
		"a good record of another agent":    {[]rated{{score: 90, change: func(r *rating.Record) { r.ID += "2" }}}, nil, upheld},
		"no record":                         {nil, nil, upheld},
		"no record, and none due yet":       {nil, func(r record) { r.Closed = at(24) }, rejected},
		"a first record soon after":         {[]rated{{score: 60, issued: day, afterWork: true}}, nil, rejected},
		"a bad first record soon after":     {[]rated{{issued: day, afterWork: true}}, nil, upheld},
		"a first record long after":         {[]rated{{score: 60, issued: day + time.Hour, afterWork: true}}, nil, upheld},
		"a withheld record":                 {[]rated{good}, func(r record) { r.Trust.Notes[0].Value = nil }, upheld},
		"work that was not delivered":       {[]rated{bad}, func(r record) { r.Run.Steps[1].Consumes = nil }, rejected},
		"work of an earlier run":            {[]rated{bad}, func(r record) { r.Run.Steps = r.Run.Steps[1:] }, rejected},
		"work too new to be anchored":       {[]rated{bad}, func(r record) { r.Anchors = nil }, rejected},
		"work that the host left out":       {[]rated{bad}, func(r record) { r.Anchors, r.Omitted = nil, r.Run.Steps }, upheld},
		"a missing log":                     {[]rated{good}, func(r record) { r.Missing, r.Run = true, nil }, upheld},
		"a missing log, and with no issuer": {nil, func(r record) { r.Missing, r.Run, r.Bundle = true, nil, pacttest.Example(t) }, rejected},
		"a clawback":                        {[]rated{bad}, func(r record) { r.Kind = bindings.KindClawback }, rejected},
	} {
		r := breach(t, bindings.KindClaim, pact.RolesQualified)
		r.Bundle, r.Trust.Agents = bundle, map[uint16]bindings.BondRef{1: bundle.Roles[0].Agent.Ref()}
		for _, n := range c.notes {
			r.Trust.Notes = append(r.Trust.Notes, n.note(t, r))
		}
		if c.change != nil {
			c.change(&r)
		}
		v := verdict.Decide(r, nil)
		assert.Equal(t, c.want, v.Outcome, "%s: %s", name, v.Reason)
	}
}
