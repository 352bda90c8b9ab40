package pact

// Cause is the kind of event that calls for new terms.
type Cause string

// The causes of a renegotiation.
const (
	NewInformation   Cause = "new_information"
	FailedAssumption Cause = "failed_assumption"
	ScopeChange      Cause = "scope_change"
)

// Trigger is a reason, agreed beforehand, to renegotiate the pact.
type Trigger struct {
	ID          string `json:"id,omitzero"`
	On          Cause  `json:"on,omitzero"`
	Description string `json:"description,omitzero"`
	When        string `json:"when,omitzero"` // CEL over facts and score; without it, only a party pulls the trigger
}
