//go:build unix

package tutorial

import (
	"net"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/test/manual"
)

var (
	portUse = regexp.MustCompile(`(127\.0\.0\.1:|--port )(\d+)`)

	// Any two seats make a ruling, so which of them are shown varies too.
	varying = regexp.MustCompile(`0x[[:xdigit:]]+|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|seat-[abc]`)
)

// page holds the tutorial's fenced blocks: commands in bash, and samples of their output in text.
type page struct{ commands, samples []string }

func readPage(t *testing.T) (p page) {
	t.Helper()
	for _, block := range manual.Read(t, "docs/tutorial.md").Blocks {
		switch block.Language {
		case "bash":
			p.commands = append(p.commands, block.Text)
		case "text":
			p.samples = append(p.samples, block.Text)
		default:
			t.Fatalf("%s: a block must be marked bash or text, so that it is checked", block.Place)
		}
	}
	require.NotEmpty(t, p.commands)
	require.NotEmpty(t, p.samples)
	return p
}

// ports has a free port for each that a page names.
type ports map[string]string

func freePorts(t *testing.T, named ...string) ports {
	t.Helper()
	free := ports{}
	for _, port := range named {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		require.NoError(t, err)
		defer listener.Close() // held until all are chosen, so that they differ
		free[port] = strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	}
	return free
}

func (free ports) replace(t *testing.T, commands string) string {
	return portUse.ReplaceAllStringFunc(commands, func(text string) string {
		use := portUse.FindStringSubmatch(text)
		require.Contains(t, free, use[2], "the test has no free port to stand for this one")
		return use[1] + free[use[2]]
	})
}

// comparableLines leaves out spacing, and what differs from one run to the next.
func comparableLines(text string) (lines []string) {
	for line := range strings.Lines(varying.ReplaceAllString(text, "_")) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}
