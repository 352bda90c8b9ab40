// Package yamldoc reads one YAML or JSON document strictly, and remembers where each value stands.
//
// Scalars keep their source text, so 1.10 and 0x0A never pass through a number. Reading a node
// as the wrong thing records a problem and yields a zero value, and every reading method accepts
// a nil node, which is how an absent key reads. A caller thus reads the whole document, then asks
// for Err once.
package yamldoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/surety/surety/internal/textfile"
)

// MaxSize is the size in bytes of the largest file that Parse reads.
const MaxSize = 512 << 10

const (
	maxDepth  = 64
	maxKey    = 256    // bytes; the parser copies every enclosing key into each node
	maxTokens = 30_000 // the parser's time grows with the square of a mapping's size
)

// Document is a parsed file, and the problems found in it so far.
type Document struct {
	Root *Node

	file     string
	lines    []string
	problems Problems
	aliases  aliases
}

// Parse reads a document. The file's name is used only in messages. The error is a Problems.
func Parse(file string, data []byte) (*Document, error) {
	d := &Document{file: file}
	if body := d.parse(data); body != nil {
		d.Root = d.convert(body, "", 0)
		d.checkAnchorsUsed()
	}
	if err := d.Err(); err != nil {
		return nil, err
	}
	return d, nil
}

// Problems returns the problems recorded so far, in the file's order.
func (d *Document) Problems() Problems {
	slices.SortStableFunc(d.problems, func(a, b Problem) int { return a.Compare(b.Position) })
	return slices.Compact(slices.Clone(d.problems)) // each alias of a wrong value finds it wrong
}

// Err returns Problems as an error, or nil if there are none.
func (d *Document) Err() error {
	if len(d.problems) == 0 {
		return nil
	}
	return d.Problems()
}

func (d *Document) errorf(at Position, format string, args ...any) {
	d.problems = append(d.problems, Problem{d.file, at, fmt.Sprintf(format, args...)})
}

// parse returns the body of the only document, or records why there is none.
func (d *Document) parse(data []byte) ast.Node {
	start := Position{1, 1}
	if len(data) > MaxSize {
		d.errorf(start, "the file is larger than the limit of %d KiB", MaxSize>>10)
		return nil
	}
	text, err := textfile.Decode(data)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		d.errorf(Position{bad.Line, bad.Column}, "%s", bad.Cause)
		return nil
	}
	source := strings.TrimSuffix(string(text), "\n") + "\n" // the lexer drops a tag that ends the input
	d.lines = strings.Split(source, "\n")
	tokens := lexer.Tokenize(source)
	d.screen(tokens)
	d.oneDocument(tokens)
	if len(d.problems) > 0 {
		return nil
	}
	// Duplicates are let through here so that convert can report them all.
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		d.syntaxError(err)
		return nil
	}
	for _, doc := range parsed.Docs {
		if doc.Body != nil && doc.Body.Type() != ast.DirectiveType {
			return doc.Body
		}
	}
	d.errorf(start, "the file is empty")
	return nil
}

func (d *Document) syntaxError(err error) {
	at, message := Position{1, 1}, err.Error()
	if syntax, ok := errors.AsType[yaml.Error](err); ok {
		at, message = positionOf(syntax.GetToken()), syntax.GetMessage()
	}
	switch line := strings.TrimLeft(d.lines[min(at.Line, len(d.lines))-1], " "); {
	case strings.HasPrefix(line, "\t"):
		message += "; indent with spaces, not tabs"
	case strings.HasPrefix(line, "```"):
		message = "remove the Markdown fence around the document"
	case strings.HasPrefix(line, "//"):
		message = "a comment begins with #, not //"
	case strings.Contains(line, "\u00a0"):
		message += "; the line has a no-break space, as text copied from a web page does: retype its spaces"
	case strings.ContainsAny(line, "“”‘"):
		message += "; the line has curly quotes, as a word processor types them: make them straight"
	case strings.Contains(message, "not allowed in this context"):
		message += `; check the indentation, and quote text that holds ": " or begins with a quote, a bracket, * or &`
	}
	d.errorf(at, "not valid YAML or JSON: %s", message)
}

// screen refuses, before the parser sees them, the features that change a value's meaning out
// of sight and the shapes that would make parsing slow.
func (d *Document) screen(tokens token.Tokens) {
	if len(tokens) > maxTokens {
		d.errorf(positionOf(tokens[maxTokens]), "the file has more than the limit of %d keys, values and marks", maxTokens)
		return
	}
	brackets, dashes := 0, 0
	for _, t := range tokens {
		at := positionOf(t)
		if dashes++; t.Type != token.SequenceEntryType {
			dashes = 0
		}
		switch t.Type {
		case token.TagType:
			d.errorf(at, `YAML reads an unquoted "!" as a tag and drops it, so "! has(x)" would mean its opposite: put the value in quotes`)
		case token.MappingKeyType:
			d.errorf(at, `explicit keys ("?") are not supported: write key: value`)
		case token.MappingValueType:
			if key := t.Prev; key != nil && len(key.Value) > maxKey {
				d.errorf(positionOf(key), "a key is longer than the limit of %d bytes", maxKey)
			}
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(0, brackets-1)
		default:
		}
		if brackets+dashes > maxDepth {
			d.tooDeep(at)
			return
		}
	}
}

// oneDocument works on tokens because the parser discards whatever follows an empty document.
func (d *Document) oneDocument(tokens token.Tokens) {
	begun, ended, directiveLine := false, false, 0
	for _, t := range tokens {
		switch at := positionOf(t); {
		case t.Type == token.DirectiveType:
			directiveLine = at.Line
		case t.Type == token.CommentType || at.Line == directiveLine:
		case t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType:
			ended = begun
		case ended:
			d.errorf(at, "a second document begins here: a file holds one")
			return
		default:
			begun = true
		}
	}
}

func (d *Document) tooDeep(at Position) {
	d.errorf(at, "values are nested deeper than the limit of %d", maxDepth)
}

func positionOf(t *token.Token) Position {
	if t == nil || t.Position == nil {
		return Position{1, 1}
	}
	return Position{max(1, t.Position.Line), max(1, t.Position.Column)}
}
