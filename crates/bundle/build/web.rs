//! The steps that need Node.js.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::Folders;
use crate::step::{run, unless_done};

const SOURCES: [&str; 8] = [
    "build.js",
    "index.html",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
/// The oldest release that Vite runs on.
const OLDEST_NODE: [u32; 2] = [20, 19];
const GET_NODE: &str = "Install Node.js 20.19 or newer with npm, from https://nodejs.org or with \
    `nvm install --lts`, and build again";

pub fn sources(folders: &Folders) -> [PathBuf; SOURCES.len()] {
    SOURCES.map(|source| folders.web.join(source))
}

pub fn install_packages(folders: &Folders) -> Result<()> {
    let version = run(Command::new("node").arg("--version"));
    let version = version.map_err(|error| error.context(GET_NODE))?;
    let numbers =
        version.trim().trim_start_matches('v').split('.').map_while(|n| n.parse::<u32>().ok());
    ensure!(numbers.ge(OLDEST_NODE), "Node.js {} is too old. {GET_NODE}", version.trim());

    let stamp = folders.web.join("node_modules/.plummet-stamp");
    unless_done(&stamp, &[folders.web.join("package-lock.json")], || {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm).arg("--version")).map_err(|error| error.context(GET_NODE))?;
        // Vite is a development package, which NODE_ENV=production would otherwise leave out.
        let flags = ["ci", "--include=dev", "--no-audit", "--no-fund"];
        run(Command::new(npm).args(flags).current_dir(&folders.web)).map(drop)
    })
}

/// Builds the site and the single-file games, and returns the folder that holds them.
pub fn build(folders: &Folders) -> Result<PathBuf> {
    let site = folders.work.join("site");
    let inputs = [&sources(folders)[..], std::slice::from_ref(&folders.generated)].concat();
    unless_done(&site.join(".stamp"), &inputs, || {
        let mut node = Command::new("node");
        node.arg("build.js").arg(&site).env("NODE_ENV", "production").current_dir(&folders.web);
        run(&mut node).map(drop)
    })?;
    Ok(site)
}
