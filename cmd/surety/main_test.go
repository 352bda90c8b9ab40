package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/urfave/cli/v2"
)

func eachCommand(c command, path []string, visit func(command, []string)) {
	visit(c, path)
	for _, sub := range c.subcommands {
		eachCommand(sub, append(slices.Clone(path), sub.name), visit)
	}
}

// shellWords splits a line as a shell would, as far as the examples need.
func shellWords(line string) []string {
	line, _, _ = strings.Cut(line, " > ")
	return regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`).FindAllString(line, -1)
}

func TestEveryCommandHasJSONAndAnExampleThatParses(t *testing.T) {
	w := newWorld(t)
	eachCommand(commands(), nil, func(c command, path []string) {
		help := w.ok("--help", path...).stdout
		assert.Regexp(t, `\n  --json +print the result as JSON\n`, help, path)
		assert.Contains(t, help, "Example:\n  surety "+strings.Join(path, " "), path)
		assert.Equal(t, help, w.ok("help", path...).stdout)

		for example := range strings.Lines(c.example) {
			line, err := route(commands(), shellWords(example)[1:])
			require.NoError(t, err, example)
			line.command.run = func(context.Context, *session) error { return nil }
			require.NoError(t, line.run(t.Context(), &session{}), example)
		}
	})
}

// Otherwise a flag before its command could swallow the command's name.
func TestAFlagTakesAValueEverywhereOrNowhere(t *testing.T) {
	isSwitch := map[string]bool{}
	for _, flag := range slices.Concat(commands().allFlags(), sharedFlags()) {
		_, is := flag.(*cli.BoolFlag)
		if was, seen := isSwitch[flag.Names()[0]]; seen {
			assert.Equal(t, was, is, flag.Names()[0])
		}
		isSwitch[flag.Names()[0]] = is
	}
}

func TestFlagsGoAnywhere(t *testing.T) {
	for _, text := range []string{
		"bond post 5 --name post -y", "--name post -y bond post 5", "bond --name post post -y 5", "bond post --name post -y -- 5",
	} {
		line, err := route(commands(), strings.Fields(text))
		require.NoError(t, err, text)
		assert.Equal(t, "surety bond post", line.fullName(), text)
		assert.Equal(t, []string{"--name", "post", "-y"}, line.flags, text)
		assert.Equal(t, []string{"5"}, line.args, text)
	}
	line, err := route(commands(), strings.Fields("pact lint --strict=false - -- --json"))
	require.NoError(t, err)
	assert.Equal(t, []string{"-", "--json"}, line.args)
}

func FuzzRoute(f *testing.F) {
	for _, seed := range []string{"", "bond post 5 --name a", "--home=x pact -- lint -", "help evidence -h", "status --account"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Split(text, " ")
		line, err := route(commands(), words)
		if err != nil {
			assert.ErrorAs(t, err, new(usageError))
			return
		}
		assert.Subset(t, words, slices.Concat(line.path[1:], line.flags, line.args))
		assert.True(t, line.wantsHelp || line.command.run != nil)
	})
}

func TestUsageErrors(t *testing.T) {
	w := newWorld(t)
	for line, says := range map[string]string{
		"bnod":                         `there is no command "bnod": did you mean "bond"?`,
		"bond pots":                    "Usage: surety bond COMMAND",
		"bond post":                    "AMOUNT is missing\nUsage: surety bond post AMOUNT [flags]",
		"bond post 1 2":                "too many arguments",
		"pact lint":                    "FILE is missing",
		"bond post 1 --namme x":        `did you mean "--name"?`,
		"bond post 1 --name":           "--name needs a value",
		"--dry-run pact sign b.json":   "there is no flag --dry-run",
		"lint p.yaml":                  "did you mean `surety pact lint`?",
		"sign b.json":                  "did you mean `surety pact sign` or `surety role sign`?",
		"status -x":                    "there is no flag -x: expected one of --account,",
		"status --yes=maybe":           `--yes cannot be "maybe": it takes no value`,
		"simulate runs.jsonl p.yaml":   "the pact file comes first",
		"pact release p --tenure one":  `--tenure cannot be "one": it takes a whole number`,
		"pact sign b.json --expires 0": "--expires must be more than zero",
	} {
		assert.Empty(t, w.exits(exitUsage, says, line).stdout)
	}
	w.exits(exitUsage, "an argument is empty", "status", "")
}

func TestErrorsAreOneSafeLine(t *testing.T) {
	err := errors.Join(errors.New("a \x1b[2J b"), fmt.Errorf("waiting: %w", context.Canceled))
	assert.Equal(t, `a \x1b[2J b; waiting: interrupted`, new(session).sentence(err))
}
