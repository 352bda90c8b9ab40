pact:
  kind: joint
  name: Weekly briefing
  parties: {operator: briefco, counterparty: harbor-wealth}
  term: {length: 90d}
  bond: {amount: 10000 USDC}
  roles:
    - {name: researcher, agent: acme/research, exposure: 4000 USDC}
  facts:
    conflict_list: counterparty
  predicates:
    - id: no_conflicts
      description: A briefing names no firm on the conflict list.
      successCriteria: "!mentions_any(output, facts.conflict_list)"
      defect: mentions_any(output, facts.conflict_list)
      severity: P2
  evidence: {url: "http://127.0.0.1:8400", key: briefco-evidence}
  jury:
    seats: [{name: a, key: seat-a, url: "http://127.0.0.1:8411", model: scripted}]
    appeal:
      seats: [{name: appeal-a, key: appeal-a}]
