-- Results of matches. From this format on, a match's first event also says who asked for it.

-- Written in the same transaction as the event that ends the match.
CREATE TABLE match_results (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    -- The feature that asked for the match, until it has read this.
    unread_by TEXT,
    body TEXT NOT NULL
);
CREATE INDEX unread_results ON match_results (unread_by) WHERE unread_by IS NOT NULL;
