package simulate_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/jury"
)

// figures are the keys of a result that say where the money went.
type figures struct {
	Claims       []claim           `json:"claims"`
	NotJudged    []string          `json:"notJudged"`
	Net          map[string]string `json:"net"`
	LeftInEscrow string            `json:"leftInEscrow"`
}

type claim struct {
	Run, Predicate, Outcome, Paid string
	Clawback                      amounts
}

type amounts = map[string]string

func load(pact, runs string) (*simulate.Script, error) {
	return simulate.Load(simulate.File{Name: "pact.yaml", Data: []byte(pact)}, simulate.File{Name: "runs.jsonl", Data: []byte(runs)})
}

func play(t testing.TB, pact, runs string, models ...*modeltest.Server) (figures, *simulate.Result) {
	t.Helper()
	script, err := load(pact, runs)
	require.NoError(t, err)
	var config jury.Config
	for i, model := range models {
		name := string(rune('a' + i))
		config.Seats = append(config.Seats, jury.SeatConfig{Name: name, BaseURL: model.URL, Model: "scripted-" + name})
	}
	result, err := simulate.Run(t.Context(), script, config, jury.Options{RetryWait: time.Millisecond})
	require.NoError(t, err)

	text, err := json.Marshal(result)
	require.NoError(t, err)
	var got figures
	require.NoError(t, json.Unmarshal(text, &got))
	assert.Equal(t, "0.00", got.LeftInEscrow)
	return got, result
}

func expectedWithoutModels(t *testing.T) figures {
	text, err := os.ReadFile("../../examples/briefing.expected.json")
	require.NoError(t, err)
	var want figures
	require.NoError(t, json.Unmarshal(text, &want))
	return want
}

func TestExample(t *testing.T) {
	t.Parallel()
	got, result := play(t, string(examples.BriefingPact), string(examples.BriefingRuns))
	assert.Equal(t, expectedWithoutModels(t), got)

	story := result.Story()
	for _, told := range []string{"names no security", "week-16/note", "a, b, c blamed researcher 70%, summarizer 30%", "-3,875.00", "Not judged: faithful"} {
		assert.Contains(t, story, told)
	}
	assert.LessOrEqual(t, strings.Count(story, "\n"), 40, "about one screen")
}

func TestFalseSummaryNeedsAThresholdOfModels(t *testing.T) {
	t.Parallel()
	for down := range 3 {
		t.Run(fmt.Sprintf("%d down", down), func(t *testing.T) {
			t.Parallel()
			var models []*modeltest.Server
			for i := range 3 {
				models = append(models, modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}}))
				models[i].SetDown(i < down)
			}
			got, result := play(t, string(examples.BriefingPact), string(examples.BriefingRuns), models...)

			want := expectedWithoutModels(t)
			if down < 2 {
				want.NotJudged = []string{}
				want.Claims = append(want.Claims, claim{"week-19", "faithful", "upheld", "2000.00", amounts{"summarizer": "2000.00"}})
				want.Net["counterparty"], want.Net["summarizer"] = "9500.00", "-3625.00"
				assert.Equal(t, 6, models[2].Requests(), "five summaries and one origin, each asked once")
				assert.Regexp(t, `seat c +it began with summarizer, quoting "Gold rose 7%`, result.Story())
			}
			assert.Regexp(t, `seat c +unsupported: "Gold rose 7%`, result.Story())
			assert.NotContains(t, result.Story(), "recordings")
			assert.Equal(t, want, got)
		})
	}
}

func BenchmarkExample(b *testing.B) {
	for b.Loop() {
		play(b, string(examples.BriefingPact), string(examples.BriefingRuns))
	}
}
