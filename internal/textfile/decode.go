// Package textfile reads text as editors save it, and makes text from others safe to print.
package textfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

// Error reports bytes that are not text. Line and Column count from 1, the column in characters.
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Decode returns a file's text as UTF-8 with LF line endings. It reads UTF-8 with or without a
// byte order mark, and UTF-16 with one. The error is an *Error. The result may share data's memory.
func Decode(data []byte) ([]byte, error) {
	var err error
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		data, err = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		data, err = fromUTF16(data, binary.BigEndian)
	}
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			return nil, errorAfter(data[:i], fmt.Sprintf("byte 0x%02X is not UTF-8: save the file as UTF-8", data[i]))
		case r == 0:
			return nil, errorAfter(data[:i], "a NUL byte is not text: save the file as UTF-8")
		}
		i += size
	}
	return normalize(data), nil
}

// fromUTF16 refuses broken surrogates, which library decoders silently replace.
func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	text := make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			data = data[2:]
			if r = utf16.DecodeRune(r, rune(order.Uint16(data))); r == utf8.RuneError {
				return nil, errorAfter(text, "the UTF-16 text holds half a character: save the file as UTF-8")
			}
		}
		text = utf8.AppendRune(text, r)
	}
	if len(data) > 0 {
		return nil, errorAfter(text, "the UTF-16 text ends inside a character")
	}
	return text, nil
}

func normalize(text []byte) []byte {
	text = bytes.TrimLeft(text, "\uFEFF")
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

func errorAfter(text []byte, cause string) error {
	text = normalize(text)
	return &Error{
		Line:   bytes.Count(text, []byte("\n")) + 1,
		Column: utf8.RuneCount(text[bytes.LastIndexByte(text, '\n')+1:]) + 1,
		Cause:  cause,
	}
}
