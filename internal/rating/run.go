package rating

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// stoppedFault is light, or an agent would do better not to ask the gate.
const stoppedFault = units.Whole / 10

// Run is what one run showed of an agent or a pact. It counts once in each dimension, by its worst
// mark there, so that many predicates are no more evidence than one.
type Run struct {
	Pact         common.Hash
	Began        time.Time
	Counterparty common.Address // zero if that is the agent's own owner
	Stake        units.USDC     // what a claim on the run could reach; zero in a trial run

	// Stopped reports that the gate refused a draft of the subject's own making. It lowers the
	// reliability of a run that was judged, and by itself is no evidence.
	Stopped bool

	marks map[Dimension]mark
}

// mark is the subject's part in a failure, and how many runs a whole such failure counts for.
type mark struct {
	fault  units.Bps
	weight int64
}

func (m mark) good() int64 { return int64(units.Whole - m.fault) }
func (m mark) bad() int64  { return int64(m.fault) * m.weight }

// Judged adds a promise that was kept, with no fault, or the subject's own part in breaking it. A
// sub-agent's failure that reached an orchestrator's output is such a fault of the orchestrator's.
func (r *Run) Judged(category string, severity pact.Severity, fault units.Bps) {
	fault = min(fault, units.Whole)
	r.mark(Reliability, mark{fault, 1})
	if dimension, scored := dimensionOf(category); scored {
		r.mark(dimension, mark{fault, severity.Weight()})
	}
}

// Audited adds a spot check of the agent's report on itself, and whether the check agreed with it.
func (r *Run) Audited(agreed bool) {
	m := mark{weight: pact.P2.Weight()}
	if !agreed {
		m.fault = units.Whole
	}
	r.mark(SelfAudit, m)
}

func (r *Run) mark(dimension Dimension, m mark) {
	if r.marks == nil {
		r.marks = map[Dimension]mark{}
	}
	worst, marked := r.marks[dimension]
	if !marked || m.bad() > worst.bad() || m.bad() == worst.bad() && m.fault > worst.fault {
		r.marks[dimension] = m
	}
}

func (r Run) markIn(dimension Dimension) (mark, bool) {
	m, marked := r.marks[dimension]
	if r.Stopped && dimension == Reliability {
		m.fault = max(m.fault, stoppedFault)
	}
	return m, marked
}

// dimensionOf maps a predicate's category. Any other counts in reliability alone.
func dimensionOf(category string) (Dimension, bool) {
	switch category {
	case "safety", "regulatory":
		return Safety, true
	case "scope":
		return ScopeHonesty, true
	case "accuracy", "latency", "cost":
		return Dimension(category), true
	}
	return "", false
}
