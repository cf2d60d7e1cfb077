-- Hosts, and what their console keeps.

ALTER TABLE players ADD COLUMN host BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN name_locked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX hosts ON players (id) WHERE host;

-- Until when a token that came from a rescue link may set a password without the current one.
ALTER TABLE tokens ADD COLUMN rescued_until BIGINT;

-- One-use links. A row outlasts its link, so that whoever opens it late can be told why it failed.
CREATE TABLE links (
    -- SHA-256 of its secret.
    hash TEXT PRIMARY KEY,
    -- 'host', 'first_host' or 'rescue'.
    kind TEXT NOT NULL,
    -- Whom it rescues.
    player_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    -- The host who made it, if it was made in the console.
    made_by TEXT REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL,
    used BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE class_list (
    name TEXT PRIMARY KEY,
    place BIGINT NOT NULL,
    -- Who has picked it.
    player_id TEXT UNIQUE REFERENCES players (id) ON DELETE SET NULL
);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Null in a report of a name.
    line_id BIGINT REFERENCES chat_lines (id) ON DELETE CASCADE,
    -- The line, or the name as it was then.
    text TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE UNIQUE INDEX reported_once ON reports (reporter_id, player_id, coalesce(line_id, 0));
CREATE INDEX reports_by_line ON reports (line_id);

CREATE TABLE host_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at BIGINT NOT NULL,
    -- Null for the command line.
    actor_id TEXT REFERENCES players (id),
    action TEXT NOT NULL,
    -- To whom it was done.
    player_id TEXT REFERENCES players (id),
    detail TEXT NOT NULL
);
CREATE INDEX log_by_actor ON host_log (actor_id);
CREATE INDEX log_by_player ON host_log (player_id);
