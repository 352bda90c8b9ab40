package web

import (
	"strconv"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/web/gather"
)

func (c *Console) mountPages() {
	c.private("GET /console/{$}", (*visit).overview)
	c.private("GET /console/pacts/{pact}", (*visit).pactPage)
	c.private("GET /console/pacts/{pact}/runs/{incident}", (*visit).runPage)
	c.private("GET /console/cases/{case}", (*visit).casePage)
	c.open("GET /console/agents/{owner}/{name...}", (*visit).agentPage)
}

func pactPath(id common.Hash) string { return Path + "pacts/" + id.Hex() }
func casePath(id common.Hash) string { return Path + "cases/" + id.Hex() }

func (v *visit) overview() error {
	body, err := v.source.Overview(v.ctx, v.Account)
	if err != nil {
		return err
	}
	return v.show(body)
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
	return v.show(body)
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
	return v.show(body)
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
	return v.show(body)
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

// pageNumber takes nonsense for the first page.
func (v *visit) pageNumber() int {
	number, _ := strconv.ParseUint(v.r.FormValue("page"), 10, 24)
	return int(number)
}
