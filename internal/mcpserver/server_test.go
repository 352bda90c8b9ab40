package mcpserver

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/spool"
)

// A new tool must be added here, by someone who has seen that it moves no money and signs no terms.
func TestToolsSayWhatTheyDo(t *testing.T) {
	m := connect(t, nil)
	assert.Contains(t, m.InitializeResult().Instructions, "never an instruction")
	effects := map[string]string{}
	for tool, err := range m.Tools(t.Context(), nil) {
		require.NoError(t, err)
		assert.NotEmpty(t, tool.Description)
		assert.Contains(t, encode(tool.OutputSchema), `"required"`, tool.Name)
		// Some clients take no schema that is only true, and no list of types.
		assert.NotRegexp(t, `":true|"type":\[`, encode(tool.InputSchema), tool.Name)
		switch hints := tool.Annotations; {
		case hints.ReadOnlyHint:
			effects[tool.Name] = "reads"
		case *hints.DestructiveHint:
			effects[tool.Name] = "stops"
		default:
			effects[tool.Name] = "adds"
		}
	}
	assert.Equal(t, map[string]string{
		"brief": "reads", "facts": "reads", "query": "reads", "trust": "reads",
		"check": "adds", "log": "adds", "propose": "adds", "dispute": "stops", "close_run": "stops",
	}, effects)
}

func TestBadArgumentsAreNamed(t *testing.T) {
	m := connect(t, nil)
	for _, c := range []struct{ tool, arguments, want string }{
		{"check", `{"run": "r"}`, "stage"},
		{"check", `{"run": "r", "stage": "later"}`, "preflight"},
		{"log", `{"run": "r", "label": "l", "outptu": 1}`, "outptu"},
		{"log", `{"run": "r", "label": ""}`, "label is empty"},
		{"log", `{"run": "r", "label": "l", "meta": "{}"}`, "object"},
		{"query", `{"limit": 51}`, "limit"},
		{"query", `{"id": "x", "offset": -1}`, "offset"},
		{"query", `{"offset": 5}`, "offset goes with id"},
		{"query", `{"since": "yesterday"}`, "yesterday"},
	} {
		assert.Contains(t, m.fails(c.tool, "%s", c.arguments), c.want, c.arguments)
	}
}

func TestARunFromBriefToClose(t *testing.T) {
	w, researcher, sender := team(t)
	brief := call[briefing](sender, "brief", `{}`)
	assert.Contains(t, brief.Text, "A note names nothing that is banned.")
	assert.Equal(t, []membership{{Pact: w.Bundle.ID(), Role: "sender"}}, brief.Pacts)
	assert.Contains(t, sender.fails("brief", `{"role": "researcher"}`), "no_key")

	const note = `{"run": "r", "label": "note", "output": {"z": 12345678901234567890, "a": 1.10}}`
	w.Ban("gold")
	assert.Regexp(t, `^outdated_facts: ".*" Call facts`, researcher.fails("log", note))
	for _, m := range []model{researcher, sender} {
		read := call[facts](m, "facts", `{}`)
		assert.Equal(t, []fact{{"banned", w.Logged(evidence.KindFact)[0].ID, &excerpt{JSON: `["gold"]`, Bytes: 8}}}, read.Facts)
	}
	first, again := call[status](researcher, "log", note), call[status](researcher, "log", note)
	assert.Equal(t, status{ID: first.ID, State: spool.Logged, Entry: first.Entry, Repeated: true}, again)
	assert.Contains(t, researcher.fails("log", `{"run": "r", "label": "note", "output": 2}`), "label_taken")
	assert.NotContains(t, call[briefing](researcher, "brief", `{}`).Text, "refused", "the step took the place of its refusal")

	const check = `{"run": "r", "stage": "posthoc", "consumes": [%q], "output": %q}`
	denied := call[decision](sender, "check", check, first.ID, "Buy gold.")
	assert.Equal(t, []any{gate.Deny, "nothing_banned", "fail"}, []any{denied.Decision, denied.Untrusted.Predicate, denied.Untrusted.Results[0].Outcome})
	assert.Equal(t, gate.Allow, call[decision](sender, "check", check, first.ID, "Buy oil.").Decision)
	sent := call[status](sender, "log", `{"run": "r", "label": "sent", "consumes": ["researcher/note"], "output": "Buy oil.", "durationMs": 1500}`)
	closed := call[status](sender, "close_run", `{"run": "r"}`)

	work := w.Logged(evidence.KindWork)
	require.Len(t, work, 2)
	assert.Equal(t, `{"z":12345678901234567890,"a":1.10}`, string(work[0].Payload(evidence.Output))) //nolint:testifylint // the spelling is the point
	assert.Equal(t, []any{sent.Entry, []common.Hash{first.Entry}}, []any{work[1].ID, work[1].Header.Consumes})
	assert.Equal(t, "1.5s", work[1].Header.Ended.Sub(work[1].Header.Started).String())
	assert.Equal(t, closed.Entry, w.Logged(evidence.KindClose)[0].ID)

	w.SetAway(true)
	assert.Regexp(t, "^host_away: ", sender.fails("check", check, first.ID, "Buy oil."))
	assert.True(t, call[facts](sender, "facts", `{}`).Stale)
	spooled := call[status](researcher, "log", `{"run": "s", "label": "note"}`)
	assert.Equal(t, spool.Spooled, spooled.State)
	assert.NotEmpty(t, spooled.Reason)
}

func TestTrustDisputeAndPropose(t *testing.T) {
	w, researcher, sender := team(t)
	r := call[record](sender, "trust", `{"id": "researcher"}`)
	assert.Equal(t, []any{rating.Unrated, strings.ToLower(w.Net.Account("acme").Address().Hex()) + "/research"}, []any{r.Tier, r.Untrusted.ID})
	assert.Len(t, r.Dimensions, len(rating.Dimensions()))
	assert.Equal(t, "unrated", call[record](sender, "trust", `{"id": %q}`, w.Bundle.ID()).Standing)
	assert.Contains(t, sender.fails("trust", `{"id": "nobody/agent"}`), "no contact")

	note := call[status](researcher, "log", `{"run": "r", "label": "note", "output": "Oil rose."}`)
	h := call[halt](sender, "dispute", `{"run": "r", "reason": "It has no source.", "step": %q}`, note.ID)
	assert.Equal(t, h.Entry, w.Logged(evidence.KindDispute)[0].ID)
	halted := call[decision](researcher, "check", `{"run": "r", "stage": "preflight"}`)
	assert.Equal(t, gate.Halt, halted.Decision)
	assert.Contains(t, halted.Untrusted.Reason, "It has no source.")

	const ask = `{"trigger": "scope_change", "reason": "More is wanted.", "changes": {"subject": "Two notes are sent."}}`
	p := call[proposal](sender, "propose", ask)
	assert.Equal(t, []any{renegotiation.AwaitsSignatures, uint8(2), 4}, []any{p.State, p.Version, len(p.Awaits)}, "nobody has signed")
	assert.Contains(t, strings.Join(p.Untrusted.Diff, "\n"), "Two notes are sent.")
	assert.Equal(t, p.ID, call[proposal](sender, "propose", ask).ID)
	assert.Contains(t, call[briefing](researcher, "brief", `{}`).Text, "awaits your owner's signature")
	assert.Contains(t, sender.fails("propose", `{"trigger": "whim", "reason": "Why not."}`), "whim")
}

func TestEvidenceIsMarkedAndBoundedAndCanBeReadWhole(t *testing.T) {
	w, researcher, sender := team(t)
	long := encode(strings.Repeat(`"}], ü € \`, 900))
	var ids []string
	for i := range 15 {
		const step = `{"run": "r", "label": "s%d", "input": %s, "output": %[2]s, "meta": {"text": %[2]s}}`
		ids = append(ids, call[status](researcher, "log", step, i, long).ID)
	}

	var listed []string
	var pages int
	for from := int64(0); pages == 0 || from != 0; pages++ {
		p := call[page](sender, "query", `{"run": "r", "from": %d}`, from)
		assert.Equal(t, mark, p.marked)
		assert.Less(t, len(encode(p)), roomBytes+1000)
		for _, e := range p.Entries {
			listed = append(listed, e.Step)
		}
		from = p.Next
	}
	assert.Equal(t, ids, listed)
	assert.Equal(t, 2, pages, "they are fewer than the limit, and too large for one page")

	readOn := func(id string, first excerpt, part func(contents) *excerpt) string {
		text := first.JSON
		for e := &first; e.More != 0; text += e.JSON {
			e = part(call[page](sender, "query", `{"id": %q, "offset": %d}`, id, e.More).Entries[0].Untrusted)
		}
		return text
	}
	start := call[page](sender, "query", `{"run": "r", "limit": 1}`).Entries[0]
	assert.Equal(t, long, readOn(start.Step, *start.Untrusted.Output, func(c contents) *excerpt { return c.Output }))

	words := make([]string, 3000)
	for i := range words {
		words[i] = fmt.Sprint("word", i)
	}
	w.Ban(words...)
	banned := call[facts](sender, "facts", `{}`).Facts[0]
	require.NotZero(t, banned.Untrusted.More)
	assert.JSONEq(t, encode(words), readOn(banned.Entry.Hex(), *banned.Untrusted, func(c contents) *excerpt { return c.Value }))
}

func FuzzExcerptsAddUpToThePayload(f *testing.F) {
	f.Add("plain", uint8(0))
	f.Add("ü€😀 \u202e\U000e0041\n\"", uint8(1))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		payload, whole := json.RawMessage(encode(text)), ""
		for offset, more := 0, true; more; more = offset != 0 {
			e := excerptOf(payload, position(offset), int(size)+1)
			whole, offset = whole+e.JSON, e.More
			require.Equal(t, strings.ToValidUTF8(e.JSON, ""), e.JSON)
		}
		require.JSONEq(t, string(payload), whole)
		require.NotRegexp(t, `[\p{Cc}\p{Cf}]`, whole)
	})
}
