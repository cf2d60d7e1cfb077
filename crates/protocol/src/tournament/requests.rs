//! What organisers and entrants ask for.

use plummet_four::TimeControl;
use plummet_replay::SoloGame;
use plummet_tournament::{Format, Rules};
use plummet_versus::{MatchRules, RuleChoice};
use serde::{Deserialize, Serialize};

use crate::OnlineGame;

/// What is left out has a default, and what does not apply to the game or format is ignored.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewTournament {
    pub name: Option<String>,
    pub game: Option<OnlineGame>,
    pub format: Option<Format>,
    /// How long an arena or a contest runs.
    pub minutes: Option<u32>,
    /// Of a Swiss. By default, enough for the field at its start.
    pub rounds: Option<u32>,
    /// How often each pair meets in a round robin.
    pub meetings: Option<u32>,
    /// The games in each pairing of a knockout.
    pub best_of: Option<u32>,
    /// How many each entrant has in a contest.
    pub tries: Option<u32>,
    /// The pause between rounds, in seconds.
    pub break_s: Option<u32>,
    /// Their names.
    pub teams: Option<Vec<String>>,
    /// How many of a team's best scores are added up.
    pub team_scorers: Option<u32>,
    /// For Four in a Row.
    pub clock: Option<TimeControl>,
    /// For a falling game, the rounds that win a match.
    pub first_to: Option<u32>,
    /// For a falling game's matches. Unless they are Standard, the tournament is unrated.
    pub match_rules: Option<RuleChoice>,
    /// For a contest.
    pub mode: Option<String>,
    pub rated: Option<bool>,
    /// Whether bots may enter. By default they may only if a bot organises it.
    pub bots: Option<bool>,
    /// When it starts by itself, in milliseconds since 1970.
    pub starts_at: Option<i64>,
}

/// What is settled when a tournament is made. It is stored, so fields are only added, with defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentTerms {
    pub name: String,
    pub game: OnlineGame,
    #[serde(flatten)]
    pub rules: Rules,
    /// Just one of these three is set.
    pub clock: Option<TimeControl>,
    pub first_to: Option<u8>,
    pub mode: Option<String>,
    /// A game between a person and a bot never is.
    pub rated: bool,
    /// Whether bots may enter.
    #[serde(default)]
    pub bots: bool,
    /// Those of a falling game's matches, unless they are Standard.
    #[serde(default)]
    pub match_rules: Option<MatchRules>,
}

/// What a request to make a tournament would give.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TournamentEstimate {
    pub terms: TournamentTerms,
    /// It is 0 for an arena or a contest.
    pub round_count: u32,
    pub estimate_ms: i64,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NewEntry {
    /// Its place in `teams`, from 0. By default it is the smallest.
    pub team: Option<usize>,
}

/// What an organiser, or a host of the arcade, can do.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TournamentAction {
    Start,
    /// Sets when it starts by itself, in milliseconds since 1970. With null, it waits to be started.
    Schedule {
        at: Option<i64>,
    },
    /// Keeps the next round from being paired.
    Hold,
    Release,
    Remove {
        player_id: String,
    },
    /// Gives the pairing with this number to the player whose id is `winner`. With null, it is a draw.
    Correct {
        pairing: usize,
        winner: Option<String>,
    },
    /// Enters the arcade's own Four in a Row bots of a level, from 1 to 6, until it has `count` of
    /// them, which can be 8. With no `count` it adds one, and so is not safe to send again.
    AddBots {
        level: u32,
        count: Option<u32>,
    },
    End,
    /// Makes another like it, with the same people entered.
    Repeat,
    /// Only a host can, so that an organiser cannot change it back.
    Rename {
        name: String,
    },
}

/// The modes that a contest can have, the usual one first.
pub fn contest_modes(game: SoloGame) -> &'static [&'static str] {
    match game {
        SoloGame::Blocks => &["sprint", "ultra", "dig", "marathon"],
        SoloGame::Sand => &["colour", "classic", "speed"],
    }
}
