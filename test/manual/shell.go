package manual

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

var (
	mentionsSurety = regexp.MustCompile(`\bsurety `)
	prompted       = regexp.MustCompile(`(?m)^\$ ((?:.*\\\n)*.*)`)
)

// Calls returns the arguments of each call of surety in a block. In a transcript, only the lines
// that begin with a prompt count. Quotes and variables stay as they are written.
func (b Block) Calls() (calls [][]string, err error) {
	script := b.Text
	switch b.Language {
	case "bash", "sh", "":
	case "console", "text":
		script = ""
		for _, line := range prompted.FindAllStringSubmatch(b.Text, -1) {
			script += line[1] + "\n"
		}
	default:
		return nil, nil
	}
	if !mentionsSurety.MatchString(script) {
		return nil, nil // it may be a drawing
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil, err
	}
	for node := range syntax.Preorder(file) {
		call, ok := node.(*syntax.CallExpr)
		if !ok {
			continue
		}
		var words []string
		for _, word := range call.Args {
			words = append(words, script[word.Pos().Offset():word.End().Offset()])
		}
		if len(words) > 2 && slices.Equal(words[:2], []string{"go", "run"}) {
			words = words[2:]
		}
		if len(words) > 0 && path.Base(words[0]) == "surety" {
			calls = append(calls, words[1:])
		}
	}
	return calls, nil
}
