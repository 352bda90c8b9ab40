package juror

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/bindings"
)

func TestAskingStopsAtTheFirstFailure(t *testing.T) {
	c, record := newChambers(t), delivered(t, falsehood, 20)
	for i, step := range record.Run.Steps[1:] {
		text := research
		if i >= 10 {
			text = falsehood
		}
		step.Output = fmt.Appendf(nil, `"%s This is letter %d."`, text, i)
	}
	decision := c.decide(c.start(), record, 1)
	assert.Equal(t, bindings.OutcomeUpheld, decision.Outcome, decision.Reason)
	assert.Len(t, decision.Consultations, 11)
}
