package casefile

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

const (
	// MaxStatementRunes is small because every question to a model carries the statements, at the
	// seat's cost.
	MaxStatementRunes = 2000
	// MaxSubmissionBytes limits a whole submission.
	MaxSubmissionBytes = 8 << 20
)

// Submission is what one party puts before the seats.
type Submission struct {
	Format    int                  `json:"format"`
	Case      common.Hash          `json:"case"`
	Party     common.Address       `json:"party"`
	Statement string               `json:"statement,omitempty"`
	Entries   []evidence.Receipted `json:"entries,omitempty"`
}

// Encode returns the submission's document. The same submission always gives the same one.
func (s Submission) Encode() (Document, error) {
	s.Format = Format
	document, err := encode(s)
	if err != nil {
		return Document{}, err
	}
	_, err = ParseSubmission(document)
	return document, err
}

// ParseSubmission reads a submission, and checks its limits but not its entries.
func ParseSubmission(document Document) (Submission, error) {
	if len(document.Text) > MaxSubmissionBytes {
		return Submission{}, fmt.Errorf("the submission has %d bytes, and the limit is %d", len(document.Text), MaxSubmissionBytes)
	}
	var s Submission
	if err := decode("submission", []byte(document.Text), &s); err != nil {
		return Submission{}, err
	}
	if length := utf8.RuneCountInString(s.Statement); length > MaxStatementRunes {
		return Submission{}, fmt.Errorf("the statement has %d characters, and the limit is %d", length, MaxStatementRunes)
	}
	if s.Statement == "" && len(s.Entries) == 0 {
		return Submission{}, errors.New("the submission has neither a statement nor entries")
	}
	return s, nil
}
