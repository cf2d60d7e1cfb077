//! Why a link cannot be read or written, and the limits that those errors name.

/// The height of fumen's field.
pub const ROWS: usize = 23;
pub const MAX_PAGES: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    #[error("this is not a fumen link: it has no v115@, m115@, d115@ or D115@ in it")]
    NotFumen,
    #[error("this is fumen version {0}; save it again in a fumen editor to get version 115")]
    Version(String),
    #[error("the link has {0:?} in its data, which fumen never writes; copy it again")]
    Symbol(char),
    #[error("the link stops before the end of its first page; copy all of it")]
    CutShort,
    #[error("the link's first page is damaged; copy it again")]
    Damaged,
    #[error("the stack is higher than the {ROWS} rows that a fumen link can hold")]
    TooHigh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link's page {page} {fault}")]
pub struct PageError {
    /// From 1.
    pub page: usize,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("has {0:?} in it, which fumen never writes; copy the link again")]
    Symbol(char),
    #[error("is cut short; copy all of the link")]
    CutShort,
    #[error("is damaged; copy the link again")]
    Damaged,
    #[error("is past the {MAX_PAGES} that can be read")]
    TooMany,
}
