package yamldoc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Errorf records a problem at the node, under the name of its key.
// The node must not be nil: report a missing key on the mapping that lacks it.
func (n *Node) Errorf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if n.key != "" {
		message = fmt.Sprintf("%.64s: %s", n.key, message)
	}
	n.doc.errorf(n.at, "%s", message)
}

// is reports whether the node is of a kind, and records a problem if it holds something else.
func (n *Node) is(want kind) bool {
	if n == nil || n.kind == null {
		return false
	}
	if n.kind != want {
		n.Errorf("expected %s, found %s", want, n.kind)
	}
	return n.kind == want
}

// Mapping holds the values of known keys. A key that is absent, or has no value, gives nil.
type Mapping map[string]*Node

// Map reads a mapping with fixed keys. Any other key is a problem that names the nearest known one.
func (n *Node) Map(known ...string) Mapping {
	return n.readMap(known, func(a, b string) bool { return a == b })
}

// MapAnyCase is Map for keys that are the values of an enumeration, whose letter case is free.
func (n *Node) MapAnyCase(known ...string) Mapping { return n.readMap(known, strings.EqualFold) }

func (n *Node) readMap(known []string, same func(a, b string) bool) Mapping {
	m := Mapping{}
	for _, e := range n.Entries() {
		switch i := slices.IndexFunc(known, func(key string) bool { return same(key, e.Key.text) }); {
		case i < 0:
			e.Key.Errorf("unknown key %.64q: %s", e.Key.text, Suggest(e.Key.text, known))
		case m[known[i]] != nil:
			e.Key.Errorf("key %q is given twice", known[i])
		case e.Value.kind != null:
			m[known[i]] = e.Value
		}
	}
	return m
}

// Entries reads a mapping whose keys the author chooses, in the file's order.
func (n *Node) Entries() []Entry {
	if !n.is(mapping) {
		return nil
	}
	return n.entries
}

// List reads a list. A single value reads as a list of one.
func (n *Node) List() []*Node {
	if n != nil && n.kind == scalar {
		return []*Node{n}
	}
	if !n.is(list) {
		return nil
	}
	return n.items
}

// IsEmpty reports whether the node is absent or has no value.
func (n *Node) IsEmpty() bool { return n == nil || n.kind == null }

// IsSingle reports whether the node is a single value, for a key that has a short form.
func (n *Node) IsSingle() bool { return n != nil && n.kind == scalar }

// Text reads a single value as it was written, without its quotes.
func (n *Node) Text() string {
	if !n.is(scalar) {
		return ""
	}
	return n.text
}

// Value reads a single value with parse, whose error becomes a problem. It returns fallback for a
// value that is absent or wrong.
func Value[T any](n *Node, fallback T, parse func(string) (T, error)) T {
	if !n.is(scalar) {
		return fallback
	}
	value, err := parse(strings.TrimSpace(n.text))
	if err != nil {
		n.Errorf("%v", err)
		return fallback
	}
	return value
}

// Int reads a whole number in decimal. Some exporters write 70 as 70.0, which is accepted.
func (n *Node) Int(fallback int) int {
	return Value(n, fallback, func(text string) (int, error) {
		i, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 10, 32)
		if err != nil {
			return 0, fmt.Errorf("expected a whole number of up to 9 digits, found %.40q", text)
		}
		return int(i), nil
	})
}

// Bool reads true or false, or yes or no, in any letter case.
func (n *Node) Bool(fallback bool) bool {
	return Value(n, fallback, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes":
			return true, nil
		case "false", "no":
			return false, nil
		}
		return false, fmt.Errorf("expected true or false, found %.40q", text)
	})
}

// Find follows keys and list indexes from the node, and records no problem. It returns the last
// node that it reached, and whether that is the end of the path.
func (n *Node) Find(path ...string) (*Node, bool) {
	for _, step := range path {
		var next *Node
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.items) {
			next = n.items[i]
		} else if i := slices.IndexFunc(n.entries, func(e Entry) bool { return e.Key.text == step }); i >= 0 {
			next = n.entries[i].Value
		} else {
			return n, false
		}
		n = next
	}
	return n, true
}
