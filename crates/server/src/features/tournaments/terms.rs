//! From what an organiser asks for to a tournament's terms: defaults, limits, and how long it takes.

use std::ops::RangeInclusive;

use plummet_four::TimeControl;
use plummet_protocol::limits::{LONGEST_NAME, MOST_TEAMS};
use plummet_protocol::{NewTournament, OnlineGame, ProblemCode, TournamentTerms, contest_modes};
use plummet_room::Millis;
use plummet_tournament::{Format, Rules};
use plummet_versus::MatchRules;
use plummet_versus::room::{MOST_WINS, Refusal};

use crate::base::error::ApiError;
use crate::base::text;
use crate::base::time::DAY_MS;

const MINUTE: Millis = 60_000;
const FURTHEST_START: Millis = 30 * DAY_MS;

/// Its name is left as it was typed.
pub fn settle(asked: &NewTournament) -> Result<TournamentTerms, ApiError> {
    let (game, rules) = (asked.game.unwrap_or_default(), rules(asked)?);
    let (format, name) = (rules.format, asked.name.clone().unwrap_or_default());
    let rated = format != Format::Contest && asked.rated.unwrap_or(true);
    let mut terms = TournamentTerms {
        name,
        game,
        rules,
        clock: None,
        first_to: None,
        mode: None,
        rated,
        bots: asked.bots.unwrap_or(false),
        match_rules: None,
    };
    match (game.falling(), format) {
        (None, Format::Contest) => return Err(invalid("A contest is of Block Fall or Sandtris.")),
        (None, Format::Arena) => terms.clock = asked.clock.or(Some(TimeControl::Bullet)),
        (None, _) => terms.clock = asked.clock.or(Some(TimeControl::Blitz)),
        (Some(game), Format::Contest) => {
            let (modes, wanted) = (contest_modes(game), asked.mode.as_deref().map(str::trim));
            let mode =
                modes.iter().find(|mode| wanted.is_none_or(|it| it.eq_ignore_ascii_case(mode)));
            let unknown = || {
                invalid(format!("A contest of {} can be of {}.", game.title(), modes.join(", ")))
            };
            terms.mode = Some((*mode.ok_or_else(unknown)?).to_owned());
        }
        (Some(falling), _) => {
            let rules =
                asked.match_rules.unwrap_or_default().settle(falling).map_err(Refusal::from)?;
            if rules != MatchRules::standard(falling) {
                if asked.rated == Some(true) {
                    return Err(Refusal::Rated.into());
                }
                (terms.match_rules, terms.rated) = (Some(rules), false);
            }
            let usual = if game == OnlineGame::Blocks && format != Format::Arena { 2 } else { 1 };
            terms.first_to =
                Some(within("first_to", asked.first_to.unwrap_or(usual), 1..=MOST_WINS.into())?
                    as u8);
        }
    }
    Ok(terms)
}

/// A time that has only just passed will do, since the organiser's clock may be a little behind.
pub fn check_start(at: Option<Millis>, now: Millis) -> Result<(), ApiError> {
    match at {
        Some(at) if at < now - MINUTE => Err(invalid("That time has passed.")),
        Some(at) if at > now + FURTHEST_START => {
            Err(invalid("A tournament can be set to start up to 30 days ahead."))
        }
        _ => Ok(()),
    }
}

/// A round lasts as long as its slowest game.
pub fn estimate(terms: &TournamentTerms, entrants: usize) -> Millis {
    let rounds = Millis::from(terms.first_to.unwrap_or(1)) * 2 - 1;
    let slowest_game = match (terms.clock, terms.game) {
        (Some(TimeControl::Bullet), _) => 2 * MINUTE,
        (Some(TimeControl::Blitz), _) => 3 * MINUTE,
        (Some(TimeControl::Rapid), _) => 8 * MINUTE,
        (None, OnlineGame::Sand) => rounds * 3 * MINUTE,
        (None, _) => rounds * 3 * MINUTE / 2,
    };
    terms.rules.estimate(entrants, slowest_game)
}

fn rules(asked: &NewTournament) -> Result<Rules, ApiError> {
    let mut rules = Rules::usual(asked.format.unwrap_or_default());
    if rules.format.has_rounds() {
        rules.break_s = within("break_s", asked.break_s.unwrap_or(rules.break_s), 0..=600)?;
    } else {
        rules.minutes = within("minutes", asked.minutes.unwrap_or(rules.minutes), 1..=120)?;
    }
    match rules.format {
        Format::Arena => {}
        Format::Swiss => {
            rules.rounds = asked.rounds.map(|it| within("rounds", it, 1..=30)).transpose()?
        }
        Format::RoundRobin => {
            rules.meetings = within("meetings", asked.meetings.unwrap_or(rules.meetings), 1..=2)?
        }
        Format::Knockout => {
            rules.best_of = within("best_of", asked.best_of.unwrap_or(rules.best_of), 1..=9)?
        }
        Format::Contest => {
            rules.tries = within("tries", asked.tries.unwrap_or(rules.tries), 1..=20)?
        }
    }
    rules.teams = teams(asked.teams.as_deref().unwrap_or_default())?;
    rules.team_scorers =
        within("team_scorers", asked.team_scorers.unwrap_or(rules.team_scorers), 1..=100)?;
    Ok(rules)
}

/// Each of `typed` may be several names, with commas or line ends between.
fn teams(typed: &[String]) -> Result<Vec<String>, ApiError> {
    let names = typed.iter().flat_map(|it| it.split([',', ';', '\n', '，', '、', '،']));
    let mut teams = Vec::<String>::new();
    for name in names.filter(|name| !text::clean(name).is_empty()).take(MOST_TEAMS + 1) {
        let name = text::title(name, "A team's name", LONGEST_NAME)?;
        if teams.iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(invalid(format!("Two teams are called {name}.")));
        }
        teams.push(name);
    }
    if teams.len() == 1 || teams.len() > MOST_TEAMS {
        return Err(invalid(format!("There can be 2 to {MOST_TEAMS} teams, or none.")));
    }
    Ok(teams)
}

fn within(name: &str, value: u32, range: RangeInclusive<u32>) -> Result<u32, ApiError> {
    let refusal = || invalid(format!("`{name}` can be from {} to {}.", range.start(), range.end()));
    Some(value).filter(|it| range.contains(it)).ok_or_else(refusal)
}

fn invalid(detail: impl Into<String>) -> ApiError {
    ApiError::new(ProblemCode::InvalidTerms, detail)
}
