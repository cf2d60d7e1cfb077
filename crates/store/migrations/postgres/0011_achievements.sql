-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE counts (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    counter TEXT NOT NULL,
    total BIGINT NOT NULL,
    best BIGINT NOT NULL,
    PRIMARY KEY (player_id, day, counter)
);

CREATE TABLE counted_games (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    PRIMARY KEY (player_id, game_id)
);
