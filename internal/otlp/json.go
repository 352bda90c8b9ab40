package otlp

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// These types stand in for protobuf's JSON decoder, which takes a hexadecimal id for base64. They
// also take what exporters write beside the standard: old envelopes, and ids in other spellings.
type (
	jsonTraces struct {
		ResourceSpans []jsonBatch
		Batches       []jsonBatch // Tempo
		Trace         *jsonTraces // Tempo's second API
		Result        *jsonTraces // Jaeger's
	}
	jsonBatch struct {
		Resource                                struct{ Attributes jsonPairs }
		ScopeSpans, InstrumentationLibrarySpans []struct{ Spans []jsonSpan }
	}
	jsonSpan struct {
		TraceID, SpanID, ParentSpanID      scalar
		Name                               string
		StartTimeUnixNano, EndTimeUnixNano scalar
		Attributes                         jsonPairs
		Status                             struct{ Code scalar }
		Links                              []struct{ TraceID, SpanID scalar }
		Events                             []struct {
			Name       string
			Attributes jsonPairs
		}
	}
	jsonPairs []struct {
		Key   string
		Value jsonValue
	}
	jsonValue struct {
		StringValue, BytesValue *string
		BoolValue               *bool
		IntValue, DoubleValue   *scalar
		ArrayValue              *struct{ Values []jsonValue }
		KvlistValue             *struct{ Values jsonPairs }
	}
)

// scalar is a string, or a number as it is spelled: a float would round a time.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(s)) == nil {
		return nil
	}
	return json.Unmarshal(data, (*json.Number)(s))
}

// parseJSON reads one request.
func parseJSON(data []byte) ([]Span, error) {
	if err := countValues(data); err != nil {
		return nil, err
	}
	var traces jsonTraces
	if err := json.Unmarshal(data, &traces); err != nil {
		return nil, fmt.Errorf("it is not OTLP in JSON: %w", plainJSONError(err))
	}
	return traces.spans(), nil
}

// plainJSONError keeps this file's types out of a message.
func plainJSONError(err error) error {
	if wrong, ok := err.(*json.UnmarshalTypeError); ok { //nolint:errorlint // the decoder does not wrap it
		return fmt.Errorf("%.200s cannot be a JSON %.40s", strings.TrimSuffix("the request."+wrong.Field, "."), wrong.Value)
	}
	return err
}

func countValues(data []byte) error {
	values, depth, inString := 0, 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			if values, depth = values+1, depth+1; depth > maxDepth {
				return errTooDeep
			}
		case c == '}' || c == ']':
			depth--
		case c == ',':
			values++
		}
	}
	if values > maxValues {
		return errTooMany
	}
	return nil
}

func (t *jsonTraces) spans() []Span {
	if t == nil {
		return nil
	}
	spans := append(t.Trace.spans(), t.Result.spans()...)
	for _, batch := range slices.Concat(t.ResourceSpans, t.Batches) {
		resource := batch.Resource.Attributes.values()
		for _, scope := range slices.Concat(batch.ScopeSpans, batch.InstrumentationLibrarySpans) {
			for _, span := range scope.Spans {
				spans = append(spans, span.span(resource))
			}
		}
	}
	return spans
}

func (from jsonSpan) span(resource attributes) Span {
	trace := from.TraceID.id(traceIDBytes)
	span := Span{
		id: spanID(trace, from.SpanID.id(spanIDBytes)), parent: spanID(trace, from.ParentSpanID.id(spanIDBytes)),
		name: from.Name, started: from.StartTimeUnixNano.nanoseconds(), ended: from.EndTimeUnixNano.nanoseconds(),
		failed:     from.Status.Code == "2" || from.Status.Code == "STATUS_CODE_ERROR",
		attributes: from.Attributes.values(), resource: resource,
	}
	for _, link := range from.Links {
		span.links = append(span.links, spanID(link.TraceID.id(traceIDBytes), link.SpanID.id(spanIDBytes)))
	}
	for _, event := range from.Events {
		span.addEvent(event.Name, event.Attributes.values())
	}
	return span
}

// id reads hexadecimal, decimal or base64. The standard's spelling is tried first, and base64 is
// known by its padding.
func (s scalar) id(size int) []byte {
	text := string(s)
	if len(text) > 3*size {
		return nil
	}
	if id, err := hex.DecodeString(text); err == nil && len(id) == size {
		return id
	}
	if strings.HasSuffix(text, "=") {
		id, _ := base64.StdEncoding.DecodeString(text)
		return id
	}
	digits, isHex := strings.CutPrefix(text, "0x")
	number, ok := new(big.Int).SetString(digits, 10)
	if isHex || !ok {
		number, ok = new(big.Int).SetString(digits, 16) // Tempo drops leading zeros
	}
	if !ok || number.Sign() < 0 || number.BitLen() > 8*size {
		return nil
	}
	return number.FillBytes(make([]byte, size))
}

// nanoseconds is zero for what is no time.
func (s scalar) nanoseconds() uint64 {
	if whole, err := strconv.ParseUint(string(s), 10, 64); err == nil {
		return whole
	}
	if rounded, err := strconv.ParseFloat(string(s), 64); err == nil && rounded > 0 && rounded < 1<<63 {
		return uint64(rounded)
	}
	return 0
}

func (pairs jsonPairs) values() map[string]any {
	values := make(map[string]any, len(pairs))
	for _, pair := range pairs {
		values[pair.Key] = pair.Value.value()
	}
	return values
}

func (v jsonValue) value() any {
	switch {
	case v.StringValue != nil:
		return *v.StringValue
	case v.BytesValue != nil:
		return *v.BytesValue
	case v.BoolValue != nil:
		return *v.BoolValue
	case v.IntValue != nil:
		return v.IntValue.number()
	case v.DoubleValue != nil:
		return v.DoubleValue.number()
	case v.KvlistValue != nil:
		return v.KvlistValue.Values.values()
	case v.ArrayValue != nil:
		list := []any{}
		for _, item := range v.ArrayValue.Values {
			list = append(list, item.value())
		}
		return list
	}
	return nil
}

func (s scalar) number() any {
	if whole, err := strconv.ParseInt(string(s), 10, 64); err == nil {
		return whole
	}
	if number, err := strconv.ParseFloat(string(s), 64); err == nil {
		return finite(number)
	}
	return string(s)
}
