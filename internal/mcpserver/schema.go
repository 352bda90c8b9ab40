package mcpserver

import (
	"encoding/json"
	"reflect"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/spool"
	"github.com/surety/surety/internal/units"
)

type (
	object   struct{ json.RawMessage } // a model is apt to send a string where a schema gives no type
	position int64
	pageSize int
)

// typeSchemas are for the types whose JSON cannot be told from their Go.
var typeSchemas = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[json.RawMessage](): {},
	reflect.TypeFor[object]():          {Type: "object"},
	reflect.TypeFor[[]string]():        {Type: "array", Items: &jsonschema.Schema{Type: "string"}}, // some clients take no list of types
	reflect.TypeFor[time.Time]():       {Type: "string", Format: "date-time"},
	reflect.TypeFor[common.Hash]():     {Type: "string"},
	reflect.TypeFor[common.Address]():  {Type: "string"},
	reflect.TypeFor[units.USDC]():      {Type: "string"},
	reflect.TypeFor[position]():        {Type: "integer", Minimum: new(0.0)},
	reflect.TypeFor[pageSize]():        {Type: "integer", Minimum: new(1.0), Maximum: new(float64(maxPage))},
	reflect.TypeFor[pact.Stage]():      oneOf(pact.Preflight, pact.Midflight, pact.Posthoc),
	reflect.TypeFor[gate.Action]():     oneOf(gate.Allow, gate.Deny, gate.Halt),
	reflect.TypeFor[spool.State]():     oneOf(spool.Logged, spool.Spooled),
}

func oneOf[T ~string](words ...T) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, word := range words {
		schema.Enum = append(schema.Enum, string(word))
	}
	return schema
}

func schemaOf[T any]() *jsonschema.Schema {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: typeSchemas})
	if err != nil {
		panic(err) // the type is one of this package's
	}
	return schema
}

// Every tool is open to the world, since each hears from other parties.
var (
	reads   = &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(true)}
	adds    = &mcp.ToolAnnotations{DestructiveHint: new(false), OpenWorldHint: new(true)}
	addsOne = &mcp.ToolAnnotations{DestructiveHint: new(false), IdempotentHint: true, OpenWorldHint: new(true)}
	stops   = &mcp.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(true)}
)
