package host

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/gatekeeper"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/jury"
)

// mountGate serves checks, and the halts that await the arbiter.
func (h *Host) mountGate() (err error) {
	config := gatekeeper.Config{Store: h.Store, Now: h.Now, Log: h.Log, Note: h.note}
	if len(h.Jury.Seats) > 0 {
		if config.Jury, err = jury.NewPanel(h.Jury, h.JuryOptions); err != nil {
			return err
		}
	}
	h.Gate = gatekeeper.New(config)

	server.Route(h.API, h.Guard.SignedIn(huma.Operation{
		OperationID: "check-draft", Method: http.MethodPost, Path: "/check",
		Summary:      "Ask the gate about a draft step, as a granted logging key",
		Description:  "A denial or a halt is an answer, with status 200. The decision is durable in the log before it is given.",
		MaxBodyBytes: wire.MaxBatchBytes, BodyReadTimeout: time.Minute,
		SkipValidateBody: true, // the gate is stricter, and its errors have codes
	}), h.check)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "list-halts", Method: http.MethodGet, Path: "/halts",
		Summary: "List the halts that await the arbiter, with their grounds",
	}), h.halts)
	return nil
}

func (h *Host) check(ctx context.Context, caller access.Caller, in *struct{ Body wire.CheckRequest }) (wire.CheckAnswer, error) {
	r, err := h.rosters.Last(caller.Channel.Pact) // the guard has just asked the chain
	if err != nil {
		return wire.CheckAnswer{}, err
	}
	r.Channel = caller.Channel
	return h.Gate.Check(ctx, r, caller.Address, in.Body)
}

type haltsInput struct {
	Run string `query:"run" doc:"Only those of the run with this name."`
}

func (h *Host) halts(ctx context.Context, caller access.Caller, in *haltsInput) (wire.OpenHalts, error) {
	if err := server.CheckKeyLives(ctx, h.Store, caller); err != nil {
		return wire.OpenHalts{}, err
	}
	open, err := h.Gate.Halts(ctx, caller.Channel, in.Run)
	for i, halt := range open.Halts {
		open.Halts[i].Note = halt.Note.For(caller.Clearance(), false)
		if halt.Denied != nil {
			*halt.Denied = halt.Denied.For(caller.Clearance(), false)
		}
	}
	return open, err
}
