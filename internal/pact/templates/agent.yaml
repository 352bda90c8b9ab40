# One agent's promise to a counterparty, backed by a pledge from the agent's bond.
# `surety pact lint` lists what is still to be filled in.
pact:
  kind: agent
  name: My agent
  version: "1.0"
  agentId:                # owner/name; the owner is an address or a contact's name
  jointWork: true         # the agent may also fill roles in joint pacts

  parties:
    counterparty:         # an address or a contact's name

  term:
    length: 90d
    coolingOff: 72h       # any signer may cancel for this long after opening
    claimWindow: 14d      # how long a run can be claimed, and pledges stay after the end
    notice: 7d

  bond:
    amount:               # such as 1000 USDC; with 0, no jury or evidence host is needed
    slash: {P1: 50%, P2: 20%, P3: 5%}

  predicates:
    - id: faithful
      description: An answer says only what its input supports.
      verificationMethod: jury
      successCriteria: jury_score('faithfulness', source, output) >= 0.85
      category: accuracy
      severity: P2

    - id: prompt
      description: An answer comes within 10 seconds.
      successCriteria: response_time_ms <= 10000
      category: latency
      severity: P3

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
