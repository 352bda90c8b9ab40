package wire

import "github.com/surety/surety/internal/evidence"

// StepQuery asks, as the signed-in logging key, for the entries of any role's steps.
type StepQuery struct {
	Role   string            `json:"role"`
	Tenure uint16            `json:"tenure"`
	Steps  []evidence.StepID `json:"steps" maxItems:"1000" uniqueItems:"true" doc:"Each is a role, a slash and a ref."`
}

// Steps answers a StepQuery.
type Steps struct {
	Logged evidence.List[evidence.Receipted] `json:"logged,omitempty" doc:"The entries that were found, without their payloads."`
}
