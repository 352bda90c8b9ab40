package predicate

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
)

func TestOneFailureOutweighsWhatIsUnknown(t *testing.T) {
	const pass, fail, unknown = `true`, `false`, ``
	for _, c := range []struct {
		outputs          []string
		result           Result
		subject, failing int
	}{
		{nil, Pass, -1, 0},
		{[]string{pass, pass}, Pass, -1, 0},
		{[]string{pass, unknown, unknown}, Unknown, 1, 0},
		{[]string{unknown, pass, fail, fail}, Fail, 2, 2},
	} {
		run := deliveries(c.outputs...)
		finding := judge(t, "output", run)
		assert.Equal(t, c.result, finding.Result, c.outputs)
		assert.Equal(t, c.subject, slices.Index(run.Steps, finding.Subject), c.outputs)
		assert.Equal(t, c.failing, finding.Failing, c.outputs)
		assert.Equal(t, len(c.outputs), finding.Subjects, c.outputs)
	}
}

func TestAppliesToJudgesOnlyWhatWasDelivered(t *testing.T) {
	p := mustCompile(t, Spec{SuccessCriteria: "output", AppliesTo: "summarizer"})
	run := &evidence.Run{}
	logStep(run, "summarizer", `false`)
	first, second := logStep(run, "summarizer", `false`), logStep(run, "summarizer", `false`)
	assert.Equal(t, Finding{Result: Pass}, p.Judge(run, nil))

	logStep(run, "sender", `true`, second)
	logStep(run, "sender", `true`, first, second)
	assert.Equal(t, Finding{Result: Fail, Subject: first, Subjects: 2, Failing: 2}, p.Judge(run, nil))
}

func TestGuard(t *testing.T) {
	p := mustCompile(t, Spec{SuccessCriteria: "false", When: "output.live"})
	assert.Equal(t, Finding{Result: Pass}, p.Judge(deliveries(`{"live": false}`), nil))
	assert.Equal(t, Fail, p.Judge(deliveries(`{"live": true}`), nil).Result)

	finding := p.Judge(deliveries(`{}`), nil)
	assert.Equal(t, Unknown, finding.Result)
	assert.Equal(t, "when cannot be judged on entry 0 (sender): output.live is missing", finding.Reason)
}

func TestAWithheldAncestorMakesTheSubjectUnknownWhateverTheGuard(t *testing.T) {
	run := orderRun()
	run.Steps[0].Withheld = true
	finding := mustCompile(t, Spec{SuccessCriteria: "true", When: "false"}).Judge(run, nil)
	assert.Equal(t, Unknown, finding.Result)
	assert.Same(t, run.Steps[1], finding.Subject)
	assert.Contains(t, finding.Reason, "entry 0 (researcher)")
}

func TestCostLimit(t *testing.T) {
	const search = "output != 'bad' && (size(output) < 9 || output.contains(output))"
	huge := `"` + strings.Repeat("a", 100_000) + `"`

	finding := judge(t, search, deliveries(`"good"`, huge))
	assert.Equal(t, Undecided, finding.Result)
	assert.Empty(t, finding.Questions)
	assert.Contains(t, finding.Reason, "cost limit")

	assert.Equal(t, Fail, judge(t, search, deliveries(huge, `"bad"`)).Result)
	assert.Equal(t, maxOverLimit, judge(t, search, deliveries(slices.Repeat([]string{huge}, 20)...)).Subjects)

	doubling := "[output]" + strings.Repeat(".map(s, s + s)", 12) + ".size() == 1"
	assert.Equal(t, Undecided, judge(t, doubling, deliveries(huge)).Result)
}

func TestDefectReadsEachEntryUnderItsOwnFacts(t *testing.T) {
	p := mustCompile(t, Spec{SuccessCriteria: "true", Defect: "mentions_any(output, facts.conflicts)"})
	run := deliveries(`"NRDX"`, `"NRDX"`, `"NRDX"`, `"NRDX"`)
	run.Steps[1].Facts = map[string]json.RawMessage{"conflicts": raw(`["OTHER"]`)}
	run.Steps[2].Facts = nil
	run.Steps[3].Withheld = true
	for i, want := range []Result{Fail, Pass, Unknown, Unknown} {
		assert.Equal(t, want, p.Tester(nil).Defect(run.Steps[i]), i)
	}
}

func TestDefectDoesNotTakeWithheldForAbsent(t *testing.T) {
	run := orderRun()
	run.Steps[0].Withheld = true
	for _, defect := range []string{"!has(lineage[0].meta.feed)", "!has(lineage[0].input)", "size(source) == 1"} {
		assert.Equal(t, Unknown, mustCompile(t, Spec{SuccessCriteria: "true", Defect: defect}).Tester(nil).Defect(run.Steps[1]), defect)
	}
}

const mailingCriteria = "!mentions_any(output, facts.conflicts) && meta.client in facts.clients && " +
	"lineage.exists(e, e.role == 'researcher') && elapsed <= duration('36h') && jury_score('faithfulness', source, output) >= 0.85"

// mailing sends one text to many clients, under 10,000 conflicts.
func mailing(t testing.TB, clients int) *evidence.Run {
	names := func(format string, count int) json.RawMessage {
		list := make([]string, count)
		for i := range list {
			list[i] = fmt.Sprintf(format, i)
		}
		document, err := json.Marshal(list)
		require.NoError(t, err)
		return document
	}
	facts := map[string]json.RawMessage{"conflicts": names("Holding %d Energy", 10_000), "clients": names("c-%d", clients)}
	text := `"` + strings.Repeat("Yields eased and utilities rose 1.4%. ", 13) + `"`
	run := &evidence.Run{}
	brief := logStep(run, "summarizer", text, logStep(run, "researcher", text))
	for i := range clients {
		delivery := logStep(run, "sender", text, brief)
		delivery.Meta, delivery.Facts = raw(fmt.Sprintf(`{"client": "c-%d"}`, i)), facts
	}
	return run
}

func TestAMailingIsOneQuestionForEachOfSeveralJudgesAtOnce(t *testing.T) {
	p, run := mustCompile(t, Spec{SuccessCriteria: mailingCriteria}), mailing(t, 4200)
	var judges sync.WaitGroup
	for range 2 {
		judges.Go(func() {
			finding := p.Judge(run, nil)
			assert.Equal(t, 4200, finding.Subjects)
			assert.Len(t, finding.Questions, 1)
		})
	}
	judges.Wait()
}

func BenchmarkJudge(b *testing.B) {
	for _, clients := range []int{4200, 42_000} {
		b.Run(fmt.Sprint(clients), func(b *testing.B) {
			run := mailing(b, clients)
			for b.Loop() {
				finding := judge(b, mailingCriteria, run) // compiled afresh, so that no fact is cached
				require.Len(b, finding.Questions, 1)
			}
		})
	}
}
