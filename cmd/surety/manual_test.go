package main

import (
	"context"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/test/manual"
)

// parse checks a command line as run does, and carries nothing out.
func parse(ctx context.Context, words []string) error {
	if slices.Equal(words, []string{"--version"}) {
		return nil
	}
	line, err := route(commands(), words)
	if err != nil || line.wantsHelp {
		return err
	}
	line.command.run = func(context.Context, *session) error { return nil }
	return line.run(ctx, &session{stdout: io.Discard, stderr: io.Discard})
}

func TestTheManualsCommandsParse(t *testing.T) {
	pages := manual.Pages(t)
	newWorld(t)
	parsed := 0
	for _, page := range pages {
		for _, block := range page.Blocks {
			calls, err := block.Calls()
			require.NoError(t, err, block.Place)
			for _, words := range calls {
				if err := parse(t.Context(), words); err != nil {
					t.Errorf("%s: surety %s: %v", block.Place, strings.Join(words, " "), err)
				}
				parsed++
			}
		}
	}
	assert.Greater(t, parsed, 100)
}

// mention matches code in a sentence that may be a command, with or without the program's name.
var mention = regexp.MustCompile(`^(?:surety )?([a-z]+(?: (?:--)?[a-z][a-z-]+)*)(?: [A-Z\[].*)?$`)

// A sentence may leave out a command's arguments, and a flag's value.
func TestTheManualMentionsOnlyRealCommandsAndFlags(t *testing.T) {
	root := commands()
	for _, page := range manual.Pages(t) {
		for _, span := range page.Spans {
			match := mention.FindStringSubmatch(span.Text)
			if match == nil {
				continue
			}
			line, err := route(root, strings.Fields(match[1]))
			if len(line.path) == 1 && !strings.HasPrefix(span.Text, "surety ") {
				continue
			}
			for _, name := range regexp.MustCompile(`[ \[]--([a-z-]+)`).FindAllStringSubmatch(span.Text, -1) {
				if findFlag(append(line.command.allFlags(), cli.HelpFlag), name[1]) == nil {
					t.Errorf("%s: `%s`: %v", span.Place, span.Text, line.noFlag(name[1]))
				}
			}
			if err != nil && !strings.HasSuffix(err.Error(), "needs a value") {
				t.Errorf("%s: `%s`: %v", span.Place, span.Text, err)
			}
		}
	}
}
