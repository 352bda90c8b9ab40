package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/yamldoc"
)

// commandLine is what the user typed, sorted out. urfave/cli stops reading flags at the first
// argument, and people put them anywhere.
type commandLine struct {
	command   command
	path      []string // the command's names, from "surety" on
	flags     []string // with their values
	typed     []string // the flags' names
	args      []string
	wantsHelp bool
}

// flagPattern leaves "-" and negative numbers to be arguments.
var flagPattern = regexp.MustCompile(`^--?([A-Za-z][^=]*)(=?)`)

// route finds the command that the words name. With an error, the line is as far as it got.
func route(root command, words []string) (*commandLine, error) {
	l := &commandLine{command: root, path: []string{root.name}}
	for i, flagsEnded := 0, false; i < len(words); i++ {
		word := words[i]
		match := flagPattern.FindStringSubmatch(word)
		switch {
		case word == "--" && !flagsEnded:
			flagsEnded = true
		case match == nil || flagsEnded:
			if err := l.addWord(word); err != nil {
				return l, err
			}
		case match[1] == "help" || match[1] == "h":
			l.wantsHelp = true
		default:
			flag := findFlag(l.command.allFlags(), match[1])
			if flag == nil {
				return l, l.noFlag(match[1])
			}
			l.flags, l.typed = append(l.flags, word), append(l.typed, flag.Names()[0])
			if _, isSwitch := flag.(*cli.BoolFlag); isSwitch || match[2] != "" {
				continue
			}
			if i++; i == len(words) {
				return l, usagef("%s needs a value", word)
			}
			l.flags = append(l.flags, words[i])
		}
	}
	l.wantsHelp = l.wantsHelp || l.command.run == nil
	// A flag that came before its command may have been another's.
	for _, name := range l.typed {
		if !l.wantsHelp && findFlag(l.command.flags, name) == nil {
			return l, l.noFlag(name)
		}
	}
	return l, nil
}

func (l *commandLine) addWord(word string) error {
	if len(l.command.subcommands) == 0 || l.command.args != "" && (len(l.args) > 0 || !l.command.has(word)) {
		l.args = append(l.args, word)
		return nil
	}
	if word == "help" {
		l.wantsHelp = true
		return nil
	}
	var names []string
	for _, sub := range l.command.subcommands {
		if sub.name == word {
			l.command, l.path = sub, append(l.path, word)
			return nil
		}
		names = append(names, sub.name)
	}
	var deeper []string
	for _, group := range l.command.subcommands {
		if group.has(word) {
			deeper = append(deeper, fmt.Sprintf("`%s %s %s`", l.fullName(), group.name, word))
		}
	}
	if len(deeper) > 0 {
		return usagef("there is no command %q: did you mean %s?", word, strings.Join(deeper, " or "))
	}
	return usagef("there is no command %.24q: %s", word, yamldoc.Suggest(word, names))
}

func (c command) has(subcommand string) bool {
	return slices.ContainsFunc(c.subcommands, func(sub command) bool { return sub.name == subcommand })
}

// allFlags returns the flags that the command, or any below it, takes.
func (c command) allFlags() []cli.Flag {
	flags := slices.Clone(c.flags)
	for _, sub := range c.subcommands {
		flags = append(flags, sub.allFlags()...)
	}
	return flags
}

// findFlag returns nil if neither these flags nor the shared ones have the name.
func findFlag(own []cli.Flag, name string) cli.Flag {
	for _, flag := range slices.Concat(own, sharedFlags()) {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

func (l *commandLine) noFlag(name string) error {
	var known []string
	for _, flag := range slices.Concat(l.command.flags, sharedFlags()) {
		known = append(known, "--"+flag.Names()[0])
	}
	slices.Sort(known)
	if len(name) == 1 {
		return usagef("there is no flag -%s: expected one of %s", name, strings.Join(known, ", "))
	}
	return usagef("there is no flag --%s: %s", name, yamldoc.Suggest("--"+name, known))
}

// badValuePattern is how package flag refuses a value. It names the flag with one dash, and gives no reason.
var badValuePattern = regexp.MustCompile(`^invalid (?:boolean )?value (".*") for (?:flag )?-(\S+): `)

func (l *commandLine) badValue(err error) error {
	match := badValuePattern.FindStringSubmatch(err.Error())
	if match == nil {
		return usageError(err.Error())
	}
	takes := "a whole number"
	switch findFlag(l.command.flags, match[2]).(type) {
	case *cli.BoolFlag:
		takes = "no value"
	case *cli.Float64Flag:
		takes = "a number"
	case *cli.UintFlag, *cli.Uint64Flag:
		takes = "a whole number that is not negative"
	}
	return usagef("--%s cannot be %s: it takes %s", match[2], match[1], takes)
}
