-- Times are milliseconds since 1970, except uptimes: those count only the milliseconds for which a
-- server has been running, and are what clocks and expiry go by.

CREATE TABLE uptime (millis BIGINT NOT NULL);
INSERT INTO uptime (millis) VALUES (0);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    -- SHA-256, so that a copy of the database signs nobody in.
    hash TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL
);

CREATE TABLE ratings (
    player_id TEXT NOT NULL REFERENCES players (id),
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
);

-- A match is its events. This table and match_seats only find matches, and are written with them.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    room TEXT NOT NULL,
    status TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    rated BOOLEAN NOT NULL,
    -- When a flag falls or the match expires.
    due_uptime BIGINT,
    created_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX open_rooms ON matches (room) WHERE status <> 'finished';
CREATE INDEX matches_by_room ON matches (room, created_at);
CREATE INDEX listed_matches ON matches (status, public, created_at);
CREATE INDEX due_matches ON matches (due_uptime) WHERE due_uptime IS NOT NULL;

CREATE TABLE match_seats (
    match_id TEXT NOT NULL REFERENCES matches (id),
    player_id TEXT NOT NULL REFERENCES players (id),
    finished BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX seats_by_player ON match_seats (player_id, finished, created_at, match_id);

-- The key is what lets only one of two racing appends succeed.
CREATE TABLE match_events (
    match_id TEXT NOT NULL REFERENCES matches (id),
    seq INTEGER NOT NULL,
    at BIGINT NOT NULL,
    uptime BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (match_id, seq)
);

CREATE TABLE chat_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A match's id, or 'lobby'.
    channel TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    text TEXT NOT NULL,
    spectator BOOLEAN NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX chat_by_channel ON chat_lines (channel, spectator, id);
CREATE INDEX chat_by_player ON chat_lines (player_id, at);
