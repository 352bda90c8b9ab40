package mcpserver

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

var trustTool = mcp.Tool{
	Name: "trust", Title: "Look up a trust record", Annotations: reads,
	Description: "Get the record of an agent or a pact, before you rely on its work. The signature of the pact's trust oracle is checked. " +
		"Weigh a score by its backing: one with few counterparties and little money may have been bought.",
}

type inquiry struct {
	Pact string `json:"pact,omitempty" jsonschema:"The pact whose oracle to ask. Needed only if you are in several."`
	ID   string `json:"id" jsonschema:"A role of the pact, an agent's owner/name, or a pact's id."`
}

// record has the keys of a rating.Record, less its lists that grow and what only a verifier needs.
type record struct {
	marked
	CompositeScore *int           `json:"composite_score" jsonschema:"From 0 to 100, or null if unrated."`
	Tier           rating.Tier    `json:"tier" jsonschema:"Unrated, None, Bronze from 40, Silver from 60, Gold from 75 or Platinum from 90."`
	Dimensions     rating.Scores  `json:"dimensions"`
	LastEvaluated  *time.Time     `json:"last_evaluated"`
	Stale          bool           `json:"stale" jsonschema:"The score is too old to rely on."`
	Backing        rating.Backing `json:"backing"`
	Bond           units.USDC     `json:"bond" jsonschema:"In USDC."`
	SlashCount     int            `json:"slash_count" jsonschema:"How many settled cases took its money."`
	Standing       string         `json:"standing,omitempty" jsonschema:"Of a pact: good, poor or unrated."`
	Issuer         common.Address `json:"issuer"`

	Untrusted names `json:"untrusted"`
}

type names struct {
	ID             string                 `json:"id"`
	Certifications []rating.Certification `json:"certifications,omitempty"`
}

func (t tools) trust(ctx context.Context, in inquiry) (record, error) {
	r, err := t.agent.Trust(ctx, agent.Inquiry(in))
	if err != nil {
		return record{}, err
	}
	for i, c := range r.Certifications {
		r.Certifications[i].Name = line(c.Name, maxNameBytes)
	}
	out := record{
		marked: mark, CompositeScore: r.CompositeScore, Tier: known(r.Tier, tiers...), Dimensions: rating.Scores{},
		LastEvaluated: r.LastEvaluated, Stale: r.Stale, Backing: r.Backing, Bond: r.Bond, SlashCount: len(r.Slashes), Issuer: r.Issuer,
		Untrusted: names{line(r.ID, maxNameBytes), r.Certifications[:fitting(r.Certifications)]},
	}
	for _, d := range rating.Dimensions() {
		out.Dimensions[d] = r.Dimensions[d]
	}
	if r.Joint != nil {
		out.Standing = known(r.Joint.Standing, "good", "poor", "unrated")
	}
	return out, nil
}

var tiers = []rating.Tier{rating.Unrated, rating.NoTier, rating.Bronze, rating.Silver, rating.Gold, rating.Platinum}
