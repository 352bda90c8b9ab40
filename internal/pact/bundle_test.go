package pact

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
)

// Signed bundles outlive releases: if this fails, the format has changed under them.
func TestStoredBundleKeepsItsHash(t *testing.T) {
	stored := []byte(readFile(t, "testdata/complete.bundle.json"))
	b, err := ParseBundle("f", stored)
	require.NoError(t, err)
	assert.Equal(t, crypto.Keccak256Hash(stored), b.Hash())
	assert.Equal(t, string(stored), string(freeze(t, complete(t)).Bytes()))
}

func TestBundleSurvivesAnEditor(t *testing.T) {
	b := freeze(t, complete(t, "Each release gets accurate notes.", `"<a> & \u2028 \x7f \x85 \t \" \\ # 😀"`))
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, b.Bytes(), "", "\t"))
	again, err := ParseBundle("f", []byte("\uFEFF"+strings.ReplaceAll(indented.String(), "\n", "\r\n")+"\r\n"))
	require.NoError(t, err)
	assert.Equal(t, b.Hash(), again.Hash())
	assert.Equal(t, b.Pact, again.Pact)
}

func TestJointBundle(t *testing.T) {
	d := load(t, complete(t))
	b, err := d.Freeze(proposal())
	require.NoError(t, err)
	assert.Equal(t, load(t, complete(t)).Pact, d.Pact, "the draft is left as it was")

	operator, counterparty, vendor := account("shipco"), common.HexToAddress(customer), account("acme")
	assert.Equal(t, "1.10", b.Version)
	assert.Equal(t, Agent{Party{"shipco", operator}, "notes"}, b.Promisor())
	assert.Equal(t, []common.Address{operator, counterparty, vendor}, b.Signers())
	assert.Equal(t, []common.Address{account("arbiter")}, b.Jury.Appeal.Keys())
	assert.Equal(t, []fault.Role{{Name: "writer", TimeBudget: 2 * time.Hour}, {Name: "editor", Capabilities: []string{"review"}}}, b.FaultRoles())
	assert.Equal(t, []string{"editor"}, b.Scope().Delivering)
	assert.True(t, b.Compiled(1).AsksJury())
	assert.Nil(t, b.Compiled(2))
	assert.Equal(t, evidence.Channel{
		Pact: common.Hash{7}, ChainID: 8453, Anchors: account("anchors"), HostKey: account("host"), MaxRun: 72 * time.Hour,
		AnchorWithin: time.Hour,
		Writers: []evidence.Writer{
			{Role: "operator", Owner: operator},
			{Role: "counterparty", Owner: counterparty},
			{Role: "writer", Owner: vendor, Works: true, Tenure: 1},
			{Role: "editor", Owner: vendor, Works: true, Tenure: 2},
		},
		FactSigners: map[string]string{"embargoed": "counterparty"},
		Readers: []common.Address{
			operator, counterparty, vendor, account("seat-a"), account("seat-b"), account("seat-c"), account("arbiter"), account("books"),
		},
	}, b.Channel(common.Hash{7}))
}

func TestCallerFillsInADraft(t *testing.T) {
	d := load(t, readFile(t, "../../examples/agent.pact.yaml"))
	_, err := d.Freeze(proposal())
	require.ErrorContains(t, err, "jury.seats: list the seats")

	d.Evidence.URL, d.Evidence.Key = "http://127.0.0.1:1", Party{Address: account("host")}
	d.Jury.Panel = NewPanel([]Seat{{Name: "a", Key: Party{Label: "a"}, URL: "http://127.0.0.1:2", Model: "m"}})
	d.Jury.Appeal = NewPanel([]Seat{{Name: "b", Key: Party{Label: "b"}}})
	b, err := d.Freeze(proposal())
	require.NoError(t, err)
	assert.Equal(t, "summarizer-v2", b.Promisor().Name)
	assert.Equal(t, 1000*units.OneUSDC, b.PromisorPledge())
	assert.Equal(t, evidence.Writer{Role: "agent", Owner: account("brevity"), Works: true}, b.Channel(common.Hash{}).Writers[0])
}

func TestFreezeRefuses(t *testing.T) {
	for want, change := range map[string]func(*Proposal){
		"f:17:64: cases.vote: 2 days is shorter than this network's minimum of 3 days": func(p *Proposal) { p.MinWindow = 72 * time.Hour },
		"f:7:15: parties.operator: no such contact": func(p *Proposal) {
			p.Contact = func(string) (common.Address, error) { return common.Address{}, errors.New("no such contact") }
		},
		"f:8:19: parties.counterparty: is also the party": func(p *Proposal) {
			p.Contact = func(string) (common.Address, error) { return common.HexToAddress(customer), nil }
		},
		"f:34:7: roles.0.agentPact: give the id": func(p *Proposal) { p.AgentPact = nil },
		"salt: must be random":                   func(p *Proposal) { p.Salt = common.Hash{} },
		"escrow: is the zero address":            func(p *Proposal) { p.Escrow = common.Address{} },
		"chainId: must be from 1":                func(p *Proposal) { p.ChainID = 1<<53 + 1 },
	} {
		p := proposal()
		change(&p)
		_, err := load(t, complete(t)).Freeze(p)
		assert.ErrorContains(t, err, want)
	}
}

func TestParseBundleRefuses(t *testing.T) {
	stored := readFile(t, "testdata/complete.bundle.json")
	for _, c := range []struct{ old, new, want string }{
		{`"format":1`, `"format":2,"more":1`, "later version"},
		{`"format":1,`, ``, "not a bundle"},
		{`"chainId":8453`, `"chainId":1,"chainId":8453`, "given twice"},
		{`"chainId":8453`, `"chainId":8453,"ChainID":1`, "ChainID is unknown"},
		{`"id":"polite"`, `"id":"polite","builtIn":true`, "pact.predicates.1.builtIn is unknown"},
		{`"1000.00"`, `"1000"`, "pact.bond.amount is unknown, or is not as Surety writes it"},
		{`"1000.00"`, `1000`, "cannot be this number"},
		{`"1000.00"`, `"-5.00"`, "bond.amount: must be from 0"},
		{`"1000.00"`, `"-0.000001"`, "bond.amount: say how much"},
		{`"P1":4000`, `"P1":10001`, "above 100%"},
		{`"threshold":2`, `"threshold":1`, "more than half"},
		{`"kind":"joint"`, `"kind":"agent"`, "roles: is only for pacts of kind joint"},
		{`"severity":"P1"`, `"severity":"p1"`, "unknown value"},
		{`"allocation":"causal",`, ``, "allocation: unknown value"},
		{`"sampled_10pct"`, `"p95"`, "period: must be longer than zero"},
		{`"label":"shipco"`, `"label":"` + customer + `"`, "must not look like an address"},
		{`"address":"` + strings.ToLower(customer) + `"`, `"label":"harbor"`, `"harbor" has no address`},
		{`!mentions_any`, `!mentions_none`, "successCriteria"},
	} {
		_, err := ParseBundle("f", []byte(edit(t, stored, c.old, c.new)))
		require.ErrorContains(t, err, c.want)
	}
	_, err := ParseBundle("f", []byte(complete(t)))
	require.ErrorContains(t, err, "not a bundle")
	_, err = Load("f", []byte(stored))
	require.ErrorContains(t, err, "this is a bundle")
}

func TestSignatureFile(t *testing.T) {
	s := Signature{Bundle: common.Hash{1}, Signer: account("a"), Nonce: common.Hash{2}, Expiry: 1800000000}
	for _, s.Data = range [][]byte{{}, {0xab, 0xcd}} {
		data, err := s.Marshal()
		require.NoError(t, err)
		back, err := ParseSignature("f", data)
		require.NoError(t, err)
		assert.Equal(t, s, back)
	}
	data, err := s.Marshal()
	require.NoError(t, err)
	for _, c := range []struct{ old, new, want string }{
		{`"format":1`, `"format":2`, "later version"},
		{`"signature":"0xabcd",`, ``, "signature is missing"},
		{`"0xabcd"`, `"0xabc"`, "not a valid signature file"},
		{`"nonce":"0x02`, `"nonce":"0x`, "not a valid signature file"},
		{`1800000000`, `1800000000000`, "expiry: must be a Unix time in seconds"},
		{`{`, `{"note":"x",`, "note is unknown"},
	} {
		_, err := ParseSignature("f", []byte(edit(t, string(data), c.old, c.new)))
		require.ErrorContains(t, err, c.want)
	}
	_, err = Signature{}.Marshal()
	assert.ErrorContains(t, err, "bundle: is zero")
}

func FuzzParseStored(f *testing.F) {
	f.Add(readFile(f, "testdata/complete.bundle.json"))
	swap, err := RoleSwap{}.Marshal()
	require.NoError(f, err)
	f.Add(string(swap))
	f.Add(`{"format":1,"pact":null}`)
	f.Add(`{"format":1,"bundle":"0x00","expiry":1}`)
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBundle("f", []byte(text)); err == nil {
			again, err := ParseBundle("f", b.Bytes())
			require.NoError(t, err)
			require.Equal(t, b.Hash(), again.Hash())
		}
		if swap, err := ParseRoleSwap("f", []byte(text)); err == nil {
			_, err := swap.Hash()
			require.NoError(t, err)
		}
		if s, err := ParseSignature("f", []byte(text)); err == nil {
			_, err := s.Marshal()
			require.NoError(t, err)
		}
	})
}
