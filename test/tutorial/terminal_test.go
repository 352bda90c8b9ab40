//go:build unix

package tutorial

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	// blockLimit only ends a hang. It is longer than the page's own waits, whose messages say more.
	blockLimit = 5 * time.Minute

	reportedLines = 40
)

// terminal is one bash, which stops at the first command that fails.
type terminal struct {
	t          *testing.T
	input      io.Writer
	prompts    <-chan string // the working folder, after each block that succeeded
	exited     <-chan struct{}
	transcript string
	dir        string
}

func openTerminal(t *testing.T, tools string) *terminal {
	t.Helper()
	scratch := t.TempDir()
	transcript, err := os.Create(filepath.Join(scratch, "transcript"))
	require.NoError(t, err)
	defer transcript.Close()
	promptReader, promptWriter, err := os.Pipe()
	require.NoError(t, err)
	defer promptWriter.Close()

	bash := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail")
	bash.Dir = scratch
	bash.Env = []string{"PATH=" + tools + ":" + os.Getenv("PATH"), "HOME=" + scratch, "TMPDIR=" + scratch}
	bash.Stdout, bash.Stderr, bash.ExtraFiles = transcript, transcript, []*os.File{promptWriter}
	bash.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, err := bash.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, bash.Start())

	prompts, exited := make(chan string, 1), make(chan struct{})
	go func() {
		for lines := bufio.NewScanner(promptReader); lines.Scan(); {
			prompts <- lines.Text()
		}
	}()
	go func() {
		_ = bash.Wait() // paste reports an early exit
		close(exited)
	}()
	term := &terminal{t: t, input: input, prompts: prompts, exited: exited, transcript: transcript.Name(), dir: scratch}
	t.Cleanup(func() {
		_ = syscall.Kill(-bash.Process.Pid, syscall.SIGKILL) // the group may be empty by now
		<-exited
		promptReader.Close()
		if t.Failed() {
			term.report()
		}
	})
	// A test that is itself killed closes the input, and so still leaves nothing running.
	term.paste("trap 'kill 0' EXIT\n")
	return term
}

// paste runs a block, and returns once it has succeeded.
func (term *terminal) paste(block string) {
	term.t.Helper()
	_, err := fmt.Fprintf(term.input, "{\n%s} < /dev/null 3>&-\npwd >&3\n", block)
	require.NoError(term.t, err)
	select {
	case term.dir = <-term.prompts:
	case <-term.exited:
		term.t.Fatalf("a command failed in this block:\n%s", block)
	case <-time.After(blockLimit):
		term.t.Fatalf("this block did not end:\n%s", block)
	}
}

func (term *terminal) output() string { return readFile(term.t, term.transcript) }

// report logs the end of the transcript, and of each service's log.
func (term *terminal) report() {
	logs, _ := filepath.Glob(filepath.Join(term.dir, "logs", "*-*")) // the pattern is valid
	for _, path := range append(logs, term.transcript) {
		lines := strings.Split(readFile(term.t, path), "\n")
		term.t.Logf("%s:\n%s", filepath.Base(path), strings.Join(lines[max(0, len(lines)-reportedLines):], "\n"))
	}
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
