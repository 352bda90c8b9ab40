package evidence

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// unambiguous walks a value with the standard library's tokens.
func unambiguous(decoder *json.Decoder, depth int) bool {
	opening, _ := decoder.Token()
	if _, nested := opening.(json.Delim); !nested {
		return true
	}
	for seen := map[json.Token]bool{}; decoder.More(); {
		if opening == json.Delim('{') {
			key, _ := decoder.Token()
			if seen[key] {
				return false
			}
			seen[key] = true
		}
		if !unambiguous(decoder, depth+1) {
			return false
		}
	}
	_, _ = decoder.Token()
	return depth <= maxPayloadDepth
}

func FuzzPayloadsAreReadAsTheStandardLibraryReadsThem(f *testing.F) {
	for _, seed := range []string{
		`{"a":1,"\u0061":2}`, `{"a":{"a":1},"b":["a","a",{"a":"a"}]}`, `{"a\\":"\\\"","a\\" :0}`, ` "{[" `, `{"\ud800":1,"\ud801":2}`,
		`[{"a":1},{"a":1}]`, `{"a":[],"a":1}`, strings.Repeat("[", 100) + strings.Repeat("]", 100), strings.Repeat("[", 101) + strings.Repeat("]", 101),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		want := utf8.Valid(text) && json.Valid(text) && unambiguous(decoder, 1)
		require.Equal(t, want, CheckPayload(text) == nil)
	})
}
