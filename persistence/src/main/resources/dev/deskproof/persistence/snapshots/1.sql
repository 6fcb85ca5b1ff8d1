-- A file's bytes or a link's target, with their hash, or a folder's listing, without one. Ids are never used again.
CREATE TABLE object (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 TEXT UNIQUE,
    size   INTEGER NOT NULL
) STRICT;

CREATE TABLE chunk (
    object   INTEGER NOT NULL,
    position INTEGER NOT NULL,
    bytes    BLOB NOT NULL,
    PRIMARY KEY (object, position)
) STRICT;

-- top is a listing of one entry, the covered folder. entries counts all that lie below it.
CREATE TABLE snapshot (
    sequence INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    top      BLOB NOT NULL,
    entries  INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 1;
