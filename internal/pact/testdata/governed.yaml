# Every section of a joint pact, with the keys that complete.yaml leaves to their defaults.
pact:
  name: Claims letters
  subject: Each policyholder gets a correct letter on time.
  parties: {operator: mailco, counterparty: insurer}
  term:
    effective: 4 January 2027
    length: 180d
    coolingOff: 72h
    renewEvery: 90d
    warnBefore: 10d
    expiresWhen: facts.licence == 'revoked'
    warnWhen: facts.licence == 'suspended'
  bond: {amount: 1000 USDC, slash: {p1: 40%}}
  goodStanding: 95%
  trust: {issuer: oracle}
  evidence:
    url: https://log.example.com
    key: host
    region: EU
    retention: 365d
    mirrors: [{url: "https://mirror.example.com", region: ch, key: keeper}]
    residency:
      input: [eu, ch]
      sender.Output: [eu, ch, uk]
  jury:
    seats:
      - {name: a, key: seat-a, url: "https://a.example.com", model: gpt-4o, region: eu}
      - {name: b, key: seat-b, url: "https://b.example.com", model: llama3, region: ch}
      - {name: c, key: seat-c, url: "https://c.example.com", model: qwen3, region: eu}
    appeal:
      seats: [{key: elder, region: eu}]
  roles:
    - {name: drafter, agent: acme/drafter, exposure: 300 USDC, timeBudget: 1h, swap: None}
    - {name: sender, agent: courier/sender, exposure: 200 USDC}
  subPacts:
    - {name: lookup, role: drafter, agent: acme/lookup, timeBudget: 20m}
    - {name: french, role: drafter, timeBudget: 30m, parallel: true}
    - {name: german, role: drafter, timeBudget: 35m, parallel: true, pact: 0x0101010101010101010101010101010101010101010101010101010101010101}
  priority: [Regulatory, safety, latency]
  conflicts: {arbiter: umpire, standing: Appointed by both sides for disputes in flight.}
  renegotiateWhen:
    - {id: drift, on: Failed assumption, description: The letters are harder than we thought., when: score < 80}
  predicates:
    - id: private
      successCriteria: pii_detector(output) == []
      evidence: [the letter]
      category: Safety
      firm: true
      domain: Data protection
      answeredBy: sender
      regulator: authority
    - id: prompt
      successCriteria: elapsed <= duration('2h')
      measurementWindow: Per-Call
      category: cost
      priority: latency
      allocation: joint
