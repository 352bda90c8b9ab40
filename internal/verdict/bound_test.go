package verdict_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

func TestTheManualsBoundOnSizeHolds(t *testing.T) {
	manual, err := os.ReadFile("../../docs/jury.md")
	require.NoError(t, err)
	bound := regexp.MustCompile(`(?s)successCriteria: >-\n(.*?)\n` + "```").FindSubmatch(manual)
	require.NotNil(t, bound)
	compiled, err := predicate.Compile(predicate.Spec{SuccessCriteria: string(bound[1])}, predicate.Scope{Delivering: []string{"sender"}})
	require.NoError(t, err)
	judge := func(change func(*evidence.Step)) predicate.Result {
		run := breach(t, bindings.KindClaim, "").Run
		change(run.Steps[1])
		return compiled.Judge(run, nil).Result
	}
	assert.Equal(t, predicate.Pass, judge(func(*evidence.Step) {}))
	assert.Equal(t, predicate.Pass, judge(func(s *evidence.Step) { s.Input = json.RawMessage(`"Sum it up."`) }))
	for _, shape := range []string{`"Buy.%s"`, `["%s"]`, `{"%s": 1}`} {
		padded := fmt.Appendf(nil, shape, strings.Repeat(" .", 5000))
		assert.Equal(t, predicate.Fail, judge(func(s *evidence.Step) { s.Output = padded }), shape)
		assert.Equal(t, predicate.Fail, judge(func(s *evidence.Step) { s.Input = padded }), shape)
	}
}
