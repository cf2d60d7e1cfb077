use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use plummet_four::{IllegalMove, Refusal};
use plummet_protocol::{Problem, ProblemCode};
use plummet_replay::ReplayError;
use plummet_store::StoreError;
use plummet_versus::room;

#[derive(Clone, Debug)]
pub struct ApiError {
    code: ProblemCode,
    detail: String,
    retry_after_seconds: Option<u64>,
}

impl ApiError {
    pub fn new(code: ProblemCode, detail: impl Into<String>) -> ApiError {
        ApiError { code, detail: detail.into(), retry_after_seconds: None }
    }

    /// `limit` is a sentence that states the rule.
    pub fn rate_limited(limit: &str, seconds: u64) -> ApiError {
        let detail = format!("{limit} Try again in {seconds} s.");
        ApiError { code: ProblemCode::RateLimited, detail, retry_after_seconds: Some(seconds) }
    }

    /// Logs the cause for the host, and keeps it from the caller.
    pub fn storage(cause: impl Display) -> ApiError {
        tracing::error!("{cause}");
        let detail = "The server could not reach its records. Try again in a moment.";
        ApiError::new(ProblemCode::StorageUnavailable, detail)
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
            | Muted | Banned => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RoomFull | AlreadySeated | NotStarted | NotYourTurn | WrongPly | ColumnFull
            | GameOver | NotFinished | NoOffer | OfferTooSoon | TooLateToAbort
            | OpponentPresent | OpponentAway | SeedSpent | LoginTaken | NoOpponent
            | AlreadyStarted => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            InvalidName | InvalidText | NoSuchColumn | InvalidReplay | TooFast | NotRanked
            | InvalidLogin | InvalidPassword | InvalidTerms => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            StorageUnavailable | Busy => StatusCode::SERVICE_UNAVAILABLE,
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
        ApiError::storage(error)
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
            room::Refusal::NoSuchBot => ProblemCode::NotFound,
            room::Refusal::TooManyChanges => ProblemCode::TooLarge,
            room::Refusal::NoOpponent => ProblemCode::NoOpponent,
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
