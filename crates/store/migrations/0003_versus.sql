-- Matches of the falling games. Their rooms and results are events like any other match's.

-- Every board of every round. The players' names are left out, and filled in from the events.
CREATE TABLE match_replays (
    match_id TEXT PRIMARY KEY REFERENCES matches (id),
    bytes BLOB NOT NULL
);

-- A seat that was given up before the start. It is kept so that the name in the events can be found.
ALTER TABLE match_seats ADD COLUMN vacated BOOLEAN NOT NULL DEFAULT FALSE;

DROP INDEX listed_matches;
CREATE INDEX listed_matches ON matches (game, status, public, created_at);
