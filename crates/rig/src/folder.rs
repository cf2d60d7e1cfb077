use std::io::{self, PipeWriter};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// A temporary folder. A shell removes it once every copy of the `keep_alive` pipe is closed, so it
/// is removed even if this process is killed, and never while a server uses it.
pub struct Folder {
    path: PathBuf,
    keep_alive: Option<PipeWriter>,
    cleaner: Child,
}

impl Folder {
    pub fn new() -> Result<Folder> {
        let folder = tempfile::Builder::new().prefix("plummet-rig-").tempdir()?;
        let (released, keep_alive) = io::pipe()?;
        let cleaner = Command::new("sh")
            .args(["-c", r#"read -r _; rm -rf "$1""#, "cleaner"])
            .arg(folder.path())
            .stdin(released)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Its own process group, so that Ctrl+C does not kill it.
            .process_group(0)
            .spawn()?;
        Ok(Folder { path: folder.keep(), keep_alive: Some(keep_alive), cleaner })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn keep_alive(&self) -> Result<PipeWriter> {
        Ok(self.keep_alive.as_ref().context("the folder has gone")?.try_clone()?)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.keep_alive = None;
        _ = self.cleaner.wait();
    }
}
