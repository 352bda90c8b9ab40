-- +goose Up

-- Every check asks whether its run is halted, and must not read the run's other entries to learn it.
CREATE INDEX entries_by_dispute ON entries (pact, kind, run, idx) WHERE kind = 'dispute' OR kind = 'ruling';
