//! Who plays whom.

use plummet_four::{Series, TimeControl};
use plummet_protocol::OnlineGame;
use plummet_store::Ticket;
use plummet_versus::room::rated_first_to;

use crate::base::ids::PlayerId;
use crate::base::time::Uptime;
use crate::matches::{Entrant, GameTerms, MatchSpec, NoShow, Origin, can_be_rated};

/// The difference in rating that a player accepts at first, and how it grows with each second.
const FIRST_REACH: i64 = 100;
const REACH_PER_SECOND: i64 = 40;

/// The longest waiting player who has anyone within reach, and the nearest of those in rating.
/// People meet people, and bots meet bots.
pub fn take_best(tickets: &mut Vec<Ticket>, now: Uptime) -> Option<[Ticket; 2]> {
    let (older, newer) = tickets.iter().enumerate().find_map(|(older, ticket)| {
        let reach = FIRST_REACH + (now - Uptime(ticket.entered)).max(0) * REACH_PER_SECOND / 1000;
        let gap = |&newer: &usize| (tickets[newer].rating - ticket.rating).abs();
        let rivals = (older + 1..tickets.len()).filter(|&newer| {
            tickets[newer].game == ticket.game
                && can_be_rated([&tickets[newer].player_id, &ticket.player_id])
        });
        let nearest = rivals.min_by_key(gap)?;
        (gap(&nearest) <= reach).then_some((older, nearest))
    })?;
    Some([tickets.remove(newer), tickets.remove(older)])
}

/// The rated match between two players, in seats drawn by lot.
pub fn spec(game: OnlineGame, pair: &[Ticket; 2]) -> MatchSpec {
    let terms = match game.falling() {
        None => GameTerms::Four { clock: Some(TimeControl::Blitz), series: Series::default() },
        Some(game) => GameTerms::Versus {
            game,
            seats: 2,
            first_to: rated_first_to(game),
            setup: Default::default(),
            starts_at_once: true,
        },
    };
    let mut seats = pair.each_ref().map(|it| Some(Entrant::Player(PlayerId(it.player_id.clone()))));
    seats.rotate_left(rand::random_range(..2));
    MatchSpec {
        terms,
        public: true,
        rated: true,
        seats: seats.into(),
        origin: Origin::QuickPlay,
        no_show: NoShow::CallOff,
    }
}
