package wire

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzABatchIsReadAsTheStandardLibraryReadsIt(f *testing.F) {
	const entry = `{"header":{"seq":1},"signature":"0x01","payloads":{"output":{"json":"1"}}}`
	for _, seed := range []string{
		`{"entries":[` + entry + `,` + entry + `]}`, `{"entries":[` + entry + `]} x`, `{"entries":[` + entry + `,]}`, `{"entries":null}`,
		`{"entries":[` + entry + `],"entries":[]}`, `{"Entries":[{}]}`, `{"entries":[{} {}]}`, `{"entries"[]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want Batch
		err := json.Unmarshal(data, &want)
		require.Equal(t, err == nil, Unmarshal(data, &got) == nil)
		if err == nil {
			require.Equal(t, want, got)
		}
	})
}
