// Package evaluation judges a pact's runs as they are logged, and sums the results into its score.
// Judge is pure, and an Evaluator only feeds it a log page by page, so any reader can repeat what a
// host did. Nothing here moves money: a claimed run is judged afresh by the seats.
package evaluation

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
)

// Outcome is how a run stands against a predicate.
type Outcome string

// The outcomes.
const (
	Pass      Outcome = "pass"
	Yielded   Outcome = "yielded"   // it failed only where the log shows that it gave way to a higher predicate
	NotJudged Outcome = "notJudged" // it waits for a jury or an anchor, or is a period with too few subjects
	Unknown   Outcome = "unknown"   // evidence is missing, or is too costly to read
	Fail      Outcome = "fail"
)

// precedence is mildest first. A run has the gravest outcome of its subjects.
var precedence = []Outcome{"", Pass, Yielded, NotJudged, Unknown, Fail}

// Breaks reports whether the outcome counts against the score.
func (o Outcome) Breaks() bool { return o == Fail || o == Unknown }

// Result is how one run, or one period of a percentile, stands against one predicate. A run with no
// subject has none.
type Result struct {
	Pact     common.Hash   `json:"pact"`
	Incident common.Hash   `json:"incident"`
	Run      string        `json:"run" doc:"The name of the run, or of the period."`
	Began    time.Time     `json:"began"`
	Version  uint8         `json:"version" doc:"Of the terms in force when it began."`
	Category string        `json:"category,omitempty"`
	Severity pact.Severity `json:"severity"`
	Finding

	Provisional bool `json:"provisional,omitempty" doc:"The run or the period is still open."`
}

// Finding is what a predicate makes of some deliveries. It quotes no payload, so it may outlive them.
type Finding struct {
	Predicate string  `json:"predicate"`
	Outcome   Outcome `json:"outcome" enum:"pass,yielded,notJudged,unknown,fail"`
	Reason    string  `json:"reason,omitempty"`

	Entry common.Hash `json:"entry,omitzero" required:"false" doc:"The first subject that failed, or else was unknown."`
	Index int64       `json:"index,omitempty" doc:"That entry's position in the log."`

	Subjects int64 `json:"subjects"`
	Failing  int64 `json:"failing,omitempty" doc:"The subjects that failed or were unknown."`
	Waiting  int64 `json:"waiting,omitempty" doc:"The subjects that are not judged."`

	Tenures []uint16 `json:"tenures,omitempty" doc:"Those that worked in the subjects' lineage."`
	Weights []Weight `json:"weights,omitempty" doc:"Who bears a failure, where code can tell."`
}

// Weight is a tenure's part of a fault, in basis points.
type Weight struct {
	Tenure uint16 `json:"tenure"`
	Bps    uint16 `json:"bps"`
}
