package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/home"
)

// command is a verb, which has run, or a group of them.
type command struct {
	name    string
	args    string // such as "PACT [AMOUNT]" or "FILE...", from which their number is checked
	summary string
	details string
	example string
	flags   []cli.Flag // besides sharedFlags
	run     func(context.Context, *session) error
	runs    string // the service that it runs, if any

	subcommands []command // their names outrank a verb's first argument
}

// usageError is a fault in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// run has urfave/cli parse the flags, and calls the verb.
func (l *commandLine) run(ctx context.Context, s *session) error {
	if err := l.checkArgs(); err != nil {
		return err
	}
	app := &cli.App{
		Name: l.fullName(), Flags: slices.Concat(l.command.flags, sharedFlags()),
		Writer: s.stdout, ErrWriter: s.stderr,
		HideHelp: true, DisableSliceFlagSeparator: true,
		OnUsageError:   func(_ *cli.Context, err error, _ bool) error { return l.badValue(err) },
		ExitErrHandler: func(*cli.Context, error) {}, // the default one exits the process
		Action: func(flags *cli.Context) (err error) {
			s.flags, s.args, s.typed = flags, l.args, l.typed
			if s.home, err = home.At(flags.String("home")); err != nil {
				return err
			}
			if err := s.readWalletFlag(); err != nil {
				return err
			}
			if err := s.readViaFlag(); err != nil {
				return err
			}
			return l.command.run(ctx, s)
		},
	}
	return app.RunContext(ctx, append([]string{app.Name}, l.flags...))
}

func (l *commandLine) checkArgs() error {
	words := strings.Fields(l.command.args)
	most := len(words)
	if strings.Contains(l.command.args, "...") {
		most = math.MaxInt
	}
	// Neither error quotes an argument, since it may be a private key given by mistake.
	switch given := len(l.args); {
	case given > most:
		return usagef("too many arguments")
	case given < len(words) && !strings.HasPrefix(words[given], "["):
		return usagef("%s is missing", strings.TrimSuffix(words[given], "..."))
	case slices.Contains(l.args, ""):
		return usagef("an argument is empty")
	}
	return nil
}

func (l *commandLine) fullName() string { return strings.Join(l.path, " ") }

func (l *commandLine) synopsis() string {
	if l.command.run == nil {
		return l.fullName() + " COMMAND [flags]"
	}
	return strings.TrimSpace(l.fullName()+" "+l.command.args) + " [flags]"
}

const helpTemplate = `{{.Summary}}.

Usage:
  {{.Synopsis}}
{{with .Details}}
{{.}}
{{end}}{{with .Commands}}
Commands:{{range .}}
  {{.}}{{end}}
{{end}}{{with .Example}}
Example:
{{indent 2 .}}
{{end}}{{with .Flags}}
Flags:{{range .}}
  {{.}}{{end}}
{{end}}
Flags of every command:{{range .Shared}}
  {{.}}{{end}}
`

func (l *commandLine) printHelp(w io.Writer) {
	c := l.command
	var subcommands []string
	for _, sub := range c.subcommands {
		subcommands = append(subcommands, sub.name+"\t"+sub.summary)
	}
	cli.HelpPrinter(w, helpTemplate, map[string]any{
		"Summary": c.summary, "Synopsis": l.synopsis(), "Details": c.details, "Commands": subcommands,
		"Example": c.firstExample(), "Flags": flagLines(c.flags), "Shared": flagLines(sharedFlags()),
	})
}

// flagLines words each flag itself, since go-ethereum replaces urfave/cli's wording once imported.
func flagLines(flags []cli.Flag) (lines []string) {
	for _, flag := range flags {
		doc, names := flag.(cli.DocGenerationFlag), flag.Names()
		spelling, usage := "--"+names[0], strings.ReplaceAll(doc.GetUsage(), "`", "")
		for _, alias := range names[1:] {
			spelling += ", -" + alias
		}
		if parts := strings.Split(doc.GetUsage(), "`"); len(parts) > 1 {
			spelling += " " + parts[1]
		}
		if byDefault := doc.GetDefaultText(); doc.TakesValue() && byDefault != "" {
			usage += " (default: " + byDefault + ")"
		}
		for _, variable := range doc.GetEnvVars() {
			usage += " [$" + variable + "]"
		}
		lines = append(lines, spelling+"\t"+usage)
	}
	return lines
}

// firstExample returns the command's own example or, for a group, that of its first verb.
func (c command) firstExample() string {
	if c.run == nil {
		return c.subcommands[0].firstExample()
	}
	return c.example
}
