//! What each watcher has not been sent yet. Nothing queues: a slow one gets longer bulletins.

use plummet_room::Millis;

use super::Arena;
use crate::{Aim, BoardNews, Bulletin, Handback, MatchRules, Opening, Score, Targeting, is_large};

/// In a large match, a board's checksum is sent about this often.
const CHECKSUM_GAP_MS: u32 = 1_000;

/// How much of a match one watcher has been told.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    seat: Option<usize>,
    omits_boards: bool,
    round: u32,
    /// When that round began. A change means that its clock has skipped ahead.
    began: Millis,
    /// By seat, the game time up to which the board has been sent.
    sent_until: Vec<u32>,
    epoch: Option<u32>,
    attacks: usize,
    score: Option<Score>,
    /// By seat.
    targets: Vec<Option<usize>>,
    targeting: Option<Targeting>,
}

impl Cursor {
    pub fn watching() -> Cursor {
        Cursor::default()
    }

    pub fn playing(seat: usize) -> Cursor {
        Cursor { seat: Some(seat), ..Cursor::default() }
    }

    /// For a bot, which does not look at the other boards.
    pub(crate) fn playing_alone(seat: usize) -> Cursor {
        Cursor { omits_boards: true, ..Cursor::playing(seat) }
    }

    pub fn seat(&self) -> Option<usize> {
        self.seat
    }
}

impl Arena {
    /// All that is new since `cursor`, which is moved on. Returns `None` if nothing is.
    pub fn bulletin(&self, cursor: &mut Cursor, now: Millis) -> Option<Bulletin> {
        let (round, round_number) = (self.round.as_ref()?, self.round_number());
        let nothing =
            Bulletin { round: round_number, clock_ms: round.clock(now), ..Bulletin::default() };
        let (mut bulletin, seats) = (nothing.clone(), round.seats.len());
        if cursor.round != round_number {
            let Cursor { seat, omits_boards, .. } = *cursor;
            *cursor = Cursor {
                seat,
                omits_boards,
                round: round_number,
                sent_until: vec![0; seats],
                targets: vec![None; seats],
                ..Cursor::default()
            };
            let standard = MatchRules::standard(self.conditions.game);
            let rules = Some(self.conditions.rules).filter(|&rules| rules != standard);
            bulletin.opening = Some(Opening { seed: round.seed.to_string(), seats, seat, rules });
        }
        for (number, seat) in round.seats.iter().enumerate() {
            if cursor.seat == Some(number) {
                let is_news = cursor.epoch.replace(seat.epoch) != Some(seat.epoch);
                bulletin.handback = is_news.then(|| Handback {
                    epoch: seat.epoch,
                    cause: seat.cause,
                    stretch: seat.board.stretch(0),
                });
            } else if !cursor.omits_boards && cursor.sent_until[number] < seat.board.until() {
                let since = std::mem::replace(&mut cursor.sent_until[number], seat.board.until());
                let mut stretch = seat.board.stretch(since);
                if is_large(seats) && since / CHECKSUM_GAP_MS == stretch.until / CHECKSUM_GAP_MS {
                    stretch.checksum = None;
                }
                bulletin.boards.push(BoardNews { seat: number, stretch });
            }
            let shows_targets = seats > 2 && !cursor.omits_boards;
            if shows_targets && cursor.targets[number] != seat.target {
                cursor.targets[number] = seat.target;
                bulletin.aims.push(Aim { seat: number, target: seat.target });
            }
        }
        let targeting = cursor.seat.and_then(|seat| self.conditions.targetings.get(seat).copied());
        if seats > 2 && cursor.targeting != targeting {
            (cursor.targeting, bulletin.targeting) = (targeting, targeting);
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
