-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    from_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    to_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    meeting TEXT NOT NULL,
    terms TEXT NOT NULL,
    status TEXT NOT NULL,
    reason TEXT,
    expires_at BIGINT NOT NULL,
    closed_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX open_challenges ON challenges (meeting) WHERE status = 'open';
CREATE INDEX challenges_from ON challenges (from_id, closed_at);
CREATE INDEX challenges_to ON challenges (to_id, closed_at);
