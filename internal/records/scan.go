package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// blank may stand between records. Joining two files leaves a byte order mark there.
const blank = " \t\r\n\ufeff\u00a0"

// object is one record's JSON, split into its keys.
type object struct {
	position Position
	fields   []field
}

type field struct {
	position Position // of the key
	key      string
	value    json.RawMessage
}

// scanner finds the objects in JSON Lines, in a JSON array, or pretty-printed one after another.
type scanner struct {
	text     []byte // what is left
	position Position
}

func (s *scanner) eachObject(visit func(object) error) error {
	s.skip(blank)
	opening := s.position
	inArray := s.take('[')
	for s.skip(blank + ","); len(s.text) > 0; s.skip(blank + ",") {
		if inArray && s.take(']') {
			inArray = false
			continue
		}
		next, err := s.object()
		if err != nil {
			return err
		}
		if err := visit(next); err != nil {
			return err
		}
	}
	if inArray {
		return opening.errorf("this array is never closed: is the file cut short?")
	}
	return nil
}

func (s *scanner) object() (object, error) {
	result := object{position: s.position}
	if s.text[0] != '{' {
		line, _, _ := bytes.Cut(s.text, []byte("\n"))
		return result, s.position.errorf("a record is a JSON object that starts with {, not %.30q", line)
	}
	var whole json.RawMessage
	if err := json.NewDecoder(bytes.NewReader(s.text)).Decode(&whole); err != nil {
		return result, s.syntaxError(err)
	}
	s.take('{')
	for s.skip(blank); !s.take('}'); s.skip(blank + ",") {
		next := field{position: s.position}
		if err := s.value(&next.key); err != nil {
			return result, err
		}
		s.skip(blank + ":")
		if err := s.value(&next.value); err != nil {
			return result, err
		}
		result.fields = append(result.fields, next)
	}
	return result, nil
}

func (s *scanner) value(into any) error {
	decoder := json.NewDecoder(bytes.NewReader(s.text))
	if err := decoder.Decode(into); err != nil {
		return s.syntaxError(err)
	}
	s.advance(int(decoder.InputOffset()))
	return nil
}

// syntaxError places an error from a decoder that began at the scanner's position.
func (s *scanner) syntaxError(err error) error {
	start := s.position
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return start.errorf("the file ends inside this record: is it cut short?")
	}
	s.advance(int(syntax.Offset) - 1)
	hint := ""
	if s.position.Line != start.Line {
		hint = fmt.Sprintf(", in the record that begins on line %d", start.Line)
	}
	if next, _ := utf8.DecodeRune(s.text); strings.ContainsRune("'‘’“”„", next) {
		return s.position.errorf(`invalid JSON: write a straight double quote (") in place of %c%s`, next, hint)
	}
	return s.position.errorf("invalid JSON: %w%s", err, hint)
}

func (s *scanner) take(char byte) bool {
	found := len(s.text) > 0 && s.text[0] == char
	if found {
		s.advance(1)
	}
	return found
}

func (s *scanner) skip(chars string) {
	s.advance(len(s.text) - len(bytes.TrimLeft(s.text, chars)))
}

func (s *scanner) advance(count int) {
	passed := s.text[:count]
	s.text = s.text[count:]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		s.position.Line += bytes.Count(passed, []byte("\n"))
		s.position.Column, passed = 1, passed[last+1:]
	}
	s.position.Column += utf8.RuneCount(passed)
}
