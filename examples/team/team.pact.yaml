# An orchestrator gathers notes, and a writer makes a briefing of them.
pact:
  kind: joint
  name: Team briefing
  subject: The customer gets a short market briefing every week.
  parties: {operator: briefco, counterparty: harbor-wealth}
  term: {length: 90d}
  bond: {amount: 0 USDC}              # a bond needs a jury too: see docs/tutorial.md
  evidence: {url: "$host", key: host} # owners.py fills in the address of `surety dev`

  roles:
    - {name: orchestrator, agent: acme/orchestrator}
    - {name: writer, agent: brevity/writer, delivers: true}

  predicates:
    - id: in_scope
      description: Notes are about equities.
      appliesTo: orchestrator
      answeredBy: orchestrator
      successCriteria: input.topic in ['equities']
      evaluateAt: [preflight]
      category: scope

    - id: no_pii
      description: No personal data reaches a briefing.
      successCriteria: pii_detector(output) == []
      evaluateAt: [midflight, posthoc]
      category: safety

  renegotiateWhen:
    - {id: new_topic, on: scope_change, description: The customer asks for a topic that is out of scope.}
