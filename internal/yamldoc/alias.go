package yamldoc

import (
	"github.com/goccy/go-yaml/ast"
)

// The most that a document's aliases may add to it, in all.
const (
	maxAliasValues = 10_000
	maxAliasBytes  = MaxSize
)

// aliases holds the anchors read so far, and counts what their uses have added.
type aliases struct {
	anchors       map[string]*anchor // the latest of each name
	all           []*anchor
	values, bytes int
}

type anchor struct {
	name  string
	at    Position
	value *Node
	used  bool
}

// define names a value only once it is whole, so that no value can hold itself.
func (d *Document) define(source *ast.AnchorNode, key string, depth int) *Node {
	a := &anchor{name: source.Name.GetToken().Value, at: positionOf(source.GetToken()), value: d.convert(source.Value, key, depth)}
	if d.aliases.anchors == nil {
		d.aliases.anchors = map[string]*anchor{}
	}
	d.aliases.anchors[a.name], d.aliases.all = a, append(d.aliases.all, a)
	return a.value
}

// expand returns a copy of the value that an alias names. Its places are those under the anchor.
func (d *Document) expand(source *ast.AliasNode, alias *Node, depth int) *Node {
	name := source.Value.GetToken().Value
	a := d.aliases.anchors[name]
	switch {
	case a == nil:
		d.errorf(alias.at, `no anchor "&%.64s" comes before this alias: if it is text, put it in quotes`, name)
		return alias
	case d.aliases.spent():
		return alias
	}
	a.used = true
	value := d.duplicate(a.value, alias.key, depth)
	if d.aliases.spent() {
		d.errorf(alias.at, "aliases add more than the limit of %d values or %d KiB", maxAliasValues, maxAliasBytes>>10)
	}
	return value
}

func (a *aliases) spent() bool { return a.values > maxAliasValues || a.bytes > maxAliasBytes }

func (d *Document) duplicate(original *Node, key string, depth int) *Node {
	n := *original
	n.key, n.items, n.entries = key, nil, nil
	d.aliases.values, d.aliases.bytes = d.aliases.values+1, d.aliases.bytes+len(n.text)
	if depth > maxDepth {
		d.tooDeep(n.at)
	}
	if depth > maxDepth || d.aliases.spent() {
		return &n
	}
	for _, item := range original.items {
		n.items = append(n.items, d.duplicate(item, key, depth+1))
	}
	for _, e := range original.entries {
		n.entries = append(n.entries, Entry{d.duplicate(e.Key, "", depth+1), d.duplicate(e.Value, e.Key.text, depth+1)})
	}
	return &n
}

// merge adds the entries that "<<" brings. A mapping's own keys win, and then the earlier source's.
func (n *Node) merge(sources *Node, seen map[string]Position) {
	mappings := []*Node{sources}
	if sources.kind == list {
		mappings = sources.items
	}
	for _, source := range mappings {
		for _, e := range source.Entries() {
			if _, given := seen[e.Key.text]; !given {
				seen[e.Key.text], n.entries = e.Key.at, append(n.entries, e)
			}
		}
	}
}

// checkAnchorsUsed catches text that begins with "&", whose first word YAML would silently drop.
func (d *Document) checkAnchorsUsed() {
	for _, a := range d.aliases.all {
		if !a.used && !d.aliases.spent() && (a.value.kind == null || a.value.plain()) {
			d.errorf(a.at, `YAML reads "&%.64s" as an anchor and drops it, and no alias uses it: remove it, or put the value in quotes`, a.name)
		}
	}
}
