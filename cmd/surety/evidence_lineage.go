package main

import (
	"context"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/textfile"
)

func evidenceLineageCommand() command {
	return command{
		name: "lineage", args: "PACT ENTRY", summary: "Show the work that an entry rests on, or that rests on it",
		details: "Five or more neighbours of one role and run are drawn as one. JSON always lists every entry.\n" +
			"Ancestors cross into each sub-agent's pact that you may read, and whose bundle you have.\n" +
			entryArgHelp + readerHelp + pactArgHelp,
		example: "surety evidence lineage briefing.bundle.json 14 --account harbor-wealth\n" +
			"surety evidence lineage briefing.bundle.json 9 --descendants --format dot --account acme > lineage.dot",
		flags: []cli.Flag{
			switchFlag("descendants", "follow the work onward, to all that consumed the entry"),
			textFlag("format", "text", "the `FORMAT` to draw in: text, dot or mermaid"),
			switchFlag("all", "draw every entry by itself"),
			hostFlag(),
		},
		run: evidenceLineage,
	}
}

func evidenceLineage(ctx context.Context, s *session) error {
	draw, known := map[string]func(*lineage.Graph, bool) string{
		"text": (*lineage.Graph).Tree, "dot": (*lineage.Graph).Dot, "mermaid": (*lineage.Graph).Mermaid,
	}[strings.ToLower(s.flags.String("format"))]
	if !known {
		return usagef("--format is text, dot or mermaid; for JSON, give --json")
	}
	l, err := s.logToRead(ctx)
	if err != nil {
		return err
	}
	entry, err := l.entry(ctx, s.arg(1))
	if err != nil {
		return err
	}
	var graph *lineage.Graph
	if s.flags.Bool("descendants") {
		graph, err = l.host.Lineage(ctx, entry.ID, lineage.Descendants)
	} else {
		graph, err = l.host.NestedLineage(ctx, entry.ID, s.subPact)
	}
	if err != nil {
		return err
	}
	if graph.More {
		s.progressf("There are more %s than these %d.", graph.Direction, len(graph.Nodes)-1)
	}
	for _, gap := range graph.Gaps {
		s.progressf("Entry %s.", textfile.Printable(gap.String()))
	}
	return s.print(graph, func(p *page) { p.lines(draw(graph, !s.flags.Bool("all"))) })
}

func (s *session) subPact(ctx context.Context, id common.Hash) (*client.Client, string, error) {
	bundle, err := s.bundle(id.Hex())
	if err != nil {
		return nil, "", err
	}
	l, err := s.readableLog(ctx, id.Hex(), "")
	return l.host, rating.OfAgent(bundle.Promisor().Ref()).String(), err
}
