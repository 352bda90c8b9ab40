package export

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// Source is where the parts of an opened pact's cases come from.
type Source struct {
	View    chain.View
	Roster  roster.Roster
	Servers *panel.Servers
	Mirror  *store.Store
	Votes   []casefile.Vote // from the files of people who hold seats
}

// Gather collects a case. What no server gives is named in the file, and is no error.
func (s Source) Gather(ctx context.Context, history *chain.CaseHistory) (File, error) {
	if _, err := s.Roster.BundleAt(history.IncidentTime); err != nil {
		return File{}, err
	}
	state, block := s.Roster.State, s.View.Block
	f := File{
		ChainID: s.View.ChainID, Escrow: s.View.Escrow, Block: Block{Number: block.Number, Hash: block.Hash, Time: block.Time},
		Versions: uint8(len(state.Versions)), Tenures: state.Pledges, Filing: history.Filing,
		Cover: roster.CoverAt(state, history.IncidentTime),
	}
	for _, bundle := range s.Roster.InForce() {
		f.Bundles = append(f.Bundles, string(bundle.Bytes()))
	}
	for kind, proceeding := range history.Proceedings() {
		f.Proceedings = append(f.Proceedings, s.proceeding(ctx, kind, proceeding))
	}
	if err := s.addSubmissions(ctx, &f); err != nil {
		return File{}, err
	}
	if err := s.addLog(ctx, &f); err != nil {
		return File{}, err
	}
	return f, ctx.Err() // or an interruption would read as servers that gave nothing
}

func (s Source) proceeding(ctx context.Context, kind bindings.CaseKind, from *chain.Proceeding) Proceeding {
	p := Proceeding{Kind: kind, Appellant: from.Appellant, Lapsed: from.Lapsed, Reopened: from.Reopened}
	for _, ruled := range from.Rulings {
		ruling := Ruling{Ruling: ruled.Ruling, Round: ruled.Round, Time: ruled.Time, Tx: ruled.Tx}
		for _, voted := range ruled.Votes {
			vote := Vote{Voted: voted}
			if err := s.complete(ctx, &vote); err != nil {
				vote.Missing = reason(err)
			}
			ruling.Votes = append(ruling.Votes, vote)
		}
		p.Rulings = append(p.Rulings, ruling)
	}
	if c := from.Closed; c != nil {
		p.Closed = &Closed{Outcome: c.Outcome, By: c.By.String(), Paid: c.Paid, Time: c.Time, Tx: c.Tx}
	}
	for _, paid := range from.Payments {
		p.Payments = append(p.Payments, Payment(paid))
	}
	return p
}

// complete adds a vote's report and then its signature, as far as they can be had.
func (s Source) complete(ctx context.Context, vote *Vote) error {
	isIt := func(v casefile.Vote) bool { return v.Seat == vote.Seat && v.Report == vote.Report }
	if i := slices.IndexFunc(s.Votes, isIt); i >= 0 {
		vote.ReportText = s.Votes[i].ReportText
		return s.addSignature(ctx, vote, s.Votes[i])
	}

	document, err := s.Servers.Report(ctx, vote.Seat, vote.Report)
	if errors.Is(err, panel.ErrNoURL) {
		return errors.New("the seat has no server, and its vote file was not given")
	} else if err != nil {
		return err
	}
	vote.ReportText = document.Text
	report, err := casefile.ParseReport(document)
	if err != nil {
		return err
	}
	served, err := s.Servers.Votes(ctx, report.Hearing)
	if i := slices.IndexFunc(served, isIt); i >= 0 {
		return s.addSignature(ctx, vote, served[i])
	}
	return errors.Join(errors.New("the seat did not give its vote"), err)
}

func (s Source) addSignature(ctx context.Context, vote *Vote, signed casefile.Vote) error {
	if err := signed.Check(ctx, s.View); err != nil {
		return err
	}
	vote.Signature, vote.Keyless = signed.Signature, !signedByKey(s.View.Domain(), signed)
	return nil
}

func (s Source) addSubmissions(ctx context.Context, f *File) error {
	noted, err := s.View.Submissions(ctx, f.Filing.Pact, f.Filing.ID)
	for _, n := range noted {
		document, trouble := s.Servers.Submission(ctx, n.Hash)
		f.Submissions = append(f.Submissions, Submission{Submission: n, Text: document.Text, Missing: reason(trouble)})
	}
	return err
}

func (s Source) addLog(ctx context.Context, f *File) error {
	anchors, err := s.View.AnchorHistory(ctx, f.Filing.Pact, s.Roster.Channel.HostKey)
	if err != nil {
		return err
	}
	f.Anchors = anchorsBefore(anchors, s.recordsEnd(f))
	last := juror.Basis{Anchors: f.Anchors}.Anchor()
	held, err := s.Servers.Mirror(ctx, s.Mirror, last)
	if err != nil {
		return err
	}
	f.LogMissing = reason(held.Trouble)
	for held.Whole && int64(len(f.Log)) < last.Size {
		page, err := s.Mirror.Entries(ctx, f.Filing.Pact, evidence.Query{From: int64(len(f.Log)), To: last.Size})
		if err != nil {
			return err
		}
		if len(page.Entries) == 0 {
			return fmt.Errorf("%w: the mirror has no entry %d", evidence.ErrBeyondLog, len(f.Log))
		}
		for _, logged := range page.Entries {
			f.Log = append(f.Log, logged.Entry)
		}
	}
	return nil
}

// recordsEnd returns a time by which every record of the case was fixed, so that the file gives away
// no more of the log than it must.
func (s Source) recordsEnd(f *File) time.Time {
	var last *Ruling
	for _, p := range f.Proceedings {
		if len(p.Rulings) > 0 {
			last = &p.Rulings[len(p.Rulings)-1]
		}
	}
	if last == nil {
		if closed := f.Proceedings[0].Closed; closed != nil {
			return closed.Time
		}
		return f.Block.Time.Add(time.Second)
	}
	for _, vote := range last.Votes {
		if report, err := casefile.ParseReport(casefile.Document{Text: vote.ReportText}); err == nil && vote.Missing == "" {
			opens, _ := heard(s.Roster.State.Versions[f.Filing.Version-1].Terms, report.Hearing).VoteWindow()
			if opens.Before(last.Time) {
				return opens
			}
		}
	}
	return last.Time
}

func anchorsBefore(anchors []chain.Anchor, t time.Time) []chain.Anchor {
	return slices.DeleteFunc(slices.Clone(anchors), func(a chain.Anchor) bool { return !a.Time.Before(t) })
}

// heard returns enough of a case to ask for a hearing's panel and windows.
func heard(terms bindings.Terms, hearing bindings.Hearing) chain.Case {
	return chain.Case{Terms: terms, Round: hearing.Round, RoundStart: time.Unix(int64(hearing.RoundStart), 0).UTC()}
}

// reason is valid UTF-8, since other text would not read back as it was written.
func reason(err error) string {
	if err == nil {
		return ""
	}
	text := err.Error()
	if request, ok := errors.AsType[*url.Error](err); ok {
		text = strings.Replace(text, request.Error(), request.Err.Error(), 1) // the pact has the URL
	}
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\n", "; "), "?")
}
