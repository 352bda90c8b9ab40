package bench

import (
	"errors"
	"math/big"
	"strings"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

// maxPrice keeps a cost within an int64.
const maxPrice = 100_000 * units.OneUSDC

// Price is the dollars that a million tokens cost.
type Price struct{ Prompt, Completion units.USDC }

// ParsePrice reads "2.50/10": the price of a million tokens read, and of a million written.
func ParsePrice(text string) (Price, error) {
	read, written, found := strings.Cut(strings.ReplaceAll(text, "$", ""), "/")
	if !found {
		return Price{}, errors.New("expected the dollars for a million tokens in and out, as in 2.50/10")
	}
	prompt, err := units.ParseUSDC(read)
	if err != nil {
		return Price{}, err
	}
	completion, err := units.ParseUSDC(written)
	if err == nil && max(prompt, completion) > maxPrice {
		err = errors.New("the price is above the limit of 100,000 dollars")
	}
	return Price{prompt, completion}, err
}

// Of returns what the tokens cost, rounded up to a cent.
func (p Price) Of(tokens jury.Tokens) units.USDC {
	const cent = units.OneUSDC / 100
	const perCent = int64(cent) * 1_000_000
	cost := big.NewInt(perCent - 1)
	cost.Add(cost, new(big.Int).Mul(p.Prompt.Big(), big.NewInt(int64(tokens.Prompt))))
	cost.Add(cost, new(big.Int).Mul(p.Completion.Big(), big.NewInt(int64(tokens.Completion))))
	return units.USDC(cost.Quo(cost, big.NewInt(perCent)).Int64()) * cent
}

// Estimate is what a seat has yet to be asked.
type Estimate struct {
	Seat      string      `json:"seat"`
	Model     string      `json:"model"`
	Questions int         `json:"questions"`
	Tokens    jury.Tokens `json:"tokens"`
	// OverContext counts the questions that do not fit. They cost more in parts, or nothing if the seat abstains.
	OverContext int         `json:"overContext"`
	Dollars     *units.USDC `json:"dollars,omitempty"`
}

// Estimate counts one try at each pending question. The price may be nil.
func (s Seat) Estimate(cases []Case, results *Results, price *Price) Estimate {
	e := Estimate{Seat: s.Config.Name, Model: s.Config.Model}
	for _, c := range s.Pending(cases, results) {
		tokens := c.Question.Estimate()
		e.Questions++
		if tokens.Prompt+s.Config.MaxTokens > s.Config.ContextTokens {
			e.OverContext++
		}
		e.Tokens.Prompt += tokens.Prompt
		e.Tokens.Completion += min(tokens.Completion, s.Config.MaxTokens)
	}
	if price != nil {
		e.Dollars = new(price.Of(e.Tokens))
	}
	return e
}
