//! The task that runs a live match: its clock, its bots, players who leave, and its end.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_room::Status;
use plummet_versus::room::{self, Ending, Event, RETURN_WITHIN};
use plummet_versus::{Arena, Bot, is_large};
use tokio::task::JoinHandle;
use tokio_stream::StreamExt;
use tokio_util::sync::CancellationToken;

use super::LiveMatches;
use super::boards::{Boards, LiveMatch};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::locks::lock;
use crate::base::ticker::every;
use crate::matches::changing::Trigger;
use crate::matches::{Match, MatchEvent, NoShow};

const TICK: Duration = Duration::from_millis(100);
/// How often the viewers of a large match are sent what has been played.
const LARGE_MATCH_NEWS_GAP: Duration = Duration::from_millis(30);

/// Where staying away loses, each player must have pressed something this far into the first round.
const FIRST_MOVE_WITHIN_MS: u32 = 20_000;

type Bots = Arc<Mutex<Vec<Bot>>>;

struct Progress {
    /// Until they have, no round begins.
    have_all_come: bool,
    /// How many of the decided rounds are in the database.
    rounds_kept: usize,
}

pub(super) fn new_arena(state: &room::Match) -> Arena {
    state.arena(rand::random())
}

impl LiveMatches {
    /// Takes charge of each falling match that this node starts.
    pub fn on_match_event(self: &Arc<Self>, event: &MatchEvent) {
        if let MatchEvent::Started(game) = event
            && let Some(state) = game.versus()
        {
            self.run(game.clone(), new_arena(state));
        }
    }

    /// Runs a match from where `arena` stands, until it ends or this node no longer has it.
    pub(super) fn run(self: &Arc<Self>, mut game: Arc<Match>, arena: Arena) {
        let Some(room::Match { terms, seats, .. }) = game.versus() else { return };
        let levels = seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.level?)));
        let bots: Vec<_> = levels
            .map(|(seat, level)| Bot::new(terms.game, seat, level.on_a_budget(), rand::random()))
            .collect();
        let mut progress = Progress { have_all_come: false, rounds_kept: arena.rounds_decided() };
        let live = Arc::new(LiveMatch {
            id: game.id.clone(),
            players: game.overview.people().map(|seat| seat.player.clone()).collect(),
            bots: bots.len(),
            is_large: is_large(seats.len()),
            lost: CancellationToken::new(),
            updates: self.updates.clone(),
            boards: Mutex::new(Boards::new(
                arena,
                self.updates.latest(&game.id).map_or(0, |it| it.number),
            )),
        });
        lock(&self.running).insert(game.id.clone(), live.clone());
        live.wake_viewers();
        self.relays.start(live.clone(), self.matches.cluster.clone(), self.matches.clock.clone());

        let (this, bots) = (self.clone(), Arc::new(Mutex::new(bots)));
        let (mut changes, mut ticker) =
            (self.matches.watched.subscribe(&game.id), self.matches.clock.ticker(TICK));
        // A task of its own, so that people's news does not wait for the bots or the database.
        let news = live.is_large.then(|| {
            let (live, mut gaps) = (live.clone(), every(LARGE_MATCH_NEWS_GAP));
            tokio::spawn(async move {
                loop {
                    gaps.tick().await;
                    live.send_unsent();
                }
            })
        });
        tokio::spawn(async move {
            while game.overview.status == Status::Playing {
                tokio::select! {
                    biased;
                    // With its players sent elsewhere, whatever the boards did next would be unfair.
                    () = this.matches.tasks.stopping.cancelled() => break,
                    () = live.lost.cancelled() => break,
                    Some(newer) = changes.next() => game = newer,
                    () = ticker.tick() => if !this.matches.clock.is_paused() {
                        // A failure is in the log already, and the next tick tries again.
                        _ = this.play_bots(&live, &bots).await;
                        _ = this.tick(&live, game.clone(), &mut progress).await;
                    }
                }
            }
            news.inspect(JoinHandle::abort);
            lock(&this.running).remove(&game.id);
            this.relays.stop(&game.id);
            live.wake_viewers();
        });
    }

    /// Takes those who have left off the boards, and stores the end if it has come.
    pub async fn end_if_over(&self, game: Arc<Match>) -> Result<Arc<Match>, ApiError> {
        let Some((live, state)) = self.get(&game.id).zip(game.versus()) else { return Ok(game) };
        let (has_news, end) = {
            let arena = &mut lock(&live.boards).arena;
            let has_news = arena.leave(&leavers(state), self.matches.clock.play_time().0);
            let replay = || arena.has_begun().then(|| arena.file()?.to_bytes());
            (has_news, state.conclusion(arena).map(|end| (end, replay())))
        };
        if has_news {
            live.wake_viewers();
        }
        let Some((end, replay)) = end else { return Ok(game) };
        match replay {
            Some(Ok(bytes)) => self.matches.store.keep_match_replay(&game.id, &bytes).await?,
            Some(Err(error)) => tracing::warn!("a match keeps no replay: {error}"),
            None => {}
        }
        self.matches.change(&game.id, Trigger::BoardsEnded(&end), None).await
    }

    pub(super) async fn void(&self, id: &MatchId) -> Result<(), ApiError> {
        let end = Event::without_result(Ending::Void);
        self.matches.change(id, Trigger::BoardsEnded(&end), None).await.map(drop)
    }

    /// Bots think on a pool of their own, and lock the boards only to read them and to play.
    async fn play_bots(&self, live: &Arc<LiveMatch>, bots: &Bots) -> Result<(), ApiError> {
        if live.bots == 0 {
            return Ok(());
        }
        let (live, bots, clock) = (live.clone(), bots.clone(), self.matches.clock.clone());
        let work = move || {
            for bot in lock(&bots).iter_mut() {
                let now = clock.play_time().0;
                bot.listen(&lock(&live.boards).arena, now);
                if let Some(play) = bot.think(now) {
                    live.change_in_play(|boards| {
                        boards.arena.play(bot.seat(), &play, clock.play_time().0)
                    });
                }
            }
        };
        self.bot_workers.run(work).await
    }

    async fn tick(
        &self,
        live: &Arc<LiveMatch>,
        mut game: Arc<Match>,
        progress: &mut Progress,
    ) -> Result<(), ApiError> {
        let Some(state) = game.versus() else { return Ok(()) };
        let present = self.matches.presence.at(&game);
        let is_ready =
            |seat: usize| present.away[seat].is_none() || state.seats[seat].left.is_some();
        progress.have_all_come |= state.people().all(is_ready);
        let (has_news, no_shows) = {
            let (arena, now) = (&mut lock(&live.boards).arena, self.matches.clock.play_time().0);
            // First, or a match that was given up before its start would begin, and so be rated.
            let has_lost_someone = arena.leave(&leavers(state), now);
            let has_moved_on = progress.have_all_come && (arena.begin(now) | arena.tick(now));
            let is_strict = game.purpose.no_show == NoShow::Forfeit;
            let no_shows = is_strict.then(|| arena.no_shows(FIRST_MOVE_WITHIN_MS, now));
            (has_moved_on || has_lost_someone, no_shows.filter(|seats| !seats.is_empty()))
        };
        if has_news {
            live.wake_viewers();
        }
        if self.is_cut_off(&game.id, state) {
            return self.void(&game.id).await;
        }
        if let Some(seats) = no_shows {
            return self.matches.change(&game.id, Trigger::NoShows(&seats), None).await.map(drop);
        }
        if !state.absences(&present.absences(&game)).is_empty() {
            game = self.matches.change(&game.id, Trigger::Time, None).await?;
        }
        self.end_if_over(game).await?;
        self.keep_rounds(live, progress).await
    }

    /// Stores the match in the break after a round, so that another node could carry on from there.
    async fn keep_rounds(&self, live: &LiveMatch, progress: &mut Progress) -> Result<(), ApiError> {
        let (rounds, snapshot) = {
            let arena = &lock(&live.boards).arena;
            let rounds = arena.rounds_decided();
            if rounds == progress.rounds_kept || arena.is_over() || !arena.score().decided {
                return Ok(());
            }
            (rounds, arena.snapshot(self.matches.clock.play_time().0))
        };
        match snapshot {
            Ok(bytes) => {
                let node = &self.matches.cluster.node;
                self.matches.store.keep_rounds(&live.id, node, rounds as u32, &bytes).await?;
            }
            Err(error) => tracing::warn!("a match cannot keep its rounds: {error}"),
        }
        progress.rounds_kept = rounds;
        Ok(())
    }

    /// Whether the bus has kept a player from their board for as long as anyone may be away.
    fn is_cut_off(&self, id: &MatchId, state: &room::Match) -> bool {
        let mut playing = state.seats.iter().filter(|it| it.level.is_none() && it.left.is_none());
        self.matches
            .cluster
            .unheard_for()
            .is_some_and(|span| span.as_millis() >= RETURN_WITHIN as u128)
            && playing.any(|it| {
                !self.matches.presence.is_on_this_node(id, &PlayerId(it.player.id.clone()))
            })
    }
}

fn leavers(state: &room::Match) -> Vec<(usize, Ending)> {
    state.seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.left?))).collect()
}
