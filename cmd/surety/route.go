package main

import (
	"regexp"
	"slices"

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
			flag, err := findFlag(l.command.allFlags(), match[1])
			if err != nil {
				return l, err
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
	return l, nil
}

func (l *commandLine) addWord(word string) error {
	isSubcommand := slices.ContainsFunc(l.command.subcommands, func(sub command) bool { return sub.name == word })
	if len(l.command.subcommands) == 0 || l.command.args != "" && (len(l.args) > 0 || !isSubcommand) {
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
	return usagef("there is no command %.24q: %s", word, yamldoc.Suggest(word, names))
}

// allFlags returns the flags that the command, or any below it, takes.
func (c command) allFlags() []cli.Flag {
	flags := slices.Clone(c.flags)
	for _, sub := range c.subcommands {
		flags = append(flags, sub.allFlags()...)
	}
	return flags
}

func findFlag(own []cli.Flag, name string) (cli.Flag, error) {
	var known []string
	for _, flag := range slices.Concat(own, sharedFlags()) {
		if slices.Contains(flag.Names(), name) {
			return flag, nil
		}
		known = append(known, "--"+flag.Names()[0])
	}
	slices.Sort(known)
	return nil, usagef("there is no flag --%s: %s", name, yamldoc.Suggest("--"+name, slices.Compact(known)))
}
