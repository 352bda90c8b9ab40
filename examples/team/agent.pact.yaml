# An agent needs a pact of its own before it can fill a role. owners.py opens this one for each.
pact:
  kind: agent
  name: $name
  agentId: $owner/$name
  parties: {counterparty: briefco}
  term: {length: 90d}
  bond: {amount: 0 USDC}
