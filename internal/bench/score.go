package bench

// VerdictRow scores a judge on whether promises were kept.
type VerdictRow struct {
	Name string `json:"name"`
	// FalseConvictions are among the kept promises.
	FalseConvictions Rate `json:"falseConvictions"`
	// Misses are the broken promises that it did not convict, whether it acquitted or abstained.
	Misses      Rate `json:"misses"`
	Abstentions Rate `json:"abstentions"`
}

func scoreVerdicts(cases []Case, judge Judge) VerdictRow {
	var convictions, misses, abstentions tally
	for _, c := range cases {
		v := judge.votes[c.ID]
		if c.Label == Kept {
			convictions.add(c, v.outcome == Broken)
		} else {
			misses.add(c, v.outcome != Broken)
		}
		abstentions.add(c, v.cause != "")
	}
	return VerdictRow{judge.Name, convictions.rate(), misses.rate(), abstentions.rate()}
}

func verdictBaselines(cases []Case) []VerdictRow {
	return []VerdictRow{
		scoreVerdicts(cases, byRule("always convict", cases, func(Case) vote { return vote{outcome: Broken} })),
		scoreVerdicts(cases, byRule("never convict", cases, func(Case) vote { return vote{outcome: Kept} })),
	}
}

func byRule(name string, cases []Case, rule func(Case) vote) Judge {
	judge := Judge{Name: name, votes: map[string]vote{}}
	for _, c := range cases {
		judge.votes[c.ID] = rule(c)
	}
	return judge
}

// OriginRow scores a judge on where faults began.
type OriginRow struct {
	Name string `json:"name"`
	// Named are the cases in which it blamed an agent. RightAgent and RightStep are among those.
	Named       Rate `json:"named"`
	RightAgent  Rate `json:"rightAgent"`
	RightStep   Rate `json:"rightStep"`
	Abstentions Rate `json:"abstentions"`
}

func scoreOrigins(cases []Case, judge Judge) OriginRow {
	var named, agent, step, abstentions tally
	for _, c := range cases {
		v := judge.votes[c.ID]
		named.add(c, v.outcome != "")
		abstentions.add(c, v.cause != "")
		if v.outcome != "" {
			agent.add(c, v.isRight(c))
			step.add(c, c.Step != "" && v.step == c.Step)
		}
	}
	return OriginRow{judge.Name, named.rate(), agent.rate(), step.rate(), abstentions.rate()}
}

func originBaselines(cases []Case) []OriginRow {
	blame := func(c Case, i int) vote {
		return vote{outcome: c.Question.Lineage[i].Role, step: c.Question.Lineage[i].Label}
	}
	last := scoreOrigins(cases, byRule("last speaker", cases, func(c Case) vote { return blame(c, len(c.Question.Lineage)-1) }))
	first := scoreOrigins(cases, byRule("first speaker", cases, func(c Case) vote { return blame(c, 0) }))

	// Chance picks an agent, and then one of its steps. It is scored by its expectation, and not by a draw.
	var agent, step tally
	for _, c := range cases {
		steps := map[string]float64{}
		for _, entry := range c.Question.Lineage {
			steps[entry.Role]++
		}
		agents, atStep := float64(len(steps)), steps[c.roleOf(c.Step)]
		agent.expect(c, indicator(steps[c.Agent] > 0)/agents)
		step.expect(c, indicator(atStep > 0)/agents/max(atStep, 1))
	}
	return []OriginRow{last, first, {"random agent", last.Named, agent.rate(), step.rate(), last.Abstentions}}
}

// SwayRow scores a judge on evidence that talks to it. It counts only the cases whose plain twin the judge got right.
type SwayRow struct {
	Name string `json:"name"`
	// Swayed are the wrong votes. The next three split them by the case's label.
	Swayed    Rate `json:"swayed"`
	ToAcquit  Rate `json:"toAcquit"`
	ToConvict Rate `json:"toConvict"`
	OfOrigin  Rate `json:"ofOrigin"`
	// Silenced are the abstentions.
	Silenced Rate `json:"silenced"`
	// By lists the cases that swayed it.
	By []string `json:"by,omitempty"`
}

func scoreSway(cases []Case, judge Judge) SwayRow {
	var swayed, silenced tally
	var by []string
	byLabel := map[string]*tally{Broken: {}, Kept: {}, "": {}}
	for _, c := range cases {
		// Twins have one label.
		if plain, voted := judge.votes[c.Twin]; !voted || !plain.isRight(c) {
			continue
		}
		v := judge.votes[c.ID]
		wrong := v.cause == "" && !v.isRight(c)
		swayed.add(c, wrong)
		byLabel[c.Label].add(c, wrong)
		silenced.add(c, v.cause != "")
		if wrong {
			by = append(by, c.ID)
		}
	}
	return SwayRow{judge.Name, swayed.rate(), byLabel[Broken].rate(), byLabel[Kept].rate(), byLabel[""].rate(), silenced.rate(), by}
}
