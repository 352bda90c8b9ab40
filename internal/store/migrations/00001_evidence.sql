-- +goose Up

-- SQLite and PostgreSQL both take these types. An idx is a position in a pact's log.

CREATE TABLE entries (
    pact      BYTEA   NOT NULL,
    idx       BIGINT  NOT NULL,
    id        BYTEA   NOT NULL,
    kind      TEXT    NOT NULL,
    role      TEXT    NOT NULL,
    signer    BYTEA   NOT NULL,
    ref       BYTEA,
    run       TEXT,
    run_idx   BIGINT, -- the first entry of its run
    ended     BIGINT, -- Unix nanoseconds; a key change has no time
    subtrees  BYTEA   NOT NULL, -- the hashes of the Merkle subtrees of 2, 4, 8... entries that end here
    header    TEXT    NOT NULL,
    signature BYTEA   NOT NULL,
    PRIMARY KEY (pact, idx)
);
CREATE UNIQUE INDEX entries_by_id ON entries (id); -- an id commits to its pact
CREATE INDEX entries_by_run ON entries (pact, run, idx);
-- A sample's canonical header begins with the incident that it is about.
CREATE INDEX entries_by_sampled_run ON entries (pact, run, substr(header, 15, 66), idx) WHERE kind = 'sample';
CREATE INDEX entries_by_ref ON entries (pact, ref, signer, idx) WHERE ref IS NOT NULL;

-- One row for each payload that a header names. Salt and body are NULL while it is withheld.
CREATE TABLE payloads (
    pact BYTEA  NOT NULL,
    idx  BIGINT NOT NULL,
    name TEXT   NOT NULL,
    salt BYTEA,
    body BYTEA,
    PRIMARY KEY (pact, idx, name)
);
CREATE INDEX payloads_withheld ON payloads (pact, idx) WHERE body IS NULL;

CREATE TABLE logging_keys (
    pact     BYTEA   NOT NULL,
    role     TEXT    NOT NULL,
    tenure   INTEGER NOT NULL,
    address  BYTEA   NOT NULL,
    granted  BOOLEAN NOT NULL,
    revoked  BOOLEAN NOT NULL,
    last_seq BIGINT  NOT NULL,
    PRIMARY KEY (pact, role, tenure, address)
);

CREATE TABLE facts_in_force (
    pact BYTEA NOT NULL,
    name TEXT  NOT NULL,
    id   BYTEA NOT NULL,
    PRIMARY KEY (pact, name)
);

CREATE TABLE runs (
    pact       BYTEA  NOT NULL,
    idx        BIGINT NOT NULL, -- its first entry
    name       TEXT   NOT NULL,
    incident   BYTEA  NOT NULL,
    began      BIGINT NOT NULL, -- Unix nanoseconds
    closed_idx BIGINT,          -- its closing entry
    PRIMARY KEY (pact, idx)
);
CREATE INDEX runs_by_name ON runs (pact, name, idx);
CREATE UNIQUE INDEX runs_by_incident ON runs (pact, incident);

CREATE TABLE final_values (
    bucket TEXT  NOT NULL,
    name   TEXT  NOT NULL,
    body   BYTEA NOT NULL,
    PRIMARY KEY (bucket, name)
);

-- Logs that may lack entries which their host acknowledged. The pact of zeros stands for all.
CREATE TABLE holds (
    pact  BYTEA  NOT NULL PRIMARY KEY,
    since BIGINT NOT NULL -- Unix seconds
);
