-- Solo runs, their leaderboards, and passwords. Days count from 1970 in UTC.

-- The row stays, nameless, because other players' games refer to it.
ALTER TABLE players ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE logins (
    -- In one case and form, so that it is found however it is typed.
    login TEXT PRIMARY KEY,
    player_id TEXT NOT NULL UNIQUE REFERENCES players (id),
    -- Argon2, as a PHC string.
    password_hash TEXT NOT NULL
);

CREATE TABLE daily_seeds (
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (game, day)
);

-- A seed is good for one run. A daily one, which has its day, is good for any number.
CREATE TABLE issued_seeds (
    player_id TEXT NOT NULL REFERENCES players (id),
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    day BIGINT,
    spent BOOLEAN NOT NULL DEFAULT FALSE,
    issued_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, seed)
);
CREATE INDEX seeds_by_age ON issued_seeds (issued_at);

CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players (id),
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    -- The mode, or 'daily'. A run that was only shared has no board and no merit.
    board TEXT,
    -- Points, or -1 less the milliseconds, so that more is always better.
    merit BIGINT,
    -- The day that it counts for.
    day BIGINT NOT NULL,
    duration_ms BIGINT NOT NULL,
    -- SHA-256 of the replay.
    digest TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE UNIQUE INDEX ranked_once ON runs (digest) WHERE board IS NOT NULL;
CREATE INDEX runs_by_digest ON runs (digest, player_id);
CREATE INDEX runs_by_player ON runs (player_id, at, id);
CREATE INDEX runs_by_board ON runs (player_id, game, board, at, id);

CREATE TABLE replays (
    run_id TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    bytes BLOB NOT NULL
);

-- Each player's best run in each period, written with the run.
CREATE TABLE bests (
    game TEXT NOT NULL,
    board TEXT NOT NULL,
    -- 'all', or such as 'day 20812' or 'week 2973'.
    period TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    merit BIGINT NOT NULL,
    at BIGINT NOT NULL,
    run_id TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, game, board, period)
);
CREATE INDEX standings ON bests (game, board, period, merit DESC, at, player_id);
CREATE INDEX bests_by_run ON bests (run_id);
