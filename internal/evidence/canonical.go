package evidence

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gowebpki/jcs"
)

// canonical returns the header in RFC 8785 form, with its times in UTC.
func (h Header) canonical() ([]byte, error) {
	h.Started, h.Ended = h.Started.UTC(), h.Ended.UTC()
	if encoded, plain := h.plainCanonical(); plain {
		return encoded, nil
	}
	return h.anyCanonical()
}

func (h Header) anyCanonical() ([]byte, error) {
	encoded, err := json.Marshal(h)
	if err == nil {
		encoded, err = jcs.Transform(encoded)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return encoded, nil
}

// plainCanonical gives the bytes of anyCanonical at a tenth of the cost, for a header in which
// nothing needs escaping or rounding.
func (h Header) plainCanonical() (encoded []byte, plain bool) {
	w := plainWriter{out: append(make([]byte, 0, 768), '{'), plain: true}
	if len(h.Consumes) > 0 {
		w.key("consumes").put('[')
		for _, id := range h.Consumes {
			w.hex(id[:])
		}
		w.end(']')
	}
	if d := h.Drafter; d != nil {
		w.key("drafter").put('{')
		w.key("key").hex(d.Key[:])
		w.key("role").text(d.Role, ',')
		if len(d.Signature) > 0 {
			w.key("signature").hex(d.Signature)
		}
		w.key("tenure").number(int64(d.Tenure))
		w.end('}')
	}
	w.time("ended", h.Ended)
	w.hashes("facts", h.Facts)
	w.key("format").number(int64(h.Format))
	w.hashes("hashes", h.Hashes)
	if h.Key != (common.Address{}) {
		w.key("key").hex(h.Key[:])
	}
	w.key("kind").text(string(h.Kind), ',')
	if h.Name != "" {
		w.key("name").text(h.Name, ',')
	}
	w.key("pact").hex(h.Pact[:])
	if h.Ref != (common.Hash{}) {
		w.key("ref").hex(h.Ref[:])
	}
	w.key("role").text(h.Role, ',')
	if h.Run != "" {
		w.key("run").text(h.Run, ',')
	}
	if h.Seq != 0 {
		w.key("seq").number(h.Seq)
	}
	w.time("started", h.Started)
	w.key("tenure").number(int64(h.Tenure))
	w.end('}')
	return w.out[:len(w.out)-1], w.plain
}

// plainWriter follows each value with a comma.
type plainWriter struct {
	out   []byte
	plain bool
}

func (w *plainWriter) put(marks ...byte) { w.out = append(w.out, marks...) }

func (w *plainWriter) end(bracket byte) { w.out = append(w.out[:len(w.out)-1], bracket, ',') }

func (w *plainWriter) key(name string) *plainWriter {
	w.text(name, ':')
	return w
}

func (w *plainWriter) text(text string, then byte) {
	w.plain = w.plain && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
	w.out = append(append(append(w.out, '"'), text...), '"', then)
}

func (w *plainWriter) hex(data []byte) {
	w.out = append(hex.AppendEncode(append(w.out, `"0x`...), data), '"', ',')
}

func (w *plainWriter) number(n int64) {
	w.plain = w.plain && 0 <= n && n <= maxSeq
	w.out = append(strconv.AppendInt(w.out, n, 10), ',')
}

func (w *plainWriter) time(name string, t time.Time) {
	if !t.IsZero() {
		w.plain = w.plain && CheckTime(t) == nil
		w.key(name).text(t.Format(time.RFC3339Nano), ',')
	}
}

func (w *plainWriter) hashes(name string, hashes map[string]common.Hash) {
	if len(hashes) == 0 {
		return
	}
	w.key(name).put('{')
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		w.key(name).hex(hashes[name].Bytes())
	}
	w.end('}')
}
