package trust

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
)

func TestWhichRecordsAreLogged(t *testing.T) {
	const day = 24 * time.Hour
	now := began.Add(3 * day)
	record := func(score int, tier rating.Tier, age, idle time.Duration) rating.Record {
		return rating.Record{IssuedAt: now.Add(-age), Rating: rating.Rating{CompositeScore: &score, Tier: tier, LastEvaluated: new(now.Add(-idle))}}
	}
	post := Post{Holder: chain.Pledge{Start: began.Add(-day)}}
	post.Policy = rating.Policy{Composite: 65, Within: rating.StaleAfter}
	fresh := record(70, rating.Silver, 0, 0)
	assert.True(t, isNews(post, nil, fresh, now))
	for name, c := range map[string]struct {
		logged, fetched rating.Record
		want            bool
	}{
		"a small change":            {record(66, rating.Silver, day, day), fresh, false},
		"the logged one half spent": {record(70, rating.Silver, rating.RecordLife/2, 4*day), fresh, true},
		"another tier":              {record(80, rating.Gold, day, day), fresh, true},
		"a lapse":                   {record(65, rating.Silver, day, day), record(64, rating.Silver, 0, 0), true},
		"the end of a lapse":        {record(64, rating.Silver, day, day), fresh, true},
		"the logged one near stale": {record(70, rating.Silver, day, 29*day), fresh, true},
		"both near stale":           {record(70, rating.Silver, day, 29*day), record(70, rating.Silver, 0, 29*day), false},
		"an older one":              {fresh, record(0, rating.NoTier, time.Minute, 0), false},
	} {
		assert.Equal(t, c.want, isNews(post, rating.History{{Record: c.logged}}, c.fetched, now), name)
	}
	post.Holder.Start = now
	assert.True(t, isNews(post, rating.History{{Record: record(70, rating.Silver, day, day)}}, fresh, now), "a new tenure of the same agent")
}

func TestALapseIsAnnouncedOnce(t *testing.T) {
	var log bytes.Buffer
	w, lapses := Watch{Log: slog.New(slog.NewTextHandler(&log, nil))}, []rating.Lapse{{Role: "researcher", Tenure: 1}}
	w.announce(common.Hash{1}, nil, lapses)
	w.announce(common.Hash{1}, lapses, lapses)
	w.announce(common.Hash{1}, lapses, nil)
	assert.Equal(t, 1, strings.Count(log.String(), "level=WARN"))
	assert.Equal(t, 1, strings.Count(log.String(), "is over"))
}
