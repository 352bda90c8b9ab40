package clients

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/test/programs"
)

var codeBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")

// testFirstStep runs the opening of docs/agents.md as it is written, but for the ports.
func (w *world) testFirstStep(t *testing.T) {
	page, err := os.ReadFile(programs.Path(t, "docs/agents.md"))
	require.NoError(t, err)
	blocks := codeBlock.FindAllStringSubmatch(string(page), -1)
	require.Equal(t, []string{"surety dev &\n", "surety sidecar &\n"}, []string{blocks[0][2], blocks[2][2]})

	shell := w.command("dev", "")
	opening := programs.Command(t, "bash", "-ec", strings.ReplaceAll(blocks[1][2], "http://127.0.0.1:8545", w.hostURL))
	opening.Dir, opening.Env = shell.Dir, shell.Env
	opening.Env = append(opening.Env, "PATH="+w.dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	programs.Run(t, opening)
	url, kill := w.sidecar("dev", "--pact Summaries")
	defer kill()

	// They are written under the checkout, where Node.js finds the client.
	require.NoError(t, os.MkdirAll(programs.Path(t, "build"), 0o700))
	dir, err := os.MkdirTemp(programs.Path(t, "build"), "page-")
	require.NoError(t, err)
	defer os.RemoveAll(dir)
	for name, sample := range map[string]struct {
		text    string
		program program
	}{"sample.py": {blocks[3][2], programs.Python}, "sample.mts": {blocks[4][2], programs.TypeScript}} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(sample.text), 0o600))
		cmd := sample.program(t, filepath.Join("build", filepath.Base(dir), name))
		cmd.Env = append(cmd.Env, "SURETY_SIDECAR_URL="+url)
		assert.Regexp(t, "^logged agent/0x[0-9a-f]{64}\ndenied by no_pii\n$", string(programs.Run(t, cmd)), name)
	}
}
