//! The statements of a group of appends.

use std::collections::BTreeSet;

use super::{Append, Appended, Job};
use crate::sql::{Pool, Sql, Transaction, for_rows, sql};
use crate::{Stage, StoreError, Timestamp, Uptime};

/// Held to enter quick play and to pair, so that nobody enters again just as their match opens.
pub(crate) const TICKETS_LOCK: &str = "tickets";

pub(super) async fn together(pool: &Pool, jobs: &[Job]) -> Result<Appended, StoreError> {
    let mut transaction = pool.begin().await?;
    let places: Vec<_> = jobs.iter().flat_map(|job| &job.commit.claims.tickets).collect();
    // Players first, as when one is renamed or deleted, so that neither waits for the other in a circle.
    if !check_names(&mut transaction, jobs).await?
        || !take_tickets(&mut transaction, &places).await?
    {
        return Ok(Appended::Outrun);
    }
    for (id, at) in jobs.iter().flat_map(|job| &job.commit.challenge) {
        if accept_challenge(id, *at).run(&mut transaction).await? == 0 {
            return Ok(Appended::Outrun);
        }
    }
    let mut caps: Vec<_> = jobs.iter().flat_map(|job| &job.commit.most_waiting).collect();
    caps.sort();
    for (player_id, _) in &caps {
        transaction.lock(&format!("rooms of {player_id}")).await?;
    }
    let mut appends: Vec<_> = jobs.iter().flat_map(|job| &job.commit.appends).collect();
    // Every node locks rows in the same order, so that none waits for another in a circle.
    appends.sort_by_key(|append| &append.id);
    let boards =
        jobs.iter().flat_map(|job| job.commit.boards.iter().chain(&job.commit.claims.boards));
    let boards = boards
        .map(|(id, node)| sql("UPDATE matches SET node = $2 WHERE id = $1").bind(id).bind(node));
    let now = jobs.iter().map(|job| job.now).max().unwrap_or_default();

    let mut tournaments: Vec<_> = jobs.iter().flat_map(|job| &job.commit.tournaments).collect();
    tournaments.sort_by_key(|append| &append.header.id);
    let mut statements: Vec<_> =
        tournaments.iter().flat_map(|append| append.statements()).collect();
    statements.extend(listings(&appends));
    statements.extend(events(&appends));
    statements.extend(seats(&appends));
    statements.extend(results(jobs));
    statements.extend(boards);
    statements.extend(receipts(jobs));
    for statement in statements {
        statement.run(&mut transaction).await?;
    }
    if !write_ratings(&mut transaction, jobs).await? {
        return Ok(Appended::Outrun);
    }
    advance_uptime(now).run(&mut transaction).await?;
    for (player_id, most) in caps {
        if count_waiting_rooms(player_id).only::<i64>(&mut transaction).await? > i64::from(*most) {
            return Ok(Appended::Outrun);
        }
    }
    transaction.commit().await?;
    Ok(Appended::Committed)
}

/// Most moves leave the row as it is.
fn listings<'a>(appends: &[&'a Append]) -> Vec<Sql<'a>> {
    for_rows(
        "INSERT INTO matches (id, game, room, status, public, rated, due_uptime, created_at) {rows}
         ON CONFLICT (id) DO UPDATE SET status = excluded.status, due_uptime = excluded.due_uptime
         WHERE matches.status <> excluded.status OR excluded.due_uptime < matches.due_uptime
            OR (excluded.due_uptime IS NULL) <> (matches.due_uptime IS NULL)",
        appends.iter().filter(|it| it.relists).map(|it| {
            [
                (&it.id).into(),
                it.game.into(),
                (&it.room).into(),
                it.stage.into(),
                it.public.into(),
                it.rated.into(),
                it.due.into(),
                it.created_at.into(),
            ]
        }),
    )
}

fn events<'a>(appends: &[&'a Append]) -> Vec<Sql<'a>> {
    let events = appends.iter().flat_map(|it| it.events.iter().map(|event| (&it.id, event)));
    for_rows(
        "INSERT INTO match_events (match_id, seq, at, uptime, body) {rows}",
        events.map(|(id, it)| {
            [id.into(), it.seq.into(), it.at.into(), it.uptime.into(), (&it.body).into()]
        }),
    )
}

fn seats<'a>(appends: &[&'a Append]) -> Vec<Sql<'a>> {
    let changed = appends.iter().filter(|it| !it.seats.is_empty());
    let mut statements = for_rows(
        "UPDATE match_seats SET finished = TRUE, vacated = TRUE WHERE match_id IN ({rows})",
        changed.clone().map(|it| [(&it.id).into()]),
    );
    let seats = changed.flat_map(|&it| it.seats.iter().map(move |player_id| (it, player_id)));
    statements.extend(for_rows(
        "INSERT INTO match_seats (match_id, player_id, finished, created_at) {rows}
         ON CONFLICT (match_id, player_id)
         DO UPDATE SET finished = excluded.finished, vacated = FALSE",
        seats.map(|(it, player_id)| {
            let is_finished = it.stage == Stage::Finished;
            [(&it.id).into(), player_id.into(), is_finished.into(), it.created_at.into()]
        }),
    ));
    statements
}

fn receipts(jobs: &[Job]) -> Vec<Sql<'_>> {
    let mut keyed: Vec<_> = jobs
        .iter()
        .filter_map(|job| {
            let key = job.commit.unused_key.as_ref()?;
            let Some(append) = job.commit.appends.last() else {
                let header = &job.commit.tournaments.last()?.header;
                return Some((key, None, header.number.parse().ok()?, header.created_at));
            };
            let last = append.events.last()?;
            Some((key, Some(append.id.as_str()), last.seq.into(), last.at))
        })
        .collect();
    keyed.sort_by_key(|&(key, ..)| key);
    keyed.into_iter().map(|(key, id, number, at)| key.insert(id, number, at)).collect()
}

fn results(jobs: &[Job]) -> Vec<Sql<'_>> {
    let results = jobs.iter().flat_map(|job| &job.commit.results);
    for_rows(
        "INSERT INTO match_results (match_id, unread_by, body) {rows}",
        results.map(|it| [(&it.match_id).into(), it.unread_by.into(), (&it.body).into()]),
    )
}

/// Returns whether every rating that is checked followed from the stored one.
async fn write_ratings(transaction: &mut Transaction, jobs: &[Job]) -> Result<bool, StoreError> {
    let mut ratings = Vec::new();
    for Job { commit, .. } in jobs {
        for append in &commit.appends {
            ratings.extend(
                append.ratings.iter().map(|(id, it)| (id, append, it, commit.checks_ratings)),
            );
        }
    }
    ratings.sort_by_key(|&(player_id, append, ..)| (player_id, append.game));
    for (player_id, append, it, is_checked) in ratings {
        let query = sql(
            "INSERT INTO ratings (player_id, game, rating, deviation, volatility, games, rated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id, game) DO UPDATE
             SET rating = $3, deviation = $4, volatility = $5, games = $6, rated_at = $7
             WHERE ratings.games + 1 = $6 OR NOT $8",
        );
        let query = query.bind(player_id).bind(append.game).bind(it.rating).bind(it.deviation);
        let query = query
            .bind(it.volatility)
            .bind(it.games)
            .bind(append.events.last().map(|event| event.at));
        if query.bind(is_checked).run(&mut *transaction).await? == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns whether each named player still has that name, and keeps it so until the commit.
async fn check_names(transaction: &mut Transaction, jobs: &[Job]) -> Result<bool, StoreError> {
    let names: BTreeSet<_> = jobs.iter().flat_map(|job| &job.commit.names).collect();
    let query = match transaction {
        Transaction::Sqlite(_) => {
            "SELECT id, name FROM players WHERE id IN ({rows}) AND NOT deleted"
        }
        Transaction::Postgres(_) => {
            "SELECT id, name FROM players WHERE id IN ({rows}) AND NOT deleted FOR SHARE"
        }
    };
    let mut found = BTreeSet::new();
    for query in for_rows(query, names.iter().map(|(id, _)| [id.into()])) {
        found.extend(query.rows::<(String, String)>(&mut *transaction).await?);
    }
    Ok(names.into_iter().all(|name| found.contains(name)))
}

fn advance_uptime<'a>(now: Uptime) -> Sql<'a> {
    sql("UPDATE uptime SET millis = $1 WHERE millis < $1").bind(now)
}

pub(crate) fn count_waiting_rooms(player_id: &str) -> Sql<'_> {
    let query = "SELECT count(*) FROM match_seats CROSS JOIN matches
                 WHERE player_id = $1 AND finished = FALSE AND id = match_id AND status = 'waiting'";
    sql(query).bind(player_id)
}

/// Deletes places in quick play. Returns whether all of them were still there.
async fn take_tickets(
    transaction: &mut Transaction,
    places: &[&(String, &'static str)],
) -> Result<bool, StoreError> {
    let mut taken = 0;
    for query in for_rows(
        "DELETE FROM tickets WHERE (player_id, game) IN ({rows})",
        places.iter().map(|(player_id, game)| [player_id.into(), (*game).into()]),
    ) {
        transaction.lock(TICKETS_LOCK).await?;
        taken += query.run(&mut *transaction).await?;
    }
    Ok(taken == places.len() as u64)
}

/// Changes one row if the challenge is still open.
fn accept_challenge(id: &str, now: Timestamp) -> Sql<'_> {
    let query = "UPDATE challenges SET status = 'accepted', closed_at = $2 WHERE id = $1 AND status = 'open'";
    sql(query).bind(id).bind(now)
}
