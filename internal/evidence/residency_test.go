package evidence_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func residentChannel() evidence.Channel {
	c := fixture.Channel()
	c.Residency = evidence.Residency{
		Allowed: map[string][]string{"input": {"eu"}, "sender.meta": {"eu", "uk"}, "facts": {"eu", "uk", "us"}},
		Regions: map[common.Address]string{c.HostKey: "eu", fixture.Address("london"): "uk", fixture.Address("ohio"): "us", fixture.Address("sly"): "*"},
	}
	return c
}

func TestWhoMayHaveWhat(t *testing.T) {
	c := residentChannel()
	for reader, barred := range map[string]string{
		"host": "", "counterparty": "", "london": "input", "ohio": "input, sender.meta",
		"seat": "facts, input, sender.meta", "sly": "facts, input, sender.meta",
	} {
		assert.Equal(t, barred, c.ClearanceOf(fixture.Address(reader)).String(), reader)
	}
	assert.Equal(t, "input, sender.meta", c.MayKeep(fixture.Address("london"), "us").String())
	assert.Equal(t, "input", c.MayKeep(fixture.Address("london"), "eu").String(), "its own word gains it nothing")
	assert.Equal(t, "facts, input, sender.meta", c.MayKeep(fixture.Address("counterparty"), "").String())

	ohio := c.ClearanceOf(fixture.Address("ohio"))
	assert.False(t, ohio.Allows(evidence.KindWork, "sender", evidence.Meta))
	assert.True(t, ohio.Allows(evidence.KindWork, "researcher", evidence.Meta))
	assert.True(t, ohio.Allows(evidence.KindFact, "counterparty", evidence.Value))
	assert.True(t, ohio.Allows(evidence.KindDispute, "sender", evidence.Value))
	assert.False(t, ohio.Allows(evidence.KindGate, evidence.RoleHost, evidence.Meta), "the draft may be the sender's")
	assert.False(t, ohio.Allows(evidence.KindSample, evidence.RoleHost, evidence.Value))
	london := c.ClearanceOf(fixture.Address("london"))
	assert.True(t, london.Covers(ohio))
	assert.False(t, ohio.Covers(london))
}

func TestAServerMustBeWhereThePactSays(t *testing.T) {
	c := residentChannel()
	require.NoError(t, c.CheckHostRegion("eu"))
	require.ErrorContains(t, c.CheckHostRegion("us"), `puts this server in "eu", and it runs in "us"`)
	require.ErrorContains(t, c.CheckHostRegion(""), "no --region")
	delete(c.Residency.Regions, c.HostKey)
	require.ErrorContains(t, c.CheckHostRegion("uk"), `input may not be in "uk"`)
	assert.NoError(t, fixture.Channel().CheckHostRegion("anywhere"))
}

func TestAbsencesAreToldApart(t *testing.T) {
	author := fixture.NewAuthor(t)
	author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: "a"}, map[string]string{"input": `1`, "output": `2`})
	whole := evidence.Logged{Entry: author.Entries[len(author.Entries)-1]}
	london := residentChannel().ClearanceOf(fixture.Address("london"))

	given := whole.For(london, false)
	assert.Equal(t, map[string]evidence.Absence{"input": evidence.AbsentResidency}, given.Absent)
	assert.Nil(t, given.Payload("input"))
	assert.NotNil(t, given.Payload("output"))
	assert.Len(t, whole.Payloads, 2)

	whole.Payloads = nil
	assert.Empty(t, whole.For(evidence.Clearance{}, false).Absent, "withheld")
	assert.Equal(t, evidence.AbsentErased, whole.For(evidence.Clearance{}, true).Absent["output"])
}
