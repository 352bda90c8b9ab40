package textfile

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecodeGivesTheCleanText(t *testing.T) {
	for name, data := range map[string]string{
		"clean":     "é\n😀\n",
		"BOM, CRLF": "\uFEFFé\r\n😀\r\n",
		"CR":        "é\r😀\r",
		"UTF-16LE":  "\xFF\xFE\xE9\x00\r\x00\n\x00\x3D\xD8\x00\xDE\n\x00",
		"UTF-16BE":  "\xFE\xFF\x00\xE9\x00\n\xD8\x3D\xDE\x00\x00\n",
	} {
		text, err := Decode([]byte(data))
		require.NoError(t, err, name)
		assert.Equal(t, "é\n😀\n", string(text), name)
	}
}

func TestDecodeNamesTheLine(t *testing.T) {
	for data, want := range map[string]string{
		"a\r\nb\rcaf\xE9":             "line 3: byte 0xE9 is not UTF-8",
		"a\x00b\x00":                  "line 1: a NUL byte",
		"\xFF\xFE\n\x00a":             "line 2: the UTF-16 text ends inside",
		"\xFF\xFE\x3D\xD8":            "line 1: the UTF-16 text ends inside",
		"\xFF\xFE\n\x00\x3D\xD8a\x00": "line 2: the UTF-16 text holds half",
	} {
		_, err := Decode([]byte(data))
		assert.ErrorContains(t, err, want)
	}
}

func TestPrintable(t *testing.T) {
	assert.Equal(t, `"café" 日本 \d`, Printable(`"café" 日本 \d`))
	assert.Equal(t, `\x1b[2J\n\r\u202e\u200b\u009b\xff\u2028`, Printable("\x1b[2J\n\r\u202e\u200b\u009b\xff\u2028"))
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xFF\xFEa\x00\r\x00"))
	f.Add([]byte("\uFEFFa\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Decode(data); err == nil {
			require.True(t, utf8.Valid(text))
			require.NotContains(t, string(text), "\r")
		}
	})
}
