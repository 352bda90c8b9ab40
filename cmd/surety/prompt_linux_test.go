package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// terminal returns a terminal on which the text has been typed.
func (w *world) terminal(typed string) *os.File {
	w.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(w, err)
	require.NoError(w, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	require.NoError(w, err)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(w, err)
	w.Cleanup(func() {
		keyboard.Close()
		terminal.Close()
	})
	_, err = keyboard.WriteString(typed)
	require.NoError(w, err)
	return terminal
}

func TestATerminalIsAskedBeforeMoneyMoves(t *testing.T) {
	w := newDeployedWorld(t)
	const faucet = "wallet faucet 1 --account acme"
	for _, answer := range []string{"\n", "n\n", "yep\n", "\x04"} {
		assert.Contains(t, w.runWith(w.terminal(answer), faucet).stderr, "Go ahead? [y/N] surety: nothing was done")
	}
	assert.Equal(t, exitError, w.runWith(strings.NewReader("y\n"), faucet).status, "a pipe is no terminal")
	assert.Zero(t, w.runWith(w.terminal("Y\n"), faucet).status)
	assert.Equal(t, "1.00", w.money("acme"))
}

func TestATerminalIsAskedAboutAnInterruptedCommand(t *testing.T) {
	w := newDeployedWorld(t)
	const faucet = "wallet faucet 1 --account acme"
	w.interrupt("wallet faucet 100" + asAcme)
	for _, answer := range []string{"\n", "y\n"} {
		assert.Contains(t, w.runWith(w.terminal(answer), faucet).stderr, "STOP] surety: nothing was done")
	}
	assert.Zero(t, w.runWith(w.terminal("withdraw\ny\n"), faucet).status)
	w.interrupt("wallet faucet 10" + asAcme)
	assert.Zero(t, w.runWith(w.terminal("finish\ny\n"), faucet).status)
	assert.Equal(t, "12.00", w.money("acme"))
}

func TestATerminalIsAskedForANewPasswordTwice(t *testing.T) {
	w := newWorld(t)
	const create = "wallet new ours --insecure-light-kdf"
	assert.Contains(t, w.runWith(w.terminal("one\ntwo\n"), create).stderr, "the two passwords differ")

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, exitError, run(interrupted, strings.Fields(create), w.terminal(""), io.Discard, io.Discard))

	assert.Zero(t, w.runWith(w.terminal("one\none\n"), create).status)
}
