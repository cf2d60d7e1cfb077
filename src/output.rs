//! Writing a command's results, with errors that name where they were going.

use std::fs::{self, File};
use std::io::{self, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};

use crate::interrupt;

pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = stdout().lock();
    let printed = out.write_all(bytes.as_ref()).and_then(|()| out.flush());
    printed.context("cannot write to standard output")
}

/// Writes a file whole or not at all, so that a full disk or Ctrl+C leaves any older one as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    // A device or a pipe cannot be replaced.
    let written = if path.metadata().is_ok_and(|it| !it.is_file()) {
        fs::write(path, bytes)
    } else {
        let _uninterrupted = interrupt::hold()?;
        replace(&fs::canonicalize(path).unwrap_or_else(|_| path.into()), bytes)
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Created with the usual permissions, because tempfile's own files are readable only by their
    // owner.
    let draft = tempfile::Builder::new()
        .prefix(".plummet-")
        .make_in(path.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    if path.exists() {
        // A rename would replace even a read-only file, so check that it is writable.
        let older = File::options().write(true).open(path)?;
        draft.as_file().set_permissions(older.metadata()?.permissions())?;
    }
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
