package jury

import (
	"context"
	"errors"
	"slices"
)

// maxTries is how many replies a model may write to one prompt.
const maxTries = 3

// Ask puts a question to the model, and returns the first reply that passes every check. A question
// that is too long for the model is asked in parts, where that is sound: see [Split].
// Any error is an [*Abstention], which holds the exchanges made.
//
// A model may answer differently when asked again. A caller that votes must use [Seat.AskWith].
func (s *Seat) Ask(ctx context.Context, q Question) (Answer, error) {
	return s.AskWith(ctx, q, noLedger{})
}

// AskWith is Ask, held to a ledger. The first valid answer to the question, or to each of its parts, is
// stored there and never asked for again. An error that is not an [*Abstention] is the ledger's.
func (s *Seat) AskWith(ctx context.Context, q Question, ledger Ledger) (Answer, error) {
	if err := q.Validate(); err != nil {
		return Answer{}, s.abstain(ctx, problemf(InvalidQuestion, "%v", err), nil)
	}
	if answer, decided := decideInCode(q); decided {
		return answer, nil
	}
	a := &asking{Seat: s, ledger: ledger}
	answer, err := a.wholeOrInParts(ctx, q)
	if failure, ok := errors.AsType[*problem](err); ok {
		return Answer{}, s.abstain(ctx, failure, a.made)
	}
	return answer, err
}

// asking is one call of AskWith.
type asking struct {
	*Seat
	ledger Ledger
	made   []Exchange
}

func (a *asking) wholeOrInParts(ctx context.Context, q Question) (Answer, error) {
	// Once a part has an answer the sizes are final, or new settings would ask everything afresh.
	sizesKey := "split/" + q.Key()
	split, begun, err := recall[Split](ctx, a.ledger, sizesKey)
	if err != nil {
		return Answer{}, err
	}
	var whole *problem
	if !begun {
		answer, err := a.once(ctx, q, func() error { return nil })
		if !errors.As(err, &whole) || whole.cause != TooLong && (!whole.cutShort || q.Kind != Faithfulness) {
			return answer, err
		}
		split = Split{PromptTokens: a.config.ContextTokens - a.config.MaxTokens, ReplyTokens: a.config.MaxTokens}
	}

	begin := func() (err error) {
		if !begun {
			begun = true
			_, err = keep(ctx, a.ledger, sizesKey, split)
		}
		return err
	}
	answer, err := split.answer(q, func(part Question) (Answer, error) { return a.once(ctx, part, begin) })
	switch why, ok := errors.AsType[indivisible](err); {
	case !ok:
		return answer, err
	case whole != nil:
		return Answer{}, problemf(whole.cause, "%s; %s", whole.detail, why)
	default:
		return Answer{}, problemf(TooLong, "%s", why)
	}
}

// once returns the ledger's answer to a question that is asked whole, and gets one if there is none.
func (a *asking) once(ctx context.Context, q Question, beforeKeeping func() error) (Answer, error) {
	key := q.Key()
	answer, found, err := recall[Answer](ctx, a.ledger, key)
	if err != nil || found {
		return answer, err
	}
	if answer, err = a.despiteStatements(ctx, q); err != nil {
		return Answer{}, err
	}
	if err := beforeKeeping(); err != nil {
		return Answer{}, err
	}
	answer.QuestionKey = key
	return keep(ctx, a.ledger, key, answer)
}

// despiteStatements leaves out the statements that do not fit. If the rest seem to have cost the model its
// answer, it asks again with none, so that a party cannot talk a seat into abstaining.
func (a *asking) despiteStatements(ctx context.Context, q Question) (Answer, error) {
	unread, before := a.omissionFor(q), len(a.made)
	answer, err := a.try(ctx, q.without(unread))
	if len(unread.statements) < len(q.Statements) {
		// One time-out is as likely to be a model that was loading, and should cost no party its say.
		if failure, ok := errors.AsType[*problem](err); ok && failure.timedOut {
			answer, err = a.try(ctx, q.without(unread))
		}
		if failure, ok := errors.AsType[*problem](err); ok && failure.mayBeAStatements() {
			unread.statements = indexes(q.Statements)
			answer, err = a.try(ctx, q.without(unread))
		}
	}
	if err != nil {
		return Answer{}, err
	}
	made := a.made[before:]
	answer.Abandoned, answer.Tokens = slices.Clone(made[:len(made)-len(answer.Exchanges)]), tokensUsed(made)
	answer.Unread, answer.UnreadNotes = unread.statements, unread.notes
	return answer, nil
}

// mayBeAStatements reports whether some text could have caused the problem. An endpoint that
// rejects a request for its words may look misconfigured.
func (p *problem) mayBeAStatements() bool {
	return p.timedOut || slices.Contains([]Cause{TooLong, Refused, InvalidReply, Misconfigured}, p.cause)
}

// try asks until a reply is valid, and tells the model each time what was wrong with the last.
func (a *asking) try(ctx context.Context, q Question) (Answer, error) {
	first := promptFor(q)
	var exchanges []Exchange
	defer func() { a.made = append(a.made, exchanges...) }()
	for p := first; ; {
		if failure := a.checkSendable(p); failure != nil {
			return Answer{}, failure
		}
		exchange, failure, refusal := a.send(ctx, p, a.ledger)
		if refusal != nil {
			return Answer{}, budgetProblem(refusal)
		}
		var answer Answer
		if failure == nil {
			answer, failure = a.judge(q, p, exchange)
		}
		exchanges = append(exchanges, exchange)
		if failure == nil {
			answer.Exchanges = exchanges
			return answer, nil
		}
		exchanges[len(exchanges)-1].Problem = a.describe(failure)
		if failure.cause != InvalidReply {
			return Answer{}, failure
		}
		next := first.corrected(a.describe(failure))
		// At temperature 0 the same prompt would only bring the same reply.
		repeats := next.user == p.user && a.config.Temperature != nil && *a.config.Temperature == 0
		if len(exchanges) == maxTries || repeats {
			last := problemf(InvalidReply, "no valid reply in %d tries; in the last, %s", len(exchanges), failure.detail)
			last.cutShort = failure.cutShort
			return Answer{}, last
		}
		p = next
	}
}
