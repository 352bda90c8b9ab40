// Package casefile defines the documents of a case: what a party submits, and what a seat reports
// and signs. A submission and a report are known by the hash of their exact bytes.
package casefile

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Format is the version of the submission, the report and the vote.
const Format = 1

// Document is a submission or a report on its way over HTTP. It travels inside a string, so that
// no encoder can respell it.
type Document struct {
	Text string `json:"text" doc:"The document's exact JSON text."`
}

// Hash returns what the chain, or a vote, knows the document by.
func (d Document) Hash() common.Hash { return crypto.Keccak256Hash([]byte(d.Text)) }

func encode(document any) (Document, error) {
	text, err := json.Marshal(document)
	return Document{Text: string(text)}, err
}

func decode(what string, text []byte, into any) error {
	var version struct{ Format int }
	if err := json.Unmarshal(text, &version); err != nil {
		return fmt.Errorf("not a %s: %w", what, err)
	}
	if version.Format != Format {
		return fmt.Errorf("%s format %d: this version of surety reads format %d", what, version.Format, Format)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("not a %s: %w", what, err)
	}
	return nil
}
