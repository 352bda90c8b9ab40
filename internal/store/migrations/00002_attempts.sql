-- +goose Up

-- Signed transactions, from before they are broadcast until their nonces are final. The key is what
-- keeps two processes from putting different work under one nonce.
CREATE TABLE attempts (
    chain   BIGINT  NOT NULL,
    account BYTEA   NOT NULL,
    nonce   BIGINT  NOT NULL,
    number  INTEGER NOT NULL, -- from zero, among those with the nonce
    work    TEXT    NOT NULL,
    tx      BYTEA   NOT NULL, -- as it is broadcast
    PRIMARY KEY (chain, account, nonce, number)
);
