//! `plummet moderate set`.

use anyhow::Result;
use clap::Args;
use clap::builder::{BoolishValueParser, TypedValueParser};
use plummet_protocol::{ChatMode, Door, NameRule, OnlineGame, Organisers, SettingsChange};
use plummet_server::moderation::{Moderator, setting_rows, variant};
use serde::de::DeserializeOwned;

#[derive(Args)]
pub struct Options {
    /// A door code, asked-for names, the word filter, stock phrases and tournaments by hosts only
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    classroom: Option<bool>,
    /// Who may become a player
    #[arg(long, value_name = "open|code|closed", value_parser = choice::<Door>)]
    door: Option<Door>,
    /// The door's code. With no value, a new random one
    #[arg(long, num_args = 0..=1, default_missing_value = "")]
    code: Option<String>,
    /// Where names come from
    #[arg(long, value_name = "generated|asked|generated-only|class-list", value_parser = choice::<NameRule>)]
    names: Option<NameRule>,
    /// What players may say
    #[arg(long, value_name = "on|phrases|off", value_parser = chat_mode)]
    chat: Option<ChatMode>,
    /// Whether rude names and lines are refused
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    filter: Option<bool>,
    /// All of your own additions to the filter, with commas between
    #[arg(long, value_name = "WORDS")]
    blocked_words: Option<String>,
    /// All the words that the filter is to let through, with commas between
    #[arg(long, value_name = "WORDS")]
    allowed_words: Option<String>,
    /// The arcade's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A notice for the hub
    #[arg(long, value_name = "TEXT")]
    notice: Option<String>,
    /// All the games that are closed. With no value, all are open
    #[arg(long, value_name = "blocks,sand,four", num_args = 0.., value_delimiter = ',', value_parser = choice::<OnlineGame>)]
    closed_games: Option<Vec<OnlineGame>>,
    /// Who may make a tournament
    #[arg(long, value_name = "anyone|hosts", value_parser = choice::<Organisers>)]
    organisers: Option<Organisers>,
    /// The language for those who have not chosen one, such as de. If empty, each browser's own
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
}

fn choice<T: DeserializeOwned>(typed: &str) -> Result<T, &'static str> {
    variant(&typed.trim().to_lowercase().replace('-', "_")).ok_or("that is not one of the choices")
}

/// It takes all the ways of saying on and off that other switches do.
pub fn chat_mode(typed: &str) -> Result<ChatMode, &'static str> {
    match BoolishValueParser::new().parse_ref(&clap::Command::default(), None, typed.as_ref()) {
        Ok(is_on) => Ok(if is_on { ChatMode::On } else { ChatMode::Off }),
        Err(_) => choice(typed),
    }
}

pub async fn set(host: &Moderator, options: Options) -> Result<Vec<String>> {
    let mut change = SettingsChange::default();
    change.classroom = options.classroom;
    change.door = options.door;
    change.code = options.code;
    change.names = options.names;
    change.chat = options.chat;
    change.filter = options.filter;
    change.blocked_words = options.blocked_words.map(|words| vec![words]);
    change.allowed_words = options.allowed_words.map(|words| vec![words]);
    change.title = options.title;
    change.notice = options.notice;
    change.closed_games = options.closed_games;
    change.organisers = options.organisers;
    change.language = options.language;
    let settings = host.change_settings(change).await?;
    let is_shown = |name| name != "key" && (name != "code" || settings.door == Door::Code);
    let rows = setting_rows(&settings).into_iter().filter(|&(name, _)| is_shown(name));
    let show = |(name, value): (&str, String)| {
        format!("{:14} {}", name.replace('_', "-"), value.replace('\n', ", "))
    };
    Ok(rows.map(show).map(|line| line.trim_end().to_owned()).collect())
}
