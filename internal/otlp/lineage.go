package otlp

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

const (
	// minMarkBytes keeps a reply such as "yes" from being found in every later input.
	minMarkBytes = 24

	// MaxSources is how many of a run's latest steps are searched for what a span used.
	MaxSources = 200
)

// Clues stand in for a span's word on what it consumed. Its parent is not among them: a parent
// encloses a span, and need not have given it anything.
type Clues struct {
	Links []SpanID `json:"links,omitempty"`
}

// Source is what is known of a step that a later span may have used.
type Source struct {
	span  SpanID
	mark  string // the longest text that the step produced, and was not given
	ended time.Time
}

// SourceOf describes a step, which need not have come from a span.
func SourceOf(input, output, meta json.RawMessage, ended time.Time) Source {
	var labels struct{ Otel struct{ Span SpanID } }
	_ = json.Unmarshal(meta, &labels) // meta may be any JSON
	source := Source{span: labels.Otel.Span, ended: ended}

	produced := textsOf(output)
	slices.SortFunc(produced, func(a, b string) int {
		if len(a) != len(b) {
			return len(b) - len(a)
		}
		return strings.Compare(a, b)
	})
	given := strings.Join(textsOf(input), "\x00")
	for _, text := range produced[:min(len(produced), MaxSources)] {
		if !strings.Contains(given, text) {
			source.mark = text
			break
		}
	}
	return source
}

// Search returns a test of whether a span used a source: it links to the source's span or, in the
// same run, its input holds what the source produced.
func (c Clues) Search(input json.RawMessage, ended time.Time) func(source Source, sameRun bool) bool {
	given := strings.Join(textsOf(input), "\x00")
	return func(source Source, sameRun bool) bool {
		return slices.Contains(c.Links, source.span) ||
			sameRun && source.mark != "" && !source.ended.After(ended) && strings.Contains(given, source.mark)
	}
}

// textsOf returns the long strings in a payload, and those in any JSON that they hold.
func textsOf(payload json.RawMessage) (texts []string) {
	var collect func(value any, isNested bool)
	collect = func(value any, isNested bool) {
		switch v := value.(type) {
		case []any:
			for _, item := range v {
				collect(item, isNested)
			}
		case map[string]any:
			for _, item := range v {
				collect(item, isNested)
			}
		case string:
			text := strings.TrimSpace(v)
			if len(text) < minMarkBytes {
				return
			}
			if !isNested {
				inner := decoded(text)
				if _, isText := inner.(string); !isText {
					collect(inner, true)
					return
				}
			}
			texts = append(texts, text)
		}
	}
	var value any
	if json.Unmarshal(payload, &value) == nil {
		collect(value, false)
	}
	return texts
}
