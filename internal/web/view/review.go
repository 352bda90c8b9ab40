package view

import (
	"net/url"
	"regexp"

	"github.com/ethereum/go-ethereum/common"
)

// Prose is a sentence in which backticks enclose a command.
type Prose string

// Phrase is a stretch of Prose.
type Phrase struct {
	Text      string
	IsCommand bool
}

var quotationOrCommand = regexp.MustCompile(`"(?:\\.|[^"\\])*"|` + "`[^`]*`")

// Phrases splits it at the backticks, but for those in a quotation: that may be anyone's text.
func (p Prose) Phrases() (phrases []Phrase) {
	text, from := string(p), 0
	for _, at := range quotationOrCommand.FindAllStringIndex(text, -1) {
		if text[at[0]] == '`' {
			phrases = append(phrases, Phrase{text[from:at[0]], false}, Phrase{text[at[0]+1 : at[1]-1], true})
			from = at[1]
		}
	}
	return append(phrases, Phrase{text[from:], false})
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
