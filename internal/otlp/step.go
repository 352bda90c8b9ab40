package otlp

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/internal/evidence"
)

// Why a span that has nothing wrong with it is not a step.
var (
	errNotWork  = errors.New("not a model's, a tool's or an agent's span")
	errNoOutput = errors.New("no output was captured")
	errUnmapped = errors.New("no --map rule matches")
	errUnchosen = errors.New("it would be judged as a delivery, and neither --map nor surety.output chose it")
	errRepeated = errors.New("a second copy of a span")
)

var (
	agentKeys = []string{"gen_ai.agent.name", "gen_ai.agent.id", "agent.name", "traceloop.entity.name"}

	// workKeys mark a span that would be a step, had its content been captured.
	workKeys = []string{
		"gen_ai.operation.name", "gen_ai.request.model", "traceloop.span.kind", "openinference.span.kind",
		"surety.input", "surety.id", "surety.consumes",
	}

	// labelKeys give what is kept in a step's meta, under "otel".
	labelKeys = map[string][]string{
		"agent":        agentKeys,
		"tool":         {"gen_ai.tool.name", "tool.name"},
		"model":        {"gen_ai.response.model", "gen_ai.request.model", "llm.model_name"},
		"conversation": {"gen_ai.conversation.id", "session.id", "traceloop.association.properties.session_id"},
		"inputTokens":  {"gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"},
		"outputTokens": {"gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion"},
	}
)

// Step is a span as work to log.
type Step struct {
	Span SpanID
	Name string // the span's

	Pact, Role string // empty if the span does not say
	Run, Label string

	// Consumes is what the span says that it used. If it does not say, Clues is not nil.
	Consumes []string
	Clues    *Clues

	Started, Ended      time.Time
	Input, Output, Meta json.RawMessage

	// Closes reports that the span ends its run. With no Output, that is all that it does.
	Closes bool

	chosen bool // by a rule or an attribute, and not merely because it has an output
}

// AsDelivery returns the step for a role that delivers. Each step of such a role is judged as what
// the counterparty received, so a tool call or a first draft must not become one by default.
func (s Step) AsDelivery() (Step, error) {
	if !s.chosen {
		s.Output = nil
	}
	if s.Output == nil && !s.Closes {
		return s, errUnchosen
	}
	return s, nil
}

// stepsOf returns the spans' steps in the order in which they ended, so that each comes after
// those that it can have used.
func stepsOf(spans []Span, rules []Rule, account *Account) (steps []Step) {
	account.Spans += len(spans)
	seen := map[SpanID]bool{}
	for _, span := range spans {
		step, err := stepOf(span, rules)
		if err == nil && seen[span.id] {
			err = errRepeated
		}
		if err != nil {
			account.skip(span.name, err)
			continue
		}
		seen[span.id], steps = true, append(steps, step)
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Or(a.Ended.Compare(b.Ended), cmp.Compare(rank(a), rank(b))) })
	return steps
}

// rank puts a closing after what ended at the same instant.
func rank(step Step) int {
	if step.Closes {
		return 1
	}
	return 0
}

func stepOf(span Span, rules []Rule) (Step, error) {
	a := span.attributes
	step := Step{
		Span: span.id, Name: span.name, Pact: span.setting("surety.pact"), Role: roleOf(span, rules),
		Run: cmp.Or(span.setting("surety.run"), span.id.Trace()), Label: cmp.Or(a.text("surety.id"), string(span.id)),
		Started: timeOf(cmp.Or(span.started, span.ended)), Ended: timeOf(span.ended),
		Closes: strings.EqualFold(a.text("surety.close"), "true"),
		chosen: len(rules) > 0 || a.first("surety.output", "surety.role", "surety.id") != nil,
	}
	output := outputOf(a)
	switch {
	case output == nil && !step.Closes && a.first(workKeys...) == nil:
		return step, errNotWork
	case step.Role == "" && len(rules) > 0:
		return step, errUnmapped
	case output == nil && !step.Closes:
		return step, errNoOutput
	case span.id == "":
		return step, errors.New("its trace id or span id is not valid")
	case span.ended == 0 || step.Ended.Before(step.Started) || evidence.CheckTime(step.Ended) != nil:
		return step, errors.New("its times are missing or out of order")
	case evidence.CheckName(step.Run) != nil || evidence.CheckName(step.Label) != nil:
		return step, fmt.Errorf("surety.run and surety.id are printable text of up to %d bytes", evidence.MaxNameBytes)
	}
	if step.Consumes = consumed(a["surety.consumes"]); step.Consumes == nil {
		step.Clues = &Clues{Links: slices.DeleteFunc(span.links, func(link SpanID) bool { return link == "" })}
	}
	return step, step.setPayloads(inputOf(a), output, metaOf(span))
}

func (s *Step) setPayloads(input, output, meta any) error {
	var failures [3]error
	s.Input, failures[0] = payload(input)
	s.Output, failures[1] = payload(output)
	s.Meta, failures[2] = payload(meta)
	if len(s.Input)+len(s.Output)+len(s.Meta) > evidence.MaxPayloadBytes {
		return fmt.Errorf("its content is over %d MiB", evidence.MaxPayloadBytes>>20)
	}
	return cmp.Or(failures[:]...)
}

// consumed reads a list, or text with commas. It is nil only if the attribute is absent.
func consumed(value any) []string {
	if value == nil {
		return nil
	}
	items, isList := decoded(value).([]any)
	if !isList {
		for item := range strings.SplitSeq(fmt.Sprint(value), ",") {
			items = append(items, item)
		}
	}
	ids := []string{}
	for _, item := range items {
		if id := strings.TrimSpace(fmt.Sprint(item)); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

func metaOf(span Span) map[string]any {
	meta := map[string]any{}
	for _, a := range []attributes{span.resource, span.attributes} {
		whole, _ := decoded(a["surety.meta"]).(map[string]any)
		maps.Copy(meta, whole)
		for key, value := range a {
			if name, ok := strings.CutPrefix(key, "surety.meta."); ok {
				meta[name] = value
			}
		}
	}
	labels := map[string]any{"span": span.id, "name": span.name}
	for name, keys := range labelKeys {
		if value := span.attributes.first(keys...); value != nil {
			labels[name] = value
		}
	}
	if span.failed {
		labels["failed"] = true
	}
	meta["otel"] = labels
	return meta
}
