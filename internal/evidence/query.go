package evidence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// MaxPage is the most entries in a page, and in a batch.
const MaxPage = 1000

// Query selects entries. A field left at zero does not narrow it.
type Query struct {
	From, To int64 // the indexes from From up to, but not including, To
	Run      string
	Role     string
	Kind     Kind
	ID       common.Hash
	Content  common.Hash // the hash of one of the entry's payloads

	// The entry ended at Since or later, and before Until. A key change has no time, so neither selects one.
	Since, Until time.Time

	Limit int // the most entries in a page
}

// Selects reports whether the entry belongs in the query's result.
func (q Query) Selects(entry Logged) bool {
	h := entry.Header
	inRange := entry.Index >= q.From && (q.To == 0 || entry.Index < q.To)
	inTime := !h.Ended.Before(q.Since) && (q.Until.IsZero() || !h.Ended.IsZero() && h.Ended.Before(q.Until))
	hasContent := q.Content == common.Hash{} || slices.Contains(slices.Collect(maps.Values(h.Hashes)), q.Content)
	return inRange && inTime && hasContent && cmp.Or(q.Run, h.Run) == h.Run && cmp.Or(q.Role, h.Role) == h.Role &&
		cmp.Or(q.Kind, h.Kind) == h.Kind && cmp.Or(q.ID, entry.ID) == entry.ID
}

// Page is a part of a query's result, in log order.
type Page struct {
	Entries List[Logged] `json:"entries"`
	Next    int64        `json:"next,omitempty" doc:"The next page starts from this index. Absent on the last page."`
}

// List holds at most MaxPage items. It stops decoding there, since a few megabytes of empty
// objects from a stranger would otherwise take gigabytes.
type List[T any] []T

// UnmarshalJSON implements json.Unmarshaler.
func (l *List[T]) UnmarshalJSON(data []byte) error {
	return l.Decode(json.NewDecoder(bytes.NewReader(data)))
}

// Decode reads a list up to its closing bracket.
func (l *List[T]) Decode(decoder *json.Decoder) error {
	if opening, err := decoder.Token(); err != nil || (opening != nil && opening != json.Delim('[')) {
		return errors.New("want a list")
	}
	for *l = nil; decoder.More(); {
		if len(*l) == MaxPage {
			return fmt.Errorf("%w: a list may have %d items", ErrTooLarge, MaxPage)
		}
		var item T
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		*l = append(*l, item)
	}
	return nil
}
