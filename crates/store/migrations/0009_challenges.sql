-- Challenges. From this format on, a player whose id begins with "bot" is one.

CREATE TABLE challenges (
    -- Also the id of its match, once it is accepted.
    id TEXT PRIMARY KEY,
    from_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    to_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The game and both players, the same whichever of them asked.
    meeting TEXT NOT NULL,
    -- This and the reason are text that only the server reads.
    terms TEXT NOT NULL,
    status TEXT NOT NULL,
    reason TEXT,
    expires_at BIGINT NOT NULL,
    -- While it is open, when it will expire.
    closed_at BIGINT NOT NULL
);
-- This is what makes one game of two challenges that cross.
CREATE UNIQUE INDEX open_challenges ON challenges (meeting) WHERE status = 'open';
CREATE INDEX challenges_from ON challenges (from_id, closed_at);
CREATE INDEX challenges_to ON challenges (to_id, closed_at);
