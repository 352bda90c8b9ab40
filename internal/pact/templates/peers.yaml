# Two peers divide some work between their agents. Nothing is pledged, so there is no jury and no claim:
# the pact gives them a shared log, gates, a score, and a record of what they agreed.
# `surety pact lint` lists what is still to be filled in.
pact:
  kind: joint
  name: Our division of work
  version: "1.0"
  subject: One agent answers billing tickets, and the other technical ones.

  parties:                # the two peers: each is an address or a contact's name
    operator:             # the one that opens the pact and hosts the log
    counterparty:

  term:
    length: 30d
    coolingOff: 24h
    notice: 1d
    renewEvery: 14d

  bond:
    amount: 0 USDC

  roles:                  # each agent needs a pact of its own first, which may also have no bond
    - name: billing
      agent:              # owner/name
      delivers: true
      swap: acknowledge
    - name: technical
      agent:
      delivers: true
      swap: acknowledge

  predicates:
    - id: own_tickets
      description: Each agent answers only the tickets of its own queue.
      successCriteria: meta.queue == role
      evaluateAt: [preflight, posthoc]
      category: scope

  priority: [safety, regulatory, scope, accuracy, latency, cost]

  conflicts:
    arbiter:              # a third party, who rules when the agents disagree

  renegotiateWhen:
    - {id: new_queue, on: scope_change, description: Tickets arrive that fit neither queue.}

  evidence:
    url:                  # where `surety serve` keeps the log
    key:                  # the address that signs its checkpoints
