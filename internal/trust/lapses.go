package trust

import (
	"context"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// recordDueWithin gives a host the time to see a tenure become final, before it is missed that its
// agent has no record.
const recordDueWithin = time.Hour

// Post is a role that has qualifications, and the tenure that fills it now.
type Post struct {
	rating.Qualification
	Holder chain.Pledge
}

// Posts returns those of a pact that has opened and not ended, in the order of its roles.
func Posts(r roster.Roster, now time.Time) (posts []Post) {
	if r.State == nil || r.State.Status == bindings.StatusCancelled {
		return nil
	}
	qualifications := rating.Qualifications(r.Latest())
	for _, role := range r.Latest().Roles {
		q, asks := qualifications[role.Name]
		if holder, filled := r.State.Holder(role.Name); asks && filled && now.Before(holder.End) {
			posts = append(posts, Post{q, holder})
		}
	}
	return posts
}

// Lapses returns the roles whose agents do not meet their qualifications, by the records in a
// pact's log. It asks no issuer and no node.
func Lapses(ctx context.Context, log *store.Store, r roster.Roster, now time.Time) ([]rating.Lapse, error) {
	posts := Posts(r, now)
	if len(posts) == 0 {
		return nil, nil
	}
	notes, err := allNotes(ctx, log, r)
	if err != nil {
		return nil, err
	}
	var lapses []rating.Lapse
	for _, post := range posts {
		agent, due := post.Holder.Ref(), r.State.VersionAt(now).Start
		if post.Holder.Start.After(due) {
			due = post.Holder.Start
		}
		if lapse, lapsed := post.Lapse(agent, post.Issuer.History(agent, notes), due.Add(recordDueWithin), now); lapsed {
			lapse.Pact, lapse.Tenure = r.State.ID, post.Holder.Tenure
			lapses = append(lapses, lapse)
		}
	}
	return lapses, nil
}

func allNotes(ctx context.Context, log *store.Store, r roster.Roster) ([]evidence.Note, error) {
	size, err := log.Size(ctx, r.State.ID)
	if err != nil {
		return nil, err
	}
	return log.TrustNotes(ctx, r.State.ID, time.Unix(0, 0), size)
}
