//! What a screen must know of the rules before any game exists, as TypeScript.

use std::collections::BTreeMap;

use plummet_achievements::{ACHIEVEMENTS, LOOKS, MISSIONS};
use plummet_blocks::{Handling, MatchRules, Mode, Preset, Settings};
use plummet_blocks_coach::drills::puzzles;
use plummet_blocks_coach::review;
use plummet_four::{Board, Column, TimeControl};
use plummet_protocol::{Language, OnlineGame, contest_modes, limits, ranked_modes};
use plummet_replay::SoloGame;
use plummet_sand::{Colour, Solid};
use plummet_versus::{Level, MatchReplay, room};
use serde_json::{Value, json};

/// Each is exported by itself, so that a page carries only those that it uses.
pub fn source() -> String {
    let handling = json!(Handling::default());
    let presets = by_game(|game| {
        json!(Vec::from_iter(Preset::ALL.into_iter().filter_map(|it| Some((it, it.rules(game)?)))))
    });
    let ranges = by_game(|game| {
        let ranges = MatchRules::ranges(game);
        json!(BTreeMap::from_iter(ranges.map(|(name, range)| (name, range.into_inner()))))
    });
    let mut source = format!(
        "import type {{ Handling }} from \"./blocks\";\n\
         import type {{ SoloGame }} from \"./replay\";\n\
         import type {{ MatchRules, Preset }} from \"./versus\";\n\
         export const DEFAULT_HANDLING: Handling = {handling};\n\
         export const PRESETS: Record<SoloGame, [[Preset, MatchRules], ...[Preset, MatchRules][]]> = {presets};\n\
         export const RULE_RANGES: Record<SoloGame, {{ [Rule in keyof MatchRules]?: [number, number] }}> = {ranges};\n"
    );
    for (name, value) in values() {
        source += &format!("export const {name} = {value};\n");
    }
    for (name, value) in literals() {
        source += &format!("export const {name} = {value} as const;\n");
    }
    source
}

fn values() -> Vec<(&'static str, Value)> {
    let levels = Level::all().map(|level| {
        let skill = level.skill();
        let piece_ms = json!({ "blocks": skill.blocks_ms, "sand": skill.sand_ms });
        json!({ "level": level, "name": skill.name, "pieceMs": piece_ms })
    });
    let versus = json!({
        "levels": levels.collect::<Vec<_>>(),
        "mostSeats": by_game(room::most_seats),
        "largeFrom": (2..).find(|&seats| plummet_versus::is_large(seats)),
        "noHandicap": room::NO_HANDICAP,
        "mostTeams": room::MOST_TEAMS,
        "handicaps": [room::HANDICAPS.start(), room::HANDICAPS.end()],
        "mostWins": room::MOST_WINS,
        "ratedFirstTo": by_game(room::rated_first_to),
    });
    let races =
        [Mode::Sprint20, Mode::Sprint, Mode::Sprint100, Mode::Dig, Mode::Dig100].map(|mode| {
            (json!(mode).as_str().unwrap_or_default().to_owned(), json!(mode.rows_to_clear()))
        });
    let blocks = json!({
        "columns": plummet_blocks::Field::WIDTH,
        "rows": Mode::Marathon.visible_rows(),
        "raceRows": races.into_iter().collect::<serde_json::Map<_, _>>(),
        "retroRows": Mode::Retro.visible_rows(),
    });
    let coach = json!({
        "blunderLoss": review::Grade::Blunder.threshold(),
        "topLevel": puzzles::TOP_LEVEL,
    });
    let limits = json!({
        "nameLength": limits::LONGEST_NAME,
        "loginLength": limits::LONGEST_LOGIN,
        "lineLength": limits::LONGEST_LINE,
        "longestPassword": limits::LONGEST_PASSWORD,
        "mostWaitingRooms": limits::MOST_WAITING_ROOMS,
        "shortestPassword": limits::SHORTEST_PASSWORD,
        "chatLines": limits::CHAT_LINES,
        "idLength": limits::ID_LENGTH,
        "roomDigits": limits::ROOM_DIGITS,
        "tournamentDigits": limits::TOURNAMENT_DIGITS,
        "tournamentNameLength": limits::LONGEST_TOURNAMENT_NAME,
        "mostOpenTournaments": limits::MOST_OPEN_TOURNAMENTS,
        "mostOpenChallenges": limits::MOST_OPEN_CHALLENGES,
        "botIdPrefix": plummet_protocol::BOT_ID_PREFIX,
        "titleLength": limits::LONGEST_TITLE,
        "noticeLength": limits::LONGEST_NOTICE,
        "shortestCode": limits::SHORTEST_CODE,
        "longestCode": limits::LONGEST_CODE,
        "mostWords": limits::MOST_WORDS,
        "mostClassNames": limits::MOST_CLASS_NAMES,
        "classListBytes": limits::LARGEST_CLASS_LIST_BYTES,
    });
    let (magic, match_bytes) = (MatchReplay::ENVELOPE.magic, MatchReplay::MAX_BYTES);
    vec![
        ("BLOCKS", blocks),
        ("COACH", coach),
        ("CONTEST_MODES", by_game(contest_modes)),
        (
            "FOUR",
            json!({ "columns": Column::ALL.len(), "rows": Board::ROWS, "cells": Board::CELLS }),
        ),
        ("LIMITS", limits),
        ("MATCH_FILE", json!({ "magic": magic, "maxBytes": match_bytes })),
        ("MAX_REPLAY_BYTES", json!(plummet_replay::MAX_BYTES)),
        ("RANKED_MODES", by_game(ranked_modes)),
        ("SEED_LIFE_MS", json!(limits::SEED_LIFE_MS)),
        ("TOP_START_LEVEL", json!(Settings::TOP_START_LEVEL)),
        ("VERSUS", versus),
    ]
}

/// Those whose exact values are types in the client.
fn literals() -> Vec<(&'static str, Value)> {
    let (width, height) = (plummet_sand::Field::WIDTH, plummet_sand::Field::HEIGHT);
    vec![
        ("ACHIEVEMENTS", ACHIEVEMENTS.iter().map(|it| it.id).collect()),
        ("LANGUAGES", json!(Language::ALL.map(|it| [it.tag, it.name]))),
        ("LOOKS", json!(BTreeMap::from(LOOKS))),
        ("MISSIONS", MISSIONS.concat().iter().map(|it| it.counter.name()).collect()),
        ("STOCK_PHRASES", json!(plummet_protocol::STOCK_PHRASES)),
        ("FOUR_CLOCKS", json!(TimeControl::ALL)),
        ("ONLINE_GAMES", json!(OnlineGame::ALL)),
        (
            "SAND",
            json!({ "width": width, "height": height, "block": Solid::BLOCK, "raceClears": plummet_sand::Mode::RACE_CLEARS }),
        ),
        ("SAND_COLOURS", json!(Colour::ALL)),
        ("SOLO_GAMES", json!(SoloGame::ALL)),
    ]
}

fn by_game<T: Into<Value>>(value_of: impl Fn(SoloGame) -> T) -> Value {
    SoloGame::ALL.into_iter().map(|game| (game.id(), value_of(game))).collect()
}
