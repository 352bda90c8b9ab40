package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/sidecar"
	"github.com/surety/surety/test/manual"
	"github.com/surety/surety/test/programs"
)

var updateDocs = flag.Bool("update-docs", false, "rewrite the generated parts of docs/reference")

// generatedMark divides a reference's introduction from the part that is generated.
const generatedMark = "<!-- `make docs` writes all that follows. -->\n"

func checkReference(t *testing.T, path, generated string) {
	t.Helper()
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	introduction, found, marked := strings.Cut(string(page), generatedMark)
	require.True(t, marked, "%s lacks the line %s", path, generatedMark)
	if *updateDocs {
		require.NoError(t, os.WriteFile(path, []byte(introduction+generatedMark+generated), 0o644))
		return
	}
	assert.Equal(t, strings.Split(generated, "\n"), strings.Split(found, "\n"), "%s is stale: run `make docs`", path)
}

func TestReferenceToCommands(t *testing.T) {
	root := commands()
	page := subcommandTable(root, nil) + "\n## Flags of every command\n" + flagTable(sharedFlags())
	eachCommand(root, nil, func(c command, path []string) {
		if len(path) > 0 {
			page += commandSection(c, path)
		}
	})
	checkReference(t, programs.Path(t, "docs/reference/commands.md"), page)
}

func commandSection(c command, path []string) string {
	section := fmt.Sprintf("\n%s `%s`\n\n%s.\n", strings.Repeat("#", min(3, 1+len(path))), strings.Join(path, " "), asMarkdown(c.summary))
	if c.run != nil {
		section += fmt.Sprintf("\nUsage: `%s`\n", (&commandLine{command: c, path: append([]string{"surety"}, path...)}).synopsis())
	}
	if details := strings.TrimSpace(c.details); details != "" {
		section += "\n" + asMarkdown(details) + "\n"
	}
	if c.run != nil {
		section += "\n```sh\n" + c.example + "\n```\n"
	}
	return section + flagTable(c.flags) + subcommandTable(c, path)
}

func subcommandTable(c command, path []string) (table string) {
	for _, sub := range c.subcommands {
		name := strings.Join(append(slices.Clone(path), sub.name), " ")
		table += manual.Row(fmt.Sprintf("[`%s`](#%s)", name, manual.Anchor(name)), asMarkdown(sub.summary))
	}
	if table == "" {
		return ""
	}
	return manual.Head("Command", "Purpose") + table
}

func flagTable(flags []cli.Flag) (table string) {
	for _, line := range flagLines(flags) {
		spelling, usage, _ := strings.Cut(line, "\t")
		table += manual.Row("`"+spelling+"`", asMarkdown(usage))
	}
	if table == "" {
		return ""
	}
	return manual.Head("Flag", "Meaning") + table
}

// asMarkdown escapes what would be markup in help text, outside its backquotes.
func asMarkdown(help string) string {
	parts := strings.Split(help, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("*", `\*`, "<", `\<`, "~", `\~`, "$", `\$`).Replace(parts[i])
	}
	return strings.Join(parts, "`")
}

func TestReferenceToRoutes(t *testing.T) {
	path := programs.Path(t, "docs/reference/api.md")
	w := newWorld(t)
	w.dev("")
	idle := httptest.NewServer(sidecar.New(sidecar.Config{Agent: new(agent.Agent), Log: slog.New(slog.DiscardHandler)}))
	defer idle.Close()

	checkReference(t, path, manual.API(
		w.described(w.network.RPCURL, manual.Service{Name: "Host", Callers: "anyone", About: "`surety serve` and `surety dev` serve these."}),
		w.described(w.network.RPCURL+"/seats/seat-a", manual.Service{
			Name: "Seat", Callers: "anyone", About: "`surety juror run` serves these. A mirror serves those that a seat has in common with the host.",
		}),
		w.described(idle.URL, manual.Service{Name: "Sidecar", Callers: "the agent", About: "`surety sidecar` serves these."}),
	))
}

func (w *world) described(url string, service manual.Service) *manual.Service {
	request, err := http.NewRequestWithContext(w.Context(), http.MethodGet, url+"/openapi.json", nil)
	require.NoError(w, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(w, err)
	defer response.Body.Close()
	require.NoError(w, json.NewDecoder(response.Body).Decode(&service))
	require.NotEmpty(w, service.Paths, url)
	return &service
}
