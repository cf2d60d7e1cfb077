//! TypeScript types for all that crosses the wire or the WebAssembly boundary.

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use plummet_blocks::{Handling, Settings};
use plummet_protocol::ranked_modes;
use plummet_replay::SoloGame;
use plummet_sand::{Field, Solid};
use plummet_versus::{Level, MatchReplay, room};
use serde_json::json;
use ts_rs::{Config, TS};

use crate::Folders;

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
    export!(config, plummet_sand: Event, Input, Outlook, Settings, Status);
    export!(config, plummet_four: BoardView);
    export!(config, plummet_four_solver: Level, Puzzle, Review);
    export!(config, plummet_protocol: ClientMessage, ServerMessage);
    export!(config, plummet_protocol: FourAction, FourMove, NewFourGame);
    export!(config, plummet_protocol: NewVersusMatch, RoomGame);
    export!(config, room: Action);
    export!(config, plummet_protocol: ArcadeInfo, Guest, History, Profile, Session);
    export!(config, plummet_protocol: Credentials, Deletion, NewPassword);
    export!(config, plummet_protocol: CheckedRun, Leaderboard, RunHistory, Seeds);
    Ok(fs::write(out.join("constants.ts"), constants()?)?)
}

/// What a screen must know before any game exists.
fn constants() -> Result<String> {
    let handling = serde_json::to_string(&Handling::default())?;
    let (width, height, block) = (Field::WIDTH, Field::HEIGHT, Solid::BLOCK);
    let (top_level, replay_bytes) = (Settings::TOP_START_LEVEL, plummet_replay::MAX_BYTES);
    let ranked = BTreeMap::from(SoloGame::ALL.map(|game| (game.id(), ranked_modes(game))));
    let ranked = serde_json::to_string(&ranked)?;
    let levels = Level::all().map(|level| (level, level.skill())).map(|(level, skill)| {
        let piece_ms = json!({ "blocks": skill.blocks_ms, "sand": skill.sand_ms });
        json!({ "level": level, "name": skill.name, "pieceMs": piece_ms })
    });
    let versus = json!({
        "levels": levels.collect::<Vec<_>>(),
        "mostSeats": BTreeMap::from(SoloGame::ALL.map(|game| (game.id(), room::most_seats(game)))),
        "mostWins": room::MOST_WINS,
    });
    let (magic, match_bytes) = (MatchReplay::ENVELOPE.magic, MatchReplay::MAX_BYTES);
    Ok(format!(
        "import type {{ Handling }} from \"./blocks\";\n\
         export const DEFAULT_HANDLING: Handling = {handling};\n\
         export const TOP_START_LEVEL = {top_level};\n\
         export const MAX_REPLAY_BYTES = {replay_bytes};\n\
         export const MATCH_FILE = {{ magic: \"{magic}\", maxBytes: {match_bytes} }};\n\
         export const VERSUS = {versus};\n\
         export const RANKED_MODES = {ranked};\n\
         export const SAND = {{ width: {width}, height: {height}, block: {block} }} as const;\n"
    ))
}
