package jury

import (
	"slices"
	"strings"
)

const (
	// In tenths of tokens, as are all the sizes here.
	leastRoom       = 3000
	longestSentence = 2000
)

// piece is a part of an output, and the spans of the source that it is checked against.
type piece struct {
	span     Span
	question Question // with no source yet
	room     int      // for the source
	windows  []Span
}

// checkClaims checks each piece of the output against all of the source.
func (s *splitter) checkClaims(whole *Answer) error {
	source, output := unpadded(asStored(s.question.Source)), unpadded(asStored(s.question.Output))
	room := s.roomForTexts()
	if room < leastRoom {
		return indivisible("the context is too small to ask it in parts")
	}
	sentences := sentencesOf(source, min(room/16, longestSentence))
	// A reply repeats its piece, with a quotation and a reason for each claim.
	pieces := piecesOf(output, min(room/6, s.ReplyTokens*10/4))
	parts := 0
	for i := range pieces {
		p := &pieces[i]
		p.room = room - tenthsIn(p.question.Output+p.question.asides[0].text+p.question.asides[1].text)
		if p.windows = windows(sentences, p.room, room/8); len(p.windows) > 1 {
			parts++
		}
		if parts += len(p.windows); parts > maxParts {
			return errTooManyParts
		}
	}
	if parts == 1 {
		return indivisible("it is too short to be split")
	}

	var claims []Claim
	for _, p := range pieces {
		checked, err := s.checkPiece(p, source, sentences)
		if err != nil {
			return err
		}
		claims = append(claims, checked...)
	}
	if len(claims) == 0 {
		return problemf(InvalidReply, "no part's claims were found in the output")
	}
	whole.scoreClaims(countOnce(claims))
	return nil
}

// roomForTexts is what a prompt has left after its own words and a correction. An eighth of that is kept
// for statements, whether or not there are any, so that no party can move the cuts.
func (s *splitter) roomForTexts() int {
	empty := Question{Kind: Faithfulness, note: passagesNote, asides: []aside{{"before", "."}, {"after", "."}}}
	const markerAllowance = 100 // tokens: the estimate of a marker depends on its digits
	own := promptFor(empty).corrected(strings.Repeat("words ", 100)).estimateTokens() + markerAllowance
	return (s.PromptTokens - own) * 10 * 7 / 8
}

// piecesOf cuts an output between sentences. Each piece comes with the text around it, which says what
// its pronouns mean.
func piecesOf(output string, limit int) []piece {
	sentences := sentencesOf(output, limit/2)
	var pieces []piece
	for from, to := 0, 0; from < len(sentences); from = to {
		to = from + max(fitting(sentences[from:], limit), 1)
		if rest := sentences[to:]; fitting(rest, limit/4) == len(rest) {
			to = len(sentences) // a farewell on its own would be an unsupported claim
		}
		span := spanOf(sentences[from:to])
		if isBlank(span.of(output)) {
			continue
		}
		before := spanOf(sentences[from-fittingLast(sentences[:from], limit/2) : from])
		after := spanOf(sentences[to : to+fitting(sentences[to:], limit/2)])
		pieces = append(pieces, piece{span: span, question: Question{
			Kind: Faithfulness, Output: span.of(output), asides: []aside{{"before", before.of(output)}, {"after", after.of(output)}},
		}})
	}
	return pieces
}

// checkPiece reads a piece against each window of the source. No one window can show that a claim is
// unsupported, so what none supports is read once more, against the passages from all of them that bear on it.
func (s *splitter) checkPiece(p piece, source string, sentences []sentence) ([]Claim, error) {
	read := func(note string, spans ...Span) ([]Claim, error) {
		q := p.question
		texts := make([]string, len(spans))
		for i, span := range spans {
			texts[i] = span.of(source)
		}
		q.note, q.Source = note, strings.Join(texts, passageGap)
		answer, err := s.askPart(Part{Output: p.span, Source: spans}, q)
		return answer.Claims, err
	}
	if len(p.windows) == 1 {
		return read(pieceNote, p.windows[0])
	}

	all := newReadings(p.question.Output)
	for _, window := range p.windows {
		claims, err := read(windowNote, window)
		if err != nil {
			return nil, err
		}
		all.add(claims)
	}
	if slices.Contains(all.doubted, true) {
		claims, err := read(passagesNote, gatherPassages(source, sentences, p, all)...)
		if err != nil {
			return nil, err
		}
		all.add(claims)
	}
	return all.combine(), nil
}

// countOnce drops repeats, as a whole reading does. A claim that is supported anywhere is supported.
func countOnce(claims []Claim) (distinct []Claim) {
	places := map[string]int{}
	for _, claim := range claims {
		key := strings.ToLower(wording(claim))
		i, seen := places[key]
		switch {
		case !seen:
			places[key], distinct = len(distinct), append(distinct, claim)
		case distinct[i].Verdict != Supported && claim.Verdict == Supported:
			distinct[i] = claim
		}
	}
	return distinct
}
