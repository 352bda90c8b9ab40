package jury

import (
	"unicode"
	"unicode/utf8"
)

// templateTokens allows for what a chat template adds around the messages.
const templateTokens = 64

// estimateTokens errs high, since each model has its own tokenizer and none is at hand.
func (p prompt) estimateTokens() int {
	return (tenthsIn(p.system)+tenthsIn(p.user))/10 + templateTokens
}

// tenthsIn estimates a text in tenths of tokens.
func tenthsIn(text string) (tenths int) {
	for _, r := range text {
		tenths += tenthsOf(r)
	}
	return tenths
}

func tenthsOf(r rune) int {
	switch {
	case r == ' ':
		return 1
	case r > unicode.MaxASCII:
		return 5 * utf8.RuneLen(r)
	case unicode.IsLetter(r):
		return 3
	default:
		return 10
	}
}

// fewestTokens errs low: tokenizers spend about a token or more on each word.
func (p prompt) fewestTokens() int {
	spaced, unspaced := countWords(p.system + p.user)
	return (spaced + unspaced/4) * 3 / 4
}

// checkFits refuses a prompt that leaves no room for the reply. Evidence is never cut to fit.
func (c SeatConfig) checkFits(p prompt) *problem {
	if estimate := p.estimateTokens(); estimate+c.MaxTokens > c.ContextTokens {
		return problemf(TooLong, "the question needs about %d tokens and the reply up to %d, but the seat's contextTokens is %d",
			estimate, c.MaxTokens, c.ContextTokens)
	}
	return nil
}

// checkReadWhole looks for signs that the endpoint cut the prompt in silence. read is 0 if it reported no usage.
func (c SeatConfig) checkReadWhole(p prompt, read int) *problem {
	if read == 0 {
		return nil
	}
	if read >= c.ContextTokens {
		return problemf(TooLong, "the question filled the seat's context of %d tokens, so the model may not have read it whole", c.ContextTokens)
	}
	estimate := p.estimateTokens()
	// Ollama's cut may be too near the estimate to show by its size alone.
	atContextSize := c.Provider == "ollama" && read < estimate && isOllamaCut(read)
	if read < p.fewestTokens() || atContextSize {
		return problemf(TooLong, "the endpoint read %d tokens of about %d, so it cut the evidence: give the server a context of contextTokens (%d)",
			read, estimate, c.ContextTokens)
	}
	return nil
}

// isOllamaCut knows the lengths to which Ollama's versions cut a prompt: its context, one less, or two over its half.
func isOllamaCut(read int) bool {
	return read >= 2047 && (isPowerOfTwo(read) || isPowerOfTwo(read+1) || isPowerOfTwo(read-2))
}

func isPowerOfTwo(n int) bool {
	return n&(n-1) == 0
}
