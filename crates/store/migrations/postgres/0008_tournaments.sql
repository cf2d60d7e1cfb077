-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    number TEXT NOT NULL,
    organiser_id TEXT NOT NULL REFERENCES players (id),
    terms TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    created_uptime BIGINT NOT NULL,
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

CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    player_id TEXT NOT NULL REFERENCES players (id),
    final_rank BIGINT,
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON tournament_entrants (player_id);

CREATE TABLE kept_replays (id TEXT PRIMARY KEY);

CREATE TABLE match_rounds (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    rounds BIGINT NOT NULL,
    snapshot BYTEA NOT NULL
);

CREATE INDEX ladders ON ratings (game, rating DESC, player_id);
