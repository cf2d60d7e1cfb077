mod damage;
mod endings;
mod pinned;
mod rulesets;
mod tapes;

use std::fs;
use std::path::{Path, PathBuf};

use crc::{CRC_32_ISO_HDLC, Crc};

/// Adds the check value as `docs/replays.md` describes it, without the code under test.
fn sealed(content: &[u8]) -> Vec<u8> {
    [content, &Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(content).to_le_bytes()].concat()
}

/// A committed file, by its path under `tests`.
fn sample(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).expect("a sample")
}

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
