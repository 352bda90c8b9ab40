package gather

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/web/view"
	"github.com/surety/surety/jury"
)

// The parts that an entry plays in a failure, as a report cites them.
const (
	asFailing = "failing"
	asOrigin  = "origin"
)

// asDisputed marks what a seat found at fault, where no ruling that stands agrees.
const asDisputed = "disputed"

// These keep one seat's report from filling a page, or from holding up the host.
const (
	mostCited  = 12
	mostQuoted = 60
)

// findings are the entries that matter in a failure, and the words in them that do.
type findings struct {
	marks  map[common.Hash][]view.Badge
	order  []common.Hash
	quoted []string // by the seats' models
	listed []string // by the facts that the test reads
}

func newFindings() *findings { return &findings{marks: map[common.Hash][]view.Badge{}} }

func (f *findings) mark(id common.Hash, as string) {
	mark := view.Badge{Text: as, Tone: view.Info}
	switch as {
	case asFailing:
		mark.Tone = view.Bad
	case asOrigin:
		mark.Tone = view.Warn
	}
	if len(f.marks[id]) == 0 {
		f.order = append(f.order, id)
	}
	if !slices.Contains(f.marks[id], mark) {
		f.marks[id] = append(f.marks[id], mark)
	}
}

// hear takes the quotations of every seat, and the citations of those that carried the last ruling on
// the claim and on the clawback. It reports whether there were any of those.
func (f *findings) hear(rounds []round) (cited bool) {
	stands := map[bindings.CaseKind]int{}
	for i, round := range rounds {
		if round.Ruled != nil {
			stands[round.Kind] = i
		}
	}
	for i, round := range rounds {
		last, ruled := stands[round.Kind]
		for _, b := range round.ballots {
			if b.report == nil {
				continue
			}
			if b.carried && ruled && last == i {
				for _, c := range b.report.Cited[:min(len(b.report.Cited), mostCited)] {
					f.mark(c.ID, c.As)
					cited = true
				}
			}
			f.quote(b.report.Consultations)
		}
	}
	return cited
}

// dispute marks the failing entries of votes that were outvoted, overturned or too few.
func (f *findings) dispute(rounds []round) {
	for _, round := range rounds {
		for _, b := range round.ballots {
			if b.report == nil {
				continue
			}
			for _, c := range b.report.Cited[:min(len(b.report.Cited), mostCited)] {
				if c.As == asFailing && len(f.order) < mostCited {
					f.mark(c.ID, asDisputed)
				}
			}
		}
	}
}

func (f *findings) quote(consultations []casefile.Consultation) {
	for _, c := range consultations {
		for _, quotation := range quotationsOf(c.Answer) {
			if len(f.quoted) < mostQuoted && !slices.Contains(f.quoted, quotation.Text) {
				f.quoted = append(f.quoted, quotation.Text)
			}
		}
	}
}

// quotationsOf leaves out the claims that a model found to be supported.
func quotationsOf(answer jury.Answer) (quotations []view.Quotation) {
	for _, claim := range answer.Claims {
		if claim.Verdict == jury.Supported {
			continue
		}
		quotations = append(quotations, view.Quotation{As: string(claim.Verdict), Text: claim.Text})
		if claim.SourceQuote != "" {
			quotations = append(quotations, view.Quotation{As: "the source says", Text: claim.SourceQuote})
		}
	}
	for _, quotation := range answer.Quotations {
		quotations = append(quotations, view.Quotation{As: "quoting", Text: quotation.Text})
	}
	return quotations
}
