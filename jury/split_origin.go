package jury

import (
	"fmt"
	"slices"
)

// findOrigin walks back from the failing entry. Each slice is an entry with everything that it received,
// so the model can clear it or blame it as it would have with the whole lineage.
func (s *splitter) findOrigin(whole *Answer) error {
	q := s.question
	place := func(label string) int {
		return slices.IndexFunc(q.Lineage, func(e Entry) bool { return asStored(e.Label) == asStored(label) })
	}
	var fault string
	for at := place(q.Failing); ; {
		entry := q.Lineage[at]
		slice := Question{Kind: Origin, Promise: q.Promise, Failing: entry.Label, note: sliceNote, asides: []aside{{"fault", fault}}}
		for _, parent := range q.Lineage[:at] {
			if slices.Contains(entry.Consumes, parent.Label) {
				slice.Lineage = append(slice.Lineage, Entry{Label: parent.Label, Role: parent.Role, Output: parent.Output})
			}
		}
		slice.Lineage = append(slice.Lineage, entry)
		if slice.validate() != nil {
			return problemf(InvalidQuestion, "entry %q consumes one that is not before it in the lineage", entry.Label)
		}

		answer, err := s.askPart(Part{Entry: asStored(entry.Label)}, slice)
		if err != nil {
			return err
		}
		if answer.Origin == "" || place(answer.Origin) == at {
			whole.Origin, whole.Quotations = answer.Origin, answer.Quotations
			whole.Reasons = fmt.Sprintf("Walking back from the failing entry, it stopped at step %d. %s", len(s.Parts), answer.Reasons)
			return nil
		}
		at, fault = place(answer.Origin), ""
		for _, quotation := range answer.Quotations {
			fault += quotation.Text
		}
	}
}
