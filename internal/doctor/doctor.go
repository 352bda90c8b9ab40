// Package doctor finds out whether a seat is fit to judge, and says how to mend one that is not.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/surety/surety/jury"
)

// Status is how a check came out. Only Failed makes a seat unfit.
type Status string

// The statuses of a check.
const (
	Passed    Status = "ok"
	Warning   Status = "warning"
	Failed    Status = "failed"
	Unchecked Status = "unchecked"
)

// Check is one finding. Its texts may hold an endpoint's words, and never a key.
type Check struct {
	Status Status `json:"status"`
	Detail string `json:"detail,omitempty"`
	Mend   string `json:"mend,omitempty"`
}

// Report is what was found of one seat. A check stays Unchecked if a failure stood in its way.
type Report struct {
	Seat string `json:"seat"`
	Fit  bool   `json:"fit"`

	Key     Check `json:"key"`
	Model   Check `json:"model"`
	Format  Check `json:"format"`
	Context Check `json:"context"`

	Tokens jury.Tokens `json:"tokens"`
}

// Examine puts three short questions to a seat whose defaults are filled in, and then probes its context up to probeTokens.
func Examine(ctx context.Context, config jury.SeatConfig, options jury.Options, probeTokens int) Report {
	none := Check{Status: Unchecked}
	r := Report{Seat: config.Name, Key: none, Model: none, Format: none, Context: none}
	if seat, err := jury.NewSeat(config, options); err != nil {
		r.Key = Check{Status: Failed, Detail: errors.Unwrap(err).Error()}
	} else {
		r.question(ctx, seat, config)
		if r.Model.Status == Passed && r.Context.Status == Unchecked {
			r.Context = r.probe(ctx, seat, config, probeTokens)
		}
	}
	r.Fit = !slices.Contains([]Status{r.Key.Status, r.Model.Status, r.Format.Status, r.Context.Status}, Failed)
	return r
}

func (r *Report) spend(tokens jury.Tokens) {
	r.Tokens.Prompt += tokens.Prompt
	r.Tokens.Completion += tokens.Completion
}

// FamilyWarning is "" unless models of one family could decide a case between them.
func FamilyWarning(config jury.Config) string {
	seats := map[string]int{}
	for _, seat := range config.Seats {
		seats[jury.Family(seat.Model)]++
	}
	for family, held := range seats {
		if held >= config.Threshold && len(config.Seats) > 1 {
			return fmt.Sprintf("models of the %s family hold %d seats, and the threshold is %d. They tend to err together: mix families.",
				family, held, config.Threshold)
		}
	}
	return ""
}
