package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// Unmarshal is json.Unmarshal, but goes over an ordinary batch twice where that would go four times.
func Unmarshal(data []byte, into any) error {
	if batch, ok := into.(*Batch); ok && batch.readOrdinary(json.NewDecoder(bytes.NewReader(data))) {
		return nil
	}
	return json.Unmarshal(data, into)
}

func (b *Batch) readOrdinary(decoder *json.Decoder) bool {
	next := func(want json.Token) bool {
		token, err := decoder.Token()
		return err == nil && token == want
	}
	if !next(json.Delim('{')) || !next("entries") || b.Entries.Decode(decoder) != nil || !next(json.Delim(']')) || !next(json.Delim('}')) {
		return false
	}
	_, err := decoder.Token()
	return errors.Is(err, io.EOF)
}
