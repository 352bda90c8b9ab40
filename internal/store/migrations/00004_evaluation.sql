-- +goose Up

-- None of this quotes a payload. The JSON is internal/evaluation's.

CREATE TABLE evaluations (
    pact     BYTEA  NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL, -- counts the changes to the pact's rows in these tables
    place    TEXT   NOT NULL  -- JSON: how far the log has been read
);

-- A run's deliveries in one page of the log, as one track of predicates judges them.
CREATE TABLE pieces (
    pact     BYTEA   NOT NULL,
    run_idx  BIGINT  NOT NULL,
    track    TEXT    NOT NULL,
    from_idx BIGINT  NOT NULL,
    to_idx   BIGINT  NOT NULL,
    began    BIGINT  NOT NULL, -- the run, in Unix nanoseconds
    version  INTEGER NOT NULL,
    own      TEXT,             -- JSON: its findings; NULL if they are the total
    total    TEXT    NOT NULL, -- JSON: those of the run as far as this
    latest   BOOLEAN NOT NULL, -- it is the run's last so far
    failed   BOOLEAN NOT NULL, -- it is, and its total counts against the score
    stale    BOOLEAN NOT NULL, -- it must be judged again
    PRIMARY KEY (pact, run_idx, track, from_idx)
);
CREATE INDEX pieces_by_time ON pieces (pact, began, run_idx, track) WHERE latest;
CREATE INDEX pieces_failed ON pieces (pact, began, run_idx, track) WHERE failed;
CREATE INDEX pieces_stale ON pieces (pact, run_idx, track, from_idx) WHERE stale;

-- The latest pieces' totals, counted by day or by period, so that a score reads few rows.
CREATE TABLE tallies (
    pact      BYTEA   NOT NULL,
    start     BIGINT  NOT NULL, -- Unix seconds
    version   INTEGER NOT NULL,
    predicate TEXT    NOT NULL,
    outcome   TEXT    NOT NULL,
    results   BIGINT  NOT NULL,
    subjects  BIGINT  NOT NULL,
    failing   BIGINT  NOT NULL,
    waiting   BIGINT  NOT NULL,
    PRIMARY KEY (pact, start, version, predicate, outcome)
);

-- The questions that pieces wait for.
CREATE TABLE open_questions (
    pact     BYTEA  NOT NULL,
    question BYTEA  NOT NULL,
    run_idx  BIGINT NOT NULL,
    track    TEXT   NOT NULL,
    from_idx BIGINT NOT NULL,
    PRIMARY KEY (pact, question, run_idx, track, from_idx)
);
CREATE INDEX open_questions_by_piece ON open_questions (pact, run_idx, track, from_idx);

-- The first valid answer to each question among the log's sample notes.
CREATE TABLE answers (
    pact     BYTEA            NOT NULL,
    question BYTEA            NOT NULL,
    score    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (pact, question)
);

-- The notes that might show that a predicate yielded, among a run's many that cannot.
CREATE TABLE excuses (
    pact BYTEA  NOT NULL,
    run  TEXT   NOT NULL,
    idx  BIGINT NOT NULL,
    PRIMARY KEY (pact, run, idx)
);

-- What each seat of the host's jury has said of a question that is not yet answered in the log.
CREATE TABLE seat_scores (
    pact     BYTEA            NOT NULL,
    question BYTEA            NOT NULL,
    seat     TEXT             NOT NULL,
    model    TEXT             NOT NULL,
    score    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (pact, question, seat)
);

CREATE TABLE sample_tokens (
    day    TEXT   NOT NULL, -- in UTC
    seat   TEXT   NOT NULL,
    tokens BIGINT NOT NULL,
    PRIMARY KEY (day, seat)
);
