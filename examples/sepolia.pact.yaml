# A rehearsal on Base Sepolia: cents at stake, and the shortest windows that its deployment allows.
# Add a contact for each name below, and put in your own URLs and models. See docs/deploy.md.
pact:
  kind: joint
  name: Rehearsal
  version: "1.0"
  subject: A short note, written by one agent and edited by another.

  parties:
    operator: operator
    counterparty: client

  term:
    length: 1d
    coolingOff: 1h
    claimWindow: 1h       # so claim a run within the hour
    notice: 1h
    maxRun: 10m
    overlap: 10m
    renewEvery: 1d

  cases:
    claimDeposit: 0.01 USDC
    appealDeposit: 0.02 USDC
    answer: 1h
    vote: 1h
    appeal: 1h
    secondAnswer: 1h
    secondVote: 1h
    reopen: 1h

  bond:
    amount: 0.50 USDC

  roles:
    - {name: writer, agent: agents/writer, exposure: 0.20 USDC}
    - {name: editor, agent: agents/editor, exposure: 0.10 USDC}

  predicates:
    # Code decides this one, so the seats need no model. An email address in a note breaks it.
    - id: no_personal_data
      description: A note holds no personal data.
      successCriteria: pii_detector(output) == []
      defect: pii_detector(output) != []
      severity: P2
      allocation: interface

  priority: [safety, regulatory, scope, accuracy, latency, cost]
  conflicts:
    arbiter: arbiter

  evidence:
    url: http://127.0.0.1:8400
    key: host
    anchorWithin: 30m

  jury:
    seats:
      - {name: a, key: seat-a, url: "http://127.0.0.1:8411", model: llama3.2}
      - {name: b, key: seat-b, url: "http://127.0.0.1:8412", model: qwen2.5}
      - {name: c, key: seat-c, url: "http://127.0.0.1:8413", model: gemma3}
    appeal:
      seats:
        - {name: appeal, key: appeal-a}
