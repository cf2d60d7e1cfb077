//! Runs the real binary, with a database of its own, until it is dropped.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use plummet_rig::{Nats, Postgres};
use tempfile::TempDir;

use crate::api::Api;
use crate::process::Process;
use crate::usage::Usage;

#[derive(Clone, Copy)]
pub struct Config<'a> {
    /// One node runs on SQLite. More run on PostgreSQL and NATS.
    pub nodes: usize,
    pub rate_limit: bool,
    /// A SQLite file to use in place of a temporary one.
    pub file: Option<&'a Path>,
}

impl Config<'_> {
    pub const ONE_NODE: Config<'static> = Config { nodes: 1, rate_limit: false, file: None };
}

pub struct Node {
    pub process: Process,
    pub api: Api,
}

pub struct Arcade {
    /// Oldest first.
    pub nodes: Vec<Node>,
    pub postgres: Option<Postgres>,
    pub nats: Option<Nats>,
    binary: PathBuf,
    flags: Vec<OsString>,
    _folder: TempDir,
}

impl Arcade {
    pub fn start(binary: &Path, config: Config) -> Result<Arcade> {
        let folder = tempfile::tempdir()?;
        let postgres = (config.nodes > 1).then(Postgres::start).transpose()?;
        let nats = (config.nodes > 1).then(Nats::start).transpose()?;
        let database = match (&postgres, config.file) {
            (Some(postgres), _) => postgres.new_database()?.into(),
            (None, Some(file)) => file.into(),
            (None, None) => folder.path().join("arcade.db").into(),
        };
        let mut flags = vec!["--database".into(), database];
        flags.extend(nats.iter().map(|nats| format!("--bus={}", nats.url()).into()));
        flags.extend((!config.rate_limit).then(|| "--rate-limit=off".into()));
        let binary = binary.to_owned();
        let mut arcade =
            Arcade { nodes: Vec::new(), postgres, nats, binary, flags, _folder: folder };
        for _ in 0..config.nodes {
            arcade.add_node()?;
        }
        Ok(arcade)
    }

    pub fn add_node(&mut self) -> Result<&Node> {
        let mut command = Command::new(&self.binary);
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(&self.flags);
        // The caller's own settings could name a real arcade's bus.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("PLUMMET_") {
                command.env_remove(name);
            }
        }
        command.env("PLUMMET_LOG", env::var_os("PLUMMET_LOG").unwrap_or("off".into()));
        let process = Process::start(&mut command)?;
        self.nodes.push(Node { api: Api::new(process.port())?, process });
        Ok(&self.nodes[self.nodes.len() - 1])
    }

    /// Kills every node and starts one, which can know only what was stored.
    pub fn restart(&mut self) -> Result<&Node> {
        self.nodes.clear();
        self.add_node()
    }

    pub fn node(&self) -> &Node {
        &self.nodes[0]
    }

    /// Every process that serves it, by name.
    pub fn usages(&self) -> Vec<(String, Usage)> {
        let nodes = (1..).zip(&self.nodes).map(|(n, it)| (format!("node {n}"), it.process.usage()));
        let others = [
            ("PostgreSQL", self.postgres.as_ref().and_then(Postgres::pid)),
            ("NATS", self.nats.as_ref().and_then(Nats::pid)),
        ];
        let others = others.map(|(name, pid)| Some((name.to_owned(), Usage::of(pid?))));
        nodes.chain(others.into_iter().flatten()).collect()
    }
}
