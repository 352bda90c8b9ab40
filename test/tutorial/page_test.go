//go:build unix

package tutorial

import (
	"net"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	portUse     = regexp.MustCompile(`(127\.0\.0\.1:|--port )(\d+)`)

	// Any two seats make a ruling, so which of them are shown varies too.
	varying = regexp.MustCompile(`0x[[:xdigit:]]+|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|seat-[abc]`)
)

// page holds the tutorial's fenced blocks: commands in bash, and samples of their output in text.
type page struct{ commands, samples []string }

func readPage(t *testing.T) (p page) {
	t.Helper()
	text := readFile(t, filepath.Join(checkout, "docs", "tutorial.md"))
	for _, block := range fencedBlock.FindAllStringSubmatch(text, -1) {
		switch language, body := block[1], block[2]; language {
		case "bash":
			p.commands = append(p.commands, body)
		case "text":
			p.samples = append(p.samples, body)
		default:
			t.Fatalf("a block must be marked bash or text, so that it is checked:\n%s", block[0])
		}
	}
	require.NotEmpty(t, p.commands)
	require.NotEmpty(t, p.samples)
	return p
}

// withFreePorts replaces each of the commands' ports with a free one.
func withFreePorts(t *testing.T, commands []string) (replaced []string) {
	t.Helper()
	free := map[string]string{}
	for _, use := range portUse.FindAllStringSubmatch(strings.Join(commands, ""), -1) {
		if port := use[2]; free[port] == "" {
			listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
			require.NoError(t, err)
			defer listener.Close() // held until all are chosen, so that they differ
			free[port] = strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
		}
	}
	for _, block := range commands {
		replaced = append(replaced, portUse.ReplaceAllStringFunc(block, func(text string) string {
			use := portUse.FindStringSubmatch(text)
			return use[1] + free[use[2]]
		}))
	}
	return replaced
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
