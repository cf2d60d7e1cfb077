//! Where the build reads and writes.

use std::path::PathBuf;

pub struct Folders {
    pub root: PathBuf,
    pub web: PathBuf,
    /// What the TypeScript source imports from Rust.
    pub generated: PathBuf,
    pub work: PathBuf,
}
