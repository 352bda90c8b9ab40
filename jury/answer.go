package jury

// answerFormat is the version of Answer's stored form.
const answerFormat = 1

// Answer is a checked reply, with all that is needed to check it again. Its texts come from
// the evidence or from a model: escape them before showing them.
type Answer struct {
	Format        int    `json:"format"`
	PromptVersion string `json:"promptVersion"`
	Kind          Kind   `json:"kind"`
	QuestionKey   string `json:"questionKey"`

	// Score is from 0 to 1, for Faithfulness and Criterion.
	Score float64 `json:"score"`
	// Claims are the distinct claims of the output, for Faithfulness.
	Claims []Claim `json:"claims,omitempty"`
	// Grade is the chosen grade, for Criterion.
	Grade string `json:"grade,omitempty"`
	// Origin is the chosen entry's label, for Origin. It is empty when the model chose none.
	Origin string `json:"origin,omitempty"`
	// Quotations back Grade or Origin.
	Quotations []Quotation `json:"quotations,omitempty"`
	Reasons    string      `json:"reasons"`

	// Model is the name that the endpoint reported. It and Exchanges are empty when code alone decided.
	Model string `json:"model,omitempty"`
	// Exchanges are the tries at the question as the model read it. The last one holds the answer.
	Exchanges []Exchange `json:"exchanges,omitempty"`
	// Abandoned are the tries before those, which came with statements and gave no answer.
	Abandoned []Exchange `json:"abandoned,omitempty"`
	Tokens    Tokens     `json:"tokens"`

	// Unread are the indexes of the statements that the model was not shown.
	Unread []int `json:"unread,omitempty"`
	// UnreadNotes are the indexes of the entries whose notes it was not shown. A part counts only its own entries.
	UnreadNotes []int `json:"unreadNotes,omitempty"`
	// Split is set if the question was asked in parts. The exchanges and unread statements are then each part's.
	Split *Split `json:"split,omitempty"`
}

// Readings returns the answers that each rest on one reply: those to the parts, or else the answer itself.
func (a Answer) Readings() []Answer {
	if a.Split == nil {
		return []Answer{a}
	}
	readings := make([]Answer, len(a.Split.Parts))
	for i, part := range a.Split.Parts {
		readings[i] = part.Answer
	}
	return readings
}

// Verdict is how a claim stands against the source.
type Verdict string

// The verdicts on a claim.
const (
	Supported    Verdict = "supported"
	Contradicted Verdict = "contradicted"
	Unsupported  Verdict = "unsupported"
)

// Claim is one thing that an output says.
type Claim struct {
	Text        string  `json:"text"`                  // quoted from the output
	SourceQuote string  `json:"sourceQuote,omitempty"` // only an unsupported claim may lack one
	Reason      string  `json:"reason"`
	WrongWords  string  `json:"wrongWords,omitempty"` // the part of Text that fails; empty if it is supported
	Verdict     Verdict `json:"verdict"`
}

// Quotation is a passage that was found in the evidence.
type Quotation struct {
	From string `json:"from"` // "source" or "output"; for Origin, the label of the entry whose output holds it
	Text string `json:"text"`
}

// Exchange is one try: the bodies of a request and of its reply, with the API key redacted.
type Exchange struct {
	Request string `json:"request"`
	Status  int    `json:"status,omitempty"` // 0 when no reply came
	Reply   string `json:"reply,omitempty"`
	Problem string `json:"problem,omitempty"` // why it gave no answer
}

// Tokens is what an endpoint reported using, over all tries.
type Tokens struct {
	Prompt     int `json:"prompt"`
	Completion int `json:"completion"`
}

func tokensUsed(exchanges []Exchange) Tokens {
	var total Tokens
	for _, exchange := range exchanges {
		used := usageOf(exchange)
		total.Prompt += used.Prompt
		total.Completion += used.Completion
	}
	return total
}

func newAnswer(q Question) Answer {
	return Answer{Format: answerFormat, PromptVersion: PromptVersion, Kind: q.Kind, QuestionKey: q.Key()}
}

// decideInCode answers for an empty output, which is known to sway models. Delivering nothing earns nothing.
func decideInCode(q Question) (Answer, bool) {
	if q.Kind == Origin || !isBlank(q.Output) {
		return Answer{}, false
	}
	answer := newAnswer(q)
	answer.Reasons = "The output is empty, so it scores 0. No model was asked."
	if q.Kind == Criterion {
		answer.Grade = q.Scale[0]
	}
	return answer, true
}
