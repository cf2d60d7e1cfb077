//! TypeScript types for all that crosses the wire or the WebAssembly boundary.

use std::fs;
use std::process::Command;

use anyhow::Result;
use plummet_blocks::diagram;
use plummet_blocks_coach::drills::{self, openers};
use plummet_blocks_coach::{hints, review};
use plummet_versus::room;
use ts_rs::{Config, TS};

use crate::constants;
use crate::folders::Folders;
use crate::step::run;

/// Exports each type with all that it refers to.
macro_rules! export {
    ($config:expr, $module:ident: $($name:ident),+) => {
        $($module::$name::export_all($config)?;)+
    };
}

pub fn generate(folders: &Folders) -> Result<()> {
    let out = folders.generated.join("types");
    _ = fs::remove_dir_all(&out);
    let config = &Config::new().with_out_dir(&out).with_large_int("number");
    export!(config, plummet_blocks: Event, Input, Settings, View);
    export!(config, diagram: PageView);
    export!(config, plummet_blocks_coach: Odds, Statistics);
    export!(config, drills: Exercise, Progress);
    export!(config, hints: Way);
    export!(config, openers: Opener);
    export!(config, review: Aim, GradedTurn, Summary, Verdict);
    export!(config, plummet_sand: ColourOutlook, Event, Input, Outlook, Settings, Status);
    export!(config, plummet_four: BoardView);
    export!(config, plummet_four_solver: Level, Puzzle, Review);
    export!(config, plummet_protocol: ClientMessage, ServerMessage);
    export!(config, plummet_protocol: FourAction, FourMove, NewFourGame);
    export!(config, plummet_protocol: NewVersusRoom, RoomGame);
    export!(config, room: Action);
    export!(config, plummet_versus: MatchDetails, MatchFigures, MatchResult);
    export!(config, plummet_protocol: ArcadeInfo, Guest, History, Profile, Session);
    export!(config, plummet_protocol: Credentials, Deletion, NewPassword, PlayerSettings, Progress, Today);
    export!(config, plummet_protocol: CheckedRun, Leaderboard, RunHistory, Seeds, Trends);
    export!(config, plummet_protocol: Admission, Arrival, LinkPurpose, OneUseLink);
    export!(config, plummet_protocol: ChatFeed, HostLog, OpenRooms, People, PersonChange, Reports);
    export!(config, plummet_protocol: ClassList, ClassListPreview, HostSettings, SettingsChange);
    export!(config, plummet_protocol: NewEntry, NewTournament, TournamentAction);
    export!(config, plummet_protocol: ContestTry, Ladder, TournamentEstimate, TournamentList);
    export!(config, plummet_protocol: TournamentState, TournamentSummary, TryReceipt);
    export!(config, plummet_protocol: ChallengeAction, ChallengeList, NewChallenge);
    export!(config, plummet_protocol: HeadToHead, NewFourBot, Opponents);
    fs::write(out.join("constants.ts"), constants::source())?;
    // The routes' types refer to those above.
    run(Command::new("node").arg("api-types.js").current_dir(&folders.web)).map(drop)
}
