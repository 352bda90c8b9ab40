package web

import (
	"strconv"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
)

func (c *Console) mountPages() {
	c.private("GET /console/{$}", (*visit).overview)
	c.private("GET /console/pacts/{pact}", (*visit).pactPage)
	c.private("GET /console/pacts/{pact}/runs/{incident}", (*visit).runPage)
	c.private("GET /console/cases/{case}", (*visit).casePage)
	c.open("GET /console/agents/{owner}/{name...}", inTurn((*visit).agentPage))
}

func (v *visit) overview() error {
	body, err := v.source.Overview(v.ctx, v.Account)
	if err != nil {
		return err
	}
	return v.show(body, view.Action{Label: "Withdraw or post", Href: bondsPath})
}

func (v *visit) pactPage() error {
	id, err := v.id("pact")
	if err != nil {
		return err
	}
	body, err := v.source.Pact(v.ctx, v.Account, id, gather.RunsQuery{Page: v.pageNumber(), Failing: v.r.FormValue("runs") == "failing"})
	if err != nil {
		return err
	}
	return v.show(body, v.unlessFailed(v.pactActions())...)
}

func (v *visit) runPage() error {
	id, err := v.id("pact")
	if err != nil {
		return err
	}
	incident, err := v.id("incident")
	if err != nil {
		return err
	}
	body, err := v.source.Run(v.ctx, v.Account, id, incident, v.pageNumber())
	if err != nil {
		return err
	}
	return v.show(body, v.unlessFailed(v.runActions(incident))...)
}

func (v *visit) casePage() error {
	id, err := v.id("case")
	if err != nil {
		return err
	}
	body, err := v.source.Case(v.ctx, v.Account, id)
	if err != nil {
		return err
	}
	return v.show(body, v.unlessFailed(v.caseActions(body.Pact, id))...)
}

func (v *visit) agentPage() error {
	agent := bindings.BondRef{Name: v.r.PathValue("name")}
	if agent.Owner.UnmarshalText([]byte(v.r.PathValue("owner"))) != nil {
		return gather.ErrNotFound
	}
	body, err := v.source.Agent(v.ctx, v.Account, agent)
	if err != nil {
		return err
	}
	return v.show(body)
}

// unlessFailed lets a page be read even if what can be done on it is not known.
func (v *visit) unlessFailed(actions []view.Action, err error) []view.Action {
	if err != nil && v.ctx.Err() == nil {
		v.host.Log.Warn("a page of the console lacks its actions", "route", v.r.Pattern, "error", err)
	}
	return actions
}

func (v *visit) pactActions() ([]view.Action, error) {
	_, r, err := v.pactNow()
	if err != nil {
		return nil, err
	}
	actions, err := v.bundleActions(r)
	if v.mayClaim(r) {
		actions = append(actions, view.Action{Label: "File a claim", Href: breachesPath(r.State.ID)})
	}
	return actions, err
}

func (v *visit) runActions(incident common.Hash) ([]view.Action, error) {
	_, r, err := v.pactNow()
	if err != nil || !v.mayClaim(r) {
		return nil, err
	}
	return []view.Action{{Label: "File a claim", Href: breachesPath(r.State.ID) + "?run=" + incident.Hex()}}, nil
}

// pageNumber takes nonsense for the first page.
func (v *visit) pageNumber() int {
	number, _ := strconv.ParseUint(v.r.FormValue("page"), 10, 24)
	return int(number)
}
