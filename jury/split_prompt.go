package jury

import "strings"

// What a model is told about a part, after its task. PromptVersion covers these words too.
const (
	pieceNote = `The output may be one piece of a longer text. The before and after blocks hold the text on each side of it. Use them to understand the output, but do not check or quote them.`

	windowNote = pieceNote + `
The source is one part of a longer text. If it bears on a claim only in part, still quote that passage.`

	passagesNote = pieceNote + `
The source is passages from a longer text, with […] between them. A claim may rest on several passages together. A claim about the whole text, such as a total or that something is absent, is "supported" if the passages agree with it.`

	sliceNote = `You see one step of a longer history: the failing entry, and the outputs that it consumed. What those entries received is not shown. If one of those outputs already has the fault, name its entry: it will be examined next. A fault block, if there is one, holds the faulty passage of the failing entry's output.`
)

// passageGap stands between passages of a source that are not neighbours.
const passageGap = "\n[…]\n"

// aside is a block that helps a model to read a part, and that it cannot quote.
type aside struct{ name, text string }

// promptFor is newPrompt, for a whole question or for a part.
func promptFor(q Question) prompt {
	p := newPrompt(q)
	if q.note == "" {
		return p
	}
	var blocks strings.Builder
	for _, a := range q.asides {
		if strings.TrimSpace(a.text) != "" {
			blocks.WriteString(p.block(a.name, a.text))
		}
	}
	p.system += "\n\n" + q.note
	p.user = blocks.String() + p.user
	return p
}
