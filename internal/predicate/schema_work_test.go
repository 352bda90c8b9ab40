package predicate

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARecursiveSchemaTakesBoundedWork(t *testing.T) {
	node := func(op string) string {
		return `{"type": "object", "properties": {"op": {"const": "` + op + `"}, "args": {"items": {"$ref": "#"}}}}`
	}
	scope := Scope{Delivering: []string{"sender"}, Schemas: map[string]json.RawMessage{
		"Formula": raw(`{"oneOf": [` + node("add") + `, ` + node("mul") + `, {"type": "number"}]}`),
		"Tree":    raw(node("add")),
		"Flat":    raw(`{"items": {"anyOf": [{"type": "number"}, {"type": "string"}, {"type": "null"}]}}`),
		"Loop":    raw(`{"anyOf": [{"type": "number"}, {"$ref": "#"}]}`),
	}}
	nested := func(depth int, leaf string) string {
		return strings.Repeat(`{"op": "add", "args": [`, depth) + leaf + strings.Repeat(`]}`, depth)
	}
	for name, c := range map[string]struct {
		schema, output string
		want           Result
	}{
		"a small formula":           {"Formula", nested(8, "1"), Pass},
		"a small one that is wrong": {"Formula", nested(8, "true"), Fail},
		"one that doubles its work": {"Formula", nested(16, "true"), Undecided},
		"that one, in a string":     {"Formula", strconv.Quote(nested(16, "true")), Undecided},
		"a deep tree":               {"Tree", nested(49, "true"), Fail},
		"a long list":               {"Flat", "[" + strings.Repeat("1,", maxRecursiveTests/3) + "true]", Fail},
		"a loop":                    {"Loop", "1", Pass},
	} {
		p, err := Compile(Spec{SuccessCriteria: "schema_valid(output, " + c.schema + ")"}, scope)
		require.NoError(t, err)
		assert.Equal(t, c.want, p.Judge(deliveries(c.output), nil).Result, name)
	}
}
