// Package otlptest writes OTLP requests for tests.
package otlptest

import (
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	commonpb "go.opentelemetry.io/proto/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// Trace is the id of the trace that every span is in.
const Trace = "5b8efff798038103d269b633813fc60c"

// Span returns the JSON of span n, which ends n seconds after a start. Its attributes are text.
func Span(n int, name string, attrs map[string]string, more map[string]any) map[string]any {
	pairs := []map[string]any{}
	for key, value := range attrs {
		pairs = append(pairs, map[string]any{"key": key, "value": map[string]any{"stringValue": value}})
	}
	s := map[string]any{
		"traceId": Trace, "spanId": HexID(n), "name": name, "attributes": pairs,
		"startTimeUnixNano": "1775455200000000000", "endTimeUnixNano": fmt.Sprintf("%d000000000", 1775455200+n),
	}
	for key, value := range more {
		s[key] = value
	}
	return s
}

// HexID returns the id of span n.
func HexID(n int) string { return fmt.Sprintf("ee%014x", n) }

// IDOf returns the label of span n's step.
func IDOf(n int) string { return Trace + "-" + HexID(n) }

// Request returns a request in JSON.
func Request(spans ...map[string]any) []byte {
	data, _ := json.Marshal(map[string]any{"resourceSpans": []map[string]any{{"scopeSpans": []map[string]any{{"spans": spans}}}}})
	return data
}

// Zipped gzips a request.
func Zipped(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// ProtoRequest returns a request in protobuf, whose span 1 has an output.
func ProtoRequest(t testing.TB, output string) []byte {
	traceID, _ := hex.DecodeString(Trace)
	id, _ := hex.DecodeString(HexID(1))
	data, err := proto.Marshal(&tracepb.TracesData{ResourceSpans: []*tracepb.ResourceSpans{{ScopeSpans: []*tracepb.ScopeSpans{{Spans: []*tracepb.Span{{
		TraceId: traceID, SpanId: id, Name: "s", StartTimeUnixNano: 1775455200e9, EndTimeUnixNano: 1775455201e9,
		Attributes: []*commonpb.KeyValue{{Key: "output.value", Value: &commonpb.AnyValue{Value: &commonpb.AnyValue_StringValue{StringValue: output}}}},
	}}}}}}})
	require.NoError(t, err)
	return data
}
