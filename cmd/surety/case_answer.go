package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/textfile"
)

func caseAnswerCommand() command {
	return command{
		name: "answer", args: "CASE", summary: "Put a statement, or receipted entries, before the seats",
		details: fmt.Sprintf("Only the hash goes on chain. A statement has at most %d characters, and the seats read each party's latest.\n"+
			"Repeat the command to send the same content to the seats again.\n%s", casefile.MaxStatementRunes, walletReaderHelp+caseArgHelp),
		example: `surety case answer 0x3f9a61c2 --statement "The note was cleared by compliance." --account acme`,
		flags: []cli.Flag{
			pactFlag(), dryRunFlag(),
			textFlag("statement", "", "`TEXT`, or @FILE"),
			textFlag("entries", "", "`FILE` of entries with their receipts, from: surety evidence query --receipts"),
		},
		run: caseAnswer,
	}
}

func caseAnswer(ctx context.Context, s *session) error {
	c, err := s.openCase(ctx)
	if err != nil {
		return err
	}
	r, err := s.roster(ctx, c.view, c.Pact)
	if err != nil {
		return err
	}
	document, err := s.submission(ctx, c, r.Channel)
	if err != nil {
		return err
	}
	servers, err := s.serversOf(ctx, r)
	if err != nil {
		return err
	}
	actor, err := s.actor(ctx, c.view)
	if err != nil {
		return err
	}
	hash := document.Hash()
	steps, err := actor.Answer(ctx, c.Case, hash)
	if err != nil {
		return err
	}
	if _, isContract := s.contractWallet(); isContract && len(steps) > 0 {
		s.progressf("Once the wallet's call is mined, run this again to send the content to the seats.")
	}
	sent, err := s.transact(ctx, stepsOf(steps...)...)
	if err != nil {
		return err
	}

	took, trouble := servers.Submit(ctx, document)
	if took == 0 {
		return fmt.Errorf("the hash is on chain, but no seat has the content yet: run this again (%w)", trouble)
	}
	if trouble != nil {
		s.progressf("Some seats must fetch it from the others: %s", s.sentence(trouble))
	}
	return s.printf(map[string]any{"case": c.ID, "submission": hash, "seats": took, "transactions": sent},
		"Submission %s is noted, and has reached %s.", chain.Short(hash), count(took, "seat", "seats"))
}

func (s *session) submission(ctx context.Context, c openCase, channel evidence.Channel) (document casefile.Document, err error) {
	submission := casefile.Submission{Case: c.ID}
	if submission.Party, err = s.address(ctx); err != nil {
		return document, err
	}
	if submission.Statement, err = s.textOrFile("statement"); err != nil {
		return document, err
	}
	if path := s.flags.String("entries"); path != "" {
		if submission.Entries, err = readReceipted(path, channel); err != nil {
			return document, err
		}
	}
	if submission.Statement == "" && len(submission.Entries) == 0 {
		return document, usagef("give --statement, --entries or both")
	}
	return submission.Encode()
}

// textOrFile returns a flag's text, or that of the file which it names after an @.
func (s *session) textOrFile(flag string) (string, error) {
	text := s.flags.String(flag)
	if path, isFile := strings.CutPrefix(text, "@"); isFile {
		data, err := readText(path)
		if err != nil {
			return "", err
		}
		text = string(data)
	}
	return strings.TrimSpace(text), nil
}

func readText(path string) ([]byte, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return nil, err
	}
	if data, err = textfile.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

func readReceiptFile(path string) ([]evidence.Receipted, error) {
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	var entries []evidence.Receipted
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, fmt.Errorf("%s is not a list of entries with receipts: %w", path, err)
	}
	return entries, nil
}

// readReceipted refuses what the seats would pass over in silence.
func readReceipted(path string, channel evidence.Channel) ([]evidence.Receipted, error) {
	entries, err := readReceiptFile(path)
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if _, err := channel.VerifyReceipted(entry); err != nil {
			return nil, fmt.Errorf("%s: entry %d: %w", path, i+1, err)
		}
		if entry.Entry.Withheld() {
			return nil, fmt.Errorf("%s: entry %d lacks a payload, so the seats cannot read it", path, i+1)
		}
	}
	return entries, nil
}
