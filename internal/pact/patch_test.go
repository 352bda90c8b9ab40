package pact

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/units"
)

func patched(t *testing.T, before *Bundle, changes string) *Bundle {
	t.Helper()
	draft, err := before.Patched([]byte(changes))
	require.NoError(t, err)
	after, err := draft.Freeze(proposal())
	require.NoError(t, err)
	return after
}

func TestAnEmptyPatchChangesNothing(t *testing.T) {
	full := freeze(t, complete(t))
	for name, before := range map[string]*Bundle{
		"complete":          full,
		"governed":          freeze(t, readFile(t, "testdata/governed.yaml")),
		"an effective date": patched(t, full, `{term: {effective: "2027-01-04"}}`),
		"zeros that have defaults": patched(t, full, `{term: {overlap: 0s, warnBefore: 0s}, cases: {claimDeposit: 0},
			bond: {exitPenalty: 0%, slash: {P3: 0%}}}`),
		"an amount with three decimals": patched(t, full, `{cases: {claimDeposit: "1.5010"}}`),
		"a schema's numbers":            patched(t, full, `{schemas: {Big: {maximum: 12345678901234, multipleOf: 0.01}}}`),
	} {
		assert.Equal(t, string(before.Bytes()), string(patched(t, before, "{}").Bytes()), name)
	}
}

func TestAPatchFindsItemsByName(t *testing.T) {
	before := freeze(t, complete(t))
	role, first := before.Roles[0].Name, before.Declared[0].ID
	after := patched(t, before, `{"pact": {"term": {"length": "120d"}, "roles": {"`+role+`": {"timeBudget": "5h"}},
		"conditions": {"`+first+`": null, "short": {"successCriteria": "word_count(output) < facts.most"}}}}`)

	assert.Equal(t, 120*units.Day, after.Term.Length)
	assert.Equal(t, before.Term.Notice, after.Term.Notice)
	assert.Equal(t, 5*units.Hour, after.Roles[0].TimeBudget)
	assert.Equal(t, before.Roles[0].Agent, after.Roles[0].Agent)
	assert.Equal(t, before.Declared[1:], after.Declared[:len(after.Declared)-1])
	assert.Equal(t, "short", after.Declared[len(after.Declared)-1].ID)
	assert.Equal(t, "counterparty", after.Facts["most"])
}

func TestABadPatchSaysWhy(t *testing.T) {
	before := freeze(t, complete(t))
	for changes, want := range map[string]string{
		`[]`:                             "give keys of a pact file",
		`{"term": {"lengthh": "1d"}}`:    `changes: unknown key "lengthh": did you mean "length"?`,
		`{"term": {"length": 5}}`:        "changes: length:",
		`{"predicates": [{"id": "x"}]}`:  "key each item by its id",
		`{"predicates": {"nope": null}}`: `there is no "nope" to remove`,
		`{"roles": {"x": 1}}`:            `"x" takes keys and values`,
		`{"salt": "0x01"}`:               `unknown key "salt"`,
	} {
		_, err := before.Patched([]byte(changes))
		assert.ErrorContains(t, err, want, changes)
	}
}

func TestChangesSayWhoseEachIs(t *testing.T) {
	base := freeze(t, complete(t))
	a, b := base.Roles[0].Name, base.Roles[1].Name
	before := patched(t, base, `{roles: {`+a+`: {timeBudget: 1h}, `+b+`: {timeBudget: 2h}}}`)
	after := patched(t, base, `{roles: {`+a+`: {timeBudget: 2h}, `+b+`: {timeBudget: 1h}}}`)
	assert.Contains(t, strings.Join(after.Changes(before), "\n"), "+ Role "+a+": Budget 2 hours")
}

func TestConditions(t *testing.T) {
	base := freeze(t, complete(t))
	bundle := patched(t, base, `{term: {expiresWhen: "facts.licence != 'valid' || score < 80"}}`)
	var expiry Condition
	for _, condition := range bundle.Conditions() {
		if condition.Name == ExpiresWhen {
			expiry = condition
		}
	}
	require.True(t, expiry.ReadsScore())
	licence := func(value string) map[string]json.RawMessage {
		return map[string]json.RawMessage{"licence": []byte(value)}
	}
	assert.False(t, expiry.Holds(predicate.Circumstances{}), "what is missing is not true")
	assert.False(t, expiry.Holds(predicate.Circumstances{Facts: licence(`"valid"`), Score: new(80.0)}))
	assert.True(t, expiry.Holds(predicate.Circumstances{Facts: licence(`"revoked"`)}))
	assert.True(t, expiry.Holds(predicate.Circumstances{Score: new(79.99)}))

	for changes, want := range map[string]string{
		`{term: {expiresWhen: "output == 'x'"}}`:                           "term.expiresWhen: output belongs to a step",
		`{term: {warnWhen: "score"}}`:                                      "term.warnWhen: the expression must be true or false",
		`{renegotiateWhen: {x: {on: scope_change, when: "scor < 1"}}}`:     `did you mean "score"?`,
		`{term: {expiresWhen: "jury_score('faithfulness', 1, 2) > 0.5" }}`: "cannot use jury_score",
	} {
		_, err := base.Patched([]byte(changes))
		assert.ErrorContains(t, err, want, changes)
	}
}

func FuzzPatched(f *testing.F) {
	before := freeze(f, complete(f))
	for _, seed := range []string{"{}", `{"roles": {"x": {"name": "y"}}}`, `{"predicates": null}`, "term: {length: 1d}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, changes string) {
		draft, err := before.Patched([]byte(changes))
		assert.NotEqual(t, draft == nil, err == nil)
	})
}
