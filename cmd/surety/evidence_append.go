package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/textfile"
)

func evidenceAppendCommand() command {
	return command{
		name: "append", args: "PACT", summary: "Log one step of a run, a fact, or the end of a run",
		details: "It needs the home's logging key, and no account. The receipt is kept in the home.\n" +
			"A PAYLOAD is JSON if it parses as JSON, and otherwise text. @FILE reads it from a file and @- from\n" +
			"standard input; begin with @@ for an @ of your own. A TIME looks like 2026-04-06T10:00:00Z.\n" + pactArgHelp,
		example: "surety evidence append briefing.bundle.json --run week-15 --output @note.txt --meta '{\"feed\": \"marketwire\"}'\n" +
			"surety evidence append briefing.bundle.json --fact conflict_list --value '[\"NRDX\"]'\n" +
			"surety evidence append briefing.bundle.json --run week-15 --close",
		flags: []cli.Flag{
			textFlag("role", "", "the `ROLE`, if the home has keys for more than one"),
			textFlag("run", "", "the run's `NAME`"),
			&cli.StringSliceFlag{Name: "consumes", Usage: "`ID` of an entry whose output this step used"},
			textFlag("started", "", "`TIME` at which the step began; by default when it ended"),
			textFlag("ended", "", "`TIME` at which it ended; by default now"),
			textFlag(evidence.Input, "", "`PAYLOAD` that the step was given"),
			textFlag(evidence.Output, "", "`PAYLOAD` that it produced"),
			textFlag(evidence.Meta, "", "`PAYLOAD` about the step, usually a JSON object"),
			switchFlag("text", "take the input and the output as text, even if they look like JSON"),
			textFlag("fact", "", "log the fact with this `NAME`, in place of a step"),
			textFlag(evidence.Value, "", "the fact's `PAYLOAD`"),
			switchFlag("close", "end the run, in place of logging a step"),
			textFlag("label", "", "a `LABEL` under which only one entry is logged, so that a retry is safe"),
			hostFlag(),
		},
		run: evidenceAppend,
	}
}

func evidenceAppend(ctx context.Context, s *session) error {
	draft, err := s.draftEntry(ctx)
	if err != nil {
		return err
	}
	l, writer, err := s.loggingWriter(ctx)
	if err != nil {
		return err
	}
	if draft.Ended.IsZero() {
		draft.Ended = s.entryTime(ctx)
	}
	appended, err := writer.Append(ctx, draft)
	if err != nil {
		return withFactsHint(err, l)
	}
	receipt := appended.Receipt
	if err := s.keepReceipt(l, appended.Receipted); err != nil {
		return err
	}
	return s.print(map[string]any{"id": receipt.ID, "receipt": receipt, "repeated": appended.Repeated}, func(p *page) {
		p.table([][]any{{"Entry", receipt.ID}, {"Index", receipt.Index}, {"Receipt", receipt.Signature}})
	})
}

// loggingTenure returns the tenure that --role names, or else the only one that the home has a key for.
func (s *session) loggingTenure(l pactLog) (evidence.Writer, error) {
	if role := s.flags.String("role"); role != "" {
		return l.writer(role, s.keyedIn(l))
	}
	return onlyWriter(l.latestOf(s.keyedIn(l)), s.noLoggingKey(l))
}

// entryKind tells from the flags what is being logged, and refuses those that do not belong.
func (s *session) entryKind() (evidence.Kind, error) {
	kind, needs, refuses := evidence.KindWork, "run", []string{evidence.Value}
	ofWork := []string{"consumes", evidence.Input, evidence.Output, evidence.Meta}
	switch {
	case s.flags.IsSet("fact"):
		kind, needs, refuses = evidence.KindFact, evidence.Value, slices.Concat(ofWork, []string{"run", "close"})
	case s.flags.Bool("close"):
		kind, refuses = evidence.KindClose, slices.Concat(ofWork, refuses)
	}
	if i := slices.IndexFunc(refuses, s.flags.IsSet); i >= 0 {
		return kind, usagef("a %s entry takes no --%s", kind, refuses[i])
	}
	if !s.flags.IsSet(needs) {
		return kind, usagef("a %s entry needs --%s", kind, needs)
	}
	return kind, nil
}

func (s *session) draftEntry(ctx context.Context) (draft client.Draft, err error) {
	draft = client.Draft{Run: s.flags.String("run"), Name: s.flags.String("fact"), Once: s.flags.String("label")}
	if draft.Kind, err = s.entryKind(); err != nil {
		return draft, err
	}
	for text := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(s.flags.StringSlice("consumes"), " "), ",", " ")) {
		id, err := parseEntryID("consumes", text)
		if err != nil {
			return draft, err
		}
		draft.Consumes = append(draft.Consumes, id)
	}
	if s.flags.IsSet("consumes") && len(draft.Consumes) == 0 {
		return draft, usagef("--consumes is empty")
	}
	err = s.readStep(ctx, &draft)
	return draft, err
}

// readStep reads a draft's times and payloads from the flags.
func (s *session) readStep(ctx context.Context, draft *client.Draft) (err error) {
	for flag, into := range map[string]*time.Time{"started": &draft.Started, "ended": &draft.Ended} {
		if s.flags.IsSet(flag) {
			if *into, err = time.Parse(time.RFC3339, s.flags.String(flag)); err != nil {
				return usagef("--%s takes a time with its zone, such as 2026-04-06T10:00:00Z", flag)
			}
		}
	}
	return s.readPayloads(ctx, map[string]*json.RawMessage{
		evidence.Input: &draft.Input, evidence.Output: &draft.Output, evidence.Meta: &draft.Meta, evidence.Value: &draft.Value,
	})
}

func parseEntryID(flag, text string) (id common.Hash, err error) {
	if id.UnmarshalText([]byte(text)) != nil || id == (common.Hash{}) {
		return id, usagef("--%s takes an entry's whole id, which is 0x and 64 hex digits", flag)
	}
	return id, nil
}

func (s *session) readPayloads(ctx context.Context, payloads map[string]*json.RawMessage) error {
	stdinTaken := false
	for flag, into := range payloads {
		if !s.flags.IsSet(flag) {
			continue
		}
		given := s.flags.String(flag)
		if given == "@-" && stdinTaken {
			return usagef("only one payload can come from standard input")
		}
		stdinTaken = stdinTaken || given == "@-"
		data, err := s.payloadSource(ctx, given)
		if err == nil {
			*into, err = payloadJSON(data, s.flags.Bool("text") && (flag == evidence.Input || flag == evidence.Output))
		}
		if err != nil {
			return fmt.Errorf("--%s: %w", flag, err)
		}
	}
	return nil
}

func (s *session) payloadSource(ctx context.Context, given string) ([]byte, error) {
	switch rest, marked := strings.CutPrefix(given, "@"); {
	case !marked || strings.HasPrefix(rest, "@"):
		return []byte(rest), nil
	case rest == "-":
		return s.readStdin(ctx, evidence.MaxPayloadBytes)
	default:
		return readFile(rest, evidence.MaxPayloadBytes)
	}
}

// payloadJSON refuses what looks like JSON and is not: logged as text, it would leave every
// predicate on its fields without evidence.
func payloadJSON(data []byte, isText bool) (json.RawMessage, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	var payload bytes.Buffer
	if !isText {
		err := json.Compact(&payload, text)
		if err == nil {
			return payload.Bytes(), evidence.CheckPayload(payload.Bytes())
		}
		if start := bytes.TrimSpace(text); bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("[")) {
			return nil, fmt.Errorf("it begins like JSON, but is not (%w): mend it or, for an input or output that is text, add --text", err)
		}
	}
	encoder := json.NewEncoder(&payload)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(string(text))
	return bytes.TrimSpace(payload.Bytes()), err
}
