-- Moderation, expiry, and what nodes share.

ALTER TABLE players ADD COLUMN muted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
-- The last day on which they used a token, if that is known.
ALTER TABLE players ADD COLUMN seen_day BIGINT NOT NULL DEFAULT 0;

-- The node that has a live match's boards.
ALTER TABLE matches ADD COLUMN node TEXT;

CREATE INDEX shared_runs ON runs (at) WHERE board IS NULL;

-- A row for each node that shares the database. One whose count stops rising is gone.
CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    beats BIGINT NOT NULL
);

-- Places in quick play. Times are uptimes.
CREATE TABLE tickets (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating BIGINT NOT NULL,
    entered BIGINT NOT NULL,
    lease_ends BIGINT NOT NULL,
    -- The node on which a socket keeps the place, past its lease.
    watched_on TEXT
);

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- What running servers must read again, written with the change itself.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL
);
