-- A step's number is its place in line. Times are Unix nanoseconds by the wall clock.
CREATE TABLE steps (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    pact    BLOB    NOT NULL,
    role    TEXT    NOT NULL,
    tenure  INTEGER NOT NULL,
    ref     BLOB    NOT NULL,
    kind    TEXT    NOT NULL,
    run     TEXT    NOT NULL,
    digest  BLOB    NOT NULL,
    state   TEXT    NOT NULL,
    code    TEXT    NOT NULL DEFAULT '',
    reason  TEXT    NOT NULL DEFAULT '',
    entry   BLOB    NOT NULL DEFAULT (zeroblob(32)),
    waiting INTEGER NOT NULL DEFAULT 0, -- since when
    due     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (ref, role, tenure)
);
CREATE INDEX steps_in_line ON steps (pact, role, tenure, number) WHERE state = 'spooled';
CREATE INDEX steps_of_run ON steps (pact, run, kind, number) WHERE state = 'spooled';
CREATE INDEX steps_by_state ON steps (state, number);

-- A step has its content until it is logged.
CREATE TABLE contents (
    number INTEGER PRIMARY KEY REFERENCES steps ON DELETE CASCADE,
    body   BLOB NOT NULL
);
CREATE TABLE total (bytes INTEGER NOT NULL);
INSERT INTO total VALUES (0);
CREATE TRIGGER content_added AFTER INSERT ON contents BEGIN
    UPDATE total SET bytes = bytes + length(new.body);
END;
CREATE TRIGGER content_removed AFTER DELETE ON contents BEGIN
    UPDATE total SET bytes = bytes - length(old.body);
END;

-- What each tenure was last told of the facts.
CREATE TABLE readings (
    pact   BLOB    NOT NULL,
    role   TEXT    NOT NULL,
    tenure INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    ids    BLOB    NOT NULL,
    facts  BLOB    NOT NULL,
    PRIMARY KEY (pact, role, tenure)
);
