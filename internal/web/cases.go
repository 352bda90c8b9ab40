package web

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/web/view"
)

const caseRoute = "/console/pacts/{pact}/cases/{case}/"

// caseVerb is an action on an open case that needs no input.
type caseVerb struct {
	name, title string
	phase       bindings.Phase // in which to offer it
	givesUp     bool           // which a party may in any phase
	move        func(party.Actor, *chain.Pact, chain.Case) (party.Move, error)
}

var caseVerbs = []caseVerb{
	{name: "appeal", title: "Appeal", phase: bindings.PhaseAppeal, move: appeal},
	{name: "settle", title: "Settle", phase: bindings.PhaseDue, move: plainly(party.Actor.Settle)},
	{name: "reopen", title: "Reopen", phase: bindings.PhaseLapsed, move: plainly(party.Actor.Reopen)},
	{name: "concede", title: "Concede", givesUp: true, move: plainly(party.Actor.Concede)},
	{name: "waive", title: "Waive", givesUp: true, move: plainly(party.Actor.Waive)},
}

func plainly(move func(party.Actor, chain.Case) party.Move) func(party.Actor, *chain.Pact, chain.Case) (party.Move, error) {
	return func(actor party.Actor, _ *chain.Pact, c chain.Case) (party.Move, error) { return move(actor, c), nil }
}

func appeal(actor party.Actor, p *chain.Pact, c chain.Case) (party.Move, error) {
	bond, err := actor.Appellant(p, c)
	return actor.Appeal(c, bond), err
}

func (c *Console) mountCases() {
	c.mountAction(caseRoute+"answer", answerAction)
	for _, verb := range caseVerbs {
		c.mountAction(caseRoute+verb.name, action{title: verb.title, givesUp: verb.givesUp, plan: verb.plan, done: (*visit).tellStage})
	}
}

func verbPath(pact, id common.Hash, verb string) string {
	return view.PactPath(pact) + "/cases/" + id.Hex() + "/" + verb
}

func (verb caseVerb) plan(v *visit, actor party.Actor) (plan, error) {
	r, c, err := v.openCase(actor.View)
	if err != nil {
		return plan{}, err
	}
	move, err := verb.move(actor, r.State, c)
	if err != nil {
		return plan{}, err
	}
	review := view.Review{Back: view.CasePath(c.ID), Notes: []string{sentence(c.Stage())}}
	if verb.givesUp && c.Outcome != bindings.OutcomeNone {
		review.Caution = fmt.Sprintf("The seats have %s this %s. Giving in takes the place of their ruling.", c.Outcome, c.Kind)
	}
	steps, err := funded(v.ctx, actor, move)
	return plan{steps, review, c.Stage()}, err
}

var errCaseClosed = party.Refusal("that case is not open, so there is nothing to do in it")

// openCase returns the case in the path.
func (v *visit) openCase(now chain.View) (roster.Roster, chain.Case, error) {
	r, err := v.openedPact(now)
	if err != nil {
		return r, chain.Case{}, err
	}
	id, err := v.id("case")
	c, open := r.State.Case(id)
	if err == nil && !open {
		err = errCaseClosed
	}
	return r, c, err
}

// tellStage goes to the case in the path, and says where it now stands.
func (v *visit) tellStage() error {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return err
	}
	page := view.CasePath(common.HexToHash(v.r.PathValue("case")))
	switch _, c, err := v.openCase(now); {
	case errors.Is(err, errCaseClosed):
		return v.tell(page, "Done. The case is closed.")
	case err != nil:
		return err
	default:
		return v.tell(page, "Done. "+sentence(c.Stage()))
	}
}

// caseActions asks the escrow what the viewer may do in a case, so that its rules are not repeated here.
func (v *visit) caseActions(pact, id common.Hash) (actions []view.Action, err error) {
	actor, err := v.actor()
	if err != nil {
		return nil, err
	}
	p, err := actor.View.Pact(v.ctx, pact)
	if err != nil {
		return nil, err
	}
	c, open := p.Case(id)
	if !open {
		return nil, nil
	}
	for _, verb := range append([]caseVerb{anyAnswer}, caseVerbs...) {
		if !verb.givesUp && verb.phase != c.Phase {
			continue
		}
		move, err := verb.move(actor, p, c)
		if err == nil {
			err = actor.May(v.ctx, move)
		}
		if err == nil {
			actions = append(actions, view.Action{Label: verb.title, Href: verbPath(pact, id, verb.name)})
		} else if !isRefusal(err) {
			return nil, err
		}
	}
	return actions, nil
}
