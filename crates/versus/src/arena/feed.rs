//! What each watcher has yet to hear. Nothing queues: a slow one gets fewer, longer bulletins.

use plummet_room::Millis;

use super::Arena;
use crate::{BoardNews, Bulletin, Handback, Opening, Score};

/// How much of a match one watcher has been told.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    seat: Option<usize>,
    is_blind: bool,
    round: u32,
    /// When that round began. A change means that its clock has skipped ahead.
    began: Millis,
    /// By seat.
    untils: Vec<u32>,
    epoch: Option<u32>,
    attacks: usize,
    score: Option<Score>,
}

impl Cursor {
    pub fn watching() -> Cursor {
        Cursor::default()
    }

    pub fn playing(seat: usize) -> Cursor {
        Cursor { seat: Some(seat), ..Cursor::default() }
    }

    /// For a player who has no use for the other boards.
    pub(crate) fn playing_blind(seat: usize) -> Cursor {
        Cursor { is_blind: true, ..Cursor::playing(seat) }
    }

    pub fn seat(&self) -> Option<usize> {
        self.seat
    }
}

impl Arena {
    /// Gives nothing if there is no news.
    pub fn bulletin(&self, cursor: &mut Cursor, now: Millis) -> Option<Bulletin> {
        let (round, number) = (self.round.as_ref()?, self.round_number());
        let nothing = Bulletin { round: number, clock_ms: round.clock(now), ..Bulletin::default() };
        let (mut bulletin, seats) = (nothing.clone(), round.lanes.len());
        if cursor.round != number {
            let Cursor { seat, is_blind, .. } = *cursor;
            *cursor = Cursor {
                seat,
                is_blind,
                round: number,
                untils: vec![0; seats],
                ..Cursor::default()
            };
            bulletin.opening = Some(Opening { seed: round.seed.to_string(), seats, seat });
        }
        for (seat, lane) in round.lanes.iter().enumerate() {
            if cursor.seat == Some(seat) {
                let is_news = cursor.epoch.replace(lane.epoch) != Some(lane.epoch);
                bulletin.handback = is_news.then(|| Handback {
                    epoch: lane.epoch,
                    cause: lane.cause,
                    stretch: lane.track.stretch(0),
                });
            } else if !cursor.is_blind && cursor.untils[seat] < lane.track.until() {
                let since = std::mem::replace(&mut cursor.untils[seat], lane.track.until());
                bulletin.boards.push(BoardNews { seat, stretch: lane.track.stretch(since) });
            }
        }
        let told = std::mem::replace(&mut cursor.attacks, round.attacks.len());
        bulletin.attacks = round.attacks[told..].to_vec();
        let score = Some(self.score());
        if cursor.score != score {
            bulletin.score.clone_from(&score);
            cursor.score = score;
        }
        let has_skipped = std::mem::replace(&mut cursor.began, round.began) != round.began;
        (has_skipped || bulletin != nothing).then_some(bulletin)
    }
}
