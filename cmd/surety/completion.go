package main

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/yamldoc"
)

// completeWord, as the first argument, asks what the last argument could become. The scripts fall
// back on file names when there is no answer.
const completeWord = "__complete"

var completionScripts = map[string]string{
	"bash": `_surety() {
  local words=() word last=
  for word in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do # bash splits a word at each = and :
    if [[ $word == [=:] || $last == [=:] ]]; then words[${#words[@]}-1]+=$word; else words+=("$word"); fi
    last=$word
  done
  words[0]=__complete
  local IFS=$'\n'
  COMPREPLY=($("$1" "${words[@]}" 2>/dev/null))
}
complete -o default -F _surety surety
`,
	"zsh": `#compdef surety
_surety() {
  local -a choices
  choices=(${(f)"$("${words[1]}" __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( ${#choices} )); then compadd -a choices; else _files; fi
}
if [[ ${funcstack[1]} == _surety ]]; then
  _surety "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
  compdef _surety surety
fi
`,
	"fish": `function __surety_choices
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    $words[1] __complete $words[2..-1] "$last" 2>/dev/null
end
complete -c surety -f -n 'count (__surety_choices) >/dev/null' -a '(__surety_choices)'
`,
}

func completionCommand() command {
	return command{
		name: "completion", args: "SHELL", summary: "Print a script that completes commands and flags in bash, zsh or fish",
		details: "In bash or zsh, `source <(surety completion SHELL)` turns it on; in fish, `surety completion fish | source`.\n" +
			"To keep it on, put that line in ~/.bashrc, ~/.zshrc or ~/.config/fish/config.fish.",
		example: "surety completion bash",
		run: func(_ context.Context, s *session) error {
			script, known := completionScripts[strings.ToLower(s.arg(0))]
			if !known {
				return usagef("there is no script for %.24q: %s", s.arg(0), yamldoc.Suggest(s.arg(0), slices.Sorted(maps.Keys(completionScripts))))
			}
			return s.print(map[string]any{"script": script}, func(p *page) { p.lines(script) })
		},
	}
}

// completions lists the commands or flags that begin with the last of the words.
func completions(root command, words []string) []string {
	if len(words) == 0 {
		return nil
	}
	begun := words[len(words)-1]
	line, err := route(root, words[:len(words)-1])
	if err != nil {
		return nil // as after a flag that needs a value
	}
	var choices []string
	for _, sub := range line.command.subcommands {
		choices = append(choices, sub.name)
	}
	if strings.HasPrefix(begun, "-") {
		for _, flag := range slices.Concat(line.command.flags, sharedFlags(), []cli.Flag{cli.HelpFlag}) {
			choices = append(choices, "--"+flag.Names()[0])
		}
	}
	return slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, begun) })
}
