-- Idempotency keys, the age of ratings, and deleting unused rooms.

-- A request that came with an idempotency key, written in the same transaction as its effect.
CREATE TABLE receipts (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    -- SHA-256 of the request, which shows when a key is used for another.
    request TEXT NOT NULL,
    -- The match that it opened or changed. A line of chat has none.
    match_id TEXT REFERENCES matches (id) ON DELETE CASCADE,
    -- The match's last event once it was done, or the line's id.
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, key)
);
CREATE INDEX receipts_by_match ON receipts (match_id);

-- When its last game ended. Null for a rating from an earlier format.
ALTER TABLE ratings ADD COLUMN rated_at BIGINT;

-- A room that closed before its game started is now due to be deleted, unless it was a rematch or
-- is in a player's history.
UPDATE matches SET due_uptime = (SELECT millis FROM uptime) + 600000
WHERE status = 'finished'
  AND (SELECT count(*) FROM match_seats WHERE match_id = matches.id AND NOT vacated) < 2
  AND NOT EXISTS (
      SELECT 1 FROM match_events WHERE match_id = matches.id
      AND (body = '{"type":"started"}' OR body LIKE '%"previous_game":"%'));
