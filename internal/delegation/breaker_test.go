package delegation

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

func TestBreaker(t *testing.T) {
	start := time.Date(2026, 4, 6, 0, 0, 0, 0, time.UTC)
	at := func(minute int) time.Time { return start.Add(time.Duration(minute) * time.Minute) }
	b := Breaker{Terms: pact.Breaker{Failures: 2, Within: 10 * 60, Rest: 30 * 60}}
	for i, step := range []struct {
		why    string
		minute int
		name   string
		ref    byte // a trial's id is its place in this list
		want   State
	}{
		1:  {"one failure", 0, ReviewFailed, 100, Closed},
		2:  {"the same again", 1, ReviewFailed, 100, Closed},
		3:  {"the first is too old", 10, ReviewFailed, 101, Closed},
		4:  {"two within the period", 19, ReviewFailed, 102, Open},
		5:  {"a trial during the rest", 48, ReviewTrial, 0, Open},
		6:  {"its result", 48, ReviewPassed, 5, Open},
		7:  {"an earlier call's failure does not prolong the rest", 49, ReviewFailed, 103, Due},
		8:  {"the trial", 50, ReviewTrial, 0, Testing},
		9:  {"a second one", 50, ReviewTrial, 0, Testing},
		10: {"which decides nothing", 51, ReviewPassed, 9, Testing},
		11: {"the trial fails, by a slow clock", 20, ReviewFailed, 8, Open},
		12: {"and cannot pass after that", 80, ReviewPassed, 8, Open},
		13: {"a trial that is never heard of", 81, ReviewTrial, 0, Testing},
		14: {"gives way to another", 111, ReviewTrial, 0, Testing},
		15: {"which passes", 112, ReviewPassed, 14, Closed},
		16: {"and the count starts afresh", 113, ReviewFailed, 104, Closed},
	} {
		if i == 0 {
			continue
		}
		header := evidence.Header{Name: step.name, Ref: common.Hash{step.ref}, Ended: at(step.minute)}
		b.Take(evidence.Logged{ID: common.Hash{byte(i)}, Entry: evidence.Entry{Header: header}})
		assert.Equal(t, step.want, b.At(at(step.minute)).State, step.why)
	}
}
