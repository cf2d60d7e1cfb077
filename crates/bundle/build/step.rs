//! Running programs, and skipping work that is already done.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// Does `work` unless `stamp` shows that it was last done with the same `inputs`. Keep the stamp
/// among the outputs, so that deleting them deletes it too.
pub fn unless_done(
    stamp: &Path,
    inputs: &[PathBuf],
    work: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let digest = digest(inputs)?;
    if fs::read_to_string(stamp).is_ok_and(|recorded| recorded == digest) {
        return Ok(());
    }
    _ = fs::remove_file(stamp);
    work()?;
    Ok(fs::write(stamp, digest)?)
}

fn digest(inputs: &[PathBuf]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for input in inputs {
        for file in files(input)? {
            (file.strip_prefix(input)?, fs::read(&file)?).hash(&mut hasher);
        }
    }
    Ok(hasher.finish().to_string())
}

/// Every file at or under `path`, in a fixed order, except hidden ones.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Runs a program to its end, and returns what it printed.
pub fn run(command: &mut Command) -> Result<String> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let output = command.output().with_context(|| format!("cannot run `{line}`"))?;
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{line}` failed:\n{stdout}{stderr}");
    Ok(stdout)
}
