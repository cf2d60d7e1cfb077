//! What the listing commands print, oldest first.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use plummet_protocol::{LogEntry, OpenRoom, Player, Report};
use plummet_replay::Measure;
use plummet_server::moderation::{Moderator, name_of};
use plummet_store::{Account, Store, StoredLine, StoredRun, Timestamp};

pub async fn players(host: &Moderator, part: &str) -> Result<Vec<String>> {
    Ok(host.find_accounts(part).await?.iter().map(describe).collect())
}

pub fn describe(Account { player, created_at, muted, banned, host, .. }: &Account) -> String {
    let standing = match (banned, muted, host) {
        (true, ..) => "banned",
        (_, true, _) => "muted",
        (.., true) => "host",
        _ => "",
    };
    format!("{}  {}  {standing:6}  {}", player.id, when(*created_at), player.name)
}

pub async fn messages(store: &Store, id: Option<String>, last: u32) -> Result<Vec<String>> {
    let lines = store.latest_lines(id.as_deref(), last).await?.into_iter().rev();
    let show = |it: StoredLine| {
        format!("{:6}  {}  {}  {}: {}", it.id, when(it.at), it.player_id, it.name, it.text)
    };
    Ok(lines.map(show).collect())
}

pub async fn scores(store: &Store, player_id: &str, last: u32) -> Result<Vec<String>> {
    let runs = store.runs_of(player_id, None, true, None, last).await?;
    let show = |run: StoredRun| {
        let result = match run.merit.map(Measure::from_merit) {
            Some(Measure::Points(points)) => format!("{points} points"),
            Some(Measure::Millis(millis)) => format!("{:.3} s", f64::from(millis) / 1e3),
            None => "shared, not ranked".to_owned(),
        };
        format!(
            "{}  {}  {} {}: {result}",
            run.id,
            when(run.at),
            run.game,
            run.board.unwrap_or(run.mode)
        )
    };
    Ok(runs.into_iter().rev().map(show).collect())
}

pub async fn rooms(host: &Moderator) -> Result<Vec<String>> {
    let show = |OpenRoom { room, game, status, players, .. }| {
        format!("{room}  {:6}  {}  {}", game.id(), name_of(&status), names(&players))
    };
    Ok(host.rooms().await?.rooms.into_iter().rev().map(show).collect())
}

pub async fn reports(host: &Moderator) -> Result<Vec<String>> {
    let show = |Report { id, at, player, line_id, text, reporters }| {
        let what = line_id.map_or("name".to_owned(), |number| format!("message {number}"));
        format!("{id:6}  {}  {}  {what}, from {}: {text}", when(at), player.id, names(&reporters))
    };
    Ok(host.reports().await?.reports.into_iter().rev().map(show).collect())
}

pub async fn log(host: &Moderator, last: u32) -> Result<Vec<String>> {
    let show = |LogEntry { at, by, action, player, detail, .. }| {
        let by = by.map_or("(command line)".to_owned(), |it| it.name);
        let player = player.map(|it| format!("{} ({})", it.name, it.id)).unwrap_or_default();
        let mut words = vec![when(at), by, name_of(&action), player, detail.replace('\n', ", ")];
        words.retain(|it| !it.is_empty());
        words.join("  ")
    };
    Ok(host.log(None, last).await?.entries.into_iter().rev().map(show).collect())
}

fn names(players: &[Player]) -> String {
    players.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn when(at: Timestamp) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(at.unsigned_abs()))
        .to_string()
}
