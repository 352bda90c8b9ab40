-- +goose Up

-- Logs whose payloads are past their retention, and gone.
CREATE TABLE erasures (
    pact     BYTEA  NOT NULL PRIMARY KEY,
    erased   BIGINT NOT NULL, -- Unix seconds, by the chain's clock
    removals BIGINT NOT NULL, -- how often rows were deleted
    scrubbed BIGINT NOT NULL  -- how many of those the database's files no longer show
);

-- The final values that quote a pact's payloads, and so are erased with them.
CREATE TABLE quotations (
    pact   BYTEA NOT NULL,
    bucket TEXT  NOT NULL,
    name   TEXT  NOT NULL,
    PRIMARY KEY (pact, bucket, name)
);
CREATE INDEX quotations_by_value ON quotations (bucket, name);

-- The longest checkpoint that a mirror has accepted from each host.
CREATE TABLE followed_checkpoints (
    pact      BYTEA  NOT NULL PRIMARY KEY,
    size      BIGINT NOT NULL,
    root      BYTEA  NOT NULL,
    signature BYTEA  NOT NULL
);
