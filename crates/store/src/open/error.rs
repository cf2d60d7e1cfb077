//! Why a database could not be opened.

use std::io;
use std::path::{Path, PathBuf};

/// Each `path` is a [`crate::Location`] as it is displayed.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the database {path}: {cause}")]
    Unwritable { path: PathBuf, cause: String },
    #[error("{path} is not a Plummet database")]
    Foreign { path: PathBuf },
    #[error(
        "{path} was written by a newer version of Plummet (format {found}; this one reads up to {known})"
    )]
    Newer { path: PathBuf, found: i64, known: i64 },
    #[error("cannot open the database {path}: {cause}")]
    Unusable { path: PathBuf, cause: String },
}

impl OpenError {
    /// Whether the message says what to do. Such advice follows a semicolon in `cause`.
    pub fn has_advice(&self) -> bool {
        matches!(self, OpenError::Unusable { cause, .. } if cause.contains("; "))
    }
}

pub fn unwritable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist or takes no new files".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unwritable { path: path.into(), cause }
}

pub fn unreadable(path: &Path, error: &io::Error) -> OpenError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        _ => error.to_string(),
    };
    OpenError::Unusable { path: path.into(), cause }
}
