package jury

import (
	"context"
	"math/rand/v2"
	"strings"
)

const (
	probeReplyTokens = 64
	// probeSlack leaves room for the instruction and for the longest chat templates.
	probeSlack = 192
)

// fillerWords are common enough to be one token each, after a space, in any tokenizer.
var fillerWords = strings.Fields("time year day way world life hand part place work case point group number house water")

// ProbeContextSize sends filler that nearly fills a context of the given size, at most the seat's own, and
// returns how many tokens the endpoint says that it read: 0 if it does not say. It costs that many tokens.
// Any error is an [*Abstention], whose cause is TooLong if the endpoint cut the filler or had no room for it.
func (s *Seat) ProbeContextSize(ctx context.Context, tokens int) (read int, err error) {
	words := min(max(tokens, minContextTokens), s.config.ContextTokens) - probeReplyTokens - probeSlack
	// Fresh filler keeps a prompt cache, which some servers leave out of their count, from holding any of it.
	var filler strings.Builder
	for range words {
		filler.WriteString(" " + fillerWords[rand.N(len(fillerWords))])
	}
	prober := *s
	prober.config.MaxTokens, prober.config.ResponseFormat = probeReplyTokens, formatNone
	p := prompt{system: "This tests the length of your context. Reply OK.", user: filler.String()}
	exchange, failure, _ := prober.send(ctx, p, noLedger{}) // which refuses nothing
	if read = usageOf(exchange).Prompt; failure == nil && read > 0 && read < words {
		failure = problemf(TooLong, "the endpoint read %d tokens of at least %d, and cut the rest in silence", read, words)
	}
	if failure != nil {
		return 0, s.abstain(ctx, failure, []Exchange{exchange})
	}
	return read, nil
}
