//! The host's commands. They call what the console calls, and running servers see the change in
//! the database.

mod class_list;
mod finding;
mod lists;
mod settings;

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use plummet_protocol::{ChatMode, PersonChange, SettingsChange};
use plummet_server::Clock;
use plummet_server::moderation::Moderator;
use plummet_store::{Store, StoreError};

use self::finding::{find, id_in};
use crate::database::Database;
use crate::links;

const EXAMPLES: &str = "\
A PLAYER is an id, a name that only one player has, or a link to their profile.

Examples:
  plummet moderate host-link
  plummet moderate set --classroom on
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
    /// Print a one-use link that makes its opener a host
    HostLink,
    /// Let a player use the console, at /host
    Host { player: String },
    /// Stop them
    Unhost { player: String },
    /// Print a one-use link that signs a player back in, and lets them set a new password
    Rescue { player: String },
    /// Show the arcade's settings, or change them
    Set(settings::Options),
    /// Turn all chat off, or on again, or allow only stock phrases
    Chat {
        #[arg(value_name = "on|phrases|off", value_parser = settings::chat_mode)]
        mode: ChatMode,
    },
    /// Stop every clock and board
    Pause,
    /// Start them again, after a countdown
    Resume,
    /// Show the class list, or read a new one from a file
    ClassList(class_list::Options),
    /// List players, with who is a host, muted or banned
    Players {
        /// Part of a name
        name: Option<String>,
    },
    /// Stop a player from chatting, challenging and changing their name
    Mute { player: String },
    /// Let them again
    Unmute { player: String },
    /// Refuse all of a player's requests, close their sockets, and change any door code
    Ban { player: String },
    /// Let them in again
    Unban { player: String },
    /// Change a player's name, in their past games too
    Rename {
        player: String,
        name: String,
        /// Stop them from changing it
        #[arg(long)]
        lock: bool,
    },
    /// Stop a player from changing their name
    LockName { player: String },
    /// Let them again
    UnlockName { player: String },
    /// Put the name that a player picked back on the class list
    FreeName { player: String },
    /// Sign a player out of every device and program
    SignOut { player: String },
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
    /// List the rooms that are waiting or playing
    Rooms,
    /// End a room's game with no result, by the room's number or link
    CloseRoom { room: String },
    /// List what players have reported
    Reports,
    /// Drop a report, by the number that `reports` shows
    DismissReport { number: i64 },
    /// List who did what
    Log {
        #[arg(long, value_name = "COUNT", default_value_t = 50)]
        last: u32,
    },
}

#[tokio::main]
pub async fn run(Options { action, database }: Options) -> Result<()> {
    let location = database.location()?;
    let store = Store::visit(&location).await?;
    let report = execute(&store, action).await.map_err(|error| {
        let failure = error.chain().find_map(|cause| cause.downcast_ref::<StoreError>());
        failure.map(|it| anyhow!(it.clone()).context(location.to_string())).unwrap_or(error)
    });
    store.close().await;
    report?.iter().try_for_each(|line| Ok(writeln!(io::stdout(), "{line}")?))
}

async fn execute(store: &Store, action: Action) -> Result<Vec<String>> {
    let host = &Moderator::new(store.clone(), Clock::system());
    let change = async |typed: &str, set: fn(&mut PersonChange), done: &str| {
        let (player, mut change) = (find(store, typed).await?, PersonChange::default());
        set(&mut change);
        let old_code = host.settings().await?.code;
        host.change_person(&player.id, change).await?;
        let new_code = Some(host.settings().await?.code).filter(|code| *code != old_code);
        let news = new_code.map(|code| format!(" The door's code is now {code}."));
        anyhow::Ok(format!("{} ({}) {done}.{}", player.name, player.id, news.unwrap_or_default()))
    };
    let mut settings = SettingsChange::default();
    let done = match action {
        Action::HostLink => {
            links::describe("To become a host, open", store, &host.host_link().await?).await?
        }
        Action::Host { player } => change(&player, |it| it.host = Some(true), "is a host").await?,
        Action::Unhost { player } => {
            change(&player, |it| it.host = Some(false), "is not a host").await?
        }
        Action::Rescue { player } => {
            let player = find(store, &player).await?;
            let purpose = format!("To sign in as {}, open", player.name);
            links::describe(&purpose, store, &host.rescue_link(&player.id).await?).await?
        }
        Action::Set(options) => return settings::set(host, options).await,
        Action::Chat { mode } => {
            settings.chat = Some(mode);
            host.change_settings(settings).await?;
            match mode {
                ChatMode::On => "Chat is on, unless the server has --chat off.",
                ChatMode::Phrases => {
                    "Chat is stock phrases only, unless the server has --chat off."
                }
                ChatMode::Off => "Chat is off.",
            }
            .to_owned()
        }
        Action::Pause | Action::Resume => {
            settings.paused = Some(matches!(action, Action::Pause));
            let is_paused = host.change_settings(settings).await?.paused;
            if is_paused { "Everyone is paused." } else { "Play goes on." }.to_owned()
        }
        Action::ClassList(options) => return class_list::run(host, options).await,
        Action::Players { name } => return lists::players(host, &name.unwrap_or_default()).await,
        Action::Mute { player } => change(&player, |it| it.muted = Some(true), "is muted").await?,
        Action::Unmute { player } => {
            change(&player, |it| it.muted = Some(false), "is not muted").await?
        }
        Action::Ban { player } => change(&player, |it| it.banned = Some(true), "is banned").await?,
        Action::Unban { player } => {
            change(&player, |it| it.banned = Some(false), "is not banned").await?
        }
        Action::Rename { player, name, lock } => {
            let (player, mut change) = (find(store, &player).await?, PersonChange::default());
            (change.name, change.name_locked) = (Some(name), lock.then_some(true));
            let name = host.change_person(&player.id, change).await?.player.name;
            format!("{} ({}) is now {name}.", player.name, player.id)
        }
        Action::LockName { player } => {
            change(&player, |it| it.name_locked = Some(true), "cannot change their name").await?
        }
        Action::UnlockName { player } => {
            change(&player, |it| it.name_locked = Some(false), "can change their name").await?
        }
        Action::FreeName { player } => {
            let player = find(store, &player).await?;
            host.free_name(&player.id).await?;
            format!("The name that {} ({}) picked is free again.", player.name, player.id)
        }
        Action::SignOut { player } => {
            let player = find(store, &player).await?;
            host.sign_out(&player.id).await?;
            format!("{} ({}) is signed out of everything.", player.name, player.id)
        }
        Action::Messages { player, last } => {
            let id = match player {
                Some(typed) => Some(find(store, &typed).await?.id),
                None => None,
            };
            return lists::messages(store, id, last).await;
        }
        Action::RemoveMessage { number } => {
            let exists = store.line(number).await?.is_some();
            ensure!(exists, "there is no message {number}; `plummet moderate messages` lists them");
            host.remove_message(number).await?;
            format!("Message {number} is removed.")
        }
        Action::Scores { player, last } => {
            return lists::scores(store, &find(store, &player).await?.id, last).await;
        }
        Action::RemoveScore { score } => {
            let run = store.run(&id_in(&score)).await?;
            let run =
                run.context("there is no such score; `plummet moderate scores PLAYER` lists them")?;
            host.remove_score(&run.id).await?;
            format!("{}'s {} {} is removed.", run.name, run.game, run.mode)
        }
        Action::Rooms => return lists::rooms(host).await,
        Action::CloseRoom { room } => {
            format!("Room {} is closed.", host.close_room(&id_in(&room)).await?.room)
        }
        Action::Reports => return lists::reports(host).await,
        Action::DismissReport { number } => {
            host.dismiss_report(number).await?;
            format!("Report {number} is dismissed.")
        }
        Action::Log { last } => return lists::log(host, last).await,
    };
    Ok(vec![done])
}
