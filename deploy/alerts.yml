# Example Prometheus rules. Scrape each process's --monitor address under a job whose name starts with "surety", and give
# the relayers that share an account one job. Fit the thresholds to your pacts' windows.
groups:
  - name: surety
    rules:
      - alert: SuretyDown
        expr: up{job=~"surety.*"} == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.job }} at {{ $labels.instance }} does not answer."}
      - alert: SuretyNotReady
        expr: surety_ready == 0
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} cannot reach its database or its node. Its log says which."}
      - alert: SuretyRequestsFail
        expr: sum without (code) (rate(surety_http_requests_total{code=~"5.."}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.instance }} keeps answering with server errors."}

  - name: surety-host
    rules:
      - alert: SuretyLogOnHold
        expr: surety_host_held_logs > 0
        labels: {severity: page}
        annotations: {summary: "{{ $value }} logs refuse entries. Run `surety resume serve`."}
      - alert: SuretyAnchorAlmostLate
        expr: surety_host_anchor_deadline_seconds < 1800
        for: 2m
        labels: {severity: page}
        annotations: {summary: "Logged work must be anchored within half an hour, or the counterparty can claim. Check the relayer."}
      - alert: SuretyRoleUnqualified
        expr: surety_host_unqualified_roles > 0
        labels: {severity: page}
        annotations: {summary: "{{ $value }} agents do not meet their roles' qualifications. Nominate others today: the leaver's notice takes the rest of the grace."}
      - alert: SuretyGraceAlmostOver
        expr: surety_host_grace_seconds < 6 * 3600
        labels: {severity: page}
        annotations: {summary: "Within six hours the counterparty can claim for each run of an unqualified agent. Swap it, or start no runs."}
      - alert: SuretyAnchorsUnchecked
        expr: time() - surety_host_last_survey_timestamp_seconds > 900
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.instance }} cannot check its logs against their anchors."}

  - name: surety-relay
    rules:
      - alert: SuretyNoRelayerLeads
        expr: max by (job) (surety_relay_leader) == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "No relayer of {{ $labels.job }} holds the lock. Check the database."}
      - alert: SuretyRelayerStalled
        expr: time() - surety_relay_block_timestamp_seconds > 600 and surety_relay_leader == 1
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The relayer has seen no new block for ten minutes. Check its nodes."}
      - alert: SuretyRulingAlmostLate
        expr: surety_relay_nearest_deadline_seconds < 6 * 3600
        for: 5m
        labels: {severity: page}
        annotations: {summary: "A vote window closes within six hours, and has no ruling."}
      - alert: SuretySeatsSilent
        expr: surety_relay_silent_seats > 0
        for: 6h
        labels: {severity: ticket}
        annotations: {summary: "{{ $value }} seats have not voted in a hearing that lacks a ruling."}
      - alert: SuretyAnchorsOld
        expr: surety_relay_anchor_age_seconds > 3600
        labels: {severity: page}
        annotations: {summary: "A log has not been wholly anchored for an hour. Check its host."}
      - alert: SuretyGasLow
        expr: surety_relay_gas_balance_wei < 0.005 * 1e18
        for: 5m
        labels: {severity: page}
        annotations: {summary: "The relayer's account has less than 0.005 ETH."}
      - alert: SuretyTransactionsStuck
        expr: min_over_time(surety_relay_transactions_in_flight[30m]) > 0
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "The relayer always has transactions unmined. Fees may be above its ceiling."}

  - name: surety-seat
    rules:
      - alert: SuretySeatAlmostLate
        expr: surety_seat_nearest_deadline_seconds < 6 * 3600
        for: 5m
        labels: {severity: page}
        annotations: {summary: "The seat has not voted in a hearing that closes within six hours. Its log says why."}
      - alert: SuretySeatFailing
        expr: surety_seat_failing_pacts > 0
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "The seat cannot follow {{ $value }} pacts."}
