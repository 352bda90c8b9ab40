package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/sidecar"
	"github.com/surety/surety/internal/textfile"
)

const (
	sidecarPort = 4318 // where an OpenTelemetry SDK looks by default

	tokenVariable = "SURETY_SIDECAR_TOKEN"
	minTokenBytes = 16
)

func sidecarCommand() command {
	return command{
		name: "sidecar", summary: "Check and log for the agents on this machine, over plain JSON and OpenTelemetry",
		details: "It needs the logging keys that `surety evidence key` makes, and no account. While a host is away it keeps the steps on disk.\n" +
			"It also delivers the home's webhooks, as `surety webhook run` does.\n" +
			"/openapi.json describes its routes. Beyond loopback it needs a token, from --token-file or " + tokenVariable + ".",
		example: "surety sidecar",
		flags: slices.Concat(agentFlags(), logFlags(), []cli.Flag{
			listenFlag(sidecarPort), mapFlag(),
			textFlag("token-file", "", "`FILE` that holds a token, which every caller must then send"),
		}),
		run: runSidecar,
	}
}

func runSidecar(ctx context.Context, s *session) (err error) {
	if err := s.checkLogFlags(); err != nil {
		return err
	}
	config := sidecar.Config{Log: s.logger()}
	if config.Rules, err = s.spanRules(); err != nil {
		return err
	}
	if config.Token, err = s.sidecarToken(); err != nil {
		return err
	}
	if address := s.flags.String("listen"); config.Token == "" && !strings.HasPrefix(address, ":") && !sidecar.IsLoopback(address) {
		return usagef("--listen beyond loopback needs --token-file or %s, since whoever reaches the sidecar logs as your role", tokenVariable)
	}
	listener, url, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	if config.Agent, err = s.openAgent(ctx, agent.Config{}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.Agent.Close()) }()

	stopWebhooks, err := s.startWebhooks(ctx, &chain.Client{Network: *s.deployment, Node: s.node})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopWebhooks()) }()

	targets, err := config.Agent.Targets(ctx)
	if err != nil {
		return err
	}
	err = s.print(map[string]any{"url": url, "logsFor": targets}, func(p *page) {
		p.linef("The sidecar is at %s, and logs for:", url)
		for _, target := range targets {
			p.linef("  %s in pact %s", target.Role, s.pactName(common.HexToHash(target.Pact)))
		}
	})
	if err != nil {
		return err
	}
	return serveHTTP(ctx, listener, sidecar.New(config), config.Log)
}

func (s *session) sidecarToken() (string, error) {
	source, text := tokenVariable, []byte(os.Getenv(tokenVariable))
	if path := s.flags.String("token-file"); path != "" {
		data, err := readFile(path, maxInputBytes)
		if err == nil {
			text, err = textfile.Decode(data)
		}
		if source = path; err != nil {
			return "", fmt.Errorf("--token-file: %w", err)
		}
	} else if len(text) == 0 {
		return "", nil
	}
	token := strings.TrimSpace(string(text))
	if len(token) < minTokenBytes || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", fmt.Errorf("%s: a token has %d or more ASCII characters and no space, as from `openssl rand -hex 32`", source, minTokenBytes)
	}
	return token, nil
}
