//! The steps that need Node.js.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::engines;
use crate::folders::Folders;
use crate::step::{run, unless_done};

const SOURCES: [&str; 13] = [
    "../docs/openapi.json",
    "api-types.js",
    "build-chunks.js",
    "build-compressed.js",
    "build-languages.js",
    "build.js",
    "index.html",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const GET_NODE: &str = "Install a current Node.js with npm, from https://nodejs.org or with \
    `nvm install --lts`, and build again";

pub fn sources(folders: &Folders) -> [PathBuf; SOURCES.len()] {
    SOURCES.map(|source| folders.web.join(source))
}

pub fn install_packages(folders: &Folders) -> Result<()> {
    let script = "[process.versions.node, process.platform, process.arch].join(' ')";
    let node = run(Command::new("node").args(["--print", script])).context(GET_NODE)?;
    let version = node.split(' ').next().unwrap_or_default();
    let range = engines::node_range(&fs::read_to_string(folders.web.join("package.json"))?)?;
    ensure!(
        engines::allows(&range, version)?,
        "the build needs Node.js {range}, and this is {version}. {GET_NODE}"
    );

    // npm leaves out the native packages that do not suit the Node.js that runs it.
    let installer = folders.work.join("node-version");
    fs::write(&installer, &node)?;
    let stamp = folders.web.join("node_modules/.plummet-stamp");
    unless_done(&stamp, &[folders.web.join("package-lock.json"), installer], || {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm).arg("--version")).context(GET_NODE)?;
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
