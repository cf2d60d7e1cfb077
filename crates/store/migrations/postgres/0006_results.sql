-- The same changes as SQLite's migration of this number, which says what they mean.

CREATE TABLE match_results (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    unread_by TEXT,
    body TEXT NOT NULL
);
CREATE INDEX unread_results ON match_results (unread_by) WHERE unread_by IS NOT NULL;
