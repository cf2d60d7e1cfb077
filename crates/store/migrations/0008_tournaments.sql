-- Tournaments, rating ladders, and falling matches that outlast their node.

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    number TEXT NOT NULL,
    organiser_id TEXT NOT NULL REFERENCES players (id),
    -- What was settled when it was made, as text that only the server reads.
    terms TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    created_uptime BIGINT NOT NULL,
    -- The rest follow from its events, and are here for lists. This is the number of the latest.
    seq BIGINT NOT NULL,
    status TEXT NOT NULL,
    player_count BIGINT NOT NULL,
    starts_at BIGINT,
    winner_id TEXT REFERENCES players (id)
);
CREATE UNIQUE INDEX open_tournaments ON tournaments (number) WHERE status <> 'finished';
CREATE INDEX tournaments_by_number ON tournaments (number, created_at);
CREATE INDEX tournaments_by_age ON tournaments (created_at, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_winner ON tournaments (winner_id);

CREATE TABLE tournament_events (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    uptime BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

-- Everyone who has ever entered.
CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    player_id TEXT NOT NULL REFERENCES players (id),
    -- Null unless they are in its final standings.
    final_rank BIGINT,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON tournament_entrants (player_id);

-- The ids of runs and matches whose replays never expire, because a tournament links to them.
CREATE TABLE kept_replays (id TEXT PRIMARY KEY);

-- The finished rounds of a falling match that is in play, from which another node can carry on.
CREATE TABLE match_rounds (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    rounds BIGINT NOT NULL,
    snapshot BLOB NOT NULL
);

CREATE INDEX ladders ON ratings (game, rating DESC, player_id);
