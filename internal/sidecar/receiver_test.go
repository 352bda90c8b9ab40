package sidecar

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/otlp/otlptest"
)

var done = map[string]string{"output.value": "done"}

type keeper struct {
	steps          []otlp.Step
	refusal, fault error
}

func (k *keeper) post(t *testing.T, contentType, encoding string, body []byte) *httptest.ResponseRecorder {
	handler := receiver{Log: slog.New(slog.DiscardHandler), Keep: func(_ context.Context, steps []otlp.Step) (refusals []error, _ error) {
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
	handler.ServeHTTP(reply, r)
	return reply
}

func TestBothEncodingsGiveTheSameStep(t *testing.T) {
	var k keeper
	for contentType, body := range map[string][]byte{protobufType: otlptest.ProtoRequest(t, "done"), jsonType: otlptest.Request(otlptest.Span(1, "s", done, nil))} {
		for encoding, sent := range map[string][]byte{"": body, "gzip": otlptest.Zipped(body)} {
			reply := k.post(t, contentType+"; charset=utf-8", encoding, sent)
			assert.Equal(t, http.StatusOK, reply.Code)
			assert.Equal(t, contentType, reply.Header().Get("Content-Type"))
			assert.Equal(t, map[string]string{jsonType: "{}"}[contentType], reply.Body.String())
		}
	}
	require.Len(t, k.steps, 4)
	for _, step := range k.steps {
		assert.Equal(t, k.steps[0], step)
		assert.Equal(t, []string{otlptest.Trace, otlptest.IDOf(1)}, []string{step.Run, step.Label})
	}
}

func TestOnlyAStorageFaultAsksForARetry(t *testing.T) {
	k := keeper{fault: errors.New("disk full")}
	assert.Equal(t, http.StatusServiceUnavailable, k.post(t, protobufType, "", otlptest.ProtoRequest(t, "done")).Code)

	for name, c := range map[string]struct {
		contentType, encoding string
		body                  []byte
		want                  int
	}{
		"large unzipped": {jsonType, "gzip", otlptest.Zipped(bytes.Repeat([]byte(" "), otlp.MaxRequestBytes+1)), http.StatusRequestEntityTooLarge},
		"large":          {protobufType, "", make([]byte, otlp.MaxRequestBytes+2), http.StatusRequestEntityTooLarge},
		"cut short":      {protobufType, "", otlptest.ProtoRequest(t, "done")[:20], http.StatusBadRequest},
		"not zipped":     {jsonType, "gzip", []byte("{}"), http.StatusBadRequest},
		"text":           {"text/plain", "", []byte("{}"), http.StatusUnsupportedMediaType},
		"zstd":           {jsonType, "zstd", []byte("{}"), http.StatusUnsupportedMediaType},
	} {
		assert.Equal(t, c.want, k.post(t, c.contentType, c.encoding, c.body).Code, name)
	}
}

func TestPartialSuccessCountsOnlyFaults(t *testing.T) {
	var k keeper
	reply := k.post(t, jsonType, "", otlptest.Request(otlptest.Span(1, "good", done, nil), otlptest.Span(2, "GET /", nil, nil), otlptest.Span(3, "bad", done, map[string]any{"traceId": "?"})))
	assert.JSONEq(t, `{"partialSuccess": {"rejectedSpans": "1", "errorMessage": "1 skipped: its trace id or span id is not valid (such as bad)"}}`, reply.Body.String())
	assert.Len(t, k.steps, 1)

	reply = k.post(t, jsonType, "", otlptest.Request(otlptest.Span(1, "chat", map[string]string{"gen_ai.operation.name": "chat"}, nil)))
	assert.JSONEq(t, `{"partialSuccess": {"rejectedSpans": "0", "errorMessage": "1 skipped: no output was captured (such as chat)"}}`, reply.Body.String())

	k.refusal = errors.New("no")
	reply = k.post(t, protobufType, "", otlptest.ProtoRequest(t, "done"))
	assert.Equal(t, http.StatusOK, reply.Code)
	assert.Equal(t, "\x0a\x1d\x08\x01\x12\x191 skipped: no (such as s)", reply.Body.String())
}
