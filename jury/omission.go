package jury

import (
	"cmp"
	"slices"
)

// omission is what a model is not shown of the texts that are only their writers' own word.
type omission struct {
	statements []int // indexes of the statements
	notes      []int // and of the entries whose notes are left out
}

// omissionFor leaves out what holds the seat's key, and then what does not fit. The longest go first, so a
// text that takes no more than an equal share of the room is read, whatever the others write.
func (s *Seat) omissionFor(q Question) omission {
	type candidate struct {
		list          *[]int
		index, tenths int
	}
	var o omission
	var candidates []candidate
	consider := func(list *[]int, index int, text string) {
		if s.secret.isIn(text) {
			*list = append(*list, index)
		} else {
			candidates = append(candidates, candidate{list, index, tenthsIn(unpadded(text))})
		}
	}
	for i, statement := range q.Statements {
		consider(&o.statements, i, statement.Text)
	}
	for i, entry := range q.Lineage {
		if entry.Notes != "" {
			consider(&o.notes, i, entry.Notes)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.tenths, a.tenths) })
	for _, c := range candidates {
		if s.config.checkFits(promptFor(q.without(o))) == nil {
			break
		}
		*c.list = append(*c.list, c.index)
	}
	return o.within(q)
}

// within returns the indexes that the question has, once each and in order.
func (o omission) within(q Question) omission {
	among := func(all, listed []int) []int {
		return slices.DeleteFunc(all, func(i int) bool { return !slices.Contains(listed, i) })
	}
	return omission{among(indexes(q.Statements), o.statements), among(indexes(q.Lineage), o.notes)}
}

// without returns the question as the model reads it. The omission must be within it.
func (q Question) without(o omission) Question {
	var read []Statement
	for i, statement := range q.Statements {
		if !slices.Contains(o.statements, i) {
			read = append(read, statement)
		}
	}
	q.Statements, q.Lineage = read, slices.Clone(q.Lineage)
	for _, i := range o.notes {
		q.Lineage[i].Notes = ""
	}
	return q
}

func indexes[T any](items []T) []int {
	all := make([]int, len(items))
	for i := range all {
		all[i] = i
	}
	return all
}
