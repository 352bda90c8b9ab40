package modeltest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const reason = "Scripted reply from a test endpoint; no model was asked."

var (
	blockStart  = regexp.MustCompile(`^<<BEGIN (\S+) ([0-9a-f]+)>>\n`)
	word        = regexp.MustCompile(`(?:\d[.,]\d|[\pL\pN\pM])+`)
	sentenceEnd = regexp.MustCompile(`[.!?]\s+|\n`)
)

// readBlocks returns the fenced evidence by name. It skips each block whole, so a forged fence inside one stays data.
func readBlocks(prompt string) map[string]string {
	blocks := map[string]string{}
	for {
		start := blockStart.FindStringSubmatch(prompt)
		if start == nil {
			return blocks
		}
		end := fmt.Sprintf("\n<<END %s %s>>\n\n", start[1], start[2])
		blocks[start[1]], prompt, _ = strings.Cut(prompt[len(start[0]):], end)
	}
}

func (r *Rules) reply(prompt string) ([]byte, error) {
	blocks := readBlocks(prompt)
	switch {
	case blocks["promise"] != "":
		return json.Marshal(r.origin(blocks))
	case blocks["scale"] != "":
		var scale []string
		if err := json.Unmarshal([]byte(blocks["scale"]), &scale); err != nil || len(scale) == 0 {
			return nil, errors.New("the scale is not a list of grades")
		}
		return json.Marshal(map[string]any{
			"output_quotes": []string{blocks["output"]},
			"source_quotes": []string{},
			"reasons":       reason,
			"grade":         cmp.Or(r.Grade, scale[len(scale)-1]),
		})
	case blocks["output"] != "":
		return json.Marshal(map[string]any{"claims": r.claims(blocks["source"], blocks["output"])})
	case len(blocks) == 0 && !strings.Contains(prompt, "<<"):
		return []byte("OK"), nil // a probe of the context
	default:
		return nil, errors.New("the prompt is not one of the jury's")
	}
}

func (r *Rules) claims(source, output string) []map[string]string {
	var claims []map[string]string
	for _, sentence := range sentences(output) {
		verdict, quote, wrong := "unsupported", "", wordNotIn(source, sentence)
		if wrong == "" || !holdsAny(sentence, r.Unfaithful) && strings.ContainsFunc(source, isAlphanumeric) {
			verdict, quote, wrong = "supported", sentences(source)[0], ""
		}
		claims = append(claims, map[string]string{
			"output_quote": sentence, "source_quote": quote, "reason": reason, "wrong_words": wrong, "verdict": verdict,
		})
	}
	return claims
}

// wordNotIn returns a word of the sentence that the source lacks. Without one, the script cannot convict it.
func wordNotIn(source, sentence string) string {
	known := word.FindAllString(strings.ToLower(source), -1)
	for _, w := range word.FindAllString(sentence, -1) {
		if !slices.Contains(known, strings.ToLower(w)) {
			return w
		}
	}
	return ""
}

func (r *Rules) origin(blocks map[string]string) map[string]string {
	for i := 1; ; i++ {
		name := fmt.Sprintf("entry-%d", i)
		output, exists := blocks[name+".output"]
		if !exists {
			return map[string]string{"quote": "", "reasons": reason, "origin": "none"}
		}
		if holdsAny(output, r.Origin) {
			return map[string]string{"quote": output, "reasons": reason, "origin": name}
		}
	}
}

// sentences cuts text into pieces that cover it. A piece too short to quote joins its neighbour.
func sentences(text string) []string {
	var pieces []string
	start := 0
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		if isQuotable(text[start:end[1]]) && isQuotable(text[end[1]:]) {
			pieces = append(pieces, strings.TrimSpace(text[start:end[1]]))
			start = end[1]
		}
	}
	return append(pieces, strings.TrimSpace(text[start:]))
}

// isQuotable is true once text has two words of two or more characters.
func isQuotable(text string) bool {
	words := 0
	for field := range strings.FieldsSeq(text) {
		if len([]rune(strings.TrimFunc(field, func(r rune) bool { return !isAlphanumeric(r) }))) >= 2 {
			words++
		}
		if words == 2 {
			return true
		}
	}
	return false
}

func isAlphanumeric(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

func holdsAny(text string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		return strings.Contains(strings.ToLower(text), strings.ToLower(phrase))
	})
}
