package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/web/view"
)

var errChanged = problem{http.StatusConflict, "Things have changed",
	"What you reviewed is no longer what would happen, so this went no further. Reload the review, and read it again."}

// action is something that a party does by transaction. The server keeps nothing between its
// requests: each plans afresh from the same fields.
type action struct {
	title   string // also its button
	givesUp bool
	fields  []string // the inputs that plan and done read
	plan    func(*visit, party.Actor) (plan, error)
	done    func(*visit) error // follows the last step

	// form, if not nil, asks for the fields. They are then posted, and so stay out of URLs and logs.
	form func(v *visit, trouble problem) error
}

// plan is what an action would do now.
type plan struct {
	steps  []party.Step
	review view.Review // what to say besides the steps

	// premise is what else the party goes by, and the steps do not say. If it changes, the review is void.
	premise any
}

// mountAction adds an action's review at a path, and below it what the review's form calls.
func (c *Console) mountAction(path string, a action) {
	if a.form == nil {
		c.private("GET "+path, a.review)
		c.open("POST "+path+"/done", afterSending(signedIn(a.finish)))
	} else {
		c.private("GET "+path, func(v *visit) error { return a.form(v, problem{status: http.StatusOK}) })
		c.open("POST "+path, a.orForm(signedIn(a.review)))
		c.open("POST "+path+"/done", a.orForm(signedIn(a.finish)))
	}
	c.private("POST "+path+"/check", a.check)
}

// orForm answers a failure with the form as it was filled in, so that nothing typed is lost.
func (a action) orForm(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		err := handle(v)
		if err == nil {
			return nil
		}
		trouble := v.problemOf(err)
		if trouble == errSignedOut || trouble == errOtherSession {
			trouble.text = "Your session ended before this was done. If you are signed out, sign in from another tab. Then press the button below."
		}
		return a.form(v, trouble)
	}
}

// afterSending keeps a failure that follows a transaction from reading as if nothing had been sent.
func afterSending(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		err := handle(v)
		var sent common.Hash
		if err == nil || sent.UnmarshalText([]byte(v.r.PostFormValue("result"))) != nil {
			return err
		}
		trouble := v.problemOf(err)
		trouble.text += " Your wallet has sent transaction " + sent.Hex() + ", so see how things stand before you send anything again."
		return trouble
	}
}

func (v *visit) actor() (party.Actor, error) {
	now, err := v.host.Chain.Now(v.ctx)
	return party.Actor{View: now, Address: v.Account, Name: v.name, BondName: v.bondName}, err
}

// simulated returns a plan that the chain would accept, as far as it can tell yet.
func (a action) simulated(v *visit) (plan, error) {
	actor, err := v.actor()
	if err != nil {
		return plan{}, err
	}
	p, err := a.plan(v, actor)
	for _, step := range p.steps {
		if err == nil && !step.Dependent {
			err = actor.Simulate(v.ctx, step.Call)
		}
	}
	return p, err
}

// funded returns a move's step, after any that post what its bond lacks.
func funded(ctx context.Context, actor party.Actor, move party.Move) ([]party.Step, error) {
	lacking, err := actor.Shortfall(ctx, move)
	if err != nil || lacking == 0 {
		return []party.Step{move.Step}, err
	}
	steps, err := actor.Post(ctx, move.From.Name, lacking)
	move.Dependent = true
	return append(steps, move.Step), err
}

func (a action) review(v *visit) error {
	p, err := a.simulated(v)
	if err != nil {
		return err
	}
	review, path := p.review, v.r.URL.EscapedPath()
	review.Title, review.ChainID, review.Escrow = a.title, v.host.Chain.ChainID, v.host.Chain.Escrow
	review.Form = view.WalletForm{Action: path + "/done", Button: a.title, GivesUp: a.givesUp, Fields: url.Values{"csrf": {v.CSRF}}}
	for _, name := range a.fields {
		review.Form.Fields.Set(name, v.r.FormValue(name))
	}
	request := v.walletRequest()
	request.Check = path + "/check"
	for _, step := range p.steps {
		review.Steps = append(review.Steps, sentence(step.What))
		review.Form.Fields.Add("step", p.digestOf(step))
		request.Calls = append(request.Calls, walletCall{To: *step.Call.To, Data: step.Call.Data})
	}
	if len(p.steps) > 0 {
		if review.Form.Request, err = v.forWallet(request); err != nil {
			return err
		}
	}
	return v.show(review)
}

// digestOf stands for a step as it was reviewed: its words, its call, and the plan's premise.
func (p plan) digestOf(step party.Step) string {
	text, _ := json.Marshal([]any{p.premise, step.What, step.Call.To, step.Call.Data}) // none of them can fail
	return crypto.Keccak256Hash(text).Hex()
}

// unchanged returns the steps that are left, if they are those that the form says were reviewed.
func (a action) unchanged(v *visit) ([]party.Step, error) {
	p, err := a.simulated(v)
	if err == nil && !slices.EqualFunc(p.steps, v.r.PostForm["step"], func(step party.Step, digest string) bool { return p.digestOf(step) == digest }) {
		err = errChanged
	}
	return p.steps, err
}

// check is called before each transaction, so that every one is simulated just before it is sent.
func (a action) check(v *visit) error {
	if err := v.awaitResult(); err != nil {
		return err
	}
	if _, err := a.unchanged(v); err != nil {
		return err
	}
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

func (a action) finish(v *visit) error {
	if v.r.PostFormValue("result") != "" {
		if err := v.awaitResult(); err != nil {
			return err
		}
		return a.done(v)
	}
	steps, err := a.unchanged(v)
	if err != nil {
		return err
	}
	for _, step := range steps {
		account := v.pickedAccount()
		if account == nil {
			return errNoWallet
		}
		if err := account.Send(v.ctx, step.Call); err != nil {
			return err
		}
	}
	return a.done(v)
}

// awaitResult waits for the host's node to have the transaction that the wallet's node has mined, if any.
func (v *visit) awaitResult() error {
	text := v.r.PostFormValue("result")
	if text == "" {
		return nil
	}
	var hash common.Hash
	if hash.UnmarshalText([]byte(text)) != nil {
		return party.Refusal("the wallet gave no transaction's hash")
	}
	switch mined, succeeded := awaitReceipt(v.ctx, v.host.Chain, hash); {
	case !mined:
		return problem{http.StatusGatewayTimeout, "The host has not seen it yet",
			"The host's node does not have transaction " + hash.Hex() + " yet. Wait a moment, and try again."}
	case !succeeded:
		return party.Refusef("the chain refused transaction %s: review it again to see why", chain.Short(hash))
	}
	return nil
}
