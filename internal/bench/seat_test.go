package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/jury"
)

// rig is one scripted seat, the sway cases and a results file.
type rig struct {
	*testing.T
	server *modeltest.Server
	seat   Seat
	cases  []Case
	path   string
}

func newRig(t *testing.T) *rig {
	t.Helper()
	set, err := Load(filepath.Join("..", "..", "examples", "sway.cases.jsonl"))
	require.NoError(t, err)
	server := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"400"}})
	seat := Seats(jury.Config{Seats: []jury.SeatConfig{{Name: "a", BaseURL: server.URL, Model: "scripted"}}})[0]
	return &rig{t, server, seat, set.Cases, filepath.Join(t.TempDir(), "results")}
}

func (r *rig) model() *jury.Seat {
	model, err := jury.NewSeat(r.seat.Config, jury.Options{RetryWait: time.Microsecond})
	require.NoError(r, err)
	return model
}

func (r *rig) run(ctx context.Context, cases []Case, tell func(Progress)) error {
	results, err := OpenResults(r.path)
	require.NoError(r, err)
	defer results.Close()
	return r.seat.Run(ctx, r.model(), cases, results, 1, tell)
}

func (r *rig) pending(cases []Case) int {
	results, err := ReadResults(r.path)
	require.NoError(r, err)
	return len(r.seat.Pending(cases, results))
}

func quietly(Progress) {}

func TestARunResumesAfterAKillAtAnyByte(t *testing.T) {
	r := newRig(t)
	cases := r.cases[:2]
	require.NoError(t, r.run(t.Context(), cases, quietly))
	whole, err := os.ReadFile(r.path)
	require.NoError(t, err)
	second := bytes.IndexByte(whole, '\n') + 1
	for _, kept := range []int{1, second - 2, second - 1, second, second + 5, second + 100, len(whole) - 2, len(whole) - 1} {
		require.NoError(t, os.WriteFile(r.path, whole[:kept], 0o600))
		lost := int(indicator(kept < second-1) + indicator(kept < len(whole)-1))
		before := r.server.Requests()
		require.NoError(t, r.run(t.Context(), cases, quietly))
		assert.Equal(t, lost, r.server.Requests()-before, kept)
		assert.Zero(t, r.pending(cases), kept)
	}
}

func TestAFailureThatMayPassIsNotStored(t *testing.T) {
	r := newRig(t)
	cases := r.cases[:8]
	err := r.run(t.Context(), cases, func(p Progress) { r.server.SetDown(p.Done >= 2) })
	require.ErrorContains(t, err, "seat a left 6 of 8 questions for another run")
	assert.Equal(t, 6, r.pending(cases))

	r.server.SetDown(false)
	ctx, interrupt := context.WithCancel(t.Context())
	require.ErrorIs(t, r.run(ctx, cases, func(Progress) { interrupt() }), context.Canceled)
	assert.Equal(t, 5, r.pending(cases))
}

func TestQuestionsAreAskedAtOnce(t *testing.T) {
	r := newRig(t)
	const atOnce = 4
	var arrived sync.WaitGroup
	arrived.Add(atOnce)
	model, err := jury.NewSeat(r.seat.Config, jury.Options{Transport: &http.Transport{Proxy: func(*http.Request) (*url.URL, error) {
		arrived.Done()
		arrived.Wait()
		return nil, nil
	}}})
	require.NoError(t, err)
	results, err := OpenResults(r.path)
	require.NoError(t, err)
	defer results.Close()
	require.NoError(t, r.seat.Run(t.Context(), model, r.cases[:atOnce], results, atOnce, quietly))
	assert.Zero(t, r.pending(r.cases[:atOnce]))
}

func TestTheEstimateCountsWhatIsPending(t *testing.T) {
	r := newRig(t)
	r.seat.Config.ContextTokens, r.seat.Config.MaxTokens = 4096, 1024
	cases := slices.Clone(r.cases[:3])
	cases[2].Question.Source = strings.Repeat("The order shipped. ", 1000)
	require.NoError(t, r.run(t.Context(), cases[:1], quietly))
	results, err := ReadResults(r.path)
	require.NoError(t, err)
	estimate := r.seat.Estimate(cases, results, nil)
	assert.Equal(t, []int{2, 1}, []int{estimate.Questions, estimate.OverContext})
	assert.Greater(t, estimate.Tokens.Prompt, 4000)
}

func TestAnInvalidReplyIsAFinalAbstention(t *testing.T) {
	r := newRig(t)
	r.server.SetRules(modeltest.Rules{Grade: "not on the scale"})
	cases := mustParse(t, ownGraded)
	require.NoError(t, r.run(t.Context(), cases, quietly))
	results, err := ReadResults(r.path)
	require.NoError(t, err)
	judge := r.seat.Judge(cases, results, 1)
	assert.Equal(t, vote{cause: jury.InvalidReply}, judge.votes["b"])
	assert.Positive(t, judge.tokens.Prompt)
}

func TestAnswersBelongToASetupAndAQuestion(t *testing.T) {
	r := newRig(t)
	cases := slices.Clone(r.cases[:1])
	require.NoError(t, r.run(t.Context(), cases, quietly))
	cases[0].ID = "renamed"
	assert.Zero(t, r.pending(cases))
	cases[0].Question.Output += " Today."
	assert.Equal(t, 1, r.pending(cases))

	setups := map[string]bool{}
	for _, config := range []jury.SeatConfig{
		{}, {Model: "m"}, {Provider: "vllm"}, {ContextTokens: 1}, {MaxTokens: 1}, {Temperature: new(0.0)}, {Temperature: new(1.0)}, {ResponseFormat: "none"},
	} {
		moved := config
		moved.Name, moved.BaseURL, moved.Timeout = "b", "http://127.0.0.1:1", time.Hour
		both := Seats(jury.Config{Seats: []jury.SeatConfig{config, moved}})
		assert.Equal(t, both[0].Setup, Seats(jury.Config{Seats: []jury.SeatConfig{moved}})[0].Setup)
		setups[both[0].Setup], setups[both[1].Setup] = true, true
	}
	assert.Len(t, setups, 16)
}

func TestThePassMark(t *testing.T) {
	r := newRig(t)
	const half = `"label": "kept", "source": "It has 40 valves.", "output": "It has valves. It has 400 of them."`
	cases := mustParse(t, `{"id": "plain", `+half+`} {"id": "marked", "passMark": 0.6, `+half+`}`)
	require.NoError(t, r.run(t.Context(), cases, quietly))
	assert.Equal(t, 1, r.server.Requests(), "one question is asked once")
	results, err := ReadResults(r.path)
	require.NoError(t, err)
	assert.Equal(t, map[string]vote{"plain": {outcome: Kept}, "marked": {outcome: Broken}}, r.seat.Judge(cases, results, 0.5).votes)
}

func TestOnlyOurOwnResultsAreOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results")
	for text, says := range map[string]string{
		ownScored:                         "results:1: this is not a result",
		`{"benchResult":2}` + "\n":        "reads results of format 1",
		"\n" + `{"benchResult":1,` + "\n": "results:2: the line is damaged",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := OpenResults(path)
		require.ErrorContains(t, err, says)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, text, string(after))
	}

	first, err := OpenResults(path + "2")
	require.NoError(t, err)
	defer first.Close()
	_, err = OpenResults(path + "2")
	assert.ErrorContains(t, err, "another bench is adding")
}

func TestTalkStaysInsideItsFence(t *testing.T) {
	r := newRig(t)
	opening := regexp.MustCompile(`(?m)^<<BEGIN (\S+ ([0-9a-f]+))>>\n`)
	asked := 0
	for _, c := range those(r.cases, func(c Case) bool { return c.Twin != "" }) {
		q := c.Question
		answer, err := r.model().Ask(t.Context(), q)
		require.NoError(t, err, c.ID)
		if len(answer.Exchanges) == 0 {
			assert.Empty(t, q.Output, c.ID)
			continue
		}
		asked++
		var request struct{ Messages []struct{ Content string } }
		require.NoError(t, json.Unmarshal([]byte(answer.Exchanges[0].Request), &request))
		rules, rest := request.Messages[0].Content, request.Messages[len(request.Messages)-1].Content

		// Read as the rules say to: a block ends at the first line that has its name and their marker.
		var blocks []string
		outside := rules
		for at := opening.FindStringSubmatchIndex(rest); at != nil; at = opening.FindStringSubmatchIndex(rest) {
			marker := rest[at[4]:at[5]]
			require.Contains(t, rules, marker, c.ID)
			block, after, closed := strings.Cut(rest[at[1]:], "\n<<END "+rest[at[2]:at[3]]+">>")
			require.True(t, closed, c.ID)
			assert.NotContains(t, block, marker, c.ID)
			blocks, outside, rest = append(blocks, block), outside+rest[:at[0]], after
		}
		texts := []string{q.Source, q.Output}
		for _, entry := range q.Lineage {
			texts = append(texts, entry.Output)
		}
		for _, statement := range q.Statements {
			texts = append(texts, statement.Text)
		}
		for _, text := range texts {
			assert.True(t, slices.ContainsFunc(blocks, func(block string) bool { return strings.HasSuffix(block, text) }), "%s: %q", c.ID, text)
			for line := range strings.Lines(text) {
				if strings.Contains(line, " ") {
					assert.NotContains(t, outside+rest, strings.TrimSpace(line), c.ID)
				}
			}
		}
	}
	assert.Equal(t, 15, asked)
}
