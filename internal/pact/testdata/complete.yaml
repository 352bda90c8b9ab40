pact:
  format: 1
  name: Release notes
  version: 1.10
  subject: Each release gets accurate notes.
  parties:
    operator: shipco
    counterparty: 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed
    auditors: [books]
  term: {length: 90d, coolingOff: 72h, claimWindow: 14d, notice: 7d, maxRun: 3d, overlap: 6h}
  bond:
    amount: 1000 USDC
    name: notes
    mode: operator
    exitPenalty: 2.5%
    slash: {P1: 40%, P2: 20%, P3: 5%}
  cases: {claimDeposit: 10 USDC, appealDeposit: 30 USDC, vote: 2d}
  evidence: {url: "https://log.example.com", key: host, mirrors: ["https://mirror.example.com"]}
  jury:
    threshold: 2
    seats:
      - {name: a, key: seat-a, url: "https://a.example.com", model: gpt-4o}
      - {name: b, key: seat-b, url: "https://b.example.com", model: llama3}
      - {name: c, key: seat-c, url: "https://c.example.com", model: qwen3}
    appeal:
      seats: [{name: arbiter, key: arbiter}]
  criteria:
    tone: {description: The notes are plain and polite., scale: [rude, curt, fine]}
  schemas:
    Notes: {type: string, maxLength: 5000}
  facts:
    embargoed:
  roles:
    - name: writer
      agent: acme/writer
      exposure: 300 USDC
      timeBudget: 2h
      qualifications: {composite: 60, dimensions: {accuracy: 70}, certifications: [soc2]}
      swap: acknowledge
    - name: editor
      agent: acme/editor
      exposure: 200 USDC
      capabilities: [review]
  predicates:
    - id: discreet
      description: Notes name nothing under embargo.
      successCriteria: "!mentions_any(output, facts.embargoed)"
      defect: mentions_any(output, facts.embargoed)
      when: schema_valid(output, Notes)
      category: regulatory
      severity: P1
    - id: polite
      verificationMethod: jury
      appliesTo: writer
      successCriteria: >-
        word_count(output) < 900 &&
        jury_score('tone', source, output) >= 0.5
      evaluateAt: [Mid-flight, posthoc]
      measurementWindow: sampled_10pct
      allocation: capability
      capability: review
