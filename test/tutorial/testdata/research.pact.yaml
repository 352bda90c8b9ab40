pact:
  kind: agent
  name: Research
  agentId: acme/research
  parties: {counterparty: briefco}
  term: {length: 180d}
  bond: {amount: 0 USDC}
  predicates:
    - {id: private, description: No personal data is passed on., successCriteria: "pii_detector(output) == []"}
