package pact

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
)

func governed(t testing.TB, edits ...string) string {
	t.Helper()
	return edit(t, readFile(t, "testdata/governed.yaml"), edits...)
}

func TestAPactWithEverySectionHasNothingToReport(t *testing.T) {
	assert.Equal(t, emptyReport(), load(t, governed(t)).Check())

	b := freeze(t, governed(t))
	assert.Equal(t, []int{1, 2, 3}, []int{b.Rank(b.Declared[0]), b.Rank(b.Declared[1]), b.Rank(Predicate{Category: "cost"})})
	assert.Equal(t, b.Evidence.URL, b.Trust.URL)
	assert.Contains(t, b.Evidence.Residency, "sender.output")
	assert.True(t, b.Terms().Roles[0].AcknowledgeSwap)
	require.ErrorContains(t, b.CheckSwappable("drafter"), "permits no swap")
	require.NoError(t, b.CheckSwappable("sender"))

	channel := b.Channel(b.ID())
	assert.Contains(t, channel.Writers, evidence.Writer{Role: evidence.RoleArbiter, Owner: account("umpire")})
	assert.Subset(t, channel.Readers, []common.Address{account("umpire"), account("authority"), account("keeper")})
	assert.NotContains(t, channel.Readers, account("oracle"))

	draft, err := b.Patched([]byte("{}"))
	require.NoError(t, err)
	assert.Equal(t, b.Pact, draft.Pact)
}

func TestEachAbsentSectionIsAGapByItsName(t *testing.T) {
	blocks := map[Section]bool{}
	for _, text := range []string{"pact: {kind: joint, name: Bare}", "pact: {kind: joint, name: Bare, predicates: [{id: a, successCriteria: 'true'}]}"} {
		for _, gap := range load(t, text).Check().Gaps {
			if gap.Section != "" {
				assert.True(t, strings.HasPrefix(gap.Message, string(gap.Section)+": "), gap.Message)
				blocks[gap.Section] = gap.Kind != GapDefault
			}
		}
	}
	assert.Equal(t, map[Section]bool{
		SectionHeader: true, SectionSubject: false, SectionRoles: true, SectionPredicates: true, SectionPriority: false,
		SectionAllocation: false, SectionConflicts: false, SectionSubstitutability: false, SectionTermination: false,
		SectionRenewal: false, SectionAttestation: false,
	}, blocks)
}

func TestAPactWithNoArbiterCanBeSignedAndSaysSo(t *testing.T) {
	b := freeze(t, complete(t))
	assert.Contains(t, b.Explain().Text(), "a halted run stays halted until its step is redrafted")
}

func TestTheRoleThatAnswersBearsTheBreachUnlessARuleIsGiven(t *testing.T) {
	b := freeze(t, governed(t))
	assert.Equal(t, fault.Capability, b.Declared[0].Allocation)
	assert.Empty(t, b.FaultRoles()[0].Capabilities)
	assert.Equal(t, []string{b.Declared[0].Capability}, b.FaultRoles()[1].Capabilities)

	b = freeze(t, governed(t, "firm: true", "allocation: causal"))
	assert.Equal(t, fault.Causal, b.Declared[0].Allocation)
	assert.Empty(t, b.FaultRoles()[1].Capabilities)
}

func TestMistakesOfConduct(t *testing.T) {
	for _, c := range []struct {
		want  string
		edits []string
	}{
		{"conflicts.arbiter: acme is a party", []string{"umpire", "acme"}},
		{"conflicts.arbiter: elder holds a seat", []string{"umpire", "elder"}},
		{"conflicts.arbiter: host keeps the pact's evidence", []string{"umpire", "host"}},
		{`"Host" is reserved`, []string{"  subPacts:", "    - {name: Host}\n  subPacts:"}},
		{`priority.2: "safety" is given twice`, []string{"safety, latency]", "safety, SAFETY, latency]"}},
		{`"latenzy" is not in the order of priority: did you mean "latency"?`, []string{"priority: latency", "priority: latenzy"}},
		{`answeredBy: no role is named "sendr"`, []string{"answeredBy: sender", "answeredBy: sendr"}},
		{`subPacts.0.role: no role is named "draft"`, []string{"role: drafter", "role: draft"}},
		{"renegotiateWhen.0.on: is missing", []string{"on: Failed assumption, ", ""}},
		{"a case can need the evidence for 86 days", []string{"365d", "85d23h"}},
		{"must be longer than zero, or forever", []string{"365d", "0d"}},
		{`"inputs" is no category of payload`, []string{"input:", "inputs:"}},
		{`no role is named "sendr"`, []string{"sender.Output", "sendr.output"}},
		{`category "input" is given twice`, []string{"sender.Output", "Input"}},
		{`the host holds every payload, but input may not be in "uk"`, []string{"region: EU", "region: uk"}},
		{"jury.seats: evidence.residency lets 1 of them", []string{"4o, region: eu", "4o, region: us", "3, region: ch", "3, region: uk"}},
		{"jury.appeal.seats: evidence.residency lets 0 of them", []string{"elder, region: eu", "elder, region: us"}},
		{"period: counts only with a percentile", []string{"firm: true", "period: 1d"}},
		{"delegation: is only for pacts of kind agent", []string{"goodStanding: 95%", "delegation: {mode: full}"}},
		{"could have its day or its month first", []string{"4 January 2027", "04/01/2027"}},
		{`key "P1" is given twice`, []string{"p1: 40%", "p1: 40%, P1: 30%"}},
	} {
		_, report := Lint("f", []byte(governed(t, c.edits...)))
		if assert.Len(t, report.Errors, 1, c.want) {
			assert.Contains(t, report.Errors[0].Message, c.want)
		}
	}
	load(t, governed(t, "365d", "86d"))
	assert.Zero(t, load(t, governed(t, "365d", "For ever")).Evidence.Retention)
}

func TestResidencyNeedsTheRegionOfTheHostAndOfEachSeat(t *testing.T) {
	report := load(t, governed(t, "    region: EU\n", "", "elder, region: eu", "elder")).Check()
	assert.Equal(t, []GapKind{GapEvidence, GapJury}, gapKinds(report))
}

func TestWarningsOfConduct(t *testing.T) {
	delegation := readFile(t, "templates/delegation.yaml")
	withSubPact := edit(t, delegation, "  term:", "  subPacts: [{name: a, timeBudget: 5s}]\n  term:")
	for want, text := range map[string]string{
		"those of drafter may take 1h25m0s, but its timeBudget allows 1h0m0s": governed(t, "30m, parallel: true", "30m"),
		"55m0s, but predicate prompt allows 50m0s":                            governed(t, "elapsed <= duration('2h')", "has(meta.a) && duration('50m') > elapsed"),
		"5s, but delegation.timeBudget allows 4s":                             edit(t, withSubPact, "<= 4000", "<= 4000 || has(meta.slow)"),
		"5s, but predicate prompt allows 4s":                                  edit(t, withSubPact, "timeBudget: 4s", "timeBudget: 5s"),
		"it cannot be undone":                                                 edit(t, delegation, "mode: supervised", "mode: FULL", "irreversible: false", "irreversible: yes"),
		"no self-audit score":                                                 edit(t, delegation, "mode: supervised", "mode: constrained"),
		"this seat may not read input":                                        governed(t, "3, region: ch", "3, region: uk"),
		"cannot stand in for the host":                                        governed(t, "region: ch, key", "key"),
		"so it ranks last":                                                    governed(t, "category: Safety", "category: privacy"),
	} {
		warnings := load(t, text).Check().Warnings
		if assert.Len(t, warnings, 1, want) {
			assert.Contains(t, warnings[0].Message, want)
		}
	}
}

func TestAnAmendmentKeepsWhatEarlierCasesNeed(t *testing.T) {
	first := freeze(t, governed(t))
	for want, edits := range map[string][]string{
		"conflicts.arbiter":  {"umpire", "referee"},
		"evidence.residency": {"[eu, ch, uk]", "[eu, ch]"},
		"shorter than 86":    {"365d", "80d", "coolingOff: 72h", "claimWindow: 7d"},
	} {
		require.ErrorContains(t, freeze(t, governed(t, edits...)).CheckFollows([]*Bundle{first}), want)
	}
	assert.NoError(t, freeze(t, governed(t, "365d", "86d")).CheckFollows([]*Bundle{first}))
}

func TestTemplatesLackOnlyWhatTheirUserKnows(t *testing.T) {
	for _, name := range templateNames {
		text, err := Template(strings.ToUpper(name))
		require.NoError(t, err)
		d := load(t, string(text))
		assert.Empty(t, d.Check().Warnings, name)
		require.Error(t, d.Check().Err(), name)

		d.Parties.Counterparty = Party{Label: "client"}
		if d.Kind == Solo {
			d.Agent = Agent{Party{Label: "vendor"}, "bot"}
		} else {
			d.Parties.Operator, d.Conflicts.Arbiter = Party{Label: "vendor"}, Party{Label: "umpire"}
		}
		for i, role := range d.Roles {
			d.Roles[i].Agent, d.Roles[i].Pledge = Agent{[]Party{d.Parties.Operator, {Label: "other"}}[i], role.Name}, max(0, role.Pledge)
		}
		d.Evidence.URL, d.Evidence.Key = "https://log.example.com", Party{Label: "host"}
		if d.Bond.Amount == Unset {
			d.Bond.Amount, d.Jury = units.OneUSDC, load(t, complete(t)).Jury
		}
		assert.Equal(t, emptyReport(), d.Check(), name)
		_, err = d.Freeze(proposal())
		require.NoError(t, err, name)
	}
	_, err := Template("jiont")
	assert.ErrorContains(t, err, `did you mean "joint"?`)
}
