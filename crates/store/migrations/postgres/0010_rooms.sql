-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE player_settings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);
