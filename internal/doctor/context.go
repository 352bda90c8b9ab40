package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/surety/surety/jury"
)

// paidProbeTokens costs a few cents, and is above the small contexts that servers take by default.
const paidProbeTokens = 16_384

// contextSettings say how each server that people run for themselves is given a context.
var contextSettings = map[string]string{
	"ollama":   "start Ollama with OLLAMA_CONTEXT_LENGTH=%d",
	"llamacpp": "start llama-server with -c %d for each of its slots",
	"vllm":     "start vLLM with --max-model-len %d",
}

// ProbeTokens is how much of a seat's context to probe. With a limit of 0 that is all of it on
// the user's own server, and a little where tokens may cost money.
func ProbeTokens(config jury.SeatConfig, limit int) int {
	if limit == 0 && contextSettings[config.Provider] != "" && config.APIKeyEnv == "" {
		return config.ContextTokens
	}
	return min(config.ContextTokens, cmp.Or(limit, paidProbeTokens))
}

func (r *Report) probe(ctx context.Context, seat *jury.Seat, config jury.SeatConfig, tokens int) Check {
	read, err := seat.ProbeContextSize(ctx, tokens)
	r.spend(jury.Tokens{Prompt: read})
	declared := config.ContextTokens
	if a, ok := errors.AsType[*jury.Abstention](err); ok {
		r.spend(a.Tokens)
		// Servers word an overflow in many ways, but may also reject the probe for another reason.
		overflowed := a.Cause == jury.TooLong || a.Cause == jury.Misconfigured && strings.Contains(strings.ToLower(a.Detail), "context")
		if !overflowed {
			return Check{Unchecked, a.Detail, "try again; if the server is slow, raise timeout or lower contextTokens, since long evidence will fail too"}
		}
		raise := cmp.Or(contextSettings[config.Provider], "give the server a context of %d")
		return Check{Failed, fmt.Sprintf("the file declares %d tokens, but %s", declared, a.Detail),
			fmt.Sprintf(raise, declared) + ", or lower contextTokens"}
	}
	switch {
	case read == 0:
		return Check{Unchecked, "the endpoint took the probe, but reports no usage, so a cut would go unseen",
			fmt.Sprintf("see in the server's own settings that its context is at least %d", declared)}
	case tokens < declared:
		return Check{Warning, fmt.Sprintf("it read %d tokens whole; the rest of the %d declared was not checked", read, declared),
			fmt.Sprintf("--probe-tokens %d checks it all, at the price of that many tokens", declared)}
	default:
		return Check{Status: Passed, Detail: fmt.Sprintf("it read %d tokens whole, of the %d declared", read, declared)}
	}
}
