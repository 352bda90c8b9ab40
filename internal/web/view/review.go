package view

import (
	"net/url"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Prose is a sentence in which backticks enclose a command.
type Prose string

// Phrase is a stretch of Prose.
type Phrase struct {
	Text      string
	IsCommand bool
}

// Phrases splits it at the backticks.
func (p Prose) Phrases() (phrases []Phrase) {
	for i, text := range strings.Split(string(p), "`") {
		phrases = append(phrases, Phrase{text, i%2 == 1})
	}
	return phrases
}

// WalletForm is posted once the wallet has done what Request asks, or at once if that is empty.
type WalletForm struct {
	Action  string
	Fields  url.Values
	Request string // JSON, for wallet.js
	Button  string
	GivesUp bool // money, for good
}

// Review says what some transactions will do, before any is sent.
type Review struct {
	Title     string
	Steps     []string // one for each transaction
	Notes     []string
	Caution   string
	Statement string // of an answer
	ChainID   uint64
	Escrow    common.Address
	Form      WalletForm
	Back      string
}

// Template implements Body.
func (Review) Template() string { return "review" }

// Heading implements Body.
func (r Review) Heading() string { return r.Title }

// AnswerForm asks for a statement in a case.
type AnswerForm struct {
	Case, Action, Back string
	Statement          string
	Limit              int // in characters
	Trouble            Prose
}

// Template implements Body.
func (AnswerForm) Template() string { return "answer-form" }

// Heading implements Body.
func (a AnswerForm) Heading() string { return "Answer case " + a.Case }

// Problem says why a request failed, and the way out.
type Problem struct {
	Title string
	Text  Prose
}

// Template implements Body.
func (Problem) Template() string { return "problem" }

// Heading implements Body.
func (p Problem) Heading() string { return p.Title }
