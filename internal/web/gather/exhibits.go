package gather

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/web/view"
)

const (
	mostSources  = 3        // of what a cited entry consumed
	mostListed   = 10_000   // of a fact's items, each of which is sought in the evidence
	mostSearched = 64 << 10 // bytes of that evidence
)

var factsRead = regexp.MustCompile(`\bfacts\.(\w+)`)

// addEvidence shows the entries that the rulings cite, the sources that the models quoted, and the
// facts that the test reads.
func (r *reading) addEvidence(ctx context.Context, page *view.Case, found *findings) error {
	cited, err := r.logged(ctx, found.order)
	if err != nil {
		return err
	}
	if lost := len(found.order) - len(cited); lost > 0 {
		page.Gaps = append(page.Gaps, fmt.Sprintf("The seats cite %s that this host's log does not have.", view.Count(lost, "entry", "entries")))
	}
	work, factIDs := slices.Clone(found.order), []common.Hash(nil)
	for _, entry := range cited {
		if !slices.ContainsFunc(found.marks[entry.ID], func(m view.Badge) bool { return m.Text == asFailing || m.Text == asDisputed }) {
			continue
		}
		if len(found.quoted) > 0 {
			work = append(work, entry.Header.Consumes[:min(len(entry.Header.Consumes), mostSources)]...)
		}
		for _, read := range factsRead.FindAllStringSubmatch(page.Promise.SuccessCriteria, -1) {
			factIDs = append(factIDs, entry.Header.Facts[read[1]])
		}
	}
	facts, err := r.logged(ctx, factIDs)
	if err != nil {
		return err
	}
	found.listed = listedIn(facts, cited)
	if page.Evidence, err = r.entries(ctx, found, work); err != nil {
		return err
	}
	for _, fact := range facts {
		page.Evidence = append(page.Evidence, found.show(fact))
	}
	if len(found.quoted) > 0 && len(page.Evidence) > 0 {
		page.Legend = append(page.Legend, "The words that the seats' models quoted are highlighted.")
	}
	if len(found.listed) > 0 {
		page.Legend = append(page.Legend, "Words are highlighted where they are also in a fact that the test reads.")
	}
	return nil
}

// listedIn returns the items of the facts that are lists of words, as far as the entries hold them.
func listedIn(facts, entries []evidence.Logged) (listed []string) {
	var texts strings.Builder
	for _, entry := range entries {
		fmt.Fprintln(&texts, predicate.Text(entry.Payload(evidence.Output)), predicate.Text(entry.Payload(evidence.Meta)))
	}
	text := strings.ToLower(texts.String()[:min(texts.Len(), mostSearched)])
	for _, fact := range facts {
		var items []string
		if json.Unmarshal(fact.Payload(evidence.Value), &items) != nil {
			continue
		}
		for _, item := range items[:min(len(items), mostListed)] {
			if len(listed) < mostQuoted && strings.Contains(text, strings.ToLower(item)) && view.Highlight(text, item).IsMarked() {
				listed = append(listed, item)
			}
		}
	}
	return listed
}
