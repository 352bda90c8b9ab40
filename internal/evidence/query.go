package evidence

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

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
	Limit    int // the most entries in a page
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
	decoder := json.NewDecoder(bytes.NewReader(data))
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
