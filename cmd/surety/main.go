// Surety holds agents and their operators to their promises, with bonds in USDC.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

const (
	exitError = 1
	exitUsage = 2
	exitDeny  = 3
	exitHalt  = 4
)

// exitStatus ends a command that has printed its result, and has nothing to add.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// commands returns the command tree. It is built for each run, since flags hold what they parsed.
func commands() command {
	return command{
		name:    "surety",
		summary: "Bonded promises for agents and their operators, settled in USDC",
		subcommands: []command{
			demoCommand(),
			simulateCommand(),
			devCommand(),
			deployCommand(),
			statusCommand(),
			briefCommand(),
			walletCommand(),
			contactCommand(),
			bondCommand(),
			pactCommand(),
			roleCommand(),
			evidenceCommand(),
			checkCommand(),
			haltCommand(),
			claimCommand(),
			caseCommand(),
			trustCommand(),
			serveCommand(),
			sidecarCommand(),
			mcpCommand(),
			juryCommand(),
			jurorCommand(),
			relayCommand(),
			webhookCommand(),
			backupCommand(),
			restoreCommand(),
			resumeCommand(),
			completionCommand(),
			versionCommand(),
		},
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line, given without the program's name, and returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	switch strings.Join(args[:min(1, len(args))], "") {
	case completeWord:
		fmt.Fprint(stdout, strings.Join(append(completions(commands(), args[1:]), ""), "\n"))
		return 0
	case "--version", "-V", "-v":
		args = append([]string{"version"}, args[1:]...)
	}
	s := &session{stdin: stdin, stdout: stdout, stderr: stderr}
	defer s.close()

	line, err := route(commands(), args)
	switch {
	case err != nil:
	case line.wantsHelp:
		line.printHelp(stdout)
	default:
		err = line.run(ctx, s)
	}

	if err == nil || errors.Is(err, errDryRun) {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	fmt.Fprintln(stderr, "surety:", s.sentence(err))
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(stderr, "Usage: %s\nRun `%s --help` for more.\n", line.synopsis(), line.fullName())
		return exitUsage
	}
	return exitError
}
