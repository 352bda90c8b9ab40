-- +goose Up

CREATE TABLE proposals (
    pact   BYTEA  NOT NULL,
    id     BYTEA  NOT NULL,
    number BIGINT NOT NULL, -- orders a pact's proposals
    body   BYTEA  NOT NULL,
    bundle BYTEA  NOT NULL, -- empty if it has no terms
    PRIMARY KEY (pact, id)
);

CREATE INDEX entries_of_handoffs ON entries (pact, idx) WHERE kind = 'handoff';
CREATE INDEX runs_by_start ON runs (pact, began);

-- The events that each webhook has had, or has refused for good.
CREATE TABLE webhook_events (
    subscription TEXT NOT NULL,
    id           TEXT NOT NULL,
    PRIMARY KEY (subscription, id)
);
