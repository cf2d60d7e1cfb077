use std::fmt::Display;
use std::num::NonZeroU32;
use std::sync::LazyLock;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use plummet_four::{IllegalMove, Refusal};
use plummet_protocol::{Problem, ProblemCode};
use plummet_replay::ReplayError;
use plummet_store::{Outage, StoreError};
use plummet_versus::room;

const UNREACHABLE: &str = "The server could not reach its records. Try again in a moment.";

/// A refusal or failure, with a sentence that says why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct ApiError {
    code: ProblemCode,
    detail: String,
    retry_after_seconds: Option<u64>,
    /// For the host's commands. No client is shown it.
    source: Option<StoreError>,
}

impl ApiError {
    pub fn new(code: ProblemCode, detail: impl Into<String>) -> ApiError {
        ApiError { code, detail: detail.into(), retry_after_seconds: None, source: None }
    }

    /// `limit` is a sentence that states the rule.
    pub fn rate_limited(limit: &str, seconds: u64) -> ApiError {
        let detail = format!("{limit} Try again in {seconds} s.");
        ApiError {
            retry_after_seconds: Some(seconds),
            ..ApiError::new(ProblemCode::RateLimited, detail)
        }
    }

    /// Logs the cause for the host, and keeps it from the caller.
    pub fn storage(cause: impl Display) -> ApiError {
        tracing::error!(cause = cause.to_string(), "storage failed");
        ApiError::new(ProblemCode::StorageUnavailable, UNREACHABLE)
    }

    pub fn code(&self) -> ProblemCode {
        self.code
    }

    pub fn into_problem(self) -> Problem {
        let status = self.status();
        let title = status.canonical_reason().unwrap_or_default().to_owned();
        Problem { title, status: status.as_u16(), code: self.code, detail: self.detail }
    }

    fn status(&self) -> StatusCode {
        use ProblemCode::*;
        match self.code {
            Malformed => StatusCode::BAD_REQUEST,
            Unauthenticated => StatusCode::UNAUTHORIZED,
            ForeignOrigin | NotSeated | NotHost | SeedNotIssued | WrongPassword | ChatOff
            | Muted | Banned | Removed | HostsOnly | WrongCode | DoorClosed | NameLocked
            | PhrasesOnly | GameClosed | NotOrganiser | NoBots => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RoomFull | AlreadySeated | NotStarted | NotYourTurn | WrongPly | ColumnFull
            | GameOver | NotFinished | NoOffer | OfferTooSoon | TooLateToAbort
            | OpponentPresent | OpponentAway | SeedSpent | LoginTaken | NoOpponent
            | AlreadyStarted | WrongPlayer | TooManyRooms | NameTaken | OwnAccount | NotEntered
            | TournamentFull | TournamentOver | TooFewPlayers | WrongFormat | WrongResult
            | NoTriesLeft | TooManyTournaments | NoRematch | ChallengeClosed
            | TooManyChallenges => StatusCode::CONFLICT,
            LinkUsed | LinkExpired => StatusCode::GONE,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            InvalidName | InvalidText | NoSuchColumn | InvalidReplay | TooFast | NotRanked
            | InvalidLogin | InvalidPassword | InvalidTerms | KeyReused | NameRequired
            | Filtered | InvalidSetting | InvalidList => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            StorageUnavailable | Busy | Paused => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let kind = [(header::CONTENT_TYPE, "application/problem+json")];
        let retry = self.retry_after_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (status, kind, retry, challenge, Json(self.into_problem())).into_response()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> ApiError {
        /// An outage fails every request, and one line a second says all that there is to say.
        static LINES: LazyLock<DefaultDirectRateLimiter> =
            LazyLock::new(|| RateLimiter::direct(Quota::per_second(NonZeroU32::MIN)));
        let detail = match error.outage() {
            Some(Outage::Full) => {
                "The server's disk is full or failing, so nothing was saved. Tell the host, and try again."
            }
            Some(Outage::Locked) => {
                "The server's database is locked, so nothing was saved. Try again in a moment."
            }
            Some(Outage::Unreachable) => UNREACHABLE,
            None => return ApiError { source: Some(error.clone()), ..ApiError::storage(error) },
        };
        if LINES.check().is_ok() {
            tracing::error!(cause = error.to_string(), "storage failed");
        }
        ApiError { source: Some(error), ..ApiError::new(ProblemCode::StorageUnavailable, detail) }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let code = match refusal {
            Refusal::RoomFull => ProblemCode::RoomFull,
            Refusal::AlreadySeated => ProblemCode::AlreadySeated,
            Refusal::NotSeated => ProblemCode::NotSeated,
            Refusal::NotStarted => ProblemCode::NotStarted,
            Refusal::NotFinished => ProblemCode::NotFinished,
            Refusal::NoOffer => ProblemCode::NoOffer,
            Refusal::DrawOfferTooSoon | Refusal::RematchDeclined => ProblemCode::OfferTooSoon,
            Refusal::TooLateToAbort => ProblemCode::TooLateToAbort,
            Refusal::OpponentPresent => ProblemCode::OpponentPresent,
            Refusal::OpponentAway => ProblemCode::OpponentAway,
            Refusal::NotYourTurn => ProblemCode::NotYourTurn,
            Refusal::WrongPly { .. } => ProblemCode::WrongPly,
            Refusal::Illegal(IllegalMove::NoSuchColumn) => ProblemCode::NoSuchColumn,
            Refusal::Illegal(IllegalMove::ColumnFull) => ProblemCode::ColumnFull,
            Refusal::Illegal(IllegalMove::GameOver) => ProblemCode::GameOver,
        };
        ApiError::new(code, sentence(refusal))
    }
}

impl From<room::Refusal> for ApiError {
    fn from(refusal: room::Refusal) -> ApiError {
        let code = match refusal {
            room::Refusal::RoomFull => ProblemCode::RoomFull,
            room::Refusal::NotSeated => ProblemCode::NotSeated,
            room::Refusal::NotHost => ProblemCode::NotHost,
            room::Refusal::Removed => ProblemCode::Removed,
            room::Refusal::NoSuchBot | room::Refusal::NoSuchPlayer => ProblemCode::NotFound,
            room::Refusal::TooManyChanges => ProblemCode::TooLarge,
            room::Refusal::NoOpponent | room::Refusal::OneTeam => ProblemCode::NoOpponent,
            room::Refusal::Rule(_)
            | room::Refusal::NoSuchTeams
            | room::Refusal::NoSuchTeam
            | room::Refusal::NoSuchHandicap
            | room::Refusal::Rated => ProblemCode::InvalidTerms,
            room::Refusal::NotStarted => ProblemCode::NotStarted,
            room::Refusal::Started => ProblemCode::AlreadyStarted,
            room::Refusal::NotFinished => ProblemCode::NotFinished,
            room::Refusal::Finished => ProblemCode::GameOver,
            room::Refusal::NoOffer => ProblemCode::NoOffer,
            room::Refusal::RematchDeclined => ProblemCode::OfferTooSoon,
            room::Refusal::OpponentAway => ProblemCode::OpponentAway,
        };
        ApiError::new(code, sentence(refusal))
    }
}

impl From<plummet_tournament::Refusal> for ApiError {
    fn from(refusal: plummet_tournament::Refusal) -> ApiError {
        use plummet_tournament::Refusal;
        let code = match refusal {
            Refusal::Full => ProblemCode::TournamentFull,
            Refusal::Started => ProblemCode::AlreadyStarted,
            Refusal::NotStarted => ProblemCode::NotStarted,
            Refusal::Over => ProblemCode::TournamentOver,
            Refusal::NotOver => ProblemCode::NotFinished,
            Refusal::NotEntered => ProblemCode::NotEntered,
            Refusal::Removed => ProblemCode::Removed,
            Refusal::NoSuchTeam | Refusal::NoSuchPairing => ProblemCode::NotFound,
            Refusal::TooFewPlayers => ProblemCode::TooFewPlayers,
            Refusal::WrongResult | Refusal::TooLateToCorrect => ProblemCode::WrongResult,
            Refusal::NoTriesLeft => ProblemCode::NoTriesLeft,
            Refusal::TooFast => ProblemCode::TooFast,
            _ => ProblemCode::WrongFormat,
        };
        ApiError::new(code, sentence(refusal))
    }
}

impl From<ReplayError> for ApiError {
    fn from(error: ReplayError) -> ApiError {
        let code = match error {
            ReplayError::TooLarge | ReplayError::TooLong => ProblemCode::TooLarge,
            _ => ProblemCode::InvalidReplay,
        };
        ApiError::new(code, sentence(error))
    }
}

fn sentence(clause: impl Display) -> String {
    let mut sentence = format!("{clause}.");
    sentence[..1].make_ascii_uppercase();
    sentence
}
