package gather

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

// RunsQuery picks a page of a pact's runs, from the URL's parameters `page` and `runs=failing`.
type RunsQuery struct {
	Page    int // from 1; 0 is the first too
	Failing bool
}

// Pact returns a pact's page.
func (s Source) Pact(ctx context.Context, viewer common.Address, id common.Hash, runs RunsQuery) (view.Pact, error) {
	r, err := s.readNow(ctx, viewer, id)
	if err != nil {
		return view.Pact{}, err
	}
	b := r.Latest()
	page := view.Pact{
		ID: id, Name: b.Name, Subject: b.Subject, Status: r.status(), BondName: r.bondName(), Bond: b.Bond.Amount, Version: b.Number(),
		Promisor: r.party(b.Promisor().Owner.Address), Counterparty: r.party(b.Parties.Counterparty.Address),
	}
	if before, found := r.Version(b.Number() - 1); found {
		page.Changes = b.Changes(before)
	}
	var predicates []evaluation.PredicateScore
	if page.Score, predicates, err = r.score(ctx); err != nil {
		return page, err
	}
	page.Promises = r.promises(predicates)
	history, err := r.history(ctx)
	if err != nil {
		return page, err
	}
	explanation := b.Explain()
	if r.State != nil {
		explanation = explanation.During(r.State.CoverStart, r.State.End)
		if err := r.addState(ctx, &page, history); err != nil {
			return page, err
		}
	}
	page.Terms = explanation.Topics()
	err = r.addRuns(ctx, &page, history, runs)
	return page, err
}

func (r *reading) addState(ctx context.Context, page *view.Pact, history chain.History) error {
	page.Left, page.InDispute = r.firstLoss(func(p chain.Pledge) units.USDC { return p.Available }), r.inDispute(r.State.Cases)
	page.Timeline, page.Released = r.pactTimeline(history), r.State.Finished()
	for _, pledge := range r.State.Pledges {
		tenure := view.Tenure{
			Role: pledge.Party(r.State.Terms()), Bond: r.bond(pledge.Ref()), Start: pledge.Start, End: pledge.End,
			Pledge: pledge.Amount, Status: tenureStatus(pledge, r.at.Block.Time),
		}
		if r.at.Block.Time.Before(pledge.End) {
			tenure.Earlier = pledge.Amount - pledge.Available
		}
		page.Tenures = append(page.Tenures, tenure)
	}
	for _, h := range slices.Backward(history.Cases) {
		_, title, err := r.incident(ctx, h)
		if err != nil {
			return err
		}
		page.Paid += paidOn(h)
		page.Cases = append(page.Cases, view.CaseRow{
			Name: view.Link{Text: title, Href: view.CasePath(h.ID)}, FiledAt: h.FiledAt, Stage: r.stage(h), Paid: paidOn(h),
		})
	}
	return nil
}

func (r *reading) status() view.Badge {
	switch {
	case r.State == nil:
		return view.Badge{Text: "proposed", Tone: view.Plain}
	case r.State.Status == bindings.StatusActive && r.State.Paused:
		return view.Badge{Text: "paused", Tone: view.Warn}
	case r.State.Status == bindings.StatusActive && r.State.EndedEarly:
		return view.Badge{Text: "under notice", Tone: view.Warn}
	case r.State.Status == bindings.StatusEnded && r.State.Finished():
		return view.Badge{Text: "released", Tone: view.Plain}
	case r.State.Status == bindings.StatusActive:
		return view.Badge{Text: r.State.Status.String(), Tone: view.Info}
	}
	return view.Badge{Text: r.State.Status.String(), Tone: view.Plain}
}

func tenureStatus(p chain.Pledge, now time.Time) view.Badge {
	switch {
	case p.Released:
		return view.Badge{Text: "released", Tone: view.Plain}
	case p.Releasable:
		return view.Badge{Text: "can be released", Tone: view.Good}
	case !now.Before(p.End):
		return view.Badge{Text: "ended, still liable", Tone: view.Warn}
	case p.Leaving:
		return view.Badge{Text: "leaving", Tone: view.Warn}
	}
	return view.Badge{Text: "in place", Tone: view.Info}
}

func (r *reading) score(ctx context.Context) (view.Score, []evaluation.PredicateScore, error) {
	shown := view.Score{Standing: view.Badge{Text: string(evaluation.Unrated), Tone: view.Plain}}
	score, err := r.Host.Score(ctx, r.id)
	if err != nil {
		return shown, nil, err
	}
	shown.Rate, shown.Required = score.Score, score.GoodStanding
	switch score.Standing {
	case evaluation.Good:
		shown.Standing = view.Badge{Text: "good standing", Tone: view.Good}
	case evaluation.Poor:
		shown.Standing = view.Badge{Text: "poor standing", Tone: view.Bad}
	default:
	}
	for _, day := range score.Days {
		date, err := time.Parse(time.DateOnly, day.Date)
		if err != nil {
			return shown, nil, err
		}
		shown.Days = append(shown.Days, view.DayScore{Day: date, Rate: day.Score})
	}
	return shown, score.Predicates, nil
}

func (r *reading) promises(scores []evaluation.PredicateScore) (rows []view.PromiseRow) {
	b := r.Latest()
	for _, p := range b.Predicates() {
		row := view.PromiseRow{ID: p.ID, Description: p.Description, Severity: p.Severity, Cost: b.Share(p).Of(b.Bond.Amount)}
		for _, score := range scores {
			if score.Predicate == p.ID {
				row.Kept, row.Judged = row.Kept+score.Pass, row.Judged+score.Pass+score.Fail+score.Unknown
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *reading) addRuns(ctx context.Context, page *view.Pact, history chain.History, query RunsQuery) error {
	filter, link := store.RunFilter{Failing: query.Failing}, view.PactPath(r.id)+"?page=%d"
	for _, h := range history.Cases {
		if isUpheld(h) {
			filter.OrIncidents = append(filter.OrIncidents, h.Incident)
		}
	}
	if page.OnlyFailing = query.Failing; query.Failing {
		link += "&runs=failing"
	}
	_, total, err := r.Host.Store.BrowseRuns(ctx, r.id, filter, 0, 0)
	if err != nil {
		return err
	}
	offset := offsetOf(query.Page, total)
	runs, _, err := r.Host.Store.BrowseRuns(ctx, r.id, filter, offset, pageSize)
	if err != nil {
		return err
	}
	page.RunsPager = pagerOf(offset, total, link+"#runs")
	for _, run := range runs {
		results, err := r.results(ctx, run)
		if err != nil {
			return err
		}
		row := view.RunRow{Name: view.Link{Text: run.Name, Href: view.RunPath(r.id, run.Incident)}, Began: run.Began}
		row.Result, row.Broken = r.sumUp(results, casesOn(history, run.Incident))
		page.Runs = append(page.Runs, row)
	}
	return nil
}
