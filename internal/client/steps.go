package client

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// Steps returns the entries, without their payloads, of those of the steps that are in the log.
// The steps may be any role's, and must be distinct.
func (w *Writer) Steps(ctx context.Context, steps []evidence.StepID) (map[evidence.StepID]evidence.Receipted, error) {
	logged := map[evidence.StepID]evidence.Receipted{}
	for asked := range slices.Chunk(steps, evidence.MaxPage) {
		var reply wire.Steps
		query := wire.StepQuery{Role: w.grantee.Role, Tenure: w.grantee.Tenure, Steps: asked}
		if err := w.asKey.Do(ctx, http.MethodPost, "/writer/steps", query, &reply); err != nil {
			return nil, err
		}
		for _, found := range reply.Logged {
			step := found.Entry.Header.StepID()
			if _, err := w.host.channel.VerifyReceipted(found); err != nil || !slices.Contains(asked, step) {
				return nil, fmt.Errorf("%w: it gave an entry that is not that of a step which was asked for", ErrBadReply)
			}
			logged[step] = found
		}
	}
	return logged, nil
}
