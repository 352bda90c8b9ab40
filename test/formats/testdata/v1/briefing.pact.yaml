pact:
  format: 1
  kind: joint
  name: Weekly briefing
  parties: {operator: briefco, counterparty: harbor}
  term: {length: 90d, maxRun: 1d, warnWhen: size(facts.conflict_list) > 0, expiresWhen: size(facts.conflict_list) > 9}
  bond: {amount: 10000 USDC}
  roles:
    - {name: researcher, agent: acme/research, exposure: 4000 USDC, qualifications: {certifications: [soc2]}}
  facts: {conflict_list: counterparty}
  predicates:
    - id: no_conflicts
      successCriteria: "!mentions_any(output, facts.conflict_list)"
      evaluateAt: [midflight, posthoc]
      severity: P1
    - id: faithful
      verificationMethod: jury
      successCriteria: jury_score('faithfulness', source, output) >= 0.85
      severity: P2
  conflicts: {arbiter: umpire}
  trust: {issuer: host}
  evidence: {url: "http://127.0.0.1:44259", key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://127.0.0.1:33479", model: scripted}]
    appeal: {seats: [{name: appeal, key: appeal}]}
