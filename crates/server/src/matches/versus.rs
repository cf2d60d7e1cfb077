//! How the stored side of a Block Fall or Sandtris match fits the lifecycle. Its boards are in `live`.

use plummet_room::{AWAY_AFTER, Millis, Status};
use plummet_versus::room::{self, Action, Circumstances, Ending, Event, Match, Terms};

use super::overview::{Overview, Seat};
use super::spec::{Entrant, GameTerms, NoShow};
use crate::base::ids::{MatchId, PlayerId};
use crate::base::time::Uptime;

pub fn overview(game: &Match) -> Overview {
    let Terms { ref room, public, rated, .. } = game.terms;
    let seats = game.seats.iter().zip(&game.seated_at);
    let has_guests = game.status() == Status::Waiting && game.people().count() > 1;
    let first_absence =
        game.seated_at.iter().min().filter(|_| has_guests).map(|at| at + AWAY_AFTER);
    Overview {
        game: game.terms.game.into(),
        room_number: room.clone(),
        public,
        rated,
        status: game.status(),
        due: first_absence.or(game.due_at()).or(game.discard_at()).map(Uptime),
        seats: seats
            .map(|(it, &at)| it.level.is_none().then(|| Seat::new(&it.player, at)))
            .collect(),
        outcomes: game.outcomes(),
        was_played: game.was_played(),
        was_closed: game.ending == Some(Ending::Closed),
        rematch_offer: game.rematch_offer,
        next_match: game.next_game.clone().map(MatchId),
    }
}

pub fn permitted_actions(game: &Match, seat: usize, away: &[Millis]) -> Vec<Action> {
    match game.seats[seat].level {
        Some(_) => Vec::new(),
        None => game
            .permitted_actions(seat, &Circumstances { away: away.into(), next_id: String::new() }),
    }
}

/// Where staying away loses, a match that everyone has deserted also records that they did.
pub fn absences(game: &Match, no_show: NoShow, away: &[Millis]) -> Vec<Event> {
    let events = game.absences(away);
    if no_show == NoShow::Forfeit && events == [Event::without_result(Ending::Void)] {
        return no_shows(game, &Vec::from_iter(game.people()));
    }
    events
}

/// Ends a match whose players in these seats have never begun to play. It changes no rating.
pub fn no_shows(game: &Match, seats: &[usize]) -> Vec<Event> {
    if game.status() != Status::Playing {
        return Vec::new();
    }
    let stayed: Vec<_> = (0..game.seats.len()).filter(|it| !seats.contains(it)).collect();
    let end = match stayed[..] {
        [winner] => {
            Event::Ended { ending: Ending::Abandoned, winner: Some(winner), wins: Vec::new() }
        }
        _ => Event::without_result(Ending::Void),
    };
    let withdrawals = seats.iter().map(|&seat| Event::Withdrew { seat, ending: Ending::Abandoned });
    withdrawals.chain([end]).collect()
}

/// What to store for the end that the boards have come to, unless the match has ended already.
pub fn conclusion(game: &Match, no_show: NoShow, end: Event) -> Option<Event> {
    let stayed: Vec<_> =
        (0..game.seats.len()).filter(|&it| game.seats[it].left.is_none()).collect();
    let end = match (end, no_show, &stayed[..]) {
        (Event::Ended { ending: Ending::Aborted, .. }, NoShow::Forfeit, &[winner]) => {
            Event::Ended { ending: Ending::Abandoned, winner: Some(winner), wins: Vec::new() }
        }
        (end, ..) => end,
    };
    (game.status() == Status::Playing).then_some(end)
}

pub fn rematch(
    game: &Match,
    away: &[Millis],
    spectators: usize,
) -> (GameTerms, Vec<Option<Entrant>>) {
    let (staying, is_ready) = game.rematch_seats(away);
    // Someone who plays bots with nobody watching has no one to keep a free seat for.
    let is_alone = game.people().count() == 1 && spectators == 0;
    let starts_at_once =
        (is_ready || is_alone) && (game.teams == 0 || room::has_two_sides(staying.iter().copied()));
    let setup = game.rematch_setup(&staying);
    let entrant = |seat: &room::Seat| match seat.level {
        Some(level) => Entrant::Bot(seat.player.clone(), level),
        None => Entrant::Player(PlayerId(seat.player.id.clone())),
    };
    let Terms { game, seats, first_to, .. } = game.terms;
    let terms = GameTerms::Versus { game, seats, first_to, setup, starts_at_once };
    (terms, staying.into_iter().map(entrant).map(Some).collect())
}

/// The player's name, if this event holds it.
pub fn name_in<'a>(event: &'a mut Event, id: &PlayerId) -> Option<&'a mut String> {
    match event {
        Event::Seated { player, .. } | Event::Renamed { player } if player.id == id.0 => {
            Some(&mut player.name)
        }
        _ => None,
    }
}
