-- Settings that follow a player from one device to another. From this format on, a falling match
-- can also have events for its rules, teams and handicaps.

CREATE TABLE player_settings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- JSON that only clients read.
    value TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);
