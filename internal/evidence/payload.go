package evidence

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
)

// The names of the payloads: three of work, and one of a fact or a note.
const (
	Input  = "input"
	Output = "output"
	Meta   = "meta"
	Value  = "value"
)

// Payload is content that an entry commits to. The salt keeps its hash from betraying it once
// it is withheld or erased.
type Payload struct {
	Salt common.Hash `json:"salt"`
	// JSON travels inside a string, so that no encoder on the way can respell it.
	JSON string `json:"json" doc:"The payload's exact JSON text."`
}

// Salted makes a payload of each text that is not nil.
func Salted(texts map[string]json.RawMessage) map[string]Payload {
	payloads := map[string]Payload{}
	for name, text := range texts {
		if text != nil {
			payload := Payload{JSON: string(text)}
			rand.Read(payload.Salt[:])
			payloads[name] = payload
		}
	}
	return payloads
}

func (p Payload) hash() common.Hash {
	return sha256.Sum256(append(p.Salt[:], p.JSON...))
}

// checkPayloads checks those payloads that came with the entry.
func (e Entry) checkPayloads() error {
	size := 0
	for _, name := range slices.Sorted(maps.Keys(e.Payloads)) {
		payload := e.Payloads[name]
		if want, ok := e.Header.Hashes[name]; !ok || payload.hash() != want {
			return fmt.Errorf("%w: %.40q is not what was signed", ErrPayload, name)
		}
		if size += len(payload.JSON); size > MaxPayloadBytes {
			return fmt.Errorf("%w: the payloads of an entry may total %d bytes", ErrTooLarge, MaxPayloadBytes)
		}
		if err := CheckPayload([]byte(payload.JSON)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// CheckPayload reports why the text cannot be a payload. It must be JSON that every reader
// takes the same way: in UTF-8, and with no key twice in one object.
func CheckPayload(text []byte) error {
	if !utf8.Valid(text) || !json.Valid(text) {
		return fmt.Errorf("%w: the payload is not valid JSON in UTF-8", ErrMalformed)
	}
	// The text is valid, so brackets and colons outside strings tell its structure.
	var keys []map[string]bool // of each open object or list
	var last []byte            // string, with its quotes
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			last = leadingString(text[i:])
			i += len(last) - 1
		case '{', '[':
			if keys = append(keys, nil); len(keys) > maxPayloadDepth {
				return fmt.Errorf("%w: the payload is nested more than %d deep", ErrTooLarge, maxPayloadDepth)
			}
		case '}', ']':
			keys = keys[:len(keys)-1]
		case ':':
			key, seen := unquote(last), &keys[len(keys)-1]
			if (*seen)[key] {
				return fmt.Errorf("%w: the key %.60q appears twice in one object", ErrMalformed, key)
			}
			if *seen == nil {
				*seen = map[string]bool{}
			}
			(*seen)[key] = true
		}
	}
	return nil
}

func leadingString(valid []byte) []byte {
	end := 1
	for ; valid[end] != '"'; end++ {
		if valid[end] == '\\' {
			end++
		}
	}
	return valid[:end+1]
}

func unquote(valid []byte) (text string) {
	if bytes.IndexByte(valid, '\\') < 0 {
		return string(valid[1 : len(valid)-1])
	}
	_ = json.Unmarshal(valid, &text)
	return text
}
