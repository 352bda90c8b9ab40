package web

import (
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/web/view"
)

var answerAction = action{
	title: "Send the statement", fields: []string{"statement"}, form: (*visit).answerForm, plan: planAnswer, done: (*visit).deliverAnswer,
}

// anyAnswer stands for the action while there is no statement yet.
var anyAnswer = caseVerb{
	name: "answer", title: "Answer", phase: bindings.PhaseAnswer,
	move: plainly(func(actor party.Actor, c chain.Case) party.Move { return actor.Note(c, common.Hash{}) }),
}

func (v *visit) answerForm(trouble problem) error {
	pact, err := v.id("pact")
	if err != nil {
		return err
	}
	id, err := v.id("case")
	if err != nil {
		return err
	}
	return v.render(trouble.status, view.Page{Body: view.AnswerForm{
		Action: verbPath(pact, id, "answer"), Back: view.CasePath(id), Case: chain.Short(id),
		Statement: v.statement(), Limit: casefile.MaxStatementRunes, Trouble: view.Prose(trouble.text),
	}})
}

// statement ends its lines alike however the browser sent them, since the same words must have the same hash.
func (v *visit) statement() string {
	return strings.TrimSpace(strings.ReplaceAll(v.r.PostFormValue("statement"), "\r\n", "\n"))
}

func (v *visit) submission(id common.Hash) (casefile.Document, error) {
	if v.statement() == "" || !utf8.ValidString(v.statement()) {
		return casefile.Document{}, party.Refusal("write a statement for the seats to read")
	}
	document, err := casefile.Submission{Case: id, Party: v.Account, Statement: v.statement()}.Encode()
	if err != nil {
		return document, party.Refusal(err.Error())
	}
	return document, nil
}

func planAnswer(v *visit, actor party.Actor) (plan, error) {
	_, c, err := v.openCase(actor.View)
	if err != nil {
		return plan{}, err
	}
	document, err := v.submission(c.ID)
	if err != nil {
		return plan{}, err
	}
	steps, err := actor.Answer(v.ctx, c, document.Hash())
	note := "No money moves, and only the statement's hash goes on chain. Keep this page open until the host has passed the words to the seats."
	if len(steps) == 0 {
		note = "This statement's hash is on chain already. The host will pass its words to the seats again."
	}
	return plan{steps: steps, review: view.Review{Back: view.CasePath(c.ID), Statement: v.statement(), Notes: []string{note}}}, err
}

// deliverAnswer signs in to the seats as the host. They take only what the chain has the hash of.
func (v *visit) deliverAnswer() error {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return err
	}
	r, c, err := v.openCase(now)
	if err != nil {
		return err
	}
	document, err := v.submission(c.ID)
	if err != nil {
		return err
	}
	servers, err := panel.Of(r, v.host.Key.Sign)
	if err != nil {
		return err
	}
	took, trouble := servers.Submit(v.ctx, document)
	if trouble != nil {
		v.host.Log.Warn("a statement did not reach every seat", "case", c.ID, "error", trouble)
	}
	if took == 0 {
		return problem{http.StatusConflict, "No seat has the statement",
			"The hash is on chain, but no seat has the words yet. Send exactly the same words again, here or with `surety case answer`: that costs nothing."}
	}
	return v.tell(view.CasePath(c.ID), fmt.Sprintf("Your statement is noted on chain as %s, and has reached %d of the seats.", chain.Short(document.Hash()), took))
}
