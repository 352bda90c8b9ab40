# Twelve mechanical predicates, each checked at the gate and as entries arrive.
pact:
  kind: joint
  name: Benchmark
  parties: {operator: operator, counterparty: customer}
  term: {length: 90d}
  bond: {amount: 10000 USDC}
  roles:
    - {name: researcher, agent: acme/research, exposure: 1000 USDC}
    - {name: sender, agent: courier/sender, exposure: 1000 USDC}
  facts: {names: counterparty}
  schemas:
    Letter: {type: object, required: [subject, body], properties: {subject: {type: string}, body: {type: string}}}
  predicates:
    - id: no_conflicts
      successCriteria: "!mentions_any(output, facts.names)"
      defect: mentions_any(output, facts.names)
      evaluateAt: [midflight, posthoc]
      allocation: interface
    - {id: no_pii, successCriteria: "pii_detector(output) == []", evaluateAt: [midflight, posthoc]}
    - {id: well_formed, successCriteria: "schema_valid(output, Letter)", evaluateAt: [midflight, posthoc]}
    - {id: short, successCriteria: "word_count(output) <= 400", evaluateAt: [midflight, posthoc]}
    - {id: cheap, successCriteria: "token_count(output) <= 800", evaluateAt: [midflight, posthoc]}
    - {id: quick, successCriteria: "response_time_ms < 4000", evaluateAt: [midflight, posthoc]}
    - {id: on_time, successCriteria: "elapsed <= duration('36h')", evaluateAt: [midflight, posthoc]}
    - {id: traceable, successCriteria: "lineage.exists(e, e.role == 'researcher')", evaluateAt: [midflight, posthoc]}
    - {id: addressed, successCriteria: "meta.client.matches('^c-[0-9]+$')", evaluateAt: [midflight, posthoc]}
    - {id: not_barred, successCriteria: "!(meta.client in facts.names)", evaluateAt: [midflight, posthoc]}
    - {id: titled, successCriteria: "output.subject.startsWith('Briefing')", evaluateAt: [midflight, posthoc]}
    - {id: no_promises, successCriteria: "!output.body.contains('guaranteed')", evaluateAt: [midflight, posthoc]}
