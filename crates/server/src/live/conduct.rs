//! Seeing a live match through: its clock, its bots, players who leave, and its end.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_room::Status;
use plummet_versus::room::{Ending, Event, RETURN_WITHIN};
use plummet_versus::{Arena, Robot};
use tokio_stream::StreamExt;

use super::{Live, Table, courier};
use crate::Arcade;
use crate::error::ApiError;
use crate::housekeeping::every;
use crate::locks::lock;
use crate::matches::{self, AnyRecord, Record, Versus};

const TICK: Duration = Duration::from_millis(100);

type Stored = Arc<Record<Versus>>;

/// Takes charge of a match that has just started.
pub fn begin(arcade: &Arc<Arcade>, mut record: Stored) {
    let (state, id) = (record.state(), record.id().to_owned());
    let arena =
        Arena::new(state.terms.game, state.seats.len(), state.terms.first_to, rand::random());
    let levels = state.seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.level?)));
    let robots: Vec<_> = levels
        .map(|(seat, level)| {
            Robot::new(state.terms.game, seat, level.on_a_budget(), rand::random())
        })
        .collect();
    let table = Mutex::new(Table { arena, claims: Vec::new(), version: 0 });
    let changes = arcade.lives.changes.clone();
    let player_ids = record.entry().listing.seats.iter().flatten().cloned().collect();
    let live = Arc::new(Live { id: id.clone(), player_ids, bots: robots.len(), changes, table });
    let robots = Arc::new(Mutex::new(robots));
    lock(&arcade.lives.running).insert(id.clone(), live.clone());
    live.change(|_| ());
    courier::engage(arcade, live.clone());

    let (arcade, mut records) = (arcade.clone(), arcade.records.subscribe(&id));
    tokio::spawn(async move {
        let mut ticks = every(TICK);
        while record.state().status() == Status::Playing {
            tokio::select! {
                Some(AnyRecord::Versus(newer)) = records.next() => record = newer,
                _ = ticks.tick() => {
                    // A failure is in the log already, and the next tick tries again.
                    _ = play_robots(&arcade, &live, &robots).await;
                    _ = tend(&arcade, &live, &record).await;
                }
            }
        }
        lock(&arcade.lives.running).remove(&id);
        courier::dismiss(&arcade, &id);
    });
}

/// Bots think on a pool of their own, and hold the table only to hear and to play.
async fn play_robots(
    arcade: &Arcade,
    live: &Arc<Live>,
    robots: &Arc<Mutex<Vec<Robot>>>,
) -> Result<(), ApiError> {
    if live.bots == 0 {
        return Ok(());
    }
    let (live, robots, clock) = (live.clone(), robots.clone(), arcade.clock.clone());
    let work = move || {
        for robot in lock(&robots).iter_mut() {
            let now = clock.steady();
            robot.listen(&lock(&live.table).arena, now);
            if let Some(play) = robot.think(now) {
                live.change(|table| table.arena.play(robot.seat(), &play, clock.steady()));
            }
        }
    };
    arcade.robots.run(work).await
}

async fn tend(arcade: &Arc<Arcade>, live: &Arc<Live>, record: &Stored) -> Result<(), ApiError> {
    let (state, away) = (record.state(), arcade.attendance.at(record.entry()).away);
    let is_ready = |seat: usize| away[seat].is_none() || state.seats[seat].left.is_some();
    let has_news = {
        let (arena, now) = (&mut lock(&live.table).arena, arcade.clock.steady());
        // First, or a match that was given up before its start would begin, and so be rated.
        let has_lost_someone = arena.withdraw(&leavers(record), now);
        let began = state.people().all(is_ready) && arena.begin(now);
        let out = arena.score().out;
        if state.people().all(|seat| out[seat]) {
            arena.hurry(now);
        }
        arena.tick(now) || began || has_lost_someone
    };
    if has_news {
        live.change(|_| ());
    }
    if is_cut_off(arcade, record) {
        return void(arcade, record.id()).await;
    }
    if state.absences(&Vec::from_iter(away.iter().map(|away| away.unwrap_or(0)))).is_empty() {
        return follow(arcade, record.clone()).await.map(drop);
    }
    let absences =
        |it: &Record<Versus>| it.state().absences(&arcade.attendance.absences(it.entry()));
    let record = matches::change(arcade, record.id(), |record, _| Ok(absences(record))).await?;
    follow(arcade, record).await.map(drop)
}

fn leavers(record: &Stored) -> Vec<usize> {
    record.state().people().filter(|&seat| record.state().seats[seat].left.is_some()).collect()
}

/// Whether the bus has kept a player from their board for as long as anyone may be away.
fn is_cut_off(arcade: &Arcade, record: &Stored) -> bool {
    let mut players = record.state().people().map(|seat| &record.state().seats[seat]);
    arcade.cluster.deaf_for().is_some_and(|span| span.as_millis() >= RETURN_WITHIN as u128)
        && players.any(|it| {
            it.left.is_none() && !arcade.attendance.is_on_this_node(record.id(), &it.player.id)
        })
}

/// Takes those who have left out of the arena, and stores the end if it has come.
pub async fn follow(arcade: &Arc<Arcade>, record: Stored) -> Result<Stored, ApiError> {
    let Some(live) = arcade.lives.get(record.id()) else { return Ok(record) };
    let (has_news, end) = {
        let (arena, now) = (&mut lock(&live.table).arena, arcade.clock.steady());
        let has_news = arena.withdraw(&leavers(&record), now);
        let replay = || arena.has_begun().then(|| arena.replay()?.to_bytes());
        (has_news, record.state().conclusion(arena).map(|end| (end, replay())))
    };
    if has_news {
        live.change(|_| ());
    }
    let Some((end, replay)) = end else { return Ok(record) };
    match replay {
        Some(Ok(bytes)) => arcade.store.keep_match_replay(record.id(), &bytes).await?,
        Some(Err(error)) => tracing::warn!("a match keeps no replay: {error}"),
        None => {}
    }
    conclude(arcade, record.id(), end).await
}

pub async fn void(arcade: &Arc<Arcade>, id: &str) -> Result<(), ApiError> {
    conclude(arcade, id, Event::without_result(Ending::Void)).await.map(drop)
}

async fn conclude(arcade: &Arc<Arcade>, id: &str, end: Event) -> Result<Stored, ApiError> {
    matches::change(arcade, id, |record: &Record<Versus>, _| {
        Ok(Vec::from_iter((record.state().status() == Status::Playing).then(|| end.clone())))
    })
    .await
}
