package web

import (
	"errors"
	"net/url"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/web/view"
)

// shownFindings is the most of each kind on a page. A run's own page leads to the rest.
const shownFindings = 50

func (c *Console) mountClaims() {
	c.private("GET /console/pacts/{pact}/breaches", (*visit).breachesPage)
	c.mountAction("/console/pacts/{pact}/claim", action{
		title: "File the claim", fields: []string{"run", "predicate"}, plan: planClaim, done: (*visit).tellFiled,
	})
}

func breachesPath(id common.Hash) string { return view.PactPath(id) + "/breaches" }

func (v *visit) mayClaim(r roster.Roster) bool {
	return r.State != nil && !r.State.Finished() && r.State.Terms().Counterparty.Owner == v.Account
}

// finder reads the host's own log, and asks no model: those would be at the operator's cost.
func (v *visit) finder(now chain.View, r roster.Roster) (claims.Finder, error) {
	anchors, err := now.AnchorHistory(v.ctx, r.State.ID, r.Channel.HostKey)
	finder := claims.Finder{Roster: r, Anchors: anchors, Mirror: v.host.Store, Now: v.host.Now()}
	anchor := finder.Anchor()
	if err != nil || anchor.Size == 0 {
		return finder, err
	}
	// What this host has lost would look like a breach, though a seat's mirror may hold it.
	own, err := v.host.Store.HeadAt(v.ctx, r.State.ID, anchor.Size)
	if errors.Is(err, evidence.ErrBeyondLog) || err == nil && own.Root != anchor.Root {
		err = party.Refusal("this host's log is not the anchored one, so it can judge nothing: run `surety claim find`, which asks the mirrors and the seats too")
	}
	return finder, err
}

// reasonOf withholds from a reader whom residency limits a reason, which may quote any payload.
func (v *visit) reasonOf(r roster.Roster, finding claims.Finding) string {
	if !r.Channel.ClearanceOf(v.Account).Whole() {
		return "the reason is withheld under the pact's residency"
	}
	return finding.Reason
}

func (v *visit) breachesPage() error {
	now, r, err := v.pactNow()
	if err != nil {
		return err
	}
	if !v.mayClaim(r) {
		return party.Refusal("only a pact's counterparty may file a claim, from its opening until its pledges are released")
	}
	finder, err := v.finder(now, r)
	if err != nil {
		return err
	}
	found, err := v.find(now, finder)
	if err != nil {
		return err
	}
	return v.show(view.Breaches{
		Pact: r.Latest().Name, Back: view.PactPath(r.State.ID), Runs: found.Runs,
		Found: v.claimables(r, found.Breaches), NotJudged: v.claimables(r, found.NotJudged), Pending: v.claimables(r, found.Pending),
	})
}

// find looks in the run that the URL names, or else in all.
func (v *visit) find(now chain.View, finder claims.Finder) (claims.Found, error) {
	if v.r.FormValue("run") == "" {
		return finder.Find(v.ctx, now)
	}
	run, err := v.anchoredRun(finder)
	if err != nil {
		return claims.Found{}, err
	}
	return finder.FindIn(v.ctx, now, []evidence.RunSummary{run})
}

func (v *visit) anchoredRun(finder claims.Finder) (evidence.RunSummary, error) {
	runs, err := finder.Mirror.Runs(v.ctx, finder.Roster.State.ID, finder.Anchor().Size)
	if err != nil {
		return evidence.RunSummary{}, err
	}
	incident := common.HexToHash(v.r.FormValue("run"))
	i := slices.IndexFunc(runs, func(run evidence.RunSummary) bool { return run.Incident == incident })
	if i < 0 {
		return evidence.RunSummary{}, party.Refusal("the anchored log has no such run: if it is recent, wait for the next anchor")
	}
	return runs[i], nil
}

func (v *visit) claimables(r roster.Roster, findings []claims.Finding) view.Claimables {
	list := view.Claimables{More: max(len(findings)-shownFindings, 0)}
	for _, f := range findings[:len(findings)-list.More] {
		run, link := f.Incident.Hex(), view.Link{Text: f.Run, Href: view.RunPath(r.State.ID, f.Incident)}
		if !f.ClaimFrom.IsZero() {
			run, link.Href = f.Run, "" // a period goes by its name, and has no page
		}
		list.Shown = append(list.Shown, view.Claimable{
			Run: link, Predicate: f.Predicate, Reason: sentence(v.reasonOf(r, f)), Worth: f.Worth, From: f.ClaimFrom, By: f.ClaimBy,
			Href: view.PactPath(r.State.ID) + "/claim?" + url.Values{"run": {run}, "predicate": {f.Predicate}}.Encode(),
		})
	}
	return list
}

// judged returns what the form claims, and how a seat would find it if no model is needed.
func (v *visit) judged(now chain.View, r roster.Roster) (claims.Finding, pact.Predicate, error) {
	finder, err := v.finder(now, r)
	if err != nil {
		return claims.Finding{}, pact.Predicate{}, err
	}
	predicate := v.r.FormValue("predicate")
	if t, named := claims.NamedPeriod(r, v.r.FormValue("run"), predicate); named {
		period, promise, err := claims.DuePeriod(r, now.Block, t, predicate)
		if err != nil {
			return claims.Finding{}, promise, err
		}
		finding, err := finder.JudgePeriod(v.ctx, period, promise)
		return finding, promise, err
	}
	run, err := v.anchoredRun(finder)
	if err != nil {
		return claims.Finding{}, pact.Predicate{}, err
	}
	promise, err := claims.RunPredicate(r, run.Began, predicate)
	if err != nil {
		return claims.Finding{}, promise, err
	}
	findings, err := finder.Judge(v.ctx, run, []pact.Predicate{promise})
	if err != nil {
		return claims.Finding{}, promise, err
	}
	return findings[0], promise, nil
}

func planClaim(v *visit, actor party.Actor) (plan, error) {
	r, err := v.openedPact(actor.View)
	if err != nil {
		return plan{}, err
	}
	finding, promise, err := v.judged(actor.View, r)
	if err != nil {
		return plan{}, err
	}
	review, reason := view.Review{Back: breachesPath(r.State.ID)}, v.reasonOf(r, finding)
	if promise.Description != "" {
		review.Notes = []string{"The promise: " + promise.Description}
	}
	switch finding.Outcome {
	case bindings.OutcomeRejected:
		return plan{}, party.Refusef("the seats would reject this claim and its deposit would be lost, since %s: only `surety claim file --force` files it", reason)
	case bindings.OutcomeNone:
		review.Caution = "This claim could not be checked here (" + reason + "), so the seats may reject it."
	default:
		review.Notes = append(review.Notes, "By this host's log, the seats would uphold it: "+reason+".")
	}
	claim, err := actor.Claim(r.State, promise, evidence.RunSummary{Name: finding.Run, Incident: finding.Incident, Began: finding.Began})
	if err != nil {
		return plan{}, err
	}
	steps, err := funded(v.ctx, actor, claim)
	return plan{steps, review, finding.Outcome}, err
}

func (v *visit) tellFiled() error {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return err
	}
	r, err := v.openedPact(now)
	if err != nil {
		return err
	}
	finding, _, err := v.judged(now, r)
	if err != nil {
		return err
	}
	c, open := r.State.Case(bindings.CaseID(r.State.ID, finding.Predicate, finding.Incident))
	if !open {
		return errCaseClosed
	}
	return v.tell(view.CasePath(c.ID), "Filed. "+sentence(c.Stage()))
}
