package pact

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

func TestBriefingExampleLacksOnlyItsJuryAndHost(t *testing.T) {
	d := load(t, readFile(t, "../../examples/briefing.pact.yaml"))
	require.NoError(t, d.Check().Err(GapJury, GapEvidence))
	require.ErrorContains(t, d.Check().Err(GapJury), "evidence.url")
	assert.Empty(t, d.Check().Warnings)

	var got []string
	for _, p := range d.Predicates() {
		got = append(got, fmt.Sprint(p.ID, " ", d.Share(p), " ", p.Allocation, " ", p.BuiltIn))
	}
	assert.Equal(t, []string{
		"no_conflicts 50% interface false", "kyc_current 20% capability false", "traceable 20% causal false",
		"faithful 20% causal false", "on_time 5% joint false",
		"evidence_kept 50% operator true", "evidence_timely 5% operator true", "roles_qualified 20% operator true",
	}, got)
	assert.Equal(t, Cases{50 * units.OneUSDC, 200 * units.OneUSDC, 2 * units.Day, 2 * units.Day, 3 * units.Day, 2 * units.Day, 7 * units.Day, 7 * units.Day}, d.Cases)
}

func TestSparseAgentPactLoadsAsADraft(t *testing.T) {
	d := load(t, readFile(t, "testdata/sparse.yaml"))
	assert.Equal(t, Solo, d.Kind)
	require.Len(t, d.Predicates(), 4)
	assert.Equal(t, fault.Operator, d.Declared[3].Allocation)

	report := d.Check()
	assert.Equal(t, []GapKind{
		GapParty, GapTerm, GapAmount, GapEvidence, GapEvidence, GapJury, GapJury, GapParty, GapSchema,
	}, gapKinds(report))
	assert.Equal(t, yamldoc.Position{Line: 15, Column: 46}, report.Gaps[8].Position)
}

func TestEvidenceKeptCostsAsMuchAsTheDearestBreach(t *testing.T) {
	for _, edits := range [][]string{{}, {"severity: P1", "severity: P3"}, {"P3: 5%", "P3: 90%"}} {
		d := load(t, complete(t, edits...))
		for _, p := range d.Predicates() {
			assert.GreaterOrEqual(t, d.Share(d.Predicates()[2]), d.Share(p), "%v %s", edits, p.ID)
		}
	}
}

func TestEachMistakeIsOneErrorWithItsPlace(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format: 1", "format: 2\n  novelty: x", "2:11: format: format 2 is from a later version"},
		{"pact:", "pakt:", `1:1: a pact file begins with the key "pact"`},
		{"subject:", "subjcet:", `5:3: unknown key "subjcet": did you mean "subject"?`},
		{"  facts:", "  conditions: []\n  facts:", `31:15: conditions: this is another name for "predicates"`},
		{"  facts:", "  agentId: a/b\n  facts:", "31:12: agentId: is only for pacts of kind agent"},
		{"1000 USDC", "1,000 USDC", `12:13: amount: "1,000 USDC" could mean two amounts`},
		{"1000 USDC", "200000000000", "12:13: bond.amount: must be from 0 to"},
		{"P1: 40%", "P1: 0.4", "16:17: P1: \"0.4\" is not a percentage"},
		{"90d", "200000d", "10:18: length: duration \"200000d\" is longer"},
		{"90d", "0d", "10:18: length: must be longer than zero"},
		{"vote: 2d", "vote: 0", "17:64: cases.vote: must be longer than zero"},
		{"name: notes", "name: " + strings.Repeat("é", 33), "13:11: bond.name: is 66 bytes long"},
		{"0x5aAeb", "0x5aaeb", "8:19: counterparty: address 0x5aaeb"},
		{customer, "0x" + strings.Repeat("0", 40), "8:19: counterparty: nobody holds the zero address"},
		{customer, strings.Repeat("ab", 32), "8:19: counterparty: an address is 0x and 40 hex digits, but this has 64"},
		{"shipco", strings.ToLower(customer), "8:19: parties.counterparty: is also the party that makes the promise"},
		{"log.example.com", "me:secret@log.example.com", "18:19: evidence.url: must have no user"},
		{"https://mirror", "ftp://mirror", "18:67: evidence.mirrors.0.url: is not a URL"},
		{"threshold: 2", "threshold: 1", "20:16: jury.threshold: must be more than half"},
		{"threshold: 2", "threshold: 4", "20:16: jury.threshold: must be more than half"},
		{"threshold: 2", "prompt: 9", "20:13: jury.prompt: this version"},
		{"key: seat-b", "key: seat-a", "23:24: jury.seats.1.key: already holds a seat"},
		{"key: seat-b", "key: acme", "23:24: jury.seats.1.key: acme is a party"},
		{"key: seat-b", "key: host", "23:24: jury.seats.1.key: host keeps the pact's evidence"},
		{"name: b", "name: a", "23:16: jury.seats.1.name: another seat"},
		{"key: arbiter", "key: seat-c", "26:36: jury.appeal.seats.0.key: also sits on the first panel"},
		{"rude, curt, fine", "fine", "28:65: criteria.tone.scale: list at least two"},
		{"type: string", "type: strong", "30:12: schemas.Notes:"},
		{"5000", "9007199254740993", "30:12: schemas.Notes: the number 9007199254740993"},
		{"embargoed:\n", "embargoed: writter\n", `32:16: facts.embargoed: "writter" cannot sign a fact: did you mean "writer"?`},
		{"name: editor", "name: Operator", `40:13: roles.1.name: "Operator" is reserved`},
		{"name: editor", "name: writer", "40:13: roles.1.name: another role"},
		{"name: editor", `name: "a\nb"`, `40:13: roles.1.name: "a\nb" is not a name`},
		{"acme/editor", customer, "41:14: agent: write an agent as owner/name"},
		{"exposure: 200", "contribution: 200", "42:21: contribution: this key is for bond.mode pooled"},
		{"composite: 60", "composite: 600", "38:35: roles.0.qualifications.composite: a score is from 0 to 100"},
		{"accuracy: 70", "accuracyy: 70", `roles.0.qualifications.dimensions.accuracyy: `},
		{"[review]", "[review]\n      delivers: false", "roles: no role delivers"},
		{"swap: acknowledge", "agentPact: 0x12", "39:18: agentPact: a pact's id is"},
		{"id: polite", "id: discreet", "52:11: predicates.1.id: another predicate"},
		{"id: polite", "id: evidence_kept", "52:11: predicates.1.id: \"evidence_kept\" is the id of a built-in"},
		{"appliesTo: writer", "appliesTo: editer", `54:18: predicates.1.appliesTo: no role is named "editer"`},
		{"capability: review", "capability: revue", "61:19: predicates.1.capability: no role has"},
		{"allocation: capability", "allocation: causal", "61:19: predicates.1.capability: counts only with"},
		{"Method: jury", "Method: deterministic", "53:27: predicates.1.verificationMethod: jury_score asks a model"},
		{"sampled_10pct", "sampled_0pct", "59:26: predicates.1.measurementWindow: unknown value"},
		{"severity: P1", "severity: P4", "51:17: severity: unknown value"},
		{"source, output) >=", "sauce, output) >=", "57:28: predicates.1.successCriteria:"},
		{"schema_valid(output, Notes)", "elapsed < duration('2d')", "49:32: predicates.0.when:"},
		{"'tone'", "‘tone’", "needs straight quotes"},
		{"defect: mentions", "defect: ! mentions", `48:15: YAML reads an unquoted "!" as a tag`},
	} {
		draft, report := Lint("f", []byte(complete(t, c.old, c.new)))
		assert.Nil(t, draft, c.new)
		if assert.Len(t, report.Errors, 1, c.new) {
			assert.Contains(t, report.Errors[0].String(), c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	repeat := func(format string, count int) string {
		var b strings.Builder
		for i := range count {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	for _, c := range []struct {
		after, item string
		room        int
		want        string
	}{
		{"  roles:\n", "    - {name: r%d}\n", 14, "the limit is 16"},
		{"  predicates:\n", "    - {id: p%d, successCriteria: has(meta.ok)}\n", 59, "the limit is 61"},
		{"    seats:\n", "      - {key: k%d}\n", 6, "the limit is 9"},
	} {
		load(t, complete(t, c.after, c.after+repeat(c.item, c.room), "    threshold: 2\n", ""))
		_, err := Load("f", []byte(complete(t, c.after, c.after+repeat(c.item, c.room+1))))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestWarnings(t *testing.T) {
	for want, edits := range map[string][]string{
		"gpt family":           {"llama3", "gpt-4.1"},
		"a.example.com serves": {"b.example.com", "A.example.com:8443"},
		"only a test network":  {"vote: 2d", "vote: 1h"},
		"before a run ends":    {"14d", "3d"},
		"lesser one costs":     {"P3: 5%", "P3: 30%"},
		"moves no blame":       {"severity: P1", "allocation: joint"},
		"code alone decides":   {"severity: P1", "verificationMethod: jury"},
		"counterparty owns":    {"acme/editor", customer + "/editor"},
	} {
		warnings := load(t, complete(t, edits...)).Check().Warnings
		require.Len(t, warnings, 1, want)
		assert.Contains(t, warnings[0].Message, want)
	}
	assert.Empty(t, load(t, complete(t, "a.example.com", "127.0.0.1:1", "b.example.com", "127.0.0.1:2")).Check().Warnings)
}

func TestAnUnlistedFactIsTheCounterpartys(t *testing.T) {
	const file = "pact: {name: x, facts: {feeds: agent}, conditions: [{id: p, successCriteria: 'output in facts.%s + facts.watched'}]}"
	draft, err := Load("p.yaml", fmt.Appendf(nil, file, "banned"))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"feeds": "agent", "banned": "counterparty", "watched": "counterparty"}, draft.Facts)

	_, err = Load("p.yaml", fmt.Appendf(nil, file, "feed"))
	assert.ErrorContains(t, err, `did you mean "feeds"?`)
}

func TestAnchorsMayStandUnderAKeyOfTheirOwn(t *testing.T) {
	shared := "x-role: &role {exposure: 200 USDC, agent: a/b}\n" + complete(t, "exposure: 200 USDC", "<<: *role")
	assert.Equal(t, load(t, complete(t)).Pact, load(t, shared).Pact)
}

func TestPooledBond(t *testing.T) {
	pooled := complete(t, "mode: operator", "mode: pooled", "exposure: 300", "contribution: 300", "exposure: 200", "contribution: 200")
	b := freeze(t, pooled)
	assert.False(t, b.Bond.Clawback)
	assert.Equal(t, 500*units.OneUSDC, b.PromisorPledge())

	_, err := Load("f", []byte(edit(t, pooled, "1000 USDC", "499.99 USDC")))
	require.ErrorContains(t, err, "contributions, which total 500.00 USDC")
	_, err = Load("f", []byte(edit(t, pooled, "name: notes", "clawback: automatic")))
	require.ErrorContains(t, err, "a pooled bond has no clawback")
}

func TestOnlyAPactWithNoPledgeNeedsNoJury(t *testing.T) {
	const peers = `{"pact": {"name": "Split", "parties": {"operator": "a", "counterparty": "b"}, "term": {"length": "30d"},
		"bond": {"amount": 0}, "roles": [{"name": "east", "agent": "a/east"}]}}`
	assert.Contains(t, freeze(t, peers).Explain().Text(), "the pact has no jury")

	report := load(t, edit(t, peers, `"a/east"`, `"a/east", "exposure": 1`)).Check()
	assert.Equal(t, []GapKind{GapEvidence, GapEvidence, GapJury, GapJury, GapPredicates}, gapKinds(report))
}

func FuzzLint(f *testing.F) {
	f.Add(complete(f))
	f.Add(governed(f))
	f.Add(readFile(f, "testdata/sparse.yaml"))
	f.Add("pact: {roles: [~, x], jury: {seats: [~]}, schemas: {a: ~}, conditions: [~]}")
	f.Fuzz(func(t *testing.T, text string) {
		draft, report := Lint("f", []byte(text))
		require.Equal(t, draft == nil, len(report.Errors) > 0)
		if draft != nil {
			require.NotContains(t, draft.Explain().Text(), "\x1b")
		}
	})
}
