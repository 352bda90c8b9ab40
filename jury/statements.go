package jury

import (
	"cmp"
	"slices"
)

// statementsThatDoNotFit returns the indexes of those to leave out. The longest go first, so one that
// takes no more than an equal share of the room is read, whatever the other parties write.
func (c SeatConfig) statementsThatDoNotFit(q Question) []int {
	longestFirst := indexes(q.Statements)
	slices.SortStableFunc(longestFirst, func(i, j int) int {
		return cmp.Compare(tenthsIn(q.Statements[j].Text), tenthsIn(q.Statements[i].Text))
	})
	count := 0
	for count < len(longestFirst) && c.checkFits(promptFor(q.without(longestFirst[:count]))) != nil {
		count++
	}
	return slices.Sorted(slices.Values(longestFirst[:count]))
}

// without returns the question less the statements at some indexes.
func (q Question) without(unread []int) Question {
	var read []Statement
	for i, statement := range q.Statements {
		if !slices.Contains(unread, i) {
			read = append(read, statement)
		}
	}
	q.Statements = read
	return q
}

func indexes[T any](items []T) []int {
	all := make([]int, len(items))
	for i := range all {
		all[i] = i
	}
	return all
}
