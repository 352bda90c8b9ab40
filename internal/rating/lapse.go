package rating

import (
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Lapse is a role whose agent does not meet its qualifications. Its pact, tenure and Since stay the
// same for as long as it lasts.
type Lapse struct {
	Pact    common.Hash `json:"pact"`
	Role    string      `json:"role"`
	Tenure  uint16      `json:"tenure"`
	Agent   string      `json:"agent"`
	Reasons []string    `json:"reasons"`
	Since   time.Time   `json:"since"`
	// ClaimableFrom ends the grace. A later run that the agent works in breaks roles_qualified.
	ClaimableFrom time.Time `json:"claimableFrom"`
}

func (l Lapse) String() string {
	return fmt.Sprintf("the agent in role %s does not meet its qualifications (%s), and runs that it works in from %s can be claimed",
		l.Role, strings.Join(l.Reasons, "; "), l.ClaimableFrom.UTC().Format("2006-01-02 15:04 UTC"))
}

// Lapse returns how an agent falls short at a time, if it does. A record was first due for it at
// due. The caller fills in the pact and the tenure.
func (q Qualification) Lapse(agent bindings.BondRef, history History, due, now time.Time) (Lapse, bool) {
	lapse := Lapse{Role: q.Role, Agent: OfAgent(agent).String(), Since: due, ClaimableFrom: due}
	if len(history) == 0 {
		lapse.Reasons = []string{"the log has no record of it from the issuer"}
		return lapse, !now.Before(due)
	}
	lapse.Reasons = q.Policy.Apply(history.Latest().Record, now).Unmet()
	if until := q.Until(history); until.IsZero() {
		lapse.Since, lapse.ClaimableFrom = history[0].IssuedAt, history[0].IssuedAt
	} else {
		lapse.Since, lapse.ClaimableFrom = until, until.Add(q.Grace)
	}
	return lapse, len(lapse.Reasons) > 0
}
