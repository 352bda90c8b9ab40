package pact

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/units"
)

func TestExplainBundle(t *testing.T) {
	b := freeze(t, complete(t, "Release notes", `"Notes\n\u001b[2J"`))
	e := b.Explain()
	assert.Equal(t, 400*units.OneUSDC, *e.Promises[0].Cost)
	assert.Equal(t, Timeline{Unappealed: 7 * 86400, Longest: 36 * 86400, Release: 14 * 86400, LastRelease: 86 * 86400}, e.Timeline)
	for _, want := range []string{
		`Notes\n\x1b[2J (joint pact`,
		b.Hash().Hex(),
		"shipco (" + account("shipco").Hex() + ")",
		"operator: its pledge of 1,000.00 USDC, and 60.00 USDC of deposits",
		"editor: its pledge of 200.00 USDC",
		"counterparty: no pledge, and 40.00 USDC",
		"has 2 of these parts, so it can lose 500.00 USDC",
		"the roles with the capability (editor)",
	} {
		assert.Contains(t, e.Text(), want)
	}
	data, err := json.Marshal(e.Promises[2])
	require.NoError(t, err)
	assert.Contains(t, string(data), `"builtIn":true,"shareBps":4000,"cost":"400.00"`)
}

func TestExplainDraftInventsNoAmount(t *testing.T) {
	e := load(t, readFile(t, "testdata/sparse.yaml")).Explain()
	assert.Nil(t, e.Promises[0].Cost)
	assert.Nil(t, e.Stakes[0].Pledge)
	assert.Contains(t, e.Text(), "The bond is [not given]")
	assert.Contains(t, e.Text(), "SummarySchema is not defined")
}

// A party signs what it read, so no term may change unless the text does.
func TestEveryTermShowsInTheText(t *testing.T) {
	delegation := load(t, edit(t, readFile(t, "templates/delegation.yaml"), "timeBudget: 4s", "timeBudget: 4s\n    spotCheck: 5%")).Pact
	delegation.Jury = load(t, complete(t)).Jury
	for _, p := range []Pact{freeze(t, complete(t)).Pact, freeze(t, governed(t)).Pact, delegation} {
		original := p.explain(Report{}).Text()
		changed := 0
		eachChange(reflect.ValueOf(&p).Elem(), "pact", func(at string) {
			if report := newChecker(&p, source{}).run(); len(report.Errors) == 0 {
				changed++
				assert.NotEqual(t, original, p.explain(Report{}).Text(), at)
			}
		})
		assert.Greater(t, changed, 40)
	}
}

func TestAnAgentThatNoCaseReachesRisksOnlyItsExitPenalty(t *testing.T) {
	e := freeze(t, complete(t, "mode: operator", "clawback: none")).Explain()
	writer := e.Stakes[1]
	assert.Equal(t, []units.USDC{7_500_000, 0}, []units.USDC{*writer.Loss, writer.Deposits})
	assert.Equal(t, e.Timeline.Release, writer.Release)
	assert.Equal(t, 30*units.OneUSDC, e.Stakes[0].Deposits)
}

func TestExplainGivesDates(t *testing.T) {
	text := freeze(t, complete(t)).Explain().OpenedAt(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)).Text()
	assert.Contains(t, text, "Cover runs from 2027-01-04 00:00:00 UTC to 2027-04-04 00:00:00 UTC")
	assert.Contains(t, text, "operator: its pledge, on 2027-05-24 00:00:00 UTC, 50 days after the end")
	assert.Contains(t, text, "writer: its pledge, on 2027-06-29 00:00:00 UTC, 86 days after the end")
}

// eachChange alters each stored value in turn, calls try, and puts the value back.
func eachChange(v reflect.Value, at string, try func(at string)) {
	original := reflect.New(v.Type()).Elem()
	original.Set(v)
	defer v.Set(original)
	switch {
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("json") != "-" {
				eachChange(value, at+"."+field.Name, try)
			}
		}
		return
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		if v.Len() > 0 {
			eachChange(v.Index(v.Len()-1), at, try)
			eachChange(v.Index(0), at, try)
		}
		return
	case v.Kind() == reflect.Map:
		for _, key := range v.MapKeys() {
			before, value := v.MapIndex(key), reflect.New(v.Type().Elem()).Elem()
			value.Set(before)
			eachChange(value, at, func(at string) { v.SetMapIndex(key, value); try(at) })
			v.SetMapIndex(key, before)
		}
		return
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		v.SetString(v.String() + "x")
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	default:
		v.SetUint(v.Uint() + 1)
	}
	try(at)
}
