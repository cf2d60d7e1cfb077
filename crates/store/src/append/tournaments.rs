//! The statements that write to tournaments.

use crate::sql::{Sql, for_rows, sql};
use crate::{Stage, StoredEvent, StoredRun, Timestamp, TournamentHeader};

/// New events for one tournament, and all that follows from them. Its first append creates it.
#[derive(Clone, Debug)]
pub struct TournamentAppend {
    pub header: TournamentHeader,
    pub events: Vec<StoredEvent>,
    pub stage: Stage,
    pub player_count: u32,
    pub starts_at: Option<Timestamp>,
    pub winner_id: Option<String>,
    /// The ids of those who have just entered or whose final rank may have changed, with that rank.
    pub entrants: Vec<(String, Option<i64>)>,
    /// The ids of matches and runs whose replays are not to expire.
    pub kept_replays: Vec<String>,
    /// An unranked run and its replay, which replace any of the same id.
    pub run: Option<(StoredRun, Vec<u8>)>,
}

impl TournamentAppend {
    pub(super) fn statements(&self) -> Vec<Sql<'_>> {
        let id = &self.header.id;
        let mut statements = vec![self.listing()];
        statements.extend(for_rows(
            "INSERT INTO tournament_events (tournament_id, seq, at, uptime, body) {rows}",
            self.events.iter().map(|it| {
                [id.into(), it.seq.into(), it.at.into(), it.uptime.into(), (&it.body).into()]
            }),
        ));
        statements.extend(for_rows(
            "INSERT INTO tournament_entrants (tournament_id, player_id, final_rank) {rows}
             ON CONFLICT (tournament_id, player_id) DO UPDATE SET final_rank = excluded.final_rank",
            self.entrants
                .iter()
                .map(|(player_id, rank)| [id.into(), player_id.into(), (*rank).into()]),
        ));
        statements.extend(for_rows(
            "INSERT INTO kept_replays (id) {rows} ON CONFLICT DO NOTHING",
            self.kept_replays.iter().map(|id| [id.into()]),
        ));
        statements.extend(self.run.iter().flat_map(|(run, replay)| replace_run(run, replay)));
        statements
    }

    fn listing(&self) -> Sql<'_> {
        let header = &self.header;
        sql("INSERT INTO tournaments (id, number, organiser_id, terms, created_at, created_uptime,
                                      seq, status, player_count, starts_at, winner_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (id) DO UPDATE
             SET terms = $4, seq = $7, status = $8, player_count = $9, starts_at = $10, winner_id = $11")
        .bind(&header.id)
        .bind(&header.number)
        .bind(&header.organiser_id)
        .bind(&header.terms)
        .bind(header.created_at)
        .bind(header.created_uptime)
        .bind(self.events.last().map_or(0, |event| event.seq))
        .bind(self.stage)
        .bind(self.player_count)
        .bind(self.starts_at)
        .bind(self.winner_id.as_deref())
    }
}

/// Its id stands in for a digest, since its replay grows and is never looked for by its bytes.
fn replace_run<'a>(run: &'a StoredRun, replay: &'a [u8]) -> [Sql<'a>; 2] {
    let row = sql("INSERT INTO runs (id, player_id, game, mode, day, duration_ms, digest, at)
                   SELECT $1, id, $3, $4, $5, $6, $1, $7 FROM players WHERE id = $2 AND NOT deleted
                   ON CONFLICT (id) DO UPDATE SET duration_ms = $6")
    .bind(&run.id)
    .bind(&run.player_id)
    .bind(&run.game)
    .bind(&run.mode)
    .bind(run.day)
    .bind(run.duration_ms)
    .bind(run.at);
    let bytes = sql("INSERT INTO replays (run_id, bytes) SELECT id, $2 FROM runs WHERE id = $1
                     ON CONFLICT (run_id) DO UPDATE SET bytes = $2");
    [row, bytes.bind(&run.id).bind(replay)]
}
