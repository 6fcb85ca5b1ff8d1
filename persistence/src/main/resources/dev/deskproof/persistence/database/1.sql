-- Times are milliseconds since 1970. Columns that hold JSON are described in docs/storage.md.
-- Long values come last in a row, so that reading the others does not page through them.

CREATE TABLE conversation (
    id        TEXT PRIMARY KEY,
    origin    TEXT NOT NULL,
    workspace TEXT NOT NULL,
    scribed   INTEGER NOT NULL DEFAULT 0,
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
    by_user         INTEGER NOT NULL,
    lead_id         TEXT,
    job_id          TEXT,
    standing        TEXT NOT NULL,
    post            TEXT,
    waiting         TEXT,
    profile         TEXT NOT NULL,
    plan            TEXT NOT NULL,
    assignment      TEXT NOT NULL
) STRICT;
CREATE INDEX run_by_conversation ON run (conversation_id);
CREATE INDEX run_by_workspace ON run (workspace);
CREATE INDEX run_by_state ON run (state);
CREATE INDEX run_by_lead ON run (lead_id) WHERE lead_id IS NOT NULL;
CREATE INDEX run_by_job ON run (job_id) WHERE job_id IS NOT NULL;

CREATE TABLE message (
    id              INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversation (id),
    run_id          TEXT NOT NULL,
    at              INTEGER NOT NULL,
    kind            TEXT NOT NULL,
    images_withheld INTEGER NOT NULL,
    keeps           INTEGER,
    body            TEXT NOT NULL
) STRICT;
CREATE INDEX message_by_conversation ON message (conversation_id);
CREATE INDEX message_summaries ON message (conversation_id) WHERE keeps IS NOT NULL;
CREATE INDEX message_words ON message (conversation_id) WHERE kind = 'user';

CREATE TABLE queued_message (
    id              INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL REFERENCES conversation (id),
    waiting         INTEGER NOT NULL,
    delivery        TEXT NOT NULL,
    kind            TEXT NOT NULL,
    text            TEXT NOT NULL
) STRICT;
CREATE INDEX queued_message_by_conversation ON queued_message (conversation_id, waiting);

CREATE TABLE effect (
    run_id    TEXT NOT NULL REFERENCES run (id),
    number    INTEGER NOT NULL,
    call_id   TEXT,
    errand    INTEGER NOT NULL,
    tool      TEXT NOT NULL,
    state     TEXT NOT NULL,
    authority TEXT NOT NULL,
    risk      TEXT,
    result_id INTEGER,
    report    TEXT,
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
    errand        INTEGER NOT NULL,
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

CREATE TABLE job (
    number INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    body   TEXT NOT NULL
) STRICT;

CREATE TABLE ticket (
    job_id TEXT NOT NULL REFERENCES job (id),
    number INTEGER NOT NULL,
    open   INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (job_id, number)
) STRICT;
CREATE INDEX ticket_open_jobs ON ticket (job_id) WHERE open = 1 AND number = 0;

CREATE TABLE hand_over (
    job_id TEXT NOT NULL REFERENCES job (id),
    ticket INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (job_id, ticket, round)
) STRICT;

CREATE TABLE remembered_checks (
    workspace TEXT PRIMARY KEY,
    checks    TEXT NOT NULL
) STRICT;

-- A requirement's rows all have its number; the last says how it stands. One for a whole workspace has no origin.
CREATE TABLE ledger (
    sequence  INTEGER PRIMARY KEY,
    number    INTEGER NOT NULL,
    workspace TEXT NOT NULL,
    origin    TEXT NOT NULL,
    body      TEXT NOT NULL
) STRICT;
CREATE INDEX ledger_by_number ON ledger (number);
CREATE INDEX ledger_by_place ON ledger (workspace, origin);
CREATE TRIGGER ledger_is_not_updated BEFORE UPDATE ON ledger
    BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;
CREATE TRIGGER ledger_is_not_deleted BEFORE DELETE ON ledger
    BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

-- The requirements that wait for confirmation. One that is not about a job has an empty job.
CREATE TABLE proposal (
    number INTEGER PRIMARY KEY,
    job_id TEXT NOT NULL
) STRICT;
CREATE INDEX proposal_by_job ON proposal (job_id);

CREATE TABLE account (
    kind            TEXT NOT NULL,
    name            TEXT NOT NULL,
    calls           INTEGER NOT NULL,
    estimated       INTEGER NOT NULL,
    unpriced        INTEGER NOT NULL,
    input           INTEGER NOT NULL,
    cache_read      INTEGER NOT NULL,
    cache_write     INTEGER NOT NULL,
    output          INTEGER NOT NULL,
    micros          INTEGER NOT NULL,
    millis          INTEGER NOT NULL,
    reserved_calls  INTEGER NOT NULL,
    reserved_tokens INTEGER NOT NULL,
    reserved_micros INTEGER NOT NULL,
    limits          TEXT,
    PRIMARY KEY (kind, name)
) STRICT, WITHOUT ROWID;

-- "began" and "ended" are positions in the journal.
CREATE TABLE span (
    run_id        TEXT NOT NULL REFERENCES run (id),
    first_effect  INTEGER NOT NULL,
    workspace     TEXT NOT NULL,
    began         INTEGER NOT NULL,
    ended         INTEGER NOT NULL,
    since         INTEGER NOT NULL,
    from_snapshot TEXT NOT NULL,
    to_snapshot   TEXT,
    omissions     TEXT NOT NULL,
    PRIMARY KEY (run_id, began)
) STRICT;
CREATE INDEX span_by_end ON span (ended);

CREATE TABLE artifact (
    id        INTEGER PRIMARY KEY,
    run_id    TEXT NOT NULL REFERENCES run (id),
    workspace TEXT NOT NULL,
    path      TEXT NOT NULL,
    body      TEXT NOT NULL
) STRICT;
CREATE INDEX artifact_by_run ON artifact (run_id);
CREATE INDEX artifact_by_file ON artifact (workspace, path);

-- The journal holds no content. It points to rows whose content can be emptied; they are never deleted.
CREATE TABLE journal (
    sequence      INTEGER PRIMARY KEY,
    at            INTEGER NOT NULL,
    run_id        TEXT,
    lead_id       TEXT,
    name          TEXT NOT NULL,
    version       INTEGER NOT NULL,
    effect_number INTEGER,
    approval_id   TEXT,
    message_id    INTEGER,
    note_id       INTEGER
) STRICT;
CREATE INDEX journal_by_run ON journal (run_id);
CREATE INDEX journal_by_lead ON journal (lead_id) WHERE lead_id IS NOT NULL;

CREATE TRIGGER journal_is_not_updated BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;
CREATE TRIGGER journal_is_not_deleted BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'The journal is append-only'); END;

-- The content of journal entries that have no row of their own elsewhere.
CREATE TABLE note (
    id   INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;
