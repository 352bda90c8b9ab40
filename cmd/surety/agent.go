package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/chain"
)

const maxSpoolMiB = 1 << 20

// agentFlags belong on every command that calls openAgent.
func agentFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("pact", "", "serve only this `PACT` of the home's"),
		textFlag("role", "", "serve only this `ROLE` of the home's"),
		&cli.Int64Flag{Name: "spool-limit", Value: agent.DefaultSpoolLimit >> 20, Usage: "the most `MIB` of steps to hold that are not logged"},
		textFlag("wait", agent.DefaultWait.String(), "`DURATION` that a caller waits for a receipt, before it is told that its step is spooled"),
	}
}

// openAgent completes a config from the flags. It unlocks no account, and starts without the node if need be.
func (s *session) openAgent(ctx context.Context, config agent.Config) (*agent.Agent, error) {
	config.Home, config.Log, config.Only.Role = s.home, s.logger(), s.flags.String("role")
	limit := s.flags.Int64("spool-limit")
	if limit < 1 || limit > maxSpoolMiB {
		return nil, usagef("--spool-limit takes a number of MiB from 1 to %d", maxSpoolMiB)
	}
	wait, err := s.duration("wait")
	if err != nil {
		return nil, err
	}
	if arg := s.flags.String("pact"); arg != "" {
		bundle, err := s.bundle(arg)
		if err != nil {
			return nil, err
		}
		config.Only.Pact = bundle.ID().Hex()
	}
	if err := s.connectOrWarn(ctx); err != nil {
		return nil, err
	}
	config.SpoolLimit, config.Wait, config.Chain = limit<<20, wait.Duration(), &chain.Client{Network: *s.deployment, Node: s.node}
	return agent.Open(ctx, config)
}
