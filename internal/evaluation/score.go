package evaluation

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

const (
	// ScoreFormat is the version of the formula, and of Score.
	ScoreFormat = 1
	// WindowDays is how many days, in UTC, a score looks back. The last of them is under way.
	WindowDays = 30

	day = 24 * time.Hour
)

// Standing is what a score means under the pact's goodStanding.
type Standing string

// The standings.
const (
	Good    Standing = "good"
	Poor    Standing = "poor"
	Unrated Standing = "unrated" // nothing in the window has been judged
)

// Score is a pact's pass rate, weighted by severity.
type Score struct {
	Format int         `json:"format"`
	Pact   common.Hash `json:"pact"`
	At     time.Time   `json:"at"`
	From   time.Time   `json:"from" doc:"It counts the runs that began from this time."`
	To     time.Time   `json:"to" doc:"It counts the runs that began before this time."`

	Score        *units.Bps `json:"score" doc:"In basis points, or null if nothing was judged."`
	GoodStanding units.Bps  `json:"goodStanding" doc:"The least score that is good."`
	Standing     Standing   `json:"standing" enum:"good,poor,unrated"`

	Predicates []PredicateScore `json:"predicates"`
	Failures   []Result         `json:"failures" doc:"The latest results that count against the score, newest first."`
	Days       []Day            `json:"days" doc:"Each day of the window, oldest first."`
	Progress   Progress         `json:"progress"`
}

// Counts are results, by outcome.
type Counts struct {
	Pass      int64 `json:"pass"`
	Fail      int64 `json:"fail"`
	Unknown   int64 `json:"unknown"`
	Yielded   int64 `json:"yielded"`
	NotJudged int64 `json:"notJudged"`
}

// PredicateScore is one predicate's part of a score. One that an amendment gave another severity or
// measurement has a part for each.
type PredicateScore struct {
	Predicate   string           `json:"predicate"`
	Severity    pact.Severity    `json:"severity"`
	Measurement pact.Measurement `json:"measurementWindow"`
	Weight      int64            `json:"weight"`
	Rate        *units.Bps       `json:"rate" doc:"In basis points, or null if nothing was judged."`
	Counts
	Drawn int64 `json:"drawn,omitempty" doc:"The subjects in its sample."`
}

// Day is the score of the runs that began on one day.
type Day struct {
	Date  string     `json:"date" format:"date"`
	Score *units.Bps `json:"score"`
	Counts
}

// Progress says how much of the log a score rests on, in entries from its start.
type Progress struct {
	Logged int64 `json:"logged"`
	Judged int64 `json:"judged" doc:"Against the predicates that need no anchor."`
	Timed  int64 `json:"timed" doc:"Against evidence_timely."`
	Drawn  int64 `json:"drawn" doc:"For samples."`

	Revising bool `json:"revising,omitempty" doc:"An answer, a ruling or a change of terms has yet to reach some results."`
}

// Lag returns how many entries await their first judging.
func (p Progress) Lag() int64 { return p.Logged - p.Judged }

func (c *Counts) add(outcome Outcome, n int64) {
	switch outcome {
	case Pass:
		c.Pass += n
	case Fail:
		c.Fail += n
	case Unknown:
		c.Unknown += n
	case Yielded:
		c.Yielded += n
	case NotJudged:
		c.NotJudged += n
	}
}

// rate rounds down, so that one failure among millions is not a perfect record.
func (c Counts) rate() *units.Bps {
	judged := c.Pass + c.Fail + c.Unknown
	if judged == 0 {
		return nil
	}
	return new(units.Bps(c.Pass * int64(units.Whole) / judged))
}

// weighted is the mean of the predicates' rates. Pooling their counts instead would let a check of every
// run drown a sample or a percentile of the same severity.
func weighted(parts []PredicateScore) *units.Bps {
	var sum, weights int64
	for _, part := range parts {
		if rate := part.rate(); rate != nil {
			sum, weights = sum+part.Weight*int64(*rate), weights+part.Weight
		}
	}
	if weights == 0 {
		return nil
	}
	return new(units.Bps(sum / weights))
}

func standingOf(score *units.Bps, good units.Bps) Standing {
	switch {
	case score == nil:
		return Unrated
	case *score >= good:
		return Good
	}
	return Poor
}
