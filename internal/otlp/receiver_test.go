package otlp

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	commonpb "go.opentelemetry.io/proto/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

func protoRequest(t testing.TB, output string) []byte {
	traceID, _ := hex.DecodeString(trace)
	id, _ := hex.DecodeString(hexID(1))
	data, err := proto.Marshal(&tracepb.TracesData{ResourceSpans: []*tracepb.ResourceSpans{{ScopeSpans: []*tracepb.ScopeSpans{{Spans: []*tracepb.Span{{
		TraceId: traceID, SpanId: id, Name: "s", StartTimeUnixNano: 1775455200e9, EndTimeUnixNano: 1775455201e9,
		Attributes: []*commonpb.KeyValue{{Key: "output.value", Value: &commonpb.AnyValue{Value: &commonpb.AnyValue_StringValue{StringValue: output}}}},
	}}}}}}})
	require.NoError(t, err)
	return data
}

type keeper struct {
	steps          []Step
	refusal, fault error
}

func (k *keeper) post(t *testing.T, contentType, encoding string, body []byte) *httptest.ResponseRecorder {
	receiver := Receiver{Log: slog.New(slog.DiscardHandler), Keep: func(_ context.Context, steps []Step) (refusals []error, _ error) {
		k.steps = append(k.steps, steps...)
		for range steps {
			refusals = append(refusals, k.refusal)
		}
		return refusals, k.fault
	}}
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/v1/traces", bytes.NewReader(body))
	r.Header.Set("Content-Type", contentType)
	r.Header.Set("Content-Encoding", encoding)
	reply := httptest.NewRecorder()
	receiver.ServeHTTP(reply, r)
	return reply
}

func TestBothEncodingsGiveTheSameStep(t *testing.T) {
	var k keeper
	for contentType, body := range map[string][]byte{protobufType: protoRequest(t, "done"), jsonType: request(span(1, "s", done, nil))} {
		for encoding, sent := range map[string][]byte{"": body, "gzip": zipped(body)} {
			reply := k.post(t, contentType+"; charset=utf-8", encoding, sent)
			assert.Equal(t, http.StatusOK, reply.Code)
			assert.Equal(t, contentType, reply.Header().Get("Content-Type"))
			assert.Equal(t, map[string]string{jsonType: "{}"}[contentType], reply.Body.String())
		}
	}
	require.Len(t, k.steps, 4)
	for _, step := range k.steps {
		assert.Equal(t, k.steps[0], step)
		assert.Equal(t, []string{trace, idOf(1)}, []string{step.Run, step.Label})
	}
}

func TestOnlyAStorageFaultAsksForARetry(t *testing.T) {
	k := keeper{fault: errors.New("disk full")}
	assert.Equal(t, http.StatusServiceUnavailable, k.post(t, protobufType, "", protoRequest(t, "done")).Code)

	for name, c := range map[string]struct {
		contentType, encoding string
		body                  []byte
		want                  int
	}{
		"large unzipped": {jsonType, "gzip", zipped(bytes.Repeat([]byte(" "), MaxRequestBytes+1)), http.StatusRequestEntityTooLarge},
		"large":          {protobufType, "", make([]byte, MaxRequestBytes+2), http.StatusRequestEntityTooLarge},
		"many values":    {jsonType, "", []byte(`{"batches": [` + strings.Repeat("0,", maxValues) + `0]}`), http.StatusRequestEntityTooLarge},
		"many fields":    {protobufType, "", bytes.Repeat([]byte{0x0a, 0}, maxValues+1), http.StatusRequestEntityTooLarge},
		"deep":           {jsonType, "", bytes.Repeat([]byte("["), maxDepth+1), http.StatusRequestEntityTooLarge},
		"cut short":      {protobufType, "", protoRequest(t, "done")[:20], http.StatusBadRequest},
		"not zipped":     {jsonType, "gzip", []byte("{}"), http.StatusBadRequest},
		"text":           {"text/plain", "", []byte("{}"), http.StatusUnsupportedMediaType},
		"zstd":           {jsonType, "zstd", []byte("{}"), http.StatusUnsupportedMediaType},
	} {
		assert.Equal(t, c.want, k.post(t, c.contentType, c.encoding, c.body).Code, name)
	}
}

func TestPartialSuccessCountsOnlyFaults(t *testing.T) {
	var k keeper
	reply := k.post(t, jsonType, "", request(span(1, "good", done, nil), span(2, "GET /", nil, nil), span(3, "bad", done, fields{"traceId": "?"})))
	assert.JSONEq(t, `{"partialSuccess": {"rejectedSpans": "1", "errorMessage": "1 skipped: its trace id or span id is not valid (such as bad)"}}`, reply.Body.String())
	assert.Len(t, k.steps, 1)

	reply = k.post(t, jsonType, "", request(span(1, "chat", map[string]string{"gen_ai.operation.name": "chat"}, nil)))
	assert.JSONEq(t, `{"partialSuccess": {"rejectedSpans": "0", "errorMessage": "1 skipped: no output was captured (such as chat)"}}`, reply.Body.String())

	k.refusal = errors.New("no")
	reply = k.post(t, protobufType, "", protoRequest(t, "done"))
	assert.Equal(t, http.StatusOK, reply.Code)
	assert.Equal(t, "\x0a\x1d\x08\x01\x12\x191 skipped: no (such as s)", reply.Body.String())
}
