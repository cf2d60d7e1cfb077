//! Tournaments as the API shows them to everyone.

use plummet_protocol::{
    ContestResult, PairingResult, Player, TeamRow, TournamentPairing, TournamentRecord,
    TournamentStanding, TournamentState, TournamentSummary,
};
use plummet_replay::Measure;
use plummet_room::Status;
use plummet_store::{ListedTournament, Stage};
use plummet_tournament::{Format, Outcome, Pairing, Standing, Try};

use super::record::{Record, Setup};
use super::terms;
use crate::base::error::ApiError;

const PAGE: usize = 200;
/// What a socket is sent: a whole class, and a knockout's bracket from its round of 64.
const LIVE_STANDINGS: usize = 40;
const LIVE_PAIRINGS: usize = 20;
const LIVE_BRACKET: usize = 63;
const LEADING_GAMES: usize = 4;
const FORM_LENGTH: usize = 8;

/// Which rows of a tournament to show.
#[derive(Default, serde::Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// How many rows of the standings to pass over. Up to 200 follow.
    #[serde(default)]
    standings_from: usize,
    /// The same for the pairings.
    #[serde(default)]
    pairings_from: usize,
    /// An entrant's id, for only their pairings.
    player: Option<String>,
}

pub fn page(record: &Record, page: &Page) -> TournamentState {
    let (tournament, standings) = (&record.state, record.ranking().standings.iter());
    let numbers: Vec<_> = match &page.player {
        Some(id) => tournament.entrant(id).map(|it| it.pairings.clone()).unwrap_or_default(),
        None => (0..tournament.pairings.len()).collect(),
    };
    state(
        record,
        standings.skip(page.standings_from).take(PAGE),
        numbers.into_iter().skip(page.pairings_from).take(PAGE),
    )
}

pub fn live_state(record: &Record) -> TournamentState {
    let (tournament, standings) = (&record.state, &record.ranking().standings);
    let first_row = match tournament.status() {
        Status::Waiting => standings.len().saturating_sub(LIVE_STANDINGS),
        _ => 0,
    };
    let (pairings, count) = (&tournament.pairings, tournament.pairings.len());
    let this_round = pairings.partition_point(|it| it.round < tournament.round);
    let numbers = match tournament.rules.format {
        Format::Arena => count.saturating_sub(LIVE_PAIRINGS)..count,
        Format::Knockout => {
            let whole_bracket = (1_usize << tournament.round_count()) - 1;
            let first = whole_bracket.saturating_sub(LIVE_BRACKET).min(this_round);
            first..count.min(first + LIVE_BRACKET)
        }
        _ => this_round..count.min(this_round + LIVE_PAIRINGS),
    };
    state(record, standings.iter().skip(first_row).take(LIVE_STANDINGS), numbers)
}

fn state<'a>(
    record: &Record,
    standings: impl Iterator<Item = &'a Standing>,
    pairings: impl Iterator<Item = usize>,
) -> TournamentState {
    let (tournament, ranking) = (&record.state, record.ranking());
    let teams = tournament.team_standings(&ranking.standings).into_iter();
    let mut leading: Vec<_> =
        tournament.undecided().filter(|(_, it)| it.game_in_play().is_some()).collect();
    leading.sort_by_cached_key(|(_, it)| it.sides().filter_map(|side| ranking.places[side]).min());
    TournamentState {
        summary: summary(record),
        seq: record.seq,
        round: tournament.round,
        round_count: tournament.round_count(),
        estimate_ms: terms::estimate(&record.setup.terms, tournament.entrants.len()),
        held: tournament.held_since.is_some(),
        ending: tournament.finished.map(|(ending, _)| ending),
        next_tournament: tournament.repeated_as.clone(),
        standings: standings.map(|it| standing(record, it)).collect(),
        team_standings: teams
            .map(|it| TeamRow {
                rank: it.rank,
                team: it.team,
                points: points(it.half_points),
                members: it.members,
            })
            .collect(),
        pairings: pairings.map(|number| pairing(record, number)).collect(),
        pairing_count: tournament.pairings.len(),
        undecided_count: tournament.undecided().count(),
        leading: leading
            .iter()
            .take(LEADING_GAMES)
            .map(|&(number, _)| pairing(record, number))
            .collect(),
    }
}

pub fn summary(record: &Record) -> TournamentSummary {
    let header = &record.header;
    TournamentSummary {
        id: header.id.clone(),
        number: header.number.clone(),
        terms: record.setup.terms.clone(),
        status: record.state.status(),
        organiser: record.player(&header.organiser_id),
        player_count: record.ranking().standings.len(),
        created_at: header.created_at,
        starts_at: record.state.starts_at,
        winner: record.winner().map(|id| record.player(id)),
    }
}

pub fn show_listed(listed: ListedTournament) -> Result<TournamentRecord, ApiError> {
    let (terms, header) = (Setup::parse(&listed.header)?.terms, listed.header);
    let summary = TournamentSummary {
        id: header.id,
        number: header.number,
        terms,
        status: match listed.status {
            Stage::Waiting => Status::Waiting,
            Stage::Playing => Status::Playing,
            Stage::Finished => Status::Finished,
        },
        organiser: Player { id: header.organiser_id, name: listed.organiser_name },
        player_count: listed.player_count as usize,
        created_at: header.created_at,
        starts_at: listed.starts_at,
        winner: listed.winner_id.zip(listed.winner_name).map(|(id, name)| Player { id, name }),
    };
    Ok(TournamentRecord { summary, rank: listed.final_rank.map(|rank| rank as usize) })
}

pub fn standing(record: &Record, standing: &Standing) -> TournamentStanding {
    let (tournament, number) = (&record.state, standing.entrant);
    let entrant = &tournament.entrants[number];
    let pairings = entrant.pairings.iter().map(|&it| &tournament.pairings[it]);
    let form: String = pairings.clone().filter_map(|it| letter(it, number)).collect();
    let against = |other: &Standing| {
        let meetings = pairings.clone().filter(|it| it.opponent_of(number) == Some(other.entrant));
        meetings.filter_map(|it| letter(it, number)).collect()
    };
    let result = |attempt| contest_result(attempt, tournament.finished.is_some());
    TournamentStanding {
        rank: standing.rank,
        player: record.player(&entrant.player),
        points: points(standing.half_points),
        tie_break: f64::from(standing.tie_break) / 4.0,
        wins: standing.wins,
        draws: standing.draws,
        losses: standing.losses,
        form: form[form.len().saturating_sub(FORM_LENGTH)..].to_owned(),
        crosstable: match tournament.rules.format {
            Format::RoundRobin => record.ranking().standings.iter().map(against).collect(),
            _ => Vec::new(),
        },
        streak: standing.has_streak,
        status: entrant.status,
        knocked_out: tournament.is_knocked_out(number),
        team: entrant.team,
        game: tournament.latest_pairing(entrant).and_then(Pairing::game_in_play).map(str::to_owned),
        tries: entrant.tries.len(),
        best_try: entrant.best_try().and_then(result),
        open_try: entrant.open_try().filter(|_| tournament.finished.is_none()).and_then(result),
    }
}

fn pairing(record: &Record, number: usize) -> TournamentPairing {
    let (tournament, pairing) = (&record.state, &record.state.pairings[number]);
    let id = |side: usize| &tournament.entrants[side].player;
    let games: Vec<_> = pairing.games.iter().map(|game| game.id.clone()).collect();
    TournamentPairing {
        number,
        round: pairing.round,
        players: pairing.sides().map(|side| id(side).clone()).collect(),
        names: pairing.sides().map(|side| record.player(id(side)).name).collect(),
        games_won: tournament.games_won(pairing),
        game: games.last().cloned(),
        games,
        result: pairing.outcome.map(|outcome| match outcome {
            Outcome::Won(_) => PairingResult::Won,
            Outcome::Drawn => PairingResult::Drawn,
            Outcome::ShortDraw => PairingResult::ShortDraw,
            Outcome::Bye => PairingResult::Bye,
            Outcome::NoResult => PairingResult::NoResult,
        }),
        winner: if let Some(Outcome::Won(side)) = pairing.outcome {
            Some(id(side).clone())
        } else {
            None
        },
        sides_swapped: pairing.are_sides_swapped(),
        corrected: pairing.was_corrected,
        correctable: tournament.correct(number, Some(id(pairing.first))).is_ok(),
    }
}

fn contest_result(attempt: &Try, is_over: bool) -> Option<ContestResult> {
    let score = attempt.score?;
    Some(ContestResult {
        run: is_over.then(|| attempt.run.clone()),
        result: score.merit.map(Measure::from_merit),
        lines: score.lines,
    })
}

fn letter(pairing: &Pairing, entrant: usize) -> Option<char> {
    match pairing.outcome? {
        Outcome::Won(winner) => Some(if winner == entrant { 'w' } else { 'l' }),
        Outcome::Drawn | Outcome::ShortDraw => Some('d'),
        Outcome::Bye => Some('b'),
        Outcome::NoResult => None,
    }
}

fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}
