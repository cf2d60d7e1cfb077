//! What the host's console reads and sends.

use plummet_room::Status;
use serde::{Deserialize, Serialize};

use crate::{ChatLine, ChatMode, Door, NameRule, OnlineGame, Organisers, Player};

/// A player, with what only hosts may know.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Person {
    #[serde(flatten)]
    pub player: Player,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub host: bool,
    pub muted: bool,
    pub banned: bool,
    pub name_locked: bool,
    /// The name that they have picked from the class list.
    pub class_name: Option<String>,
    /// Whether they have a page or a socket open.
    pub here: bool,
    /// Whether they became a player in the last hour.
    pub new: bool,
    /// The game whose page they have open.
    pub playing: Option<OnlineGame>,
    /// The unfinished match in which they have a seat, if they are here.
    pub room: Option<OpenRoom>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct People {
    /// By name, those who are here first. The rest are hosts, the muted, the banned and the latest seen.
    pub players: Vec<Person>,
    pub here_count: usize,
    /// Whether a search could find more than are listed.
    pub has_more: bool,
}

/// What is left out stays as it is.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PersonChange {
    /// It replaces the old one in past games too.
    pub name: Option<String>,
    pub name_locked: Option<bool>,
    pub muted: Option<bool>,
    /// A ban also changes the door's code, which the banned player knows.
    pub banned: Option<bool>,
    pub host: Option<bool>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OneUseLink {
    /// It follows the arcade's address.
    pub path: String,
    pub expires_in_ms: i64,
}

/// An unfinished match of any game, public or not.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenRoom {
    pub id: String,
    pub game: OnlineGame,
    /// Its six-digit number.
    pub room: String,
    pub status: Status,
    /// Without bots.
    pub players: Vec<Player>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OpenRooms {
    /// Newest first.
    pub rooms: Vec<OpenRoom>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct FeedLine {
    #[serde(flatten)]
    pub line: ChatLine,
    /// The room's game and number. The lobby has neither.
    pub game: Option<OnlineGame>,
    pub room: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ChatFeed {
    /// Newest first.
    pub lines: Vec<FeedLine>,
}

/// All the open reports of one line, or of one name.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    pub id: i64,
    /// Of the first.
    pub at: i64,
    pub player: Player,
    /// Null if it is the name that was reported.
    pub line_id: Option<i64>,
    /// The line, or the name as it was then.
    pub text: String,
    pub reporters: Vec<Player>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Reports {
    /// Newest first.
    pub reports: Vec<Report>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct HostSettings {
    pub title: String,
    pub notice: String,
    pub closed_games: Vec<OnlineGame>,
    pub paused: bool,
    pub door: Door,
    /// Empty until the door has first had one.
    pub code: String,
    /// What the join screen's QR code carries in place of the code. The two change together.
    pub key: String,
    pub names: NameRule,
    pub chat: ChatMode,
    /// Whether rude names and lines are refused.
    pub filter: bool,
    pub blocked_words: Vec<String>,
    pub allowed_words: Vec<String>,
    pub organisers: Organisers,
    /// For those who have not chosen one, such as `de`. If it is empty, each browser has its own.
    pub language: String,
    /// Whether the door, names, chat and filter are all at least as strict as the switch sets them.
    pub classroom: bool,
}

/// What is left out stays as it is.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts", optional_fields))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SettingsChange {
    /// Sets the door, names, chat and filter together, before any of them that is given too.
    pub classroom: Option<bool>,
    pub title: Option<String>,
    pub notice: Option<String>,
    pub closed_games: Option<Vec<OnlineGame>>,
    pub paused: Option<bool>,
    pub door: Option<Door>,
    /// 4 to 12 letters and digits, or empty for a new random one.
    pub code: Option<String>,
    pub names: Option<NameRule>,
    pub chat: Option<ChatMode>,
    pub filter: Option<bool>,
    /// Each may be several, with commas or line ends between.
    pub blocked_words: Option<Vec<String>>,
    pub allowed_words: Option<Vec<String>>,
    pub organisers: Option<Organisers>,
    pub language: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassList {
    pub names: Vec<ClassName>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassName {
    pub name: String,
    /// Who has picked it.
    pub player: Option<Player>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewClassList {
    pub names: Vec<String>,
}

/// What was read from a pasted or uploaded list. Nothing has been saved.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ClassListPreview {
    pub names: Vec<ReadName>,
    /// Each column's heading, or else its first value.
    pub columns: Vec<String>,
    /// The columns that make a name, in order, from 1.
    pub used_columns: Vec<usize>,
    /// The lines that gave no name, such as titles and headings.
    pub skipped: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ReadName {
    pub name: String,
    /// As it was, if it had to be shortened or told apart from another.
    pub changed_from: Option<String>,
}

/// It is stored by name, so variants are only added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum HostAction {
    Rename,
    LockName,
    UnlockName,
    FreeName,
    Mute,
    Unmute,
    Ban,
    Unban,
    Host,
    Unhost,
    SignOut,
    HostLink,
    RescueLink,
    UseHostLink,
    UseRescueLink,
    RemoveScore,
    RemoveMessage,
    DismissReport,
    CloseRoom,
    ClassList,
    Backup,
    Title,
    Notice,
    ClosedGames,
    Paused,
    Door,
    Code,
    Names,
    Chat,
    Filter,
    BlockedWords,
    AllowedWords,
    Organisers,
    /// Done to a tournament that someone else organises.
    RenameTournament,
    EndTournament,
    CorrectResult,
    RemoveEntrant,
    Language,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LogEntry {
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    /// Null for `plummet moderate`.
    pub by: Option<Player>,
    pub action: HostAction,
    /// To whom it was done.
    pub player: Option<Player>,
    /// A setting's new value, the name before a rename, the line that was removed, or the like.
    pub detail: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HostLog {
    /// Newest first.
    pub entries: Vec<LogEntry>,
    /// Pass it as `before` for the next page, if there is one.
    pub next: Option<i64>,
}
