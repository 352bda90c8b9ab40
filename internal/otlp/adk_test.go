package otlp

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheADKsCallsTakeTheCommonShape(t *testing.T) {
	span := attributes{
		"gcp.vertex.agent.llm_request": `{"config":{"system_instruction":"Be brief."},"contents":[
			{"role":"user","parts":[{"text":"Oil?"}]},
			{"role":"model","parts":[{"function_call":{"name":"quote","args":{"of":"oil"}}}]},
			{"role":"user","parts":[{"function_response":{"name":"quote","response":{"up":3}}}]}]}`,
		"gcp.vertex.agent.llm_response": `{"content":{"role":"model","parts":[{"text":"Hm.","thought":true},{"text":"Oil rose 3%."}]}}`,
	}
	input, err := json.Marshal(inputOf(span))
	require.NoError(t, err)
	assert.JSONEq(t, `[{"role":"system","content":"Be brief."},{"role":"user","content":"Oil?"},
		{"role":"assistant","toolCalls":[{"name":"quote","arguments":{"of":"oil"}}]},{"role":"user","content":{"up":3}}]`, string(input))
	assert.Equal(t, "Oil rose 3%.", outputOf(span))

	assert.Equal(t, "done", outputOf(attributes{"gcp.vertex.agent.llm_response": "{}", "gcp.vertex.agent.tool_response": "done"}))
}
