package yamldoc

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

type kind string

const (
	null    kind = "nothing"
	scalar  kind = "a single value"
	list    kind = "a list"
	mapping kind = "keys and values"
)

// Node is a value in a document.
type Node struct {
	doc     *Document
	kind    kind
	key     string // the key that it stands under, for messages
	at      Position
	text    string
	style   token.Type // tells quoted and block scalars from plain ones
	items   []*Node
	entries []Entry
}

// Entry is one key of a mapping, with its value. Neither is nil.
type Entry struct{ Key, Value *Node }

func (d *Document) convert(source ast.Node, key string, depth int) *Node {
	t := source.GetToken()
	n := &Node{doc: d, kind: null, key: key, at: positionOf(t)}
	if depth > maxDepth {
		d.tooDeep(n.at)
		return n
	}
	switch source := source.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		return d.define(source, key, depth)
	case *ast.AliasNode:
		return d.expand(source, n, depth)
	case *ast.MappingNode:
		n.addEntries(source.Values, depth)
		if !source.IsFlowStyle && len(source.Values) > 0 {
			n.at = positionOf(source.Values[0].Key.GetToken())
		}
	case *ast.SequenceNode:
		n.kind = list
		for _, item := range source.Values {
			n.items = append(n.items, d.convert(item, key, depth+1))
		}
	case *ast.LiteralNode:
		n.kind, n.text, n.style = scalar, source.Value.Value, token.LiteralType
	case ast.ScalarNode:
		n.kind, n.text, n.style = scalar, t.Value, t.Type
		n.mendColumn()
		n.dropCurlyQuotes()
	default:
		d.errorf(n.at, "not valid YAML or JSON: unexpected %.40q", t.Value)
	}
	return n
}

// mendColumn undoes a quirk of the lexer, which adds a line's trailing spaces to the column of
// the plain value that ends it.
func (n *Node) mendColumn() {
	if n.quoted() || n.at.Line > len(n.doc.lines) || !strings.HasSuffix(n.doc.lines[n.at.Line-1], " ") {
		return
	}
	if before, ends := strings.CutSuffix(strings.TrimRight(n.doc.lines[n.at.Line-1], " "), n.text); ends {
		n.at.Column = min(n.at.Column, utf8.RuneCountInString(before)+1)
	}
}

// curlyQuoted matches what a word processor makes of a value in quotes.
var curlyQuoted = regexp.MustCompile(`^(?:[“”„]([^“”„\\]*)[“”]|‘([^‘]*)’)$`)

// dropCurlyQuotes reads them as the quotes that they were typed as. YAML takes them for text, and
// so ends the value at a comma or a "#" between them: what is then left is refused.
func (n *Node) dropCurlyQuotes() {
	if first, _ := utf8.DecodeRuneInString(n.text); !n.plain() || !strings.ContainsRune("“”„‘", first) {
		return
	}
	if match := curlyQuoted.FindStringSubmatch(n.text); match != nil {
		n.text, n.style = match[1]+match[2], token.DoubleQuoteType
	} else {
		n.Errorf(`this begins with a curly quote: put straight ones (") around the whole value`)
	}
}

func (n *Node) addEntries(pairs []*ast.MappingValueNode, depth int) {
	n.kind = mapping
	seen := map[string]Position{}
	var merged []*Node
	for _, pair := range pairs {
		if pair.Key.IsMergeKey() {
			merged = append(merged, n.doc.convert(pair.Value, "<<", depth))
			continue
		}
		key := n.doc.convert(pair.Key, "", depth+1)
		if key.kind == list || key.kind == mapping {
			key.Errorf("a key must be a single value")
			continue
		}
		if key.kind == null {
			key.kind, key.text = scalar, pair.Key.GetToken().Value // a key spelt null is still a name
		}
		if first, again := seen[key.text]; again {
			key.Errorf("key %.64q is given twice, first on line %d", key.text, first.Line)
			continue
		}
		seen[key.text] = key.at
		value := n.doc.convert(pair.Value, key.text, depth+1)
		if value.kind == null {
			value.at = key.at
		}
		n.entries = append(n.entries, Entry{key, value})
	}
	for _, sources := range merged {
		n.merge(sources, seen)
	}
}

// Position returns where the value begins, or the zero Position for a nil node.
func (n *Node) Position() Position {
	if n == nil {
		return Position{}
	}
	return n.at
}

// PositionAt returns where the character at an offset into Text stands in the file, the offset
// being in runes. Where an escape hides that character, it returns the value's own position.
func (n *Node) PositionAt(offset int) Position {
	if n == nil {
		return Position{}
	}
	text := []rune(strings.TrimRightFunc(n.text, unicode.IsSpace))
	wanted := []rune(strings.Join(strings.Fields(string(text[:max(0, min(offset+1, len(text)))])), ""))
	line, column := n.at.Line, n.at.Column
	switch {
	case n.style == token.LiteralType:
		line, column = line+1, 1
	case n.quoted():
		column++
	}
	// Folding and quoting only add spaces, backslashes and doubled quotes to the text.
	for ; len(wanted) > 0 && line <= len(n.doc.lines); line, column = line+1, 1 {
		for source := []rune(n.doc.lines[line-1]); column <= len(source); column++ {
			switch r := source[column-1]; {
			case r == wanted[0] && len(wanted) == 1:
				return Position{line, column}
			case r == wanted[0]:
				wanted = wanted[1:]
			case !unicode.IsSpace(r) && r != '\\' && r != '\'':
				return n.at
			}
		}
	}
	return n.at
}

func (n *Node) quoted() bool {
	return n.style == token.SingleQuoteType || n.style == token.DoubleQuoteType
}

func (n *Node) plain() bool { return n.kind == scalar && !n.quoted() && n.style != token.LiteralType }

var jsonLiteral = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$`)

// JSON returns the value as JSON, with numbers exactly as they were written.
func (n *Node) JSON() json.RawMessage {
	data, _ := json.Marshal(n.value()) // strings, lists, maps and checked literals always encode
	return data
}

func (n *Node) value() any {
	switch {
	case n == nil || n.kind == null:
		return nil
	case n.kind == list:
		items := make([]any, len(n.items))
		for i, item := range n.items {
			items[i] = item.value()
		}
		return items
	case n.kind == mapping:
		fields := make(map[string]any, len(n.entries))
		for _, e := range n.entries {
			fields[e.Key.text] = e.Value.value()
		}
		return fields
	case n.style == token.BoolType:
		return strings.EqualFold(n.text, "true")
	case n.plain() && jsonLiteral.MatchString(n.text):
		return json.RawMessage(n.text)
	}
	return n.text
}
