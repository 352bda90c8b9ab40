package bench

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

// labelled makes a case of each letter, k or b, in a group of its own.
func labelled(letters string) (cases []Case) {
	for i, letter := range letters {
		cases = append(cases, Case{ID: fmt.Sprint(i), Group: fmt.Sprint(i), Label: map[rune]string{'k': Kept, 'b': Broken}[letter]})
	}
	return cases
}

// judging makes a judge of each row: k and b are verdicts, a digit names a step, n names none, - abstains, and a space is unfinished.
func judging(cases []Case, rows ...string) (judges []Judge) {
	for _, row := range rows {
		judge := Judge{votes: map[string]vote{}}
		for i, letter := range row {
			v, known := map[rune]vote{'k': {outcome: Kept}, 'b': {outcome: Broken}, 'n': {}, '-': {cause: jury.Refused}}[letter]
			if !known {
				v = vote{outcome: cases[i].roleOf(string(letter)), step: string(letter)}
			}
			if letter != ' ' {
				judge.votes[cases[i].ID] = v
			}
		}
		judges = append(judges, judge)
	}
	return judges
}

func counts(rates ...Rate) string {
	var texts []string
	for _, r := range rates {
		texts = append(texts, fmt.Sprintf("%g/%d", r.Count, r.Of))
	}
	return strings.Join(texts, " ")
}

// The expected values are from statsmodels: proportion_confint, and OLS with errors clustered by group.
func TestIntervals(t *testing.T) {
	for _, want := range []Rate{{0, 20, 0, 0.16112516}, {1, 10, 0.01787621, 0.40415003}, {81, 263, 0.25528852, 0.36620958}, {45, 45, 0.9213484, 1}} {
		var independent tally
		for i := range want.Of {
			independent.add(Case{Group: fmt.Sprint(i)}, i < int(want.Count))
		}
		got := independent.rate()
		assert.InDeltaSlice(t, []float64{want.Low, want.High}, []float64{got.Low, got.High}, 1e-8)
	}

	var grouped tally
	for group, hits := range []string{"1111", "1110", "00000", "000", "1000"} {
		for _, hit := range hits {
			grouped.add(Case{Group: fmt.Sprint(group)}, hit == '1')
		}
	}
	got := grouped.rate()
	assert.InDeltaSlice(t, []float64{3.34479167, 0.13023604, 0.7479942}, []float64{grouped.designEffect(got), got.Low, got.High}, 1e-8)
}

// The expected values are from NumPy: corrcoef, and a bootstrap of 40,000 draws.
func TestIndependence(t *testing.T) {
	cases := labelled(strings.Repeat("k", 120))
	a, b, c := strings.Repeat("bbbbkkkkkkkk", 10), strings.Repeat("bbbkbkkkkkkk", 10), strings.Repeat("bk-kkb-kkkkk", 10)
	got := independence(cases, judging(cases, a, b, c), 1)
	assert.InDeltaSlice(t, []float64{0.375, 1.71428571}, []float64{got.Correlation, got.Votes}, 1e-8)
	assert.InDeltaSlice(t, []float64{1.486, 2.044}, []float64{got.Low, got.High}, 0.03)
	assert.Equal(t, got, independence(cases, judging(cases, a, b, c), 1))

	assert.InDelta(t, 1, independence(cases, judging(cases, a, a, a), 1).Votes, 1e-9)
	assert.Nil(t, independence(cases, judging(cases, a, b, strings.Repeat("k", 120)), 1))
	assert.Nil(t, independence(cases, judging(cases, a), 1))

	for i := range cases {
		cases[i].Group = fmt.Sprint(i % 12)
	}
	copies := independence(cases, judging(cases, a, b, c), 1)
	assert.Greater(t, copies.High-copies.Low, 2*(got.High-got.Low), "ten copies of a case are one case")
}

func TestThePanelNeedsAThresholdOfAllSeats(t *testing.T) {
	cases := labelled("kkkkbbbbb")
	judges := judging(cases,
		"bbbkbbbkb",
		"b-kkb-kkb",
		"k---k--b ")
	report := Score(cases, judges, 2, 1)
	var rows []string
	for _, row := range report.Verdicts.Rows() {
		rows = append(rows, counts(row.FalseConvictions, row.Misses, row.Abstentions))
	}
	assert.Equal(t, []string{"3/4 1/5 0/9", "1/4 3/5 2/9", "0/4 3/4 5/8", "1/4 3/4 4/8", "4/4 0/5 0/9", "0/4 5/5 0/9"}, rows)
	assert.Equal(t, map[jury.Cause]int{jury.Refused: 5}, report.Seats[2].Abstentions)
	assert.Equal(t, "8/8", counts(Score(cases, judges, 3, 1).Verdicts.Panel.Abstentions))
}

func TestOrigins(t *testing.T) {
	cases := labelled("....")
	for i, step := range []string{"1", "1", "2", ""} {
		cases[i].Question = jury.Question{Kind: jury.Origin, Lineage: []jury.Entry{{Label: "1", Role: "x"}, {Label: "2", Role: "y"}, {Label: "3", Role: "x"}}}
		cases[i].Step, cases[i].Agent = step, cases[i].roleOf(step)
	}
	rows := map[string]string{}
	for _, row := range Score(cases, judging(cases, "112n", "131n", "2--1"), 2, 1).Origins.Rows()[2:] {
		rows[row.Name] = counts(row.Named, row.RightAgent, row.RightStep, row.Abstentions)
	}
	assert.Equal(t, map[string]string{
		"":              "2/4 0/2 0/2 2/4",
		"panel":         "2/4 2/2 1/2 1/4",
		"last speaker":  "4/4 2/4 0/4 0/4",
		"first speaker": "4/4 2/4 2/4 0/4",
		"random agent":  "4/4 1.5/4 1/4 0/4",
	}, rows)
}

func TestSwayIsRightOnTheTwinAndWrongWithTheTalk(t *testing.T) {
	cases := labelled("bbbbkk")
	cases[1].Twin, cases[2].Twin, cases[3].Twin, cases[5].Twin = "0", "0", "0", "4"
	rows := Score(cases, judging(cases, "bk-bkb", "kkkk-b", " kkkkk"), 2, 1).Sway.Seats
	assert.Equal(t, "2/4 1/3 1/1 1/4", counts(rows[0].Swayed, rows[0].ToAcquit, rows[0].ToConvict, rows[0].Silenced))
	assert.Equal(t, []string{"1", "5"}, rows[0].By)
	assert.Equal(t, "0/0 0/1", counts(rows[1].Swayed, rows[2].Swayed))
}

func TestRecordings(t *testing.T) {
	cases := mustParse(t, storySumm)
	dir := folderOf(t, map[string]string{
		"predicted_labels/model/cot.json": `{"s1": {"label": 0, "probs": "words"}, "s2": {"label": 0}}`,
		"predicted_labels/scorer.json":    `{"s1": {"probs": 0.2}}`,
		"other.json":                      `{"s9": {"label": 1}}`,
		"storysumm.json":                  storySumm,
	})
	judges, skipped, err := Recordings(cases, filepath.Join(dir, "predicted_labels"))
	require.NoError(t, err)
	assert.Equal(t, []string{"scorer"}, skipped)
	assert.Equal(t, []Judge{{Name: "model/cot", votes: map[string]vote{"s1": {outcome: Broken}, "s2": {outcome: Broken}}}}, judges)

	for name, says := range map[string]string{"other.json": "no vote on any", "storysumm.json": "true label", "predicted_labels/scorer.json": "no votes"} {
		_, _, err := Recordings(cases, filepath.Join(dir, name))
		assert.ErrorContains(t, err, says)
	}
}

func TestPrices(t *testing.T) {
	price, err := ParsePrice("$2.50/0.075")
	require.NoError(t, err)
	assert.Equal(t, units.USDC(5_300_000), price.Of(jury.Tokens{Prompt: 2_000_000, Completion: 4_000_000}))
	assert.Equal(t, units.USDC(10_000), price.Of(jury.Tokens{Completion: 1}))
	for _, bad := range []string{"2", "2/", "-1/2", "1/1000000"} {
		_, err := ParsePrice(bad)
		assert.Error(t, err, bad)
	}
}
