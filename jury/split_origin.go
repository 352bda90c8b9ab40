package jury

import (
	"fmt"
	"slices"
)

// findOrigin walks back from the failing entry, one entry and what it received at a time. A slice may not show
// why some words are wrong, since the truth can lie further back. So it names them, and asks only who had them first.
func (s *splitter) findOrigin(whole *Answer) error {
	q := s.question
	place := func(label string) int {
		return slices.IndexFunc(q.Lineage, func(e Entry) bool { return asStored(e.Label) == asStored(label) })
	}
	fault := q.Fault
	for at := place(q.Failing); ; {
		if isBlank(fault) {
			return indivisible("no words are known to be at fault, so the lineage cannot be read in slices")
		}
		entry := q.Lineage[at]
		slice := Question{Kind: Origin, Promise: q.Promise, Failing: entry.Label, note: sliceNote, asides: []aside{{"fault", fault}}}
		for _, parent := range q.Lineage[:at] {
			if slices.Contains(entry.Consumes, parent.Label) {
				slice.Lineage = append(slice.Lineage, Entry{Label: parent.Label, Role: parent.Role, Output: parent.Output})
			}
		}
		slice.Lineage = append(slice.Lineage, entry)
		if slice.Validate() != nil {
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
