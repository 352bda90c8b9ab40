package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/mcpserver"
	"github.com/surety/surety/internal/server/wire"
)

// lastSend is how long spooled steps get once the client has left. Clients soon kill a server that lingers.
const lastSend = 1500 * time.Millisecond

func mcpCommand() command {
	return command{
		name: "mcp", summary: "Give a model its brief, the gate and the log as MCP tools, over standard input and output",
		details: "An MCP client starts it. It needs the home's logging keys, and no account: no tool moves money or signs terms.\n" +
			"It shares the home's spool with any sidecar. Standard output carries only the protocol, and the log goes to standard error.",
		example: "surety mcp --pact briefing.bundle.json --role researcher",
		flags:   slices.Concat(agentFlags(), logFlags()),
		run:     runMCP,
	}
}

func runMCP(ctx context.Context, s *session) (err error) {
	if err := s.checkLogFlags(); err != nil {
		return err
	}
	a, err := s.openAgent(ctx, agent.Config{ReadsApart: true})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	if _, err := a.Targets(ctx); err != nil {
		return err
	}

	stdio := &mcp.IOTransport{Reader: io.NopCloser(s.stdin), Writer: keptOpen{s.stdout}, MaxLineLength: wire.MaxBatchBytes}
	client, err := mcpserver.New(a, version(), s.logger()).Connect(ctx, stdio, nil)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = client.Close() })() // Wait gives the error
	if err = client.Wait(); err != nil {
		err = fmt.Errorf("speaking MCP on standard input and output: %w", err)
	}

	sending, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastSend)
	defer cancel()
	if unsent := a.Flush(sending); unsent != nil {
		s.logger().Warn("steps are still spooled, until `surety mcp` or `surety sidecar` next runs with this home", "error", unsent)
	}
	return err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }
