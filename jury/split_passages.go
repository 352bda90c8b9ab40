package jury

import (
	"cmp"
	"maps"
	"slices"
	"sort"
)

// matchesPerClaim is how many sentences a search by words offers for each doubted claim.
const matchesPerClaim = 4

// gatherPassages chooses the source for the last reading of a piece. It must hold all that the model quoted on
// a doubted claim. What room is left goes to the sentences that share the rarest words with those claims, to the
// other quotations, and then to the neighbours of all these.
func gatherPassages(source string, sentences []sentence, p piece, all *readings) []Span {
	var needed, others []int
	var doubted []string
	for i, reading := range all.each {
		window := wordsOf(p.windows[i].of(source))
		found := map[string][]int{} // a claim that the output repeats is here once for each place
		for _, claim := range reading {
			quoted, searched := found[claim.SourceQuote]
			if !searched {
				quoted = sentencesQuoted(sentences, window, p.windows[i].From, claim.SourceQuote)
				found[claim.SourceQuote] = quoted
			}
			if !all.doubts(claim) {
				others = append(others, quoted...)
				continue
			}
			if needed = append(needed, quoted...); !slices.Contains(doubted, claim.Text) {
				doubted = append(doubted, claim.Text)
			}
		}
	}

	chosen, room := map[int]bool{}, p.room
	cost := func(i int) int { return sentences[i].tenths + tenthsIn(passageGap) }
	for _, i := range needed {
		if !chosen[i] {
			chosen[i], room = true, room-cost(i)
		}
	}
	if room < 0 {
		// The reading outgrows the split's sizes, which are final. It can be asked once the seat has more context.
		room = p.room / 2
	}
	wanted := slices.Concat(needed, bestMatches(source, sentences, doubted), others, []int{0})
	for _, distance := range []int{0, -1, 1} {
		for _, i := range wanted {
			if i += distance; i >= 0 && i < len(sentences) && !chosen[i] && cost(i) <= room {
				chosen[i], room = true, room-cost(i)
			}
		}
	}

	var spans []Span
	for _, i := range slices.Sorted(maps.Keys(chosen)) {
		if chosen[i-1] {
			spans[len(spans)-1].To = sentences[i].To
		} else {
			spans = append(spans, sentences[i].Span)
		}
	}
	return spans
}

// sentencesQuoted returns the sentences at a quotation's first place in a window that begins at an offset.
func sentencesQuoted(sentences []sentence, window words, offset int, quote string) []int {
	places := window.find(quote)
	if len(places) == 0 {
		return nil
	}
	quoted := Span{offset + window.starts[places[0].From], offset + window.starts[places[0].To-1] + 1}
	var found []int
	i := sort.Search(len(sentences), func(i int) bool { return sentences[i].To > quoted.From })
	for ; i < len(sentences) && sentences[i].overlaps(quoted); i++ {
		found = append(found, i)
	}
	return found
}

// bestMatches returns each claim's best match among the sentences, then each one's second, and so on.
// Weights are whole numbers, so that every machine ranks alike.
func bestMatches(source string, sentences []sentence, claims []string) []int {
	distinct := func(text string) []string { return slices.Compact(slices.Sorted(slices.Values(wordsOf(text).texts))) }
	holding := map[string][]int{}
	for i, s := range sentences {
		for _, word := range distinct(s.of(source)) {
			holding[word] = append(holding[word], i)
		}
	}
	byRank := make([][]int, matchesPerClaim)
	for _, claim := range claims {
		weights := make([]int, len(sentences))
		for _, word := range distinct(claim) {
			for _, i := range holding[word] {
				weights[i] += len(sentences) / len(holding[word])
			}
		}
		ranked := slices.DeleteFunc(indexes(sentences), func(i int) bool { return weights[i] == 0 })
		slices.SortStableFunc(ranked, func(i, j int) int { return cmp.Compare(weights[j], weights[i]) })
		for rank, i := range ranked[:min(len(ranked), matchesPerClaim)] {
			byRank[rank] = append(byRank[rank], i)
		}
	}
	return slices.Concat(byRank...)
}
