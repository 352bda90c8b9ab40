package store

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

// BenchmarkAppend logs runs of three entries, each with a 1 KiB output that does not compress.
// Give it a count, such as -benchtime 10000x.
func BenchmarkAppend(b *testing.B) {
	for _, engine := range []struct {
		name      string
		db        backend
		sizeQuery string
	}{
		{"sqlite", sqliteFile, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`},
		{"postgres", sharedPostgres.NewSchema, `SELECT SUM(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables WHERE schemaname = current_schema()`},
	} {
		for _, batch := range []int{1, 100} {
			b.Run(fmt.Sprintf("%s/batch=%d", engine.name, batch), func(b *testing.B) {
				s, err := Open(b.Context(), engine.db(b))
				require.NoError(b, err)
				defer s.Close()
				size := func() float64 {
					bytes, _, err := first(b.Context(), s.db, scanColumn[int64], engine.sizeQuery)
					require.NoError(b, err)
					return float64(bytes)
				}
				author, empty := runsOfThree(b), size()

				b.ResetTimer()
				for entries := range slices.Chunk(author.Entries, batch) {
					_, err := s.Append(b.Context(), channel, entries, now)
					require.NoError(b, err)
				}
				b.StopTimer()
				b.ReportMetric((size()-empty)/float64(b.N), "bytes/entry")
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "entries/s")
			})
		}
	}
}

func runsOfThree(b *testing.B) *fixture.Author {
	author := fixture.NewAuthor(b)
	var consumes []common.Hash
	for i := range b.N {
		var text strings.Builder
		for text.Len() < 1024 {
			text.WriteString(rand.Text())
		}
		if i%3 == 0 {
			consumes = nil
		}
		role := []string{"researcher", "summarizer", "sender"}[i%3]
		consumes = []common.Hash{author.Work(role, fmt.Sprint("run-", i/3), `"`+text.String()[:1022]+`"`, consumes...)}
	}
	return author
}
