//! How Four in a Row fits the lifecycle.

use plummet_four::{
    Action, BySide, Circumstances, Command, Ending, Event, Match, Outcome, Player, Refusal, Side,
    Terms,
};
use plummet_protocol::OnlineGame;
use plummet_room::{Millis, SeatOutcome};

use super::overview::{Overview, Seat};
use super::spec::{Entrant, GameTerms, NoShow, Occupant};
use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::Uptime;

/// Each side's time for its first move, unless the other is to wait for a no-show.
const FIRST_MOVE_WITHIN: Millis = 30_000;

pub fn opening(opened: Event, occupants: Vec<Option<Occupant>>) -> Vec<Event> {
    let seated = Side::BOTH.into_iter().zip(occupants).filter_map(|(side, occupant)| {
        occupant.map(|(player, _, rating)| Event::Seated { side, player, rating })
    });
    std::iter::once(opened).chain(seated).collect()
}

pub fn overview(game: &Match, no_show: NoShow) -> Overview {
    let Terms { ref room, public, rated, .. } = game.terms;
    let outcome = |side: Side| match game.result? {
        Outcome::Draw => Some(SeatOutcome::Draw),
        winner if winner == Outcome::from(side) => Some(SeatOutcome::Win),
        _ => Some(SeatOutcome::Loss),
    };
    let due = game.due_at().or(game.discard_at()).map(Uptime);
    Overview {
        game: OnlineGame::Four,
        room_number: room.clone(),
        public,
        rated,
        status: game.status(),
        due: first_move_due(game, no_show).or(due),
        seats: Side::BOTH
            .map(|it| Some(Seat::new(game.seats[it].as_ref()?, game.seated_at)))
            .into(),
        outcomes: Side::BOTH.into_iter().filter_map(outcome).collect(),
        was_played: game.result.is_some() && game.is_under_way(),
        was_closed: game.ending == Some(Ending::Closed),
        rematch_offer: game.rematch_offer.map(|side| side as usize),
        next_match: game.next_game.clone().map(MatchId),
    }
}

pub fn first_move_due(game: &Match, no_show: NoShow) -> Option<Uptime> {
    let (_, since) = game.awaited_first_move().filter(|_| no_show != NoShow::Wait)?;
    Some(Uptime(since + FIRST_MOVE_WITHIN))
}

/// The end that has come by `now`, whoever is there.
pub fn timeout(game: &Match, no_show: NoShow, now: Uptime) -> Option<Event> {
    if first_move_due(game, no_show).is_none_or(|due| now < due) {
        return game.flag_fall(now.0);
    }
    let winner = game.board.turn().other();
    Some(match no_show {
        NoShow::Forfeit => Event::Ended { ending: Ending::Abandoned, result: Some(winner.into()) },
        _ => Event::Ended { ending: Ending::Aborted, result: None },
    })
}

pub fn decide(
    game: &Match,
    no_show: NoShow,
    player: &Player,
    command: Command,
    (away, next_id): (&[Millis], String),
) -> Result<Vec<Event>, Refusal> {
    let events = game.decide(player, command, &circumstances(away, next_id))?;
    match command {
        Command::Act(action) if is_barred(action, no_show) => Err(Refusal::TooLateToAbort),
        _ => Ok(events),
    }
}

pub fn permitted_actions(
    game: &Match,
    no_show: NoShow,
    side: Side,
    away: &[Millis],
) -> Vec<Action> {
    if game.seats[side].is_none() {
        return Vec::new();
    }
    let mut actions = game.permitted_actions(side, &circumstances(away, String::new()));
    actions.retain(|&action| !is_barred(action, no_show));
    actions
}

pub fn stayed_away(game: &Match, side: Side) -> bool {
    game.ending == Some(Ending::Abandoned) && game.result == Some(side.other().into())
}

/// The players change sides.
pub fn rematch(game: &Match) -> (GameTerms, Vec<Option<Entrant>>) {
    let entrant = |side: Side| Some(Entrant::Player(PlayerId(game.seats[side].clone()?.id)));
    let terms = GameTerms::Four { clock: game.terms.clock, series: game.series.swapped() };
    (terms, [Side::Second, Side::First].map(entrant).into())
}

/// The player's name, if this event holds it.
pub fn name_in<'a>(
    game: &Match,
    event: &'a mut Event,
    player: &PlayerId,
) -> Option<&'a mut String> {
    match event {
        Event::Seated { side, player: Player { name, .. }, .. } | Event::Renamed { side, name } => {
            (Some(*side) == game.side_of(player)).then_some(name)
        }
        _ => None,
    }
}

/// Where staying away loses the game, aborting it would be a way round that.
fn is_barred(action: Action, no_show: NoShow) -> bool {
    action == Action::Abort && no_show == NoShow::Forfeit
}

fn circumstances(away: &[Millis], next_id: String) -> Circumstances {
    Circumstances { away: BySide::from_fn(|side| away[side as usize]), next_id }
}
