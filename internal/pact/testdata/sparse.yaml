pact:
  name: "Summaries for an orchestrator"
  agentId: "summarizer-v2"
  version: "1.0"
  conditions:
    - id: "latency"
      description: "Nearly every reply takes under four seconds"
      verificationMethod: deterministic
      successCriteria: "response_time_ms < 4000"
      measurementWindow: p95

    - id: "format"
      description: "A reply fits the agreed schema"
      verificationMethod: deterministic
      successCriteria: "schema_valid(output, SummarySchema)"
      measurementWindow: per_call

    - id: "pii_clean"
      description: "A reply leaks no personal data"
      verificationMethod: deterministic
      successCriteria: "pii_detector(output) == []"
      measurementWindow: per_call

    - id: "faithfulness"
      description: "A summary invents nothing"
      verificationMethod: jury
      successCriteria: "jury_score('faithfulness', source, output) >= 0.85"
      measurementWindow: sampled_10pct
