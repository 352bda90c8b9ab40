package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/trust"
)

const unqualifiedRisk = "the counterparty can claim " + pact.RolesQualified + " from the operator for each run that an unqualified agent works in"

// unqualifiedFlag belongs on every command that calls checkQualified.
func unqualifiedFlag() cli.Flag {
	return switchFlag("allow-unqualified", "go on though an agent is not shown to meet its role's qualifications: "+unqualifiedRisk)
}

// checkRolesQualified is checkQualified for each role of a bundle.
func (s *session) checkRolesQualified(ctx context.Context, view chain.View, bundle *pact.Bundle) error {
	for _, role := range bundle.Roles {
		if _, err := s.checkQualified(ctx, view, bundle, role, role.Agent.Ref()); err != nil {
			return err
		}
	}
	return nil
}

// checkQualified refuses an agent that the pact's issuer does not show to meet a role's
// qualifications, unless --allow-unqualified. It returns what it found, as a sentence.
func (s *session) checkQualified(ctx context.Context, view chain.View, bundle *pact.Bundle, role pact.Role, agent bindings.BondRef) (string, error) {
	if !rating.PolicyOf(role.Qualifications).Asks() {
		return fmt.Sprintf("Role %s has no qualifications.", role.Name), nil
	}
	q, binds := rating.Qualifications(bundle)[role.Name]
	if !binds {
		finding := fmt.Sprintf("The qualifications of role %s were not checked, since the pact names no trust.issuer.", role.Name)
		s.progressf("%s", finding)
		return finding, nil
	}
	record, unmet := s.askIssuer(ctx, bundle, q, agent, presentTime(view.Block))
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if len(unmet) == 0 {
		return fmt.Sprintf("%s meets the qualifications of role %s, by the record that %s issued at %s.",
			rating.OfAgent(agent), role.Name, record.Issuer, chain.Date(record.IssuedAt)), nil
	}
	short := fmt.Sprintf("is not shown to meet the qualifications of role %s: %s", role.Name, strings.Join(unmet, "; "))
	if !s.flags.Bool("allow-unqualified") {
		return "", fmt.Errorf("%s %s. It can earn a score by trial runs: see `surety trust --help`. With --allow-unqualified, %s",
			s.bondName(agent), short, unqualifiedRisk)
	}
	s.progressf("Warning: %s %s. So %s.", s.bondName(agent), short, unqualifiedRisk)
	return fmt.Sprintf("%s %s.", rating.OfAgent(agent), short), nil
}

// askIssuer returns an agent's record, and why that does not show it to be qualified, if it does not.
func (s *session) askIssuer(ctx context.Context, b *pact.Bundle, q rating.Qualification, agent bindings.BondRef, now time.Time) (rating.Record, []string) {
	source, _ := trust.SourceOf(b)
	record, err := trust.Fetch(ctx, source, rating.OfAgent(agent))
	if err != nil {
		return record, []string{s.sentence(err)}
	}
	return record, q.Policy.Apply(record, now).Unmet()
}
