package predicate

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// itemsOf returns a list's items or a map's keys.
func itemsOf(container traits.Iterable) []ref.Val {
	var items []ref.Val
	for it := container.Iterator(); it.HasNext() == types.True; {
		items = append(items, it.Next())
	}
	return items
}

func sortedKeys(m traits.Mapper) []ref.Val {
	keys := itemsOf(m)
	slices.SortFunc(keys, func(a, b ref.Val) int {
		if order := cmp.Compare(a.Type().TypeName(), b.Type().TypeName()); order != 0 {
			return order
		}
		if comparer, ok := a.(traits.Comparer); ok {
			if order, ok := comparer.Compare(b).(types.Int); ok {
				return int(order)
			}
		}
		return cmp.Compare(types.Format(a), types.Format(b))
	})
	return keys
}

// leaves yields all that is inside a value and is not itself a list or a map, without the keys.
func leaves(value ref.Val) iter.Seq[ref.Val] {
	return func(yield func(ref.Val) bool) { yieldLeaves(value, yield) }
}

func yieldLeaves(value ref.Val, yield func(ref.Val) bool) bool {
	switch value := value.(type) {
	case traits.Lister:
		return !slices.ContainsFunc(itemsOf(value), func(item ref.Val) bool { return !yieldLeaves(item, yield) })
	case traits.Mapper:
		return !slices.ContainsFunc(sortedKeys(value), func(key ref.Val) bool { return !yieldLeaves(value.Get(key), yield) })
	}
	return yield(value)
}

// stringsIn returns what a text function reads.
func stringsIn(value ref.Val) ([]string, error) {
	var texts []string
	for leaf := range leaves(value) {
		if err := checkJSON(leaf); err != nil {
			return nil, err
		}
		if s, ok := leaf.(types.String); ok {
			texts = append(texts, string(s))
		}
	}
	return texts, nil
}

// checkJSON refuses a leaf that is not data, which would otherwise be read as holding no text.
func checkJSON(leaf ref.Val) error {
	switch leaf := leaf.(type) {
	case types.String, types.Int, types.Uint, types.Double, types.Bool, types.Null:
		return nil
	case *types.Err:
		return leaf.Unwrap()
	}
	return fmt.Errorf("%s cannot be read as text or JSON", describe(leaf))
}

func describe(value ref.Val) string {
	return "a value of type " + value.Type().TypeName()
}
