package sidecar

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/surety/surety/internal/otlp"
)

const (
	protobufType = "application/x-protobuf"
	jsonType     = "application/json"
)

// receiver serves POST /v1/traces.
type receiver struct {
	Rules []otlp.Rule
	Log   *slog.Logger

	// Keep makes steps durable, and takes one that it has already as kept. For each that it never
	// can keep, it gives the reason at the same position. An error means that all may be sent again.
	Keep func(context.Context, []otlp.Step) (refusals []error, err error)
}

func (r receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	contentType, _, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	out := reply{w, contentType == protobufType}
	spans, status, err := readRequest(request, contentType)
	if err != nil {
		r.Log.Warn("refused traces", "error", err)
		out.failure(status, err)
		return
	}
	account, err := otlp.Take(spans, r.Rules, func(steps []otlp.Step) ([]error, error) { return r.Keep(request.Context(), steps) })
	if err != nil {
		// An SDK sends again after 503, and drops the spans after 500.
		r.Log.Error("cannot keep traces", "error", err)
		w.Header().Set("Retry-After", "1")
		out.failure(http.StatusServiceUnavailable, err)
		return
	}
	rejected, remarks := 0, []string{}
	for _, skipped := range account.Remarkable() {
		if skipped.Faulty {
			rejected += skipped.Count
		}
		r.Log.Warn("spans are left out", "which", skipped.String()) // not every SDK shows the reply
		remarks = append(remarks, skipped.String())
	}
	out.success(rejected, strings.Join(remarks, "; "))
}

func readRequest(request *http.Request, contentType string) (spans []otlp.Span, status int, err error) {
	if contentType != protobufType && contentType != jsonType {
		return nil, http.StatusUnsupportedMediaType, fmt.Errorf("send %s or %s", protobufType, jsonType)
	}
	encoding := otlp.Encoding{Protobuf: contentType == protobufType}
	switch strings.ToLower(request.Header.Get("Content-Encoding")) {
	case "", "identity":
	case "gzip":
		encoding.Gzip = true
	default:
		return nil, http.StatusUnsupportedMediaType, errors.New("send it gzipped or plain")
	}
	spans, err = otlp.ReadRequest(http.MaxBytesReader(nil, request.Body, otlp.MaxRequestBytes+1), encoding)
	if _, over := errors.AsType[*http.MaxBytesError](err); over || errors.Is(err, otlp.ErrTooLarge) {
		return nil, http.StatusRequestEntityTooLarge, err
	}
	return spans, http.StatusBadRequest, err
}

// reply answers in the request's encoding. Its two messages are written by hand, since their
// packages bring gRPC with them.
type reply struct {
	http.ResponseWriter
	inProtobuf bool
}

// success writes an ExportTraceServiceResponse.
func (r reply) success(rejected int, remarks string) {
	if remarks == "" {
		r.write(http.StatusOK, nil, struct{}{})
		return
	}
	partial := protowire.AppendVarint(protowire.AppendTag(nil, 1, protowire.VarintType), uint64(rejected))
	r.write(http.StatusOK, appendBytes(nil, 1, appendBytes(partial, 2, []byte(strings.ToValidUTF8(remarks, "?")))),
		map[string]any{"partialSuccess": map[string]string{"rejectedSpans": strconv.Itoa(rejected), "errorMessage": remarks}})
}

// failure writes a google.rpc.Status.
func (r reply) failure(status int, err error) {
	message := strings.ToValidUTF8(err.Error(), "?")
	r.write(status, appendBytes(nil, 2, []byte(message)), map[string]string{"message": message})
}

func appendBytes(message []byte, field protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, field, protowire.BytesType), value)
}

func (r reply) write(status int, body []byte, asJSON any) {
	contentType := protobufType
	if !r.inProtobuf {
		contentType = jsonType
		body, _ = json.Marshal(asJSON) // it holds only strings
	}
	r.Header().Set("Content-Type", contentType)
	r.WriteHeader(status)
	_, _ = r.Write(body) // a client that has gone will send again
}
