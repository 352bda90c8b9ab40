package jury

// Estimate guesses the tokens that one try at a question uses if it is asked whole, and errs high.
// It sends nothing. A malformed question uses none.
func (q Question) Estimate() Tokens {
	if q.Validate() != nil {
		return Tokens{}
	}
	if _, decided := decideInCode(q); decided {
		return Tokens{}
	}
	const reasonTokens = 250
	estimate := Tokens{Prompt: newPrompt(q).estimateTokens(), Completion: reasonTokens}
	if q.Kind == Faithfulness {
		// Each claim comes back with a quotation and a reason, which makes about a token for each byte.
		estimate.Completion += len(q.Output)
	}
	return estimate
}
