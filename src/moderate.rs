//! The host's moderation commands. They write to the database, where running servers see the
//! change.

use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, Subcommand};
use plummet_replay::Measure;
use plummet_server::moderation;
use plummet_store::{
    Account, Sanction, Store, StoreError, StoredLine, StoredPlayer, StoredRun, Timestamp,
};

use crate::database::Database;

const EXAMPLES: &str = "\
A PLAYER is an id, a name that only one player has, or a link to their profile.

Examples:
  plummet moderate messages
  plummet moderate remove-message 412
  plummet moderate mute \"Neon Otter\"
  plummet moderate chat off";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Action {
    /// Turn all chat off, or on again
    Chat {
        #[arg(value_name = "on|off", action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        on: bool,
    },
    /// List players, with who is muted or banned
    Players {
        /// Part of a name
        name: Option<String>,
    },
    /// Stop a player from chatting and from changing their name
    Mute { player: String },
    /// Let them again
    Unmute { player: String },
    /// Refuse all of a player's requests, and close their sockets
    Ban { player: String },
    /// Let them in again
    Unban { player: String },
    /// Change a player's name, in their past games too
    Rename { player: String, name: String },
    /// List the latest chat, from every room
    Messages {
        player: Option<String>,
        #[arg(long, value_name = "COUNT", default_value_t = 50)]
        last: u32,
    },
    /// Remove a line of chat, by the number that `messages` shows
    RemoveMessage { number: i64 },
    /// List a player's latest scores and shared replays
    Scores {
        player: String,
        #[arg(long, value_name = "COUNT", default_value_t = 50)]
        last: u32,
    },
    /// Remove a score and its replay, by the id that `scores` shows or the replay's link
    RemoveScore { score: String },
}

#[tokio::main]
pub async fn run(Options { action, database }: Options) -> Result<()> {
    let location = database.location()?;
    let store = Store::visit(&location).await?;
    let report = execute(&store, action).await.map_err(|error| {
        if error.is::<StoreError>() { error.context(location.to_string()) } else { error }
    });
    store.close().await;
    report?.iter().try_for_each(|line| Ok(writeln!(io::stdout(), "{line}")?))
}

async fn execute(store: &Store, action: Action) -> Result<Vec<String>> {
    let sanction = async |typed: &str, sanction, is_active, done| {
        let player = find(store, typed).await?;
        store.set_sanction(&player.id, sanction, is_active).await?;
        anyhow::Ok(format!("{} ({}) is {done}.", player.name, player.id))
    };
    let done = match action {
        Action::Chat { on } => {
            store.switch_chat(on).await?;
            format!("Chat is {}.", if on { "on, unless the server has --chat off" } else { "off" })
        }
        Action::Players { name } => return players(store, &name.unwrap_or_default()).await,
        Action::Mute { player } => sanction(&player, Sanction::Mute, true, "muted").await?,
        Action::Unmute { player } => sanction(&player, Sanction::Mute, false, "not muted").await?,
        Action::Ban { player } => sanction(&player, Sanction::Ban, true, "banned").await?,
        Action::Unban { player } => sanction(&player, Sanction::Ban, false, "not banned").await?,
        Action::Rename { player, name } => {
            let player = find(store, &player).await?;
            let name = moderation::rename(store, &player.id, &name).await?;
            format!("{} ({}) is now {name}.", player.name, player.id)
        }
        Action::Messages { player, last } => return messages(store, player, last).await,
        Action::RemoveMessage { number } => match store.remove_line(number).await? {
            true => format!("Message {number} is removed."),
            false => bail!("there is no message {number}; `plummet moderate messages` lists them"),
        },
        Action::Scores { player, last } => return scores(store, &player, last).await,
        Action::RemoveScore { score } => {
            let run = store.run(&id_in(&score)).await?;
            let run =
                run.context("there is no such score; `plummet moderate scores PLAYER` lists them")?;
            moderation::remove_run(store, &run).await?;
            format!("{}'s {} {} is removed.", run.name, run.game, run.mode)
        }
    };
    Ok(vec![done])
}

/// An id, however it was typed, or the one that ends a link.
fn id_in(typed: &str) -> String {
    let mut words = typed.rsplit(|c: char| !c.is_ascii_alphanumeric());
    words.find(|word| word.len() == 12).unwrap_or(typed).to_ascii_lowercase()
}

async fn find(store: &Store, typed: &str) -> Result<StoredPlayer> {
    // A name may hold another player's id, so only a link is searched for one.
    let id = if typed.contains("://") { id_in(typed) } else { typed.trim().to_ascii_lowercase() };
    if let Some(player) = store.player(&id).await? {
        return Ok(player);
    }
    let name = typed.trim().to_lowercase();
    let mut found = store.accounts().await?;
    found.retain(|account| account.player.name.to_lowercase() == name);
    match found.as_slice() {
        [] => bail!("no player has that id or name; `plummet moderate players` lists them"),
        [only] => Ok(only.player.clone()),
        several => {
            let lines: Vec<_> = several.iter().map(describe).collect();
            bail!("{} players have that name; give one's id:\n{}", lines.len(), lines.join("\n"))
        }
    }
}

async fn players(store: &Store, part: &str) -> Result<Vec<String>> {
    let (accounts, part) = (store.accounts().await?, part.trim().to_lowercase());
    let found =
        accounts.iter().filter(|account| account.player.name.to_lowercase().contains(&part));
    Ok(found.map(describe).collect())
}

fn describe(Account { player, created_at, muted, banned, .. }: &Account) -> String {
    let standing = match (banned, muted) {
        (true, _) => "banned",
        (_, true) => "muted",
        _ => "",
    };
    format!("{}  {}  {standing:6}  {}", player.id, when(*created_at), player.name)
}

async fn messages(store: &Store, player: Option<String>, last: u32) -> Result<Vec<String>> {
    let id = match player {
        Some(typed) => Some(find(store, &typed).await?.id),
        None => None,
    };
    let lines = store.latest_lines(id.as_deref(), last).await?.into_iter().rev();
    let show = |it: StoredLine| {
        format!("{:6}  {}  {}  {}: {}", it.id, when(it.at), it.player_id, it.name, it.text)
    };
    Ok(lines.map(show).collect())
}

async fn scores(store: &Store, player: &str, last: u32) -> Result<Vec<String>> {
    let runs = store.runs_of(&find(store, player).await?.id, None, true, None, last).await?;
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

fn when(at: Timestamp) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(at.unsigned_abs()))
        .to_string()
}
