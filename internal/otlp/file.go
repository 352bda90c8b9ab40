package otlp

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/surety/surety/internal/textfile"
)

// maxFileBytes limits a file once it is unzipped.
const maxFileBytes = 256 << 20

// ErrNotTraces reports a file that is something else.
var ErrNotTraces = errors.New("the file does not hold traces")

// envelopeKeys are those by which a JSON object is known to hold traces. No record has one.
var envelopeKeys = []string{"resourceSpans", "batches", "trace", "result"}

// ReadFile returns the spans of an exported file, which may be gzipped: protobuf, or JSON requests,
// alone, in an array or one after another.
func ReadFile(data []byte) (spans []Span, err error) {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		if data, err = unzip(bytes.NewReader(data), maxFileBytes); err != nil {
			return nil, err
		}
	}
	if text, err := textfile.Decode(data); err == nil && holdsTraces(text) {
		return readRequests(text)
	}
	if spans, err = parseProto(data); errors.Is(err, ErrTooLarge) {
		return nil, err
	}
	if !slices.ContainsFunc(spans, func(span Span) bool { return span.id != "" }) {
		return nil, ErrNotTraces
	}
	return spans, nil
}

// holdsTraces goes by the keys of the first object, so it knows a file that is cut short.
func holdsTraces(text []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, _ := decoder.Token()
	if opening == json.Delim('[') {
		opening, _ = decoder.Token()
	}
	for opening == json.Delim('{') && decoder.More() {
		token, _ := decoder.Token()
		if key, _ := token.(string); slices.Contains(envelopeKeys, key) {
			return true
		} else if slices.Contains([]string{"run", "kind", "role"}, key) || decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

func readRequests(text []byte) (spans []Span, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	inArray := bytes.HasPrefix(bytes.TrimSpace(text), []byte("["))
	if inArray {
		_, _ = decoder.Token() // holdsTraces has read it
	}
	for decoder.More() {
		start := decoder.InputOffset()
		var request json.RawMessage
		var more []Span
		if err = decoder.Decode(&request); err == nil {
			more, err = parseJSON(request)
		}
		if err == nil && len(spans)+len(more) > maxValues {
			err = fmt.Errorf("%w: a file may hold %d spans", ErrTooLarge, maxValues)
		}
		if err != nil {
			blank := len(text[start:]) - len(bytes.TrimLeft(text[start:], ", \t\r\n"))
			return nil, fmt.Errorf("the request that begins on line %d: %w", 1+bytes.Count(text[:int(start)+blank], []byte("\n")), err)
		}
		spans = append(spans, more...)
	}
	if rest := string(bytes.TrimSpace(text[decoder.InputOffset():])); inArray != (rest == "]") || !inArray && rest != "" {
		return nil, errors.New("the brackets around its requests do not match: is the file cut short?")
	}
	return spans, nil
}

func unzip(zipped io.Reader, limit int64) ([]byte, error) {
	reader, err := gzip.NewReader(zipped)
	if err != nil {
		return nil, fmt.Errorf("unzipping: %w", err)
	}
	return readUpTo(reader, limit)
}

func readUpTo(reader io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(reader, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%w: they may take %d MiB, unzipped", ErrTooLarge, limit>>20)
	}
	return data, err
}
