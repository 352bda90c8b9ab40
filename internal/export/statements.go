package export

import (
	"errors"
	"slices"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/jury"
)

// checkStatements compares those that came with the nth answer's question with what the parties submitted.
// Any submission may be their source, since an answer from an earlier round is final.
func (v *verifier) checkStatements(about string, n int, basis juror.Basis, shown []jury.Statement) error {
	all := basis
	all.Noted = nil
	var unseen []string // the parties of whom the file lacks a submission
	for _, s := range v.Submissions {
		if s.Text == "" {
			unseen = append(unseen, basis.RoleOf(s.Party))
		}
		all.Noted = append(all.Noted, juror.Noted{Submission: s.Submission, Document: casefile.Document{Text: s.Text}})
	}
	submitted := all.AllStatements()
	for _, statement := range shown {
		switch {
		case slices.Contains(submitted, statement):
		case slices.Contains(unseen, statement.Party):
			v.add(Unchecked, about, "answer %d came with a statement of the %s that the file does not hold", n, statement.Party)
		default:
			return errors.New("the model was shown a statement that no party submitted under that name")
		}
	}
	for _, latest := range basis.Statements() {
		if !slices.Contains(shown, latest) {
			v.add(Unchecked, about, "answer %d was asked without the latest statement of the %s, which is right only if it was asked before the seat had that",
				n, latest.Party)
		}
	}
	return nil
}
