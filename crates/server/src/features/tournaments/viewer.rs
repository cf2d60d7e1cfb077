//! What a tournament means for one player: where they stand, what comes next, and what they may do.

use plummet_protocol::{
    NextStep, OnlineGame, PermittedAction, TournamentClock, TournamentStanding, TournamentState,
    TournamentView, TournamentViewer, is_bot,
};
use plummet_room::Status;
use plummet_tournament::{EntrantStatus, Event, Format, Moment, Outcome, Refusal};

use super::record::Record;
use super::views;
use crate::base::auth::{Requester, SignedIn};

pub fn view(
    record: &Record,
    state: TournamentState,
    requester: &Requester,
    now: Moment,
) -> TournamentView {
    let signed_in = requester.signed_in.as_deref();
    let player = signed_in.map_or("", |it| &it.account.player.id);
    let mut actions = entrant_actions(record, player);
    if signed_in.is_some_and(|it| is_organiser(record, it)) {
        actions.extend(organiser_actions(record));
    }
    actions.extend(signed_in.filter(|it| it.account.host).map(|_| PermittedAction::Rename));
    let viewer = TournamentViewer {
        standing: standing(record, player),
        next: next_step(record, player),
        actions,
    };
    TournamentView { state, countdown: countdown(record, now), viewer }
}

/// The arcade's hosts can stand in for any organiser.
pub fn is_organiser(record: &Record, SignedIn { account, .. }: &SignedIn) -> bool {
    account.host || account.player.id == record.header.organiser_id
}

pub fn admits(record: &Record, player: &str) -> bool {
    record.setup.terms.bots || !is_bot(player)
}

pub fn standing(record: &Record, player: &str) -> Option<TournamentStanding> {
    Some(views::standing(record, record.standing(record.state.number_of(player)?)?))
}

pub fn countdown(Record { state, .. }: &Record, now: Moment) -> TournamentClock {
    let status = state.status();
    TournamentClock {
        starts_in_ms: state
            .starts_at
            .filter(|_| status == Status::Waiting)
            .map(|at| (at - now.wall).max(0)),
        resumes_in_ms: state.resumes_at().map(|at| at - now.uptime).filter(|&left| left > 0),
        ends_in_ms: state
            .ends_at()
            .filter(|_| status == Status::Playing)
            .map(|at| (at - now.uptime).max(0)),
    }
}

/// Returns `None` for someone who has not entered.
pub fn next_step(record: &Record, player: &str) -> Option<NextStep> {
    let (tournament, format) = (&record.state, record.state.rules.format);
    let number = tournament.number_of(player)?;
    let entrant = &tournament.entrants[number];
    let latest = tournament.latest_pairing(entrant);
    let undecided = latest.filter(|it| it.outcome.is_none());
    let opponent = undecided
        .and_then(|it| it.opponent_of(number))
        .map(|it| record.player(&tournament.entrants[it].player));
    let has_bye =
        latest.is_some_and(|it| it.round == tournament.round && it.outcome == Some(Outcome::Bye));
    Some(match (opponent, undecided.and_then(|it| it.game_in_play())) {
        _ if entrant.status == EntrantStatus::Removed => NextStep::Removed,
        _ if tournament.status() == Status::Finished => NextStep::Over,
        _ if tournament.status() == Status::Waiting => NextStep::AwaitStart,
        (Some(opponent), Some(game)) => NextStep::Play { game: game.to_owned(), opponent },
        _ if tournament.is_knocked_out(number) => NextStep::KnockedOut,
        _ if entrant.status == EntrantStatus::Paused => NextStep::Paused,
        (Some(opponent), None) => NextStep::AwaitGame { opponent },
        _ if format == Format::Arena => NextStep::AwaitOpponent,
        _ if format == Format::Contest
            && (entrant.open_try().is_some() || tournament.tries_left(entrant) > 0) =>
        {
            NextStep::Try
        }
        _ if has_bye && tournament.undecided().next().is_some() => NextStep::Bye,
        _ if tournament.round >= tournament.round_count() => NextStep::AwaitEnd,
        _ => NextStep::AwaitRound,
    })
}

fn entrant_actions(record: &Record, player: &str) -> Vec<PermittedAction> {
    let tournament = &record.state;
    if tournament.number_of(player).is_some_and(|number| tournament.is_knocked_out(number)) {
        return Vec::new();
    }
    permitted([
        (
            PermittedAction::Join,
            admits(record, player) && changes(tournament.join(player, 0, None)),
        ),
        (PermittedAction::Withdraw, changes(tournament.withdraw(player))),
    ])
}

fn organiser_actions(Record { state, setup, .. }: &Record) -> Vec<PermittedAction> {
    let has_next_round = state.round < state.round_count();
    permitted([
        (PermittedAction::Start, changes(state.start())),
        (PermittedAction::Schedule, state.schedule(None).is_ok()),
        (PermittedAction::Hold, has_next_round && changes(state.hold(true))),
        (PermittedAction::Release, changes(state.hold(false))),
        (PermittedAction::Remove, !state.entrants.is_empty()),
        (PermittedAction::Correct, !state.pairings.is_empty()),
        (
            PermittedAction::AddBots,
            setup.terms.game == OnlineGame::Four && changes(state.join("", 0, None)),
        ),
        (PermittedAction::End, changes(state.end())),
        (PermittedAction::Repeat, changes(state.repeat(String::new()))),
    ])
}

fn changes(decision: Result<Vec<Event>, Refusal>) -> bool {
    decision.is_ok_and(|events| !events.is_empty())
}

fn permitted<const COUNT: usize>(
    actions: [(PermittedAction, bool); COUNT],
) -> Vec<PermittedAction> {
    actions
        .into_iter()
        .filter_map(|(action, is_permitted)| is_permitted.then_some(action))
        .collect()
}
