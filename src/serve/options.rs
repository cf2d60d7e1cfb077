use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{ArgAction, Args, ValueEnum};
use plummet_server::{Hosting, Network, PublicUrl, Retention};

use crate::database::Database;

#[derive(Args)]
pub struct Options {
    /// Address and port, or only a port [default: 127.0.0.1:3000]
    #[arg(long, env = "PLUMMET_LISTEN", value_name = "ADDR")]
    pub listen: Option<String>,

    /// Let in other machines on this network, and print the address with a QR code
    #[arg(long, env = "PLUMMET_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    #[command(flatten)]
    pub database: Database,

    /// NATS server that links several nodes on one PostgreSQL database
    #[arg(long, env = "PLUMMET_BUS", value_name = "URL", hide_env_values = true)]
    pub bus: Option<String>,

    /// The address that players open, with any sub-path
    #[arg(long, env = "PLUMMET_PUBLIC_URL", value_name = "URL", help_heading = "Behind a proxy")]
    pub public_url: Option<PublicUrl>,

    /// Addresses or ranges whose X-Forwarded-For is believed
    #[arg(
        long,
        env = "PLUMMET_TRUSTED_PROXY",
        value_name = "ADDR",
        value_delimiter = ',',
        help_heading = "Behind a proxy"
    )]
    trusted_proxy: Vec<Network>,

    /// Whether to limit how fast clients may act
    #[arg(
        long,
        env = "PLUMMET_RATE_LIMIT",
        value_name = "on|off",
        default_value = "on",
        action = ArgAction::Set,
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true,
        help_heading = "Limits"
    )]
    rate_limit: bool,

    /// Open connections, past which more are turned away
    #[arg(
        long,
        env = "PLUMMET_MAX_CONNECTIONS",
        value_name = "COUNT",
        default_value_t = Hosting::default().max_connections,
        value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000_000),
        help_heading = "Limits"
    )]
    max_connections: usize,

    /// Whether players may chat
    #[arg(
        long,
        env = "PLUMMET_CHAT",
        value_name = "on|off",
        default_value = "on",
        action = ArgAction::Set,
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true,
        help_heading = "Limits"
    )]
    chat: bool,

    /// How long chat is kept, such as 12h, 30d or forever
    #[arg(
        long,
        env = "PLUMMET_KEEP_CHAT",
        value_name = "TIME",
        default_value_t = KeepFor(Retention::default().chat),
        help_heading = "Expiry"
    )]
    keep_chat: KeepFor,

    /// How long a guest with no password, game, score or chat is kept after their last visit
    #[arg(
        long,
        env = "PLUMMET_KEEP_GUESTS",
        value_name = "TIME",
        default_value_t = KeepFor(Retention::default().guests),
        help_heading = "Expiry"
    )]
    keep_guests: KeepFor,

    /// How long replays that were only shared, and those of unrated matches, are kept
    #[arg(
        long,
        env = "PLUMMET_KEEP_REPLAYS",
        value_name = "TIME",
        default_value_t = KeepFor(Retention::default().replays),
        help_heading = "Expiry"
    )]
    keep_replays: KeepFor,

    /// The form of the log on standard error; PLUMMET_LOG=debug adds every request
    #[arg(
        long,
        env = "PLUMMET_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Options {
    /// The server's settings, except the bus, which the caller connects.
    pub fn hosting(&self) -> Hosting {
        Hosting {
            public_url: self.public_url.clone(),
            trusted_proxies: self.trusted_proxy.clone(),
            bus: None,
            chat: self.chat,
            retention: Retention {
                chat: self.keep_chat.0,
                guests: self.keep_guests.0,
                replays: self.keep_replays.0,
            },
            rate_limit: self.rate_limit,
            max_connections: self.max_connections,
        }
    }
}

/// How long something is kept, if not for ever.
#[derive(Clone, Copy)]
struct KeepFor(Option<Duration>);

impl FromStr for KeepFor {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<KeepFor, &'static str> {
        let typed = typed.trim().to_lowercase();
        if typed.replace(' ', "") == "forever" {
            return Ok(KeepFor(None));
        }
        // Expiry cannot be undone, so "0" and "6m" are not taken for "never" or "six months".
        let duration =
            humantime::parse_duration(&typed).ok().filter(|duration| duration.as_secs() >= 3600);
        duration
            .map(|duration| KeepFor(Some(duration)))
            .ok_or("give an hour or more, such as 12h, 30d or 6months, or forever")
    }
}

impl fmt::Display for KeepFor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(duration) => write!(out, "{}d", duration.as_secs() / 86_400),
            None => out.write_str("forever"),
        }
    }
}
