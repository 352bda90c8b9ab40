package records

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func example(t testing.TB) string {
	data, err := os.ReadFile("../../examples/briefing.runs.jsonl")
	require.NoError(t, err)
	return string(data)
}

func parse(t *testing.T, text string) []Record {
	records, err := Parse("runs.jsonl", []byte(text), fixture.Channel())
	require.NoError(t, err)
	return records
}

// work is a line of work with more keys.
func work(run, more string) string {
	return `{"run":"` + run + `","role":"sender","ended":"2026-04-06T10:00:00Z",` + more + "}\n"
}

func TestOrdinaryFilesGiveTheCleanResult(t *testing.T) {
	clean := example(t)
	meaning := func(text string) []Record {
		records := parse(t, text)
		for i := range records {
			records[i].Position = Position{}
		}
		return records
	}
	want := meaning(clean)
	require.Len(t, want, 22)
	assert.Equal(t, 5, want[21].RunNumber)

	array := "[" + strings.ReplaceAll(strings.TrimSpace(clean), "\n", ",") + "]"
	var pretty bytes.Buffer
	require.NoError(t, json.Indent(&pretty, []byte(array), "", "  "))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"joined files":   strings.ReplaceAll(clean, "\n", "\n\n \ufeff"),
		"UTF-16":         utf16,
		"array":          array,
		"pretty array":   pretty.String(),
		"pretty objects": strings.ReplaceAll(strings.Trim(pretty.String(), "[]"), "\n  },", "\n  }"),
		"no zones":       strings.ReplaceAll(clean, `:00Z"`, `:00"`),
		"nulls":          strings.ReplaceAll(clean, `{"run"`, `{"name": null, "input": null, "kind": "Work", "run"`),
	} {
		assert.Equal(t, want, meaning(text), name)
	}
}

func TestFaultsAreNamedAndPlaced(t *testing.T) {
	const fact = `{"kind":"fact","name":"conflict_list","value":[],`
	for text, want := range map[string]string{
		"\n":                           `1:1: the file has no records`,
		"\n run,role":                  `2:2: a record is a JSON object`,
		"[" + work("a", `"id":1`):      `1:1: this array is never closed`,
		`{“run”:1}`:                    `1:2: invalid JSON: write a straight double quote (") in place of “`,
		`{"run":"é",}`:                 `1:12: invalid JSON`,
		"{\"run\":\"a\"\n{}":           `2:1: invalid JSON: invalid character '{' after object key:value pair, in the record that begins on line 1`,
		`{"run":"a`:                    `1:1: the file ends inside this record`,
		"{\"run\":\"\xff\"}":           `1:9: `,
		`{"outpot":1}`:                 `1:2: unknown key "outpot": did you mean "output"?`,
		`{"run":1,"run":2}`:            `1:10: the key "run" appears twice`,
		`{"kind":"grant"}`:             `1:2: unknown kind "grant"`,
		`{"run":"a"}`:                  `1:1: a record of kind "work" needs "ended"`,
		`{"name":"a"}`:                 `1:2: a record of kind "work" takes no "name"`,
		`{"run":{},"ended":1}`:         `1:2: run: want text`,
		`{"run":"\u001b","ended":1}`:   `is not printable text`,
		`{"run":1,"ended":1775469600}`: `1:1: work in a joint pact needs "role"`,

		`{"role":"sendr","run":1,"ended":1775469600}`:      `1:2: unknown role "sendr": did you mean "sender"?`,
		`{"role":"Operator","run":1,"ended":1775469600}`:   `1:2: "operator" logs no work`,
		`{"role":"counterparty","kind":"close","run":1}`:   `1:2: "counterparty" may not close a run`,
		`{"name":"conflictlist","kind":"fact","value":1}`:  `1:2: unknown fact "conflictlist": did you mean "conflict_list"?`,
		fact + `"role":"operator"}`:                        `1:50: the pact has fact "conflict_list" signed by "counterparty"`,
		strings.Repeat(`{"kind":"close","run":1}`+"\n", 2): `2:1: run "1" is already closed`,

		work("a", `"meta":{"k":1,"k":2}`):                `1:59: meta: malformed entry: the key "k" appears twice`,
		work("a", `"started":"2026-04-06T11:00:00Z"`):    `1:28: ended is 1h0m0s before started`,
		work("a", `"started":"2026-04-06 09:00"`):        `1:59: started: "2026-04-06 09:00" has no time zone, though line 1 has one`,
		work("a", `"started":"01/02/2026"`):              `1:59: started: "01/02/2026" could have its day or its month first`,
		work("a", `"started":"0001-01-01T00:00:00Z"`):    `1:59: started: malformed entry: the year 1 is not between`,
		work("a", `"id":1`) + work("a", `"id":"1"`):      `2:1: the id "1" is already used on line 1`,
		work("a", `"consumes":["x"]`):                    `1:59: consumes: no record has the id "x"`,
		work("a", `"consumes":"x","id":"x"`):             `"x" is this record's own id`,
		fact + `"id":"x"}` + work("a", `"consumes":"x"`): `"x", on line 1, is not work`,

		work("a", `"id":"x"`) + work("b", `"consumes":"x"`) + work("b", `"id":"x"`):                   `2:59: consumes: "x" comes later, on line 3`,
		work("a", `"id":"x"`) + work("b", `"id":"x"`) + work("c", `"consumes":"x"`):                   `3:59: consumes: "x" is not in this run, and could be`,
		work("a", `"input":"`+strings.Repeat("x", 3<<20)+`","meta":"`+strings.Repeat("x", 1<<20)+`"`): `1:1: over a size limit`,
	} {
		_, err := Parse("runs.jsonl", []byte(text), fixture.Channel())
		var fault *Error
		require.ErrorAs(t, err, &fault, want)
		assert.Contains(t, err.Error(), want)
	}
}

func TestIDsAreLocalToRuns(t *testing.T) {
	records := parse(t, work("a", `"id":"note"`)+work("a", `"id":"only"`)+`{"kind":"close","run":"a"}`+
		work("a", `"id":"note"`)+work("a", `"consumes":["note","only","note"]`))
	assert.Equal(t, []int{3, 1}, records[4].parents)
	assert.Equal(t, []int{1, 2}, []int{records[2].RunNumber, records[4].RunNumber})
}

func TestDefaults(t *testing.T) {
	channel := evidence.Channel{
		Writers:     []evidence.Writer{{Role: evidence.RoleAgent, Works: true}, {Role: evidence.RoleCounterparty}},
		FactSigners: map[string]string{"list": evidence.RoleCounterparty},
	}
	records, err := Parse("runs.jsonl", []byte(`{"kind":"fact","name":"list","value":[]}
		{"run":"a","started":"2026-04-06T06:00:00Z","ended":"2026-04-06T07:00:00Z"}
		{"kind":"close","run":"a"}
		{"run":"b","ended":"2026-04-06T08:00:00Z"}`), channel)
	require.NoError(t, err)
	for i, want := range []struct {
		role  string
		hours time.Duration
	}{{"counterparty", 0}, {"agent", 0}, {"agent", 1}, {"agent", 2}} {
		assert.Equal(t, want.role, records[i].Role)
		assert.Equal(t, fixture.Start.Add(want.hours*time.Hour), records[i].Started)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(example(f)))
	f.Add([]byte("[" + work("a", `"id":1,"started":"Mon, 6 Apr 2026 9:00 AM GMT"`) + "," + work("a", `"consumes":[1]`) + "]"))
	channel := fixture.Channel()
	f.Fuzz(func(t *testing.T, data []byte) {
		records, err := Parse("runs.jsonl", data, channel)
		if err != nil {
			var fault *Error
			require.ErrorAs(t, err, &fault)
		}
		for i, record := range records {
			assert.False(t, record.Ended.Before(record.Started))
			for _, parent := range record.parents {
				assert.Less(t, parent, i)
			}
		}
	})
}
