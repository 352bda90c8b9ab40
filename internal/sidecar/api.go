package sidecar

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/server/wire"
)

// problem is the body of every error.
type problem struct {
	Status int    `json:"status"`
	Code   string `json:"code,omitempty"`
	Detail string `json:"detail"`
	Step   string `json:"step,omitempty" doc:"The id of a step that was refused, and that the spool keeps."`

	Predicate string `json:"predicate,omitempty" doc:"The one for which a sub-agent's result was rejected."`
}

func (p *problem) Error() string  { return p.Detail }
func (p *problem) GetStatus() int { return p.Status }

func problemOf(ctx context.Context, err error) *problem {
	described := agent.ProblemOf(ctx, err)
	p := &problem{Status: described.Status, Code: described.Code, Detail: described.Detail}
	if refused, ok := errors.AsType[*agent.RefusedError](err); ok {
		p.Step = refused.ID
	}
	if rejected, ok := errors.AsType[*agent.RejectedError](err); ok {
		p.Predicate = rejected.Predicate
	}
	return p
}

func newAPI(mux *http.ServeMux) huma.API {
	config := huma.DefaultConfig("Surety sidecar", "1")
	config.DocsPath = ""     // that page loads scripts from elsewhere
	config.CreateHooks = nil // they add $schema to every reply
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{}, {"token": {}}}
	config.Transformers = []huma.Transformer{asProblem}
	return humago.New(mux, config)
}

// schemaName calls a body what the host calls it, and renames those of the sidecar's own that would clash.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch t {
	case reflect.TypeFor[agent.Halt]():
		return "DisputeAnswer"
	case reflect.TypeFor[agent.Proposal]():
		return "ProposalRequest"
	}
	return huma.DefaultSchemaNamer(t, hint)
}

// asProblem gives huma's own refusals the shape of the others.
func asProblem(_ huma.Context, _ string, body any) (any, error) {
	model, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	p := &problem{Status: model.Status, Code: "malformed", Detail: model.Detail}
	if model.Status == http.StatusRequestEntityTooLarge {
		p.Code = "too_large"
	}
	for _, cause := range model.Errors[:min(len(model.Errors), 10)] {
		p.Detail += fmt.Sprintf("; %.100s: %.200s", cause.Location, cause.Message)
	}
	return p, nil
}

// get serves a call whose request is in the query.
func get[In, Out any](api huma.API, id, path, summary string, call func(context.Context, In) (Out, error)) {
	register(api, huma.Operation{OperationID: id, Method: http.MethodGet, Path: path, Summary: summary},
		func(ctx context.Context, in *In) (Out, error) { return call(ctx, *in) })
}

// post serves a call whose request is the body.
func post[In, Out any](api huma.API, id, path, summary string, call func(context.Context, In) (Out, error)) {
	op := huma.Operation{OperationID: id, Method: http.MethodPost, Path: path, Summary: summary, MaxBodyBytes: wire.MaxBatchBytes, BodyReadTimeout: time.Minute}
	register(api, op, func(ctx context.Context, in *struct{ Body In }) (Out, error) { return call(ctx, in.Body) })
}

func register[In, Out any](api huma.API, op huma.Operation, call func(context.Context, *In) (Out, error)) {
	failure := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[problem](), true, "")
	op.Responses = map[string]*huma.Response{
		"default": {Description: "Error", Content: map[string]*huma.MediaType{"application/json": {Schema: failure}}},
	}
	huma.Register(api, op, func(ctx context.Context, in *In) (*struct{ Body Out }, error) {
		out, err := call(ctx, in)
		if err != nil {
			return nil, problemOf(ctx, err)
		}
		return &struct{ Body Out }{out}, nil
	})
}
