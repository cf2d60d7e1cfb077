use serde::Serialize;

/// An error, as an RFC 9457 problem document.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    pub status: u16,
    pub code: ProblemCode,
    /// For people. Its wording may change.
    pub detail: String,
}

/// What went wrong, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ProblemCode {
    Malformed,
    TooLarge,
    NotFound,
    MethodNotAllowed,
    Unauthenticated,
    ForeignOrigin,
    RateLimited,
    StorageUnavailable,
    InvalidName,
    InvalidText,
    RoomFull,
    AlreadySeated,
    NotSeated,
    NotStarted,
    NotYourTurn,
    WrongPly,
    NoSuchColumn,
    ColumnFull,
    GameOver,
    NotFinished,
    NoOffer,
    OfferTooSoon,
    TooLateToAbort,
    OpponentPresent,
    OpponentAway,
    Busy,
    InvalidReplay,
    SeedNotIssued,
    SeedSpent,
    TooFast,
    NotRanked,
    InvalidLogin,
    InvalidPassword,
    LoginTaken,
    WrongPassword,
    InvalidTerms,
    NotHost,
    NoOpponent,
    AlreadyStarted,
    ChatOff,
    Muted,
    Banned,
    WrongPlayer,
    KeyReused,
    TooManyRooms,
    Removed,
    HostsOnly,
    WrongCode,
    DoorClosed,
    NameRequired,
    NameLocked,
    NameTaken,
    Filtered,
    PhrasesOnly,
    GameClosed,
    Paused,
    LinkUsed,
    LinkExpired,
    InvalidSetting,
    InvalidList,
    OwnAccount,
    NotOrganiser,
    NotEntered,
    TournamentFull,
    TournamentOver,
    TooFewPlayers,
    WrongFormat,
    WrongResult,
    NoTriesLeft,
    TooManyTournaments,
    NoRematch,
}
