package sidecar

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/agent"
)

const tracesPath = "/v1/traces"

func mountWork(api huma.API, a *agent.Agent) {
	post(api, "check", "/v1/check", "Ask the gate about a draft step. With no answer from the host it fails", a.Check)
	post(api, "log", "/v1/steps", "Log a step, or spool it while the host is away", a.Log)
	post(api, "close", "/v1/close", "End a run", a.CloseRun)
	post(api, "dispute", "/v1/disputes", "Halt a run until the arbiter rules", a.Dispute)
	post(api, "delegate", "/v1/delegations", "Ask whether work may be handed to a sub-agent", a.Delegate)
	post(api, "accept", "/v1/delegations/accept", "Take a sub-agent's result, as closely watched as its pact says", a.Accept)
	post(api, "abandon", "/v1/delegations/abandon", "Give up on delegated work, which counts toward the breaker", a.Abandon)
}

func mountPact(api huma.API, a *agent.Agent) {
	get(api, "brief", "/v1/brief", "Get the agent's duties, limits and pending business in all its pacts", a.Brief)
	get(api, "facts", "/v1/facts", "Read the facts in force, under which later steps are logged", a.Facts)
	get(api, "query", "/v1/entries", "List entries in log order", a.Query)
	get(api, "trust", "/v1/trust", "Get an agent's or a pact's trust record", a.Trust)
	post(api, "propose", "/v1/proposals", "Ask the parties for new terms", a.Propose)
}

type stepID struct {
	ID string `query:"id" required:"true"`
}

type discarding struct {
	IDs []string `json:"ids" minItems:"1" maxItems:"1000"`
}

func mountSpool(api huma.API, a *agent.Agent) {
	get(api, "get-step", "/v1/steps", "Get how far one of the agent's own steps has come",
		func(ctx context.Context, in stepID) (agent.Status, error) { return a.Status(ctx, in.ID) })
	get(api, "get-spool", "/v1/spool", "List the steps that are not logged, and why",
		func(ctx context.Context, _ struct{}) (agent.Backlog, error) { return a.Backlog(ctx) })
	post(api, "retry", "/v1/spool/retry", "Put refused steps back in line",
		func(ctx context.Context, in agent.Retrial) (struct{}, error) { return struct{}{}, a.Retry(ctx, in) })
	post(api, "discard", "/v1/spool/discard", "Delete refused steps",
		func(ctx context.Context, in discarding) (struct{}, error) { return struct{}{}, a.Discard(ctx, in.IDs) })
}

// describeTraces documents a route that huma does not serve, since OTLP has its own errors.
func describeTraces(api huma.API) {
	content := map[string]*huma.MediaType{"application/x-protobuf": {}, "application/json": {}}
	api.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "export-traces", Method: http.MethodPost, Path: tracesPath,
		Summary:     "Log the steps in OpenTelemetry spans",
		RequestBody: &huma.RequestBody{Description: "An OTLP ExportTraceServiceRequest, gzipped or not.", Required: true, Content: content},
		Responses: map[string]*huma.Response{
			"200": {Description: "The steps are spooled. A partial success names the spans that never can be.", Content: content},
			"503": {Description: "Nothing was kept: send it again.", Content: content},
		},
	})
}
