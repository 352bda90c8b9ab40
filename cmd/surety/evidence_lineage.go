package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/lineage"
)

func evidenceLineageCommand() command {
	return command{
		name: "lineage", args: "PACT ENTRY", summary: "Show the work that an entry rests on, or that rests on it",
		details: "Five or more neighbours of one role and run are drawn as one. JSON always lists every entry.\n" +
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
	direction := lineage.Ancestors
	if s.flags.Bool("descendants") {
		direction = lineage.Descendants
	}
	graph, err := l.host.Lineage(ctx, entry.ID, direction)
	if err != nil {
		return err
	}
	if graph.More {
		s.progressf("There are more %s than these %d.", direction, len(graph.Nodes)-1)
	}
	return s.print(graph, func(p *page) { p.lines(draw(graph, !s.flags.Bool("all"))) })
}
