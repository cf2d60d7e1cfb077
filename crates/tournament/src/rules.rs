//! What an organiser chooses, whatever the game.

use plummet_room::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "tournament.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Arena,
    Swiss,
    RoundRobin,
    Knockout,
    Contest,
}

/// It is stored as JSON, so fields are only added, with defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "tournament.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Rules {
    pub format: Format,
    /// How long an arena or a contest runs.
    pub minutes: u32,
    /// Of a Swiss. With none, enough for the field at its start.
    pub rounds: Option<u32>,
    /// How often each pair meets in a round robin.
    pub meetings: u32,
    /// The games in each pairing of a knockout.
    pub best_of: u32,
    /// How many each entrant has in a contest.
    pub tries: u32,
    /// The pause between rounds, in seconds.
    pub break_s: u32,
    /// With none, everyone plays for themselves.
    pub teams: Vec<String>,
    /// How many of a team's best scores are added up.
    pub team_scorers: u32,
}

impl Format {
    pub const ALL: [Format; 5] =
        [Format::Arena, Format::Swiss, Format::RoundRobin, Format::Knockout, Format::Contest];

    pub fn has_rounds(self) -> bool {
        !matches!(self, Format::Arena | Format::Contest)
    }

    pub fn most_entrants(self) -> usize {
        match self {
            Format::Arena => 5_000,
            Format::Swiss => 600,
            Format::RoundRobin => 40,
            Format::Knockout => 256,
            Format::Contest => 200,
        }
    }

    /// Those who come late can still enter an arena or a contest.
    pub(crate) fn fewest_entrants(self) -> usize {
        if self.has_rounds() { 2 } else { 1 }
    }
}

impl Rules {
    pub fn usual(format: Format) -> Rules {
        Rules {
            format,
            minutes: if format == Format::Contest { 5 } else { 15 },
            rounds: None,
            meetings: 1,
            best_of: 1,
            tries: 3,
            break_s: 15,
            teams: Vec::new(),
            team_scorers: 3,
        }
    }

    /// How many rounds a field of this size plays, in a format that has them.
    pub fn round_count(&self, entrants: usize) -> u32 {
        let entrants = entrants.max(2) as u32;
        let (to_one_winner, all_play_all) =
            (entrants.next_power_of_two().ilog2(), entrants.next_multiple_of(2) - 1);
        match self.format {
            Format::Swiss => self.rounds.unwrap_or((to_one_winner + 1).min(all_play_all)),
            Format::RoundRobin => all_play_all * self.meetings,
            Format::Knockout => to_one_winner,
            Format::Arena | Format::Contest => 0,
        }
    }

    /// Roughly how long it will take, if the slowest game of a round takes `game`.
    pub fn estimate(&self, entrants: usize, game: Millis) -> Millis {
        if !self.format.has_rounds() {
            return self.duration();
        }
        let games = if self.format == Format::Knockout { self.best_of } else { 1 };
        Millis::from(self.round_count(entrants)) * (Millis::from(games) * game + self.round_break())
    }

    pub(crate) fn duration(&self) -> Millis {
        Millis::from(self.minutes) * 60_000
    }

    pub(crate) fn round_break(&self) -> Millis {
        Millis::from(self.break_s) * 1_000
    }

    /// Before the first round, and between the games of one pairing.
    pub(crate) fn short_break(&self) -> Millis {
        self.round_break().min(5_000)
    }

    /// From the start to the first game. A contest's is long enough for its page to load.
    pub(crate) fn countdown(&self) -> Millis {
        if self.format == Format::Contest { 10_000 } else { self.short_break() }
    }
}
