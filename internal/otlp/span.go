// Package otlp turns OpenTelemetry traces into steps of work, whether an SDK sends them or a file
// holds them.
package otlp

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Decoding multiplies small values in memory, so they are counted first.
const (
	maxValues = 2_000_000 // in one request
	maxDepth  = 200
)

const (
	traceIDBytes = 16
	spanIDBytes  = 8
)

// ErrTooLarge reports traces past a limit.
var ErrTooLarge = errors.New("the traces are over a limit")

var (
	errTooMany = fmt.Errorf("%w: one request may hold %d values", ErrTooLarge, maxValues)
	errTooDeep = fmt.Errorf("%w: they are nested more than %d deep", ErrTooLarge, maxDepth)
)

// SpanID is a trace's id and a span's, in hexadecimal with a dash between. It is empty if either
// is not valid.
type SpanID string

func spanID(trace, span []byte) SpanID {
	isSet := func(b byte) bool { return b != 0 }
	if len(trace) != traceIDBytes || len(span) != spanIDBytes || !slices.ContainsFunc(trace, isSet) || !slices.ContainsFunc(span, isSet) {
		return ""
	}
	return SpanID(hex.EncodeToString(trace) + "-" + hex.EncodeToString(span))
}

// Trace returns the trace's id.
func (id SpanID) Trace() string {
	trace, _, _ := strings.Cut(string(id), "-")
	return trace
}

// Span is what a step needs of a span.
type Span struct {
	id, parent     SpanID
	links          []SpanID
	name           string
	started, ended uint64 // Unix nanoseconds
	failed         bool

	attributes attributes
	resource   attributes
}

// addEvent takes in the content that some instrumentations keep in an event.
func (s *Span) addEvent(name string, event attributes) {
	for key, value := range event {
		if _, set := s.attributes[key]; !set && strings.HasPrefix(name, "gen_ai.") && strings.HasPrefix(key, "gen_ai.") {
			s.attributes[key] = value
		}
	}
}

// setting returns one of Surety's own attributes, which a resource may give for all its spans.
func (s Span) setting(key string) string {
	if text := s.attributes.text(key); text != "" {
		return text
	}
	return s.resource.text(key)
}

// attributes hold strings, booleans, numbers, bytes, and lists and maps of those.
type attributes map[string]any

// first returns the value of the first key that has one.
func (a attributes) first(keys ...string) any {
	for _, key := range keys {
		if a[key] != nil {
			return a[key]
		}
	}
	return nil
}

func (a attributes) text(keys ...string) string {
	if value := a.first(keys...); value != nil {
		return strings.TrimSpace(fmt.Sprint(value))
	}
	return ""
}

// finite spells out the numbers that JSON cannot hold.
func finite(number float64) any {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return number
}

func timeOf(nanoseconds uint64) time.Time {
	const second = uint64(time.Second)
	return time.Unix(int64(nanoseconds/second), int64(nanoseconds%second)).UTC()
}
