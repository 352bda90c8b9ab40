package otlp

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASmallRequestCanHoldTooMuch(t *testing.T) {
	for name, c := range map[string]struct {
		encoding Encoding
		body     []byte
	}{
		"many values": {Encoding{}, []byte(`{"batches": [` + strings.Repeat("0,", maxValues) + `0]}`)},
		"many fields": {Encoding{Protobuf: true}, bytes.Repeat([]byte{0x0a, 0}, maxValues+1)},
		"deep":        {Encoding{}, bytes.Repeat([]byte("["), maxDepth+1)},
	} {
		_, err := ReadRequest(bytes.NewReader(c.body), c.encoding)
		assert.ErrorIs(t, err, ErrTooLarge, name)
	}
}
