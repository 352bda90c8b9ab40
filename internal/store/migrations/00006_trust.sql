-- +goose Up

CREATE INDEX entries_of_trust ON entries (pact, ended, idx) WHERE kind = 'trust';

-- The grant of each certification that was issued last.
CREATE TABLE certifications (
    agent   BYTEA  NOT NULL, -- its bond's id
    name    TEXT   NOT NULL,
    issued  BIGINT NOT NULL, -- Unix nanoseconds
    expires BIGINT NOT NULL, -- Unix seconds
    PRIMARY KEY (agent, name)
);
