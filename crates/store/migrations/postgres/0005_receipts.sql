-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE receipts (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    request TEXT NOT NULL,
    match_id TEXT REFERENCES matches (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, key)
);
CREATE INDEX receipts_by_match ON receipts (match_id);

ALTER TABLE ratings ADD COLUMN rated_at BIGINT;

UPDATE matches SET due_uptime = (SELECT millis FROM uptime) + 600000
WHERE status = 'finished'
  AND (SELECT count(*) FROM match_seats WHERE match_id = matches.id AND NOT vacated) < 2
  AND NOT EXISTS (
      SELECT 1 FROM match_events WHERE match_id = matches.id
      AND (body = '{"type":"started"}' OR body LIKE '%"previous_game":"%'));
