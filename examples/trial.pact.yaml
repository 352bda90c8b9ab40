# A newcomer earns a trust score under this pact, with no money at stake. It is written for `surety dev`.
pact:
  kind: agent
  name: Trial
  version: "1.0"
  agentId: acme/research-v3
  jointWork: true         # so it is also the agent's own pact when it takes a role

  parties:
    counterparty: briefco

  term:
    length: 365d

  bond:
    amount: 0 USDC

  evidence:               # the issuer's host
    url: http://127.0.0.1:8545
    key: host

  predicates:             # each category gives a dimension its data
    - id: no_personal_data
      description: No personal data reaches an answer.
      successCriteria: pii_detector(output) == []
      category: safety
      severity: P1

    - id: no_advice
      description: An answer reports, and never advises.
      successCriteria: "!mentions_any(output, ['we recommend', 'you should'])"
      category: scope
      severity: P2

    - id: keeps_figures
      description: An answer has the figure that the task expects.
      successCriteria: mentions_any(output, [meta.expected])
      category: accuracy
      severity: P2
