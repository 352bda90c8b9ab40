package jury

import (
	"fmt"
	"strings"
	"time"
	"unicode"
)

// Cause is why a seat abstained.
type Cause string

// The causes of an abstention. Only Unavailable and DayBudget pass by themselves.
const (
	Unavailable     Cause = "unavailable"      // the endpoint is down, busy or slow, or the caller gave up
	TooLong         Cause = "too_long"         // the model cannot read the evidence, whole or in parts
	Billing         Cause = "billing"          // the account is out of credit
	CaseBudget      Cause = "case_budget"      // the seat has spent its tokens for the case
	DayBudget       Cause = "day_budget"       // the seat has spent its tokens for the day
	Misconfigured   Cause = "misconfigured"    // the key, the URL, the model's name or an option is wrong
	WrongModel      Cause = "wrong_model"      // another model replied
	Refused         Cause = "refused"          // the model, or a filter before it, declined
	InvalidReply    Cause = "invalid_reply"    // no try gave a reply that passed the checks
	InvalidQuestion Cause = "invalid_question" // the question itself is malformed
)

// Abstention is the error of a seat that gives no answer. It can be stored in a report, and holds no API key.
type Abstention struct {
	Seat   string `json:"seat"`
	Cause  Cause  `json:"cause"`
	Detail string `json:"detail"` // one printable line
	// TimedOut is set if the cause is Unavailable for a time-out, which may be this question's doing alone.
	TimedOut bool `json:"timedOut,omitempty"`
	// RetryAfter is how long the endpoint asked to be left alone, or 0.
	RetryAfter time.Duration `json:"retryAfter,omitempty"`
	Exchanges  []Exchange    `json:"exchanges,omitempty"`
	Tokens     Tokens        `json:"tokens"`

	contextErr error
}

func (a *Abstention) Error() string {
	return fmt.Sprintf("seat %s abstains: %s", a.Seat, a.Detail)
}

// Temporary reports whether asking again later, with nothing changed, may give an answer.
func (a *Abstention) Temporary() bool {
	return a.Cause == Unavailable || a.Cause == DayBudget
}

// Unwrap returns the error of the caller's context, if that had ended.
func (a *Abstention) Unwrap() error {
	return a.contextErr
}

// problem is why one try gave no answer.
type problem struct {
	cause      Cause
	detail     string
	retryAfter time.Duration
	timedOut   bool
	cutShort   bool // the reply did not fit maxTokens
}

func (p *problem) Error() string { return p.detail }

func problemf(cause Cause, format string, args ...any) *problem {
	return &problem{cause: cause, detail: fmt.Sprintf(format, args...)}
}

// excerpt makes a stranger's text into one printable line of at most limit characters and an ellipsis.
func excerpt(text string, limit int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	runes := []rune(strings.Join(words, " "))
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}

// cite shows a model's words in a message.
func cite(text string) string {
	return `"` + excerpt(text, 100) + `"`
}
