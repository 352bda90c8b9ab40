# A workflow operator's promise to a counterparty, with agents filling roles.
# `surety pact lint` lists what is still to be filled in.
pact:
  kind: joint
  name: My workflow
  version: "1.0"
  subject: A writer drafts each report, and an editor checks and delivers it.

  parties:                # each is an address or a contact's name
    operator:
    counterparty:

  term:
    length: 90d
    coolingOff: 72h       # any signer may cancel for this long after opening
    claimWindow: 14d      # how long a run can be claimed, and pledges stay after the end
    notice: 7d            # to end the pact, leave a role, or be swapped out
    renewEvery: 30d       # how often the parties review the terms

  bond:
    amount:               # such as 1000 USDC
    mode: operator        # the operator pays first, then claws back from the agents at fault
    slash: {P1: 50%, P2: 20%, P3: 5%}

  roles:
    - name: writer
      agent:              # owner/name
      exposure:           # the most that this agent can lose, such as 500 USDC
      timeBudget: 2h
      swap: notify        # or acknowledge, which waits for the counterparty; or none
    - name: editor
      agent:
      exposure:
      timeBudget: 1h
      delivers: true      # its output is what the counterparty receives

  predicates:
    - id: no_personal_data
      description: A report holds no personal data.
      successCriteria: pii_detector(output) == []
      defect: pii_detector(output) != []   # traces a breach back to where it began
      evaluateAt: [midflight, posthoc]
      category: safety
      severity: P1
      allocation: interface                # 70% there, 30% on the agent that passed it on

    - id: on_time
      description: A report is delivered within 4 hours.
      successCriteria: elapsed <= duration('4h')
      category: latency
      severity: P3
      allocation: joint                    # by each agent's time over its budget

  priority: [safety, regulatory, scope, accuracy, latency, cost]   # unless it is firm, a promise may yield to a higher one

  conflicts:
    arbiter:              # rules on a halted run; no party, seat or host. It cannot be changed later

  evidence:
    url:                  # where `surety serve` keeps the log
    key:                  # the address that signs its checkpoints
    retention: 365d       # payloads are erased this long after the end; or forever

  jury:
    seats:                # a majority must agree; use different hosts and model families
      # - {name: a, key: ADDRESS, url: "https://a.example.com", model: MODEL}
      # - {name: b, key: ADDRESS, url: "https://b.example.com", model: MODEL}
      # - {name: c, key: ADDRESS, url: "https://c.example.com", model: MODEL}
    appeal:
      seats:              # other seats, or one person or multisig
        # - {name: appeal, key: ADDRESS}
