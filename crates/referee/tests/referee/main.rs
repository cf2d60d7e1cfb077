mod damage;
mod pinned;
mod tapes;

use std::fs;
use std::path::{Path, PathBuf};

/// The committed replays, each of which has its result beside it as JSON.
fn replays() -> Vec<(PathBuf, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays");
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "plummet"));
    paths.sort();
    paths
        .into_iter()
        .map(|path| (path.clone(), fs::read(path).expect("a readable replay")))
        .collect()
}
