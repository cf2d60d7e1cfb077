//! Builds the web client: rules to WebAssembly, wire types to TypeScript, then Vite.
//!
//! The work is done in one folder that every Cargo profile shares, and each step runs only when
//! its inputs have changed.

mod constants;
mod embed;
mod engines;
mod folders;
mod step;
mod types;
mod wasm;
mod web;

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::folders::Folders;

/// What the client is made from, besides the crates that this script itself is built with.
const INPUTS: [&str; 3] = ["Cargo.lock", "Cargo.toml", "crates/wasm"];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot build the web client: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let manifest = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = ancestor(&manifest, 2)?;
    let folders = Folders {
        web: root.join("web"),
        generated: root.join("web/generated"),
        work: ancestor(&out, 4)?.join("bundle"),
        root,
    };
    let inputs = INPUTS.map(|input| folders.root.join(input));
    for input in inputs.into_iter().chain(web::sources(&folders)) {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    println!("cargo::rustc-env=PLUMMET_GENERATED={}", folders.generated.display());

    fs::create_dir_all(&folders.work)?;
    fs::create_dir_all(&folders.generated)?;
    // An editor's check and a terminal's build may both be here.
    let lock = File::create(folders.generated.join(".lock"))?;
    lock.lock()?;

    web::install_packages(&folders)?;
    wasm::build(&folders)?;
    types::generate(&folders)?;
    let site = web::build(&folders)?;
    embed::write_table(&site, &out)
}

fn ancestor(path: &Path, generations: usize) -> Result<PathBuf> {
    let ancestor = path.ancestors().nth(generations);
    ancestor.map(Path::to_owned).with_context(|| format!("{} is too shallow", path.display()))
}
