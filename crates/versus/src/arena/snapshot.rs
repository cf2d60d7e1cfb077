//! A match in progress as bytes, so that it survives a page's reload or a node's end.

use plummet_replay::{Envelope, ReplayError, SoloGame, take, take_last};
use plummet_room::Millis;
use serde::{Deserialize, Serialize};

use super::board::duration_of;
use super::round::{Round, SavedRound};
use super::{Arena, PastRound};
use crate::ending::Ending;
use crate::{Departure, RoundReplay, Targeting};

/// Format 2 follows the [`Snapshot`] with the departures, if they are known. Format 3 follows
/// those with each seat's targeting, and the knock-outs of each past round.
const ENVELOPE: Envelope = Envelope { magic: "PLMS", format: 3 };

type KnockOuts = Vec<Option<usize>>;

/// The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    game: SoloGame,
    first_to: u8,
    has_left: Vec<bool>,
    past: Vec<RoundReplay>,
    round: Option<SavedRound>,
}

impl Arena {
    /// The match as it stands at `now`.
    pub fn snapshot(&self, now: Millis) -> Result<Vec<u8>, ReplayError> {
        let scoreboard = &self.scoreboard;
        let snapshot = Snapshot {
            game: self.conditions.game,
            first_to: scoreboard.first_to,
            has_left: (0..scoreboard.seats).map(|seat| scoreboard.has_left(seat)).collect(),
            past: self.past.iter().map(|round| round.replay.clone()).collect::<Result<_, _>>()?,
            round: self.round.as_ref().map(|round| round.save(now)).transpose()?,
        };
        let departures = self.knows_departures.then_some(&scoreboard.departures);
        let knock_outs = Vec::from_iter(self.past.iter().map(|round| &round.knocked_out_by));
        ENVELOPE.seal(&(snapshot, departures, &self.conditions.targetings, knock_outs))
    }

    /// Carries on at `now` from a snapshot of a match of the same game and seats. This arena keeps
    /// its own bots, rules, teams and handicaps, and deals later rounds from its own seed.
    pub fn restore(&mut self, snapshot: &[u8], now: Millis) -> Result<(), ReplayError> {
        let (format, mut content) = ENVELOPE.open_any(snapshot)?;
        let Snapshot { game, first_to, has_left, past, round } = take(&mut content)?;
        let seats = self.scoreboard.seats;
        let credited = if seats > 2 { seats } else { 0 };
        let (in_turn, uncredited) =
            (vec![Targeting::InTurn; seats], vec![vec![None; credited]; past.len()]);
        let (known, targetings, knock_outs): (Option<Vec<Departure>>, _, Vec<KnockOuts>) =
            match format {
                1 => (None, in_turn, uncredited),
                2 => (take_last(content)?, in_turn, uncredited),
                _ => take_last(content)?,
            };
        let fits = (game, has_left.len(), targetings.len()) == (self.conditions.game, seats, seats)
            && knock_outs.len() == past.len()
            && knock_outs.iter().flatten().all(|&seat| seat < Some(credited))
            && past.iter().all(|round| round.winner < Some(seats))
            && round.as_ref().is_none_or(|round| round.has_seats(seats));
        if !fits {
            return Err(ReplayError::Malformed("its parts do not fit together"));
        }
        let mut winners: Vec<_> = past.iter().map(|round| round.winner).collect();
        let past = past.into_iter().zip(knock_outs).map(|(round, by)| past_round(game, round, by));
        let past = past.collect::<Result<_, _>>()?;
        self.conditions.targetings = targetings;
        let restore = |round| Round::restore(&self.conditions, &self.scoreboard.teams, round, now);
        self.round = round.map(restore).transpose()?;
        self.past = past;
        winners.extend(self.round.as_ref().and_then(|round| round.decision).map(|it| it.winner));

        self.knows_departures = known.is_some() || !has_left.contains(&true);
        let assumed = |seat| Departure { seat, how: Ending::Forfeit, round: 0, at_ms: None };
        let leavers = (0..seats).filter(|&seat| has_left[seat]);
        self.scoreboard.departures = known.unwrap_or_else(|| leavers.map(assumed).collect());
        (self.scoreboard.first_to, self.scoreboard.round_winners) = (first_to, winners);

        // Clients play only the latest rules, so a round left unfinished under others starts again.
        if let Some(round) = self.round.as_mut().filter(|round| round.decision.is_none())
            && !round.seats.iter().all(|seat| seat.board.has_latest_rules())
        {
            *round = Round::new(&self.conditions, round.seed, &self.scoreboard, now);
        }
        Ok(())
    }
}

fn past_round(
    game: SoloGame,
    round: RoundReplay,
    knocked_out_by: KnockOuts,
) -> Result<PastRound, ReplayError> {
    let mut duration_ms = 0;
    for board in &round.boards {
        duration_ms = duration_ms.max(duration_of(game, board)?);
    }
    Ok(PastRound { duration_ms, replay: Ok(round), knocked_out_by })
}
