package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/jury"
)

func juryAskCommand() command {
	return command{
		name: "ask", args: "SOURCE OUTPUT", summary: "Have a jury judge an output against its source",
		details: "SOURCE and OUTPUT are text files, or - for standard input. The question is faithfulness, unless there is\n" +
			"a --criterion. It needs no chain, and exits with 1 if too few seats answer.",
		example: "surety jury ask research.txt briefing.txt --jury jury.yaml\n" +
			"surety jury ask --text 'Gold fell.' 'Sell now!' --criterion 'The tone is sober.' --scale hype,mixed,sober --jury jury.yaml",
		flags: []cli.Flag{
			modelsFlag(),
			switchFlag("text", "take SOURCE and OUTPUT as the texts themselves"),
			textFlag("criterion", "", "a standard in `WORDS`, by which to grade the output"),
			textFlag("scale", "fail,pass", "the criterion's `GRADES`, from worst to best"),
		},
		run: juryAsk,
	}
}

type askResult struct {
	Seats     []seatAnswer `json:"seats"`
	Threshold int          `json:"threshold"`
	Median    *float64     `json:"median"` // null with too few answers
}

type seatAnswer struct {
	Seat       string           `json:"seat"`
	Model      string           `json:"model"`
	Answer     *jury.Answer     `json:"answer,omitempty"`
	Abstention *jury.Abstention `json:"abstention,omitempty"`
}

func juryAsk(ctx context.Context, s *session) error {
	config, err := s.neededJury()
	if err != nil {
		return err
	}
	question, err := s.askedQuestion(ctx)
	if err != nil {
		return err
	}
	panel, err := jury.NewPanel(config, jury.Options{})
	if err != nil {
		return err
	}
	s.progressf("Asking %s.", count(len(config.Seats), "seat", "seats"))
	answers := panel.Ask(ctx, question)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	result := askResult{Threshold: config.Threshold}
	for i, a := range answers {
		seat := seatAnswer{Seat: a.Seat, Model: config.Seats[i].Model}
		if !errors.As(a.Err, &seat.Abstention) {
			seat.Answer = &a.Answer
		}
		result.Seats = append(result.Seats, seat)
	}
	if median, err := panel.Median(answers); err == nil {
		result.Median = &median
	}
	if err := s.print(result, result.write); err != nil || result.Median != nil {
		return err
	}
	return fmt.Errorf("the panel has no score, since it needs %s", count(config.Threshold, "answer", "answers"))
}

func (s *session) askedQuestion(ctx context.Context) (q jury.Question, err error) {
	q.Kind = jury.Faithfulness
	switch {
	case s.arg(0) == "-" && s.arg(1) == "-" && !s.flags.Bool("text"):
		return q, usagef("only one of SOURCE and OUTPUT can be standard input")
	case s.flags.IsSet("criterion"):
		q.Kind, q.Criterion = jury.Criterion, s.flags.String("criterion")
		for grade := range strings.SplitSeq(s.flags.String("scale"), ",") {
			q.Scale = append(q.Scale, strings.TrimSpace(grade))
		}
	case s.flags.IsSet("scale"):
		return q, usagef("--scale needs a --criterion")
	}
	if err := q.Validate(); err != nil {
		return q, usageError(err.Error())
	}
	if q.Source, err = s.askedText(ctx, s.arg(0)); err == nil {
		q.Output, err = s.askedText(ctx, s.arg(1))
	}
	return q, err
}

func (s *session) askedText(ctx context.Context, arg string) (_ string, err error) {
	var data []byte
	switch {
	case s.flags.Bool("text"):
		return arg, nil
	case arg == "-":
		data, err = s.readStdin(ctx, maxInputBytes)
	default:
		data, err = readFile(arg, maxInputBytes)
	}
	if err != nil {
		return "", err
	}
	if data, err = textfile.Decode(data); err != nil {
		return "", fmt.Errorf("%s: %w", arg, err)
	}
	return string(data), nil
}

func (r askResult) write(p *page) {
	answered := 0
	for _, seat := range r.Seats {
		p.gap()
		if a := seat.Abstention; a != nil {
			p.linef("Seat %s, %s: abstains as %s (%s)", seat.Seat, seat.Model, a.Cause, tokensInWords(a.Tokens))
			p.linef("  %s", a.Detail)
			continue
		}
		answered++
		p.linef("Seat %s, %s: %.2f (%s)", seat.Seat, seat.Model, seat.Answer.Score, tokensInWords(seat.Answer.Tokens))
		writeFindings(p, seat.Answer)
	}
	if r.Median != nil {
		p.gap()
		p.linef("The panel's score is %.2f: the median, with %d of %d seats answering.", *r.Median, answered, len(r.Seats))
	}
}

func writeFindings(p *page, answer *jury.Answer) {
	line := func(label, format, text string) {
		if text != "" {
			p.linef("  %-13s "+format, label, strings.Join(strings.Fields(text), " "))
		}
	}
	if answer.Split != nil {
		p.linef("  It was too long to ask whole, and took %d parts.", len(answer.Split.Parts))
	}
	for _, claim := range answer.Claims {
		line(string(claim.Verdict), `"%s"`, claim.Text)
		line("", `source: "%s"`, claim.SourceQuote)
		line("", "%s", claim.Reason)
	}
	line("grade", "%s", answer.Grade)
	for _, quotation := range answer.Quotations {
		line(quotation.From, `"%s"`, quotation.Text)
	}
	line("reasons", "%s", answer.Reasons)
}
