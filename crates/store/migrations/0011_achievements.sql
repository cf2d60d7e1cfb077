-- What players' games count for, from which achievements and missions are worked out. From this
-- format on, a run of Sandtris can be of an endless colour mode or a race.

CREATE TABLE counts (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    counter TEXT NOT NULL,
    total BIGINT NOT NULL,
    -- The most in one game.
    best BIGINT NOT NULL,
    PRIMARY KEY (player_id, day, counter)
);

-- The runs and matches that are in those counts.
CREATE TABLE counted_games (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    PRIMARY KEY (player_id, game_id)
);
