package predicate

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"sync"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/surety/surety/internal/predicate/text"
)

// parseJSON reads a document as a CEL value. Integers stay exact.
func parseJSON(document []byte) (ref.Val, error) {
	if !json.Valid(document) {
		return nil, errors.New("it is not JSON")
	}
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber()
	var decoded any
	if err := decoder.Decode(&decoded); err != nil {
		return nil, err
	}
	return fromJSON(decoded)
}

func fromJSON(decoded any) (value ref.Val, err error) {
	switch decoded := decoded.(type) {
	case json.Number:
		return fromNumber(string(decoded))
	case []any:
		items := make([]ref.Val, len(decoded))
		for i, item := range decoded {
			if items[i], err = fromJSON(item); err != nil {
				return nil, err
			}
		}
		return newList(items), nil
	case map[string]any:
		for key, field := range decoded {
			if decoded[key], err = fromJSON(field); err != nil {
				return nil, err
			}
		}
		return newObject(decoded), nil
	}
	return types.DefaultTypeAdapter.NativeToValue(decoded), nil
}

func fromNumber(number string) (ref.Val, error) {
	if n, err := strconv.ParseInt(number, 10, 64); err == nil {
		return types.Int(n), nil
	}
	if n, err := strconv.ParseUint(number, 10, 64); err == nil {
		return types.Uint(n), nil
	}
	n, err := strconv.ParseFloat(number, 64)
	if err != nil {
		// Which number goes unsaid: the first that is met depends on the order of a map.
		return nil, errors.New("it holds a number that is too large")
	}
	return types.Double(n), nil
}

// list is a list that thousands of subjects can search without each reading all of it.
type list struct {
	traits.Lister
	phraseMemo
	items    []ref.Val
	consumed bool // it is the source of an entry that consumed others

	indexOnce sync.Once
	index     map[ref.Val]bool
}

func newList(items []ref.Val) *list {
	return &list{Lister: types.NewRefValList(types.DefaultTypeAdapter, items), items: items}
}

func (l *list) IsZeroValue() bool { return len(l.items) == 0 }

func (l *list) Contains(item ref.Val) ref.Val {
	if !isIndexed(item) {
		return l.Lister.Contains(item)
	}
	l.indexOnce.Do(func() {
		l.index = make(map[ref.Val]bool, len(l.items))
		for _, member := range l.items {
			if n, ok := member.(types.Double); ok && isIndexed(types.Int(n)) && types.Double(types.Int(n)) == n {
				member = types.Int(n)
			} else if n, ok := member.(types.Uint); ok && n < maxExactInt {
				member = types.Int(n)
			}
			if isIndexed(member) {
				l.index[member] = true
			}
		}
	})
	return types.Bool(l.index[item])
}

// maxExactInt bounds the integers that equal exactly one decimal.
const maxExactInt = 1 << 53

func isIndexed(item ref.Val) bool {
	switch item := item.(type) {
	case types.String:
		return true
	case types.Int:
		return item > -maxExactInt && item < maxExactInt
	}
	return false
}

// object is a JSON object.
type object struct {
	traits.Mapper
	phraseMemo
}

func newObject(fields map[string]any) *object {
	return &object{Mapper: types.NewStringInterfaceMap(types.DefaultTypeAdapter, fields)}
}

func (o *object) IsZeroValue() bool { return length(o) == 0 }

// phraseMemo keeps what mentions_any compiled from a value, with that value.
type phraseMemo struct {
	once    sync.Once
	phrases *text.Phrases
	err     error
}

type phraseHolder interface{ memo() *phraseMemo }

func (m *phraseMemo) memo() *phraseMemo { return m }

func phrasesOf(names ref.Val) (*text.Phrases, error) {
	m := &phraseMemo{}
	if holder, ok := names.(phraseHolder); ok {
		m = holder.memo()
	}
	m.once.Do(func() {
		var texts []string
		texts, m.err = stringsIn(names)
		m.phrases = text.NewPhrases(texts)
	})
	return m.phrases, m.err
}

// opaque is the part of ref.Val that is the same for each value that is not data.
type opaque struct{ celType *types.Type }

func (o opaque) Type() ref.Type { return o.celType }

func (o opaque) Value() any { return o.celType.TypeName() }

func (o opaque) Equal(ref.Val) ref.Val { return types.False }

func (o opaque) ConvertToNative(to reflect.Type) (any, error) {
	return nil, fmt.Errorf("%s cannot become %s", o.celType, to)
}

func (o opaque) ConvertToType(to ref.Type) ref.Val {
	if to == types.TypeType {
		return o.celType
	}
	return types.NewErr("%s cannot become %s", o.celType, to.TypeName())
}
