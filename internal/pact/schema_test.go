package pact

import (
	"bytes"
	"encoding/json"
	"regexp"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/yamldoc"
)

const schemaFile = "../../docs/pact.schema.json"

func TestSchemaAndManualAgreeWithTheLoader(t *testing.T) {
	type node struct {
		Properties map[string]node
		Defs       map[string]node `json:"$defs"`
		Enum       []string
	}
	var schema node
	require.NoError(t, json.Unmarshal([]byte(readFile(t, schemaFile)), &schema))
	manual := readFile(t, "../../docs/pact-file.md")

	assert.ElementsMatch(t, fileKeys, sortedKeys(schema.Properties))
	for name, keys := range map[string][]string{
		"pact": pactKeys, "parties": partiesKeys, "term": termKeys, "bond": bondKeys, "slash": slashKeys, "cases": casesKeys,
		"evidence": evidenceKeys, "jury": juryKeys, "appeal": appealKeys, "seat": seatKeys, "criterion": criterionKeys,
		"role": roleKeys, "qualifications": qualificationKeys, "predicate": predicateKeys,
		"mirror": mirrorKeys, "conflicts": conflictsKeys, "trigger": triggerKeys, "trust": trustKeys,
		"delegation": delegationKeys, "breaker": breakerKeys, "subPact": subPactKeys,
	} {
		assert.ElementsMatch(t, keys, sortedKeys(schema.Defs[name].Properties), name)
	}
	for name, def := range schema.Defs {
		for key := range def.Properties {
			assert.True(t, regexp.MustCompile("[`.]"+key+"[`.]").MatchString(manual), "docs/pact-file.md does not name the key %s of %s", key, name)
		}
	}
	enum := func(def, key string) []string { return schema.Defs[def].Properties[key].Enum }
	assert.Equal(t, words(kinds), enum("pact", "kind"))
	assert.Equal(t, words(modes), enum("bond", "mode"))
	assert.Equal(t, clawbacks, enum("bond", "clawback"))
	assert.Equal(t, words(swaps), enum("role", "swap"))
	assert.Equal(t, words(methods), enum("predicate", "verificationMethod"))
	assert.Equal(t, words(severities), enum("predicate", "severity"))
	assert.Equal(t, words(rules), enum("predicate", "allocation"))
	assert.Equal(t, words(causes), enum("trigger", "on"))
	assert.Equal(t, words(oversights), enum("delegation", "mode"))
	assert.Equal(t, words(stages), schema.Defs["stage"].Enum)
}

func TestSchemaAcceptsTheExamples(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	require.NoError(t, err)
	validate := func(text string) error {
		doc, err := yamldoc.Parse("f", []byte(text))
		require.NoError(t, err)
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(doc.Root.JSON()))
		require.NoError(t, err)
		return schema.Validate(value)
	}
	for _, file := range []string{
		"../../examples/briefing.pact.yaml", "../../examples/agent.pact.yaml", "../../examples/trial.pact.yaml",
		"templates/joint.yaml", "templates/agent.yaml", "templates/delegation.yaml", "templates/peers.yaml", "testdata/sparse.yaml",
	} {
		require.NoError(t, validate(readFile(t, file)), file)
	}
	require.NoError(t, validate("x-anchors: {}\n"+governed(t, "p1", "P1", "None", "none", "Failed assumption", "failed_assumption", "Per-Call", "per_call")))
	plain := complete(t, "Mid-flight", "midflight")
	require.NoError(t, validate(plain))
	require.ErrorContains(t, validate(edit(t, plain, "timeBudget", "budget")), "budget")
}
