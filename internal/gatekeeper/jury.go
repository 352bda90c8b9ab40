package gatekeeper

import (
	"context"
	"time"

	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/predicate"
)

// juryTimeout bounds all the questions of one check. An agent is waiting.
const juryTimeout = 60 * time.Second

// decideWithJury asks each question once. An answer can raise another.
func (c *check) decideWithJury(ctx context.Context, rules *gate.Rules) gate.Decision {
	c.Scores, c.Unanswered = predicate.Scores{}, "the host has no jury"
	decision, questions := rules.Decide(c.Check)
	if c.Jury == nil || len(questions) == 0 {
		return decision
	}
	ctx, cancel := context.WithTimeout(ctx, juryTimeout)
	defer cancel()
	c.Unanswered = "too few of the host's seats answered in time"
	for asked := map[predicate.Question]bool{}; ; {
		known := len(asked)
		for _, q := range questions {
			if !asked[q] {
				asked[q] = true
				c.ask(ctx, q)
			}
		}
		if len(asked) == known {
			return decision
		}
		decision, questions = rules.Decide(c.Check)
	}
}

// ask keeps the cause of a failure from the agent, since it may name the host's providers.
func (c *check) ask(ctx context.Context, q predicate.Question) {
	score, err := c.Jury.Median(c.Jury.Ask(ctx, c.bundle.Question(q)))
	if err != nil {
		c.Log.WarnContext(ctx, "the gate's jury gave no score", "criterion", q.Criterion, "error", err)
		return
	}
	c.Scores[q] = score
}
