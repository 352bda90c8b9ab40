package evidence

import "github.com/ethereum/go-ethereum/common"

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
	Entries []Logged `json:"entries"`
	Next    int64    `json:"next,omitempty" doc:"The next page starts from this index. Absent on the last page."`
}
