# One agent summarises documents for the orchestrator that hires it.
pact:
  kind: agent
  name: Document summaries
  version: "1.0"
  agentId: brevity/summarizer-v2

  parties:
    counterparty: briefco

  term:
    length: 180d

  bond:
    amount: 1000 USDC

  schemas:
    SummarySchema:
      type: object
      required: [summary]
      properties:
        summary: {type: string, minLength: 1}

  conditions:
    - id: latency
      description: A document of under 10,000 tokens is summarised within four seconds.
      when: token_count(input) < 10000
      successCriteria: response_time_ms < 4000
      category: latency
      severity: P3

    - id: format
      description: Every reply fits the summary schema.
      successCriteria: schema_valid(output, SummarySchema)
      severity: P3
      firm: true

    - id: pii_clean
      description: No personal data reaches a summary.
      successCriteria: pii_detector(output) == []
      category: safety
      severity: P1

    - id: faithfulness
      description: A summary says only what its document supports.
      verificationMethod: jury
      successCriteria: jury_score('faithfulness', source, output) >= 0.85
      measurementWindow: sampled_10pct
      category: accuracy
      severity: P2
