package jury

// Estimate guesses the tokens that one try at a question uses if it is asked whole, and errs high.
// It sends nothing. Its error is that of a malformed question.
func (q Question) Estimate() (Tokens, error) {
	if err := q.validate(); err != nil {
		return Tokens{}, err
	}
	if _, decided := decideInCode(q); decided {
		return Tokens{}, nil
	}
	const reasonTokens = 250
	estimate := Tokens{Prompt: newPrompt(q).estimateTokens(), Completion: reasonTokens}
	if q.Kind == Faithfulness {
		// Each claim comes back with a quotation and a reason, which makes about a token for each byte.
		estimate.Completion += len(q.Output)
	}
	return estimate, nil
}
