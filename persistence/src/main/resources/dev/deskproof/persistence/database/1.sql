-- Times are milliseconds since 1970. Columns that hold JSON are described in docs/storage.md.
-- Long values come last in a row, so that reading the others does not page through them.

CREATE TABLE conversation (
    id        TEXT PRIMARY KEY,
    origin    TEXT NOT NULL,
    workspace TEXT NOT NULL,
    briefing  TEXT NOT NULL,
    system    TEXT NOT NULL,
    tools     TEXT NOT NULL
) STRICT;

CREATE TABLE run (
    number          INTEGER PRIMARY KEY,
    id              TEXT NOT NULL UNIQUE,
    conversation_id TEXT NOT NULL REFERENCES conversation (id),
    workspace       TEXT NOT NULL,
    idempotency_key TEXT UNIQUE,
    created         INTEGER NOT NULL,
    state           TEXT NOT NULL,
    standing        TEXT NOT NULL,
    profile         TEXT NOT NULL,
    plan            TEXT NOT NULL,
    assignment      TEXT NOT NULL
) STRICT;
CREATE INDEX run_by_conversation ON run (conversation_id);
CREATE INDEX run_by_workspace ON run (workspace);
CREATE INDEX run_by_state ON run (state);

CREATE TABLE message (
    id              INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversation (id),
    run_id          TEXT NOT NULL,
    at              INTEGER NOT NULL,
    kind            TEXT NOT NULL,
    images_withheld INTEGER NOT NULL,
    body            TEXT NOT NULL
) STRICT;
CREATE INDEX message_by_conversation ON message (conversation_id);

CREATE TABLE queued_message (
    id              INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversation (id),
    waiting         INTEGER NOT NULL,
    delivery        TEXT NOT NULL,
    text            TEXT NOT NULL
) STRICT;
CREATE INDEX queued_message_by_conversation ON queued_message (conversation_id, waiting);

CREATE TABLE effect (
    run_id    TEXT NOT NULL REFERENCES run (id),
    number    INTEGER NOT NULL,
    call_id   TEXT,
    tool      TEXT NOT NULL,
    state     TEXT NOT NULL,
    authority TEXT NOT NULL,
    risk      TEXT,
    result_id INTEGER,
    action    TEXT,
    arguments TEXT NOT NULL,
    PRIMARY KEY (run_id, number)
) STRICT;

CREATE TABLE approval (
    number        INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    run_id        TEXT NOT NULL REFERENCES run (id),
    effect_number INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    tool          TEXT NOT NULL,
    asked         INTEGER NOT NULL,
    decided       INTEGER,
    decided_by    TEXT,
    used          INTEGER NOT NULL,
    decision      TEXT,
    action        TEXT NOT NULL,
    arguments     TEXT NOT NULL
) STRICT;
CREATE INDEX approval_by_effect ON approval (run_id, effect_number);
CREATE UNIQUE INDEX approval_pending ON approval (run_id) WHERE decided IS NULL;

CREATE TABLE rule (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace  TEXT NOT NULL,
    kind       TEXT NOT NULL,
    value      TEXT NOT NULL,
    created    INTEGER NOT NULL,
    created_by TEXT NOT NULL,
    UNIQUE (workspace, kind, value)
) STRICT;

CREATE TABLE hold (
    scope  TEXT PRIMARY KEY,
    kind   TEXT NOT NULL,
    placed INTEGER NOT NULL
) STRICT;

-- The user's own settings have an empty workspace.
CREATE TABLE setting (
    workspace TEXT NOT NULL,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (workspace, name)
) STRICT;

-- The journal holds no content. It points to rows whose content can be emptied; they are never deleted.
CREATE TABLE journal (
    sequence      INTEGER PRIMARY KEY,
    at            INTEGER NOT NULL,
    run_id        TEXT,
    name          TEXT NOT NULL,
    version       INTEGER NOT NULL,
    effect_number INTEGER,
    approval_id   TEXT,
    message_id    INTEGER,
    note_id       INTEGER
) STRICT;
CREATE INDEX journal_by_run ON journal (run_id);

CREATE TRIGGER journal_is_not_updated BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;
CREATE TRIGGER journal_is_not_deleted BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;

-- The content of journal entries that have no row of their own elsewhere.
CREATE TABLE note (
    id   INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;
