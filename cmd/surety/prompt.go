package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/surety/surety/internal/textfile"
)

// terminal returns standard input if a person can be asked on it, and otherwise nil.
func (s *session) terminal() *os.File {
	if file, ok := s.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// confirm returns nil only if the user agrees, or gave --yes.
func (s *session) confirm(ctx context.Context, question string) error {
	if s.flags.Bool("yes") {
		return nil
	}
	if s.terminal() == nil {
		return errors.New("nothing was done, since there is no terminal to ask on: add --yes to go ahead")
	}
	answer, err := s.ask(ctx, question+" [y/N]")
	if err == nil && answer != "y" && answer != "yes" {
		return errors.New("nothing was done")
	}
	return err
}

// ask reads a line, in lower case, from the terminal, which the caller has seen to exist.
func (s *session) ask(ctx context.Context, question string) (string, error) {
	fmt.Fprintf(s.stderr, "%s ", textfile.Printable(question))
	answer, err := interruptibly(ctx, func() (string, error) { return bufio.NewReader(s.stdin).ReadString('\n') })
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return strings.ToLower(strings.TrimSpace(answer)), nil
}

// askSecret reads a line from the terminal, which the caller has seen to exist, and does not show it.
func (s *session) askSecret(ctx context.Context, prompt string) (string, error) {
	fd := int(s.terminal().Fd())
	before, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(s.stderr, "%s: ", textfile.Printable(prompt))
	secret, err := interruptibly(ctx, func() ([]byte, error) { return term.ReadPassword(fd) })
	fmt.Fprintln(s.stderr)
	// An interrupted read would leave the terminal's echo off.
	return string(secret), errors.Join(err, term.Restore(fd, before))
}

// interruptibly gives up on a read from standard input when the context ends.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		value, err := read()
		done <- result{value, err}
	}()
	select {
	case r := <-done:
		return r.value, r.err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

func (s *session) readStdin(ctx context.Context, limit int64) ([]byte, error) {
	return interruptibly(ctx, func() ([]byte, error) { return readAll(s.stdin, "standard input", limit) })
}
