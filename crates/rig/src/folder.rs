use std::io::{self, PipeWriter};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// A temporary folder. A shell removes it once every hold on it is closed, so it goes even if this
/// process is killed, and never from under a server.
pub struct Folder {
    path: PathBuf,
    hold: Option<PipeWriter>,
    sweeper: Child,
}

impl Folder {
    pub fn new() -> Result<Folder> {
        let folder = tempfile::Builder::new().prefix("plummet-rig-").tempdir()?;
        let (released, hold) = io::pipe()?;
        let sweeper = Command::new("sh")
            .args(["-c", r#"read -r _; rm -rf "$1""#, "sweeper"])
            .arg(folder.path())
            .stdin(released)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of the reach of Ctrl-C.
            .process_group(0)
            .spawn()?;
        Ok(Folder { path: folder.keep(), hold: Some(hold), sweeper })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn hold(&self) -> Result<PipeWriter> {
        Ok(self.hold.as_ref().context("the folder has gone")?.try_clone()?)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.hold = None;
        _ = self.sweeper.wait();
    }
}
