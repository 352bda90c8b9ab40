package evaluation

import (
	"encoding/json"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/jury"
)

// SampleFormat is the version of a sample note's value.
const SampleFormat = 1

// Sample is the value of a sample note: a jury's answers to one question.
type Sample struct {
	Format        int         `json:"format"`
	Question      common.Hash `json:"question"` // its KeyOf
	PromptVersion string      `json:"promptVersion"`
	Threshold     int         `json:"threshold"`
	Scores        []SeatScore `json:"scores"` // of the seats that gave a valid answer
}

// SeatScore is one seat's answer, from 0 to 1.
type SeatScore struct {
	Seat  string  `json:"seat"`
	Model string  `json:"model"`
	Score float64 `json:"score"`
}

// Median returns the jury's figure, if a threshold of seats gave a valid score.
func (s Sample) Median() (float64, bool) {
	var scores []float64
	for _, seat := range s.Scores {
		if seat.Score >= 0 && seat.Score <= 1 {
			scores = append(scores, seat.Score)
		}
	}
	if s.Threshold < 1 || len(scores) < s.Threshold {
		return 0, false
	}
	slices.Sort(scores)
	return (scores[(len(scores)-1)/2] + scores[len(scores)/2]) / 2, true
}

// Answers are the jury's figures, by the KeyOf each question.
type Answers map[common.Hash]float64

// Hear takes in the value of a sample note. Give them in log order: a question's first answer is final.
// A value that cannot be read answers nothing.
func (a Answers) Hear(value json.RawMessage) {
	var sample Sample
	if json.Unmarshal(value, &sample) != nil || sample.Format != SampleFormat {
		return
	}
	if _, heard := a[sample.Question]; heard {
		return
	}
	if median, valid := sample.Median(); valid {
		a[sample.Question] = median
	}
}

// KeyOf identifies a question by what it asks. Unlike the jury's own key it leaves out the version of the
// prompts, so that logged answers outlast an upgrade.
func KeyOf(q jury.Question) common.Hash {
	parts := [][]byte{[]byte("Surety question\n")}
	for _, text := range append([]string{string(q.Kind), q.Source, q.Output, q.Criterion}, q.Scale...) {
		parts = append(parts, crypto.Keccak256([]byte(text)))
	}
	return crypto.Keccak256Hash(parts...)
}
