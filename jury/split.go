package jury

import (
	"errors"
	"fmt"
)

// maxParts limits how many parts one question becomes.
const maxParts = 256

// Split is how a question that was too long for a model was asked instead. The parts follow from
// the question, the two sizes and the earlier parts' answers, so [Verify] can tell that none is missing.
type Split struct {
	PromptTokens int    `json:"promptTokens"` // the room for each part's prompt
	ReplyTokens  int    `json:"replyTokens"`  // and for its reply
	Parts        []Part `json:"parts,omitempty"`
}

// Part is some of a question's evidence, and the answer that the model gave on it.
type Part struct {
	// Output and Source are what the model read, for Faithfulness. A text that is mostly padding is counted without it.
	Output Span   `json:"output,omitzero"`
	Source []Span `json:"source,omitempty"`
	// Entry is the label of the entry that it read with what that consumed, for Origin.
	Entry  string `json:"entry,omitempty"`
	Answer Answer `json:"answer"`
}

// Span is the bytes of a text from From up to To.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (s Span) of(text string) string { return text[s.From:s.To] }

func (s Span) overlaps(other Span) bool { return s.From < other.To && other.From < s.To }

// indivisible says why a question cannot be asked in parts.
type indivisible string

func (why indivisible) Error() string { return string(why) }

var errTooManyParts = indivisible(fmt.Sprintf("it would take more than %d parts", maxParts))

// splitter asks one question's parts in turn.
type splitter struct {
	Split
	question Question
	ask      func(Question) (Answer, error)
}

// answer derives the parts of a question, has each one answered, and combines the answers. Ask and
// Verify share it, so they cannot disagree.
func (s Split) answer(q Question, ask func(Question) (Answer, error)) (Answer, error) {
	s.Parts = nil
	walk := &splitter{Split: s, question: q, ask: ask}
	answer := newAnswer(q)
	var err error
	switch q.Kind {
	case Faithfulness:
		err = walk.checkClaims(&answer)
	case Origin:
		err = walk.findOrigin(&answer)
	default:
		err = indivisible("a grade is of the whole, so the question cannot be split")
	}
	if err != nil {
		return Answer{}, err
	}
	for _, part := range walk.Parts {
		answer.Model = part.Answer.Model
		answer.Tokens.Prompt += part.Answer.Tokens.Prompt
		answer.Tokens.Completion += part.Answer.Tokens.Completion
	}
	answer.Split = &walk.Split
	return answer, nil
}

func (s *splitter) askPart(part Part, q Question) (Answer, error) {
	if len(s.Parts) == maxParts {
		return Answer{}, problemf(TooLong, "%v", errTooManyParts)
	}
	q.Statements = s.question.Statements
	var err error
	if part.Answer, err = s.ask(q); err != nil {
		if failure, ok := errors.AsType[*problem](err); ok {
			failure.detail = fmt.Sprintf("in part %d of the question, %s", len(s.Parts)+1, failure.detail)
		}
		return Answer{}, err
	}
	s.Parts = append(s.Parts, part)
	return part.Answer, nil
}
