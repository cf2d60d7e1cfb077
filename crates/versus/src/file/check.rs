//! Checks that the result in a match's file is the one that the arena would have given.

use plummet_replay::ReplayError;

use super::{MatchDetails, MatchFile};
use crate::ending::Ending;
use crate::limits::{HANDICAPS, MOST_TEAMS};
use crate::result::{Scoreboard, round_outcome};
use crate::{BoardProgress, Departure, MatchResult};

fn require(holds: bool, otherwise: &'static str) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(ReplayError::Malformed(otherwise)) }
}

impl MatchFile {
    pub(super) fn check_details(&self) -> Result<(), ReplayError> {
        let MatchDetails { teams, handicaps, knocked_out_by } = &self.details;
        let seats = self.replay.names.len();
        let is_by_seat = |length| length == 0 || length == seats;
        let are_teams = is_by_seat(teams.len()) && teams.iter().all(|&team| team < MOST_TEAMS);
        require(are_teams, "its teams do not match its players")?;
        let are_handicaps =
            is_by_seat(handicaps.len()) && handicaps.iter().all(|it| HANDICAPS.contains(it));
        require(are_handicaps, "its handicaps do not match its players")?;
        let is_round = |round: &Vec<Option<usize>>| {
            round.len() == seats && round.iter().all(|&seat| seat < Some(seats))
        };
        let are_knock_outs = knocked_out_by.is_empty()
            || seats > 2
                && knocked_out_by.len() == self.replay.rounds.len()
                && knocked_out_by.iter().all(is_round);
        require(are_knock_outs, "its knock-outs do not match its players")
    }

    fn scoreboard(&self, result: &MatchResult) -> Scoreboard {
        let plain = Scoreboard::new(self.replay.names.len(), result.first_to, result.bots.clone());
        Scoreboard { teams: self.details.teams.clone(), ..plain }
    }

    /// Scores the match again from its rounds' winners and its departures.
    pub(super) fn check_result(&self) -> Result<(), ReplayError> {
        let Some(result) = &self.result else { return Ok(()) };
        let seats = self.replay.names.len();
        let are_seats = result.bots.is_sorted_by(|a, b| a < b) && result.bots.last() < Some(&seats);
        require(are_seats, "its bots do not match its players")?;

        let mut scoreboard = self.scoreboard(result);
        let mut departures = result.departures.iter().copied().peekable();
        let mut take_departures = |scoreboard: &mut Scoreboard, round, is_in_play| {
            let is_due = |it: &Departure| (it.round, it.at_ms.is_some()) == (round, is_in_play);
            // Players can leave together, so the match need only be open before the first does.
            let is_open = !scoreboard.is_over();
            while let Some(departure @ Departure { seat, how, .. }) = departures.next_if(is_due) {
                let is_possible = is_open
                    && seat < seats
                    && !scoreboard.has_left(seat)
                    && matches!(how, Ending::Forfeit | Ending::Abandoned);
                require(is_possible, "it has a departure that could not have happened")?;
                scoreboard.departures.push(departure);
            }
            Ok(())
        };
        take_departures(&mut scoreboard, 0, false)?;
        for (number, round) in (1..).zip(&self.replay.rounds) {
            require(!scoreboard.is_over(), "its rounds go on after the match was over")?;
            take_departures(&mut scoreboard, number, true)?;
            scoreboard.round_winners.push(round.winner);
            take_departures(&mut scoreboard, number, false)?;
        }
        require(departures.next().is_none(), "it has a departure that could not have happened")?;

        let expected = scoreboard.result(result.duration_ms);
        let expected =
            expected.ok_or(ReplayError::Malformed("it ends before the match was over"))?;
        require(expected.wins == result.wins, "its wins are not those of its rounds")?;
        require(
            expected.winner == result.winner,
            "its winner is not the one that its rounds give",
        )?;
        require(expected == *result, "its ending is not the one that its rounds give")
    }

    /// Checks each round's winner, the departures and the length against what playing the boards
    /// showed. `rounds` has each round's boards by seat. A file with no result passes, since it
    /// does not say who left.
    pub fn check_boards(&self, rounds: &[Vec<BoardProgress>]) -> Result<(), ReplayError> {
        let Some(result) = &self.result else { return Ok(()) };
        let mut scoreboard = self.scoreboard(result);
        let mut duration_ms = 0_u32;
        for ((number, round), boards) in (1..).zip(&self.replay.rounds).zip(rounds) {
            scoreboard.departures.clear();
            for departure in &result.departures {
                let Some(left_at) = departure.time_in(number) else { continue };
                let has_stopped =
                    boards.get(departure.seat).is_some_and(|it| it.duration_ms <= left_at);
                require(has_stopped, "a board is played after its player has left")?;
                scoreboard.departures.push(*departure);
            }
            let staying =
                boards.iter().copied().enumerate().filter(|it| !scoreboard.has_left(it.0));
            let outcome = round_outcome(staying, &scoreboard.teams)
                .or(scoreboard.is_cut_short().then_some(None));
            require(
                outcome == Some(round.winner),
                "a round's winner is not the one that its boards give",
            )?;
            let longest = boards.iter().map(|board| board.duration_ms).max();
            duration_ms = duration_ms.saturating_add(longest.unwrap_or(0));
        }
        require(duration_ms == result.duration_ms, "its length is not that of its boards")
    }
}
