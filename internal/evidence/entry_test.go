package evidence_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func workHeader() evidence.Header {
	return evidence.Header{
		Kind: evidence.KindWork, Role: "researcher", Tenure: 1, Seq: 1, Run: "week <15>",
		Started: fixture.Start, Ended: fixture.Start.Add(1500 * time.Millisecond),
	}
}

func signedWork(t testing.TB) evidence.Entry {
	payloads := map[string]evidence.Payload{evidence.Output: {Salt: common.Hash{1}, JSON: `{"b": 1, "a": "<x>"}`}}
	entry, err := fixture.Channel().Sign(workHeader(), payloads, fixture.Signer("researcher/log"))
	require.NoError(t, err)
	return entry
}

// Stored logs and anchored roots depend on these bytes.
func TestFormatOneIsFrozen(t *testing.T) {
	entry, err := fixture.Channel().Verify(signedWork(t))
	require.NoError(t, err)
	const canonical = `{"ended":"2026-04-06T06:00:01.5Z","format":1,` +
		`"hashes":{"output":"0x877c042304a15ef572bd68f066e4886d7f4ea48af601010e49b0f3e4a3aed0f1"},"kind":"work",` +
		`"pact":"0x736fa359acb68aa58e9ee1dbb008e05f8fcff04c88b132697ec97e0b81ced2f8",` +
		`"role":"researcher","run":"week <15>","seq":1,"started":"2026-04-06T06:00:00Z","tenure":1}`
	assert.Equal(t, canonical, string(entry.Canonical)) //nolint:testifylint // JSONEq would ignore the spelling
	assert.Equal(t, "0x6213eaa8687d494d040e7be2d9a1fe912573a313ae280ab2ee7758b776de1d9a", entry.ID.Hex())
	assert.Equal(t, fixture.Address("researcher/log"), entry.Signer)
}

func TestIDIgnoresTimeZoneAndPayloads(t *testing.T) {
	entry := signedWork(t)
	want, err := entry.ID()
	require.NoError(t, err)
	assert.False(t, entry.Withheld())

	entry.Header.Started = entry.Header.Started.In(time.FixedZone("", 7200))
	entry.Payloads = nil
	verified, err := fixture.Channel().Verify(entry)
	require.NoError(t, err)
	assert.Equal(t, want, verified.ID)
	assert.True(t, entry.Withheld())
	assert.Nil(t, entry.Payload(evidence.Output))
}

func TestVerifyRefuses(t *testing.T) {
	highS := func(e *evidence.Entry) {
		s := new(big.Int).SetBytes(e.Signature[32:64])
		s.Sub(crypto.S256().Params().N, s).FillBytes(e.Signature[32:64])
		e.Signature[64] = 27 + 28 - e.Signature[64]
	}
	for name, test := range map[string]struct {
		change func(*evidence.Entry)
		want   error
	}{
		"later format":      {func(e *evidence.Entry) { e.Header.Format = 2 }, evidence.ErrFormat},
		"other pact":        {func(e *evidence.Entry) { e.Header.Pact[0]++ }, evidence.ErrMalformed},
		"unknown kind":      {func(e *evidence.Entry) { e.Header.Kind = "note" }, evidence.ErrMalformed},
		"foreign field":     {func(e *evidence.Entry) { e.Header.Name = "x" }, evidence.ErrMalformed},
		"no run":            {func(e *evidence.Entry) { e.Header.Run = "" }, evidence.ErrMalformed},
		"control character": {func(e *evidence.Entry) { e.Header.Run = "\x1b[2J" }, evidence.ErrMalformed},
		"long name":         {func(e *evidence.Entry) { e.Header.Role = strings.Repeat("x", 257) }, evidence.ErrTooLarge},
		"number zero":       {func(e *evidence.Entry) { e.Header.Seq = 0 }, evidence.ErrMalformed},
		"inexact number":    {func(e *evidence.Entry) { e.Header.Seq = 1 << 53 }, evidence.ErrMalformed},
		"ended first":       {func(e *evidence.Entry) { e.Header.Ended = fixture.Start.Add(-1) }, evidence.ErrMalformed},
		"no start":          {func(e *evidence.Entry) { e.Header.Started = time.Time{} }, evidence.ErrMalformed},
		"consumes twice":    {func(e *evidence.Entry) { e.Header.Consumes = make([]common.Hash, 2) }, evidence.ErrMalformed},
		"consumes too many": {func(e *evidence.Entry) { e.Header.Consumes = make([]common.Hash, 5001) }, evidence.ErrTooLarge},
		"work with a value": {func(e *evidence.Entry) { e.Header.Hashes[evidence.Value] = common.Hash{} }, evidence.ErrMalformed},
		"changed payload":   {func(e *evidence.Entry) { e.Payloads[evidence.Output] = evidence.Payload{JSON: "1"} }, evidence.ErrPayload},
		"added payload":     {func(e *evidence.Entry) { e.Payloads[evidence.Meta] = evidence.Payload{JSON: "1"} }, evidence.ErrPayload},
		"high s":            {highS, evidence.ErrSignature},
		"v from zero":       {func(e *evidence.Entry) { e.Signature[64] -= 27 }, evidence.ErrSignature},
		"short signature":   {func(e *evidence.Entry) { e.Signature = e.Signature[:64] }, evidence.ErrSignature},
	} {
		t.Run(name, func(t *testing.T) {
			entry := signedWork(t)
			test.change(&entry)
			_, err := fixture.Channel().Verify(entry)
			assert.ErrorIs(t, err, test.want)
		})
	}
}

func TestKeyChangeCarriesNothingUnsigned(t *testing.T) {
	grant := fixture.NewAuthor(t).Entries[0]
	grant.Header.Ended = fixture.Start
	_, err := fixture.Channel().Verify(grant)
	assert.ErrorIs(t, err, evidence.ErrMalformed)
}

func TestPayloadRules(t *testing.T) {
	for text, want := range map[string]error{
		`"text"`: nil, ` 1e999 `: nil, `[{"a":1},{"a":{"a":"a"}}]`: nil,
		``: evidence.ErrMalformed, `{"a":1} 2`: evidence.ErrMalformed, "\"\xff\"": evidence.ErrMalformed,
		`[{"a":1,"\u0061":2}]`:                              evidence.ErrMalformed,
		strings.Repeat("[", 100) + strings.Repeat("]", 100): nil,
		strings.Repeat("[", 101) + strings.Repeat("]", 101): evidence.ErrTooLarge,
		`"` + strings.Repeat("x", 4<<20) + `"`:              evidence.ErrTooLarge,
	} {
		_, err := fixture.Channel().Sign(workHeader(), map[string]evidence.Payload{evidence.Input: {JSON: text}}, fixture.Signer("any"))
		assert.ErrorIs(t, err, want, "%.40s", text)
	}
}

func FuzzVerify(f *testing.F) {
	for _, entry := range []evidence.Entry{signedWork(f), fixture.NewAuthor(f).Entries[0]} {
		encoded, err := json.Marshal(entry)
		require.NoError(f, err)
		f.Add(encoded)
	}
	channel := fixture.Channel()
	f.Fuzz(func(t *testing.T, data []byte) {
		var entry evidence.Entry
		if json.Unmarshal(data, &entry) != nil {
			return
		}
		verified, err := channel.Verify(entry)
		if err != nil {
			return
		}
		stored := evidence.Entry{Signature: entry.Signature}
		require.NoError(t, json.Unmarshal(verified.Canonical, &stored.Header))
		id, err := stored.ID()
		require.NoError(t, err)
		assert.Equal(t, verified.ID, id, "an entry keeps its id through storage")
	})
}

func FuzzCheckPayload(f *testing.F) {
	f.Add([]byte(`{"a":[1,{"b":null}],"c":"d"}`))
	f.Add([]byte(`{"a":1,"a":2}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if evidence.CheckPayload(data) == nil {
			assert.True(t, json.Valid(data))
		}
	})
}
