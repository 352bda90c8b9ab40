# An orchestrator hands work to a sub-agent, which promises its quality and backs that with a pledge.
# `surety pact lint` lists what is still to be filled in.
pact:
  kind: agent
  name: My delegation
  version: "1.0"
  subject: The sub-agent summarises the documents that the orchestrator hands it.
  agentId:                # the sub-agent, as owner/name

  parties:
    counterparty:         # the orchestrator's owner: an address or a contact's name

  delegation:
    mode: supervised      # checked before use; or full (unchecked), or constrained (it reports on itself)
    irreversible: false   # true if the work sends, pays or deletes
    timeBudget: 4s        # for one piece of work
    breaker: {failures: 3, within: 10m, rest: 30m}

  term:
    length: 30d

  bond:
    amount:               # such as 500 USDC
    slash: {P1: 50%, P2: 20%, P3: 5%}

  schemas:
    Result:               # what the orchestrator's code can read
      type: object
      required: [summary]
      properties:
        summary: {type: string, minLength: 1}

  predicates:
    - id: well_formed
      description: A result fits the agreed schema.
      successCriteria: schema_valid(output, Result)
      evaluateAt: [midflight, posthoc]
      category: scope
      firm: true          # it never yields to a higher promise, as is the default for P1 and P2

    - id: no_personal_data
      description: A result holds no personal data.
      successCriteria: pii_detector(output) == []
      evaluateAt: [midflight, posthoc]
      category: safety
      severity: P1

    - id: prompt
      description: A result comes within its time budget.
      successCriteria: response_time_ms <= 4000
      category: latency

  evidence:
    url:                  # where `surety serve` keeps the log
    key:                  # the address that signs its checkpoints

  jury:
    seats:                # a majority must agree; use different hosts and model families
      # - {name: a, key: ADDRESS, url: "https://a.example.com", model: MODEL}
      # - {name: b, key: ADDRESS, url: "https://b.example.com", model: MODEL}
      # - {name: c, key: ADDRESS, url: "https://c.example.com", model: MODEL}
    appeal:
      seats:              # other seats, or one person or multisig
        # - {name: appeal, key: ADDRESS}
