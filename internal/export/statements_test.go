package export

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/jury"
)

func TestStatementsAreComparedWithTheirParties(t *testing.T) {
	basis := juror.Basis{Bundle: pacttest.Example(t)}
	basis.Filing.ID[0] = 1
	noted := chain.Submission{Party: basis.Bundle.Parties.Counterparty.Address}
	document, err := casefile.Submission{Case: basis.Filing.ID, Party: noted.Party, Statement: "It was false."}.Encode()
	require.NoError(t, err)
	basis.Noted = []juror.Noted{{Submission: noted, Document: document}}
	said := jury.Statement{Party: "counterparty", Text: "It was false."}
	relabelled, invented := jury.Statement{Party: "operator", Text: said.Text}, jury.Statement{Party: said.Party, Text: "It was true."}

	for name, c := range map[string]struct {
		inFile    string
		shown     []jury.Statement
		fails     bool
		unchecked int
	}{
		"as submitted":                       {document.Text, []jury.Statement{said}, false, 0},
		"dropped":                            {document.Text, nil, false, 1},
		"relabelled":                         {document.Text, []jury.Statement{relabelled}, true, 0},
		"invented":                           {document.Text, []jury.Statement{invented}, true, 0},
		"not in the file":                    {"", []jury.Statement{said}, false, 1},
		"another party's is not in the file": {"", []jury.Statement{relabelled}, true, 0},
	} {
		v := &verifier{}
		v.Submissions = []Submission{{Submission: noted, Text: c.inFile}}
		err := v.checkStatements("a seat", 1, basis, c.shown)
		assert.Equal(t, c.fails, err != nil, name)
		assert.Equal(t, c.unchecked, v.checks.Count(Unchecked), name)
	}
}
