package main

import (
	"context"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/trust"
)

func trustCertifyCommand() command {
	return command{
		name: "certify", args: "AGENT NAME", summary: "As an issuer, put a certification in an agent's records",
		details: "The account is the key that the issuer's host runs with. Certifying again replaces the expiry.",
		example: "surety trust certify acme/research-v3 soc2 --expires 180d --url http://127.0.0.1:8400 --account briefco-evidence",
		flags: []cli.Flag{
			textFlag("expires", "365d", "`DURATION` for which it holds"),
			switchFlag("revoke", "take it back"),
			textFlag("url", "", "`URL` of your host; by default that of a running surety dev"),
		},
		run: trustCertify,
	}
}

func trustCertify(ctx context.Context, s *session) error {
	life, err := s.duration("expires")
	if err != nil {
		return err
	}
	agent, err := rating.ParseSubject(s.arg(0), s.resolve)
	if err != nil {
		return err
	}
	oracle, err := s.trustSource(agent)
	if err != nil {
		return err
	}
	if oracle.URL == "" {
		return usagef("give the --url of your host")
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	oracle.Address = key.Address()
	// Grants are ordered by the wall clock, which moves on even while a chain's does not.
	grant := rating.Grant{Agent: agent.String(), Name: s.arg(1), IssuedAt: time.Now(), Expires: s.entryTime(ctx).Add(life.Duration())}
	revokes := s.flags.Bool("revoke")
	if revokes {
		grant.Expires = grant.IssuedAt.Add(-rating.RecordLife) // well past, whatever the host's clock says
	}
	if grant, err = oracle.SignGrant(grant, key.Sign); err != nil {
		return err
	}
	if err := trust.Certify(ctx, oracle, grant); err != nil {
		return err
	}
	if revokes {
		return s.printf(grant, "%s is not certified %q any longer.", s.bondName(agent.Agent), grant.Name)
	}
	return s.printf(grant, "%s is certified %q until %s.", s.bondName(agent.Agent), grant.Name, chain.Date(grant.Expires))
}
