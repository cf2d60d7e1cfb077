//! The types that cross the wire. The web client's TypeScript types and the OpenAPI document are
//! generated from them.
//!
//! Programs are written against these, so fields and variants are added but never renamed or removed.

mod account;
mod arcade;
mod challenge;
mod chat;
mod four;
mod host;
mod language;
pub mod limits;
mod lobby;
mod news;
mod player;
mod problem;
mod progress;
mod runs;
mod socket;
mod tournament;
mod versus;

pub use account::{Credentials, Deletion, NewPassword, PlayerData, PlayerSettings, RunWithReplay};
pub use arcade::{
    Admission, ArcadeInfo, ArcadeState, Arrival, ChatMode, Done, Door, DoorCode, LinkPurpose,
    LinkSecret, ListedName, NameRule, NewReport, Organisers, STOCK_PHRASES,
};
pub use challenge::{
    Challenge, ChallengeAction, ChallengeList, ChallengeStatus, ChallengeTerms, DeclineReason,
    HeadToHead, NewChallenge, Opponents, ScoreAgainst,
};
pub use chat::{ChatLine, ChatLog, NewChatLine};
pub use four::{
    FourAction, FourGame, FourMove, FourNews, GameSummary, NewFourBot, NewFourGame, NumberedEvent,
    Presence, Seat, Seats, Starter,
};
pub use host::{
    ChatFeed, ClassList, ClassListPreview, ClassName, FeedLine, HostAction, HostLog, HostSettings,
    LogEntry, NewClassList, OneUseLink, OpenRoom, OpenRooms, People, Person, PersonChange,
    ReadName, Report, Reports, SettingsChange,
};
pub use language::Language;
pub use lobby::{Lobby, LobbyChange, OnlineGame, QueueState, RoomGame};
pub use news::{PlayerNews, RematchInvitation};
pub use player::{
    Guest, History, Ladder, LadderRow, NewGuest, NewName, Profile, Rating, Session, SessionStatus,
};
pub use plummet_room::{BOT_ID_PREFIX, Player, is_bot};
pub use problem::{Problem, ProblemCode};
pub use progress::{DailySummary, Goal, Progress, Today};
pub use runs::{
    CheckedRun, Daily, Leaderboard, Period, Rank, Run, RunFigures, RunHistory, SeedRequest, Seeds,
    SoloRecord, Standing, Trends, daily_mode, ranked_modes,
};
pub use socket::{ClientMessage, LiveList, ServerMessage};
pub use tournament::{
    ContestResult, ContestTry, NewEntry, NewTournament, NextStep, PairingResult, PermittedAction,
    TeamRow, TournamentAction, TournamentClock, TournamentEntry, TournamentEstimate,
    TournamentList, TournamentPairing, TournamentRecord, TournamentStanding, TournamentState,
    TournamentSummary, TournamentTerms, TournamentView, TournamentViewer, TryReceipt,
    contest_modes,
};
pub use versus::{NewVersusMatch, NewVersusRoom, VersusMatch, VersusPresence};
