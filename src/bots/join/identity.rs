//! A bot's account, which a file keeps from one run to the next.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use plummet_protocol::Player;
use plummet_protocol::limits::LONGEST_NAME;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::address::Address;
use super::connection::{Connection, has_code, is_temporary};
use crate::database::data_folder;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The socket that the token is for, so that it is shown to no other arcade.
    arcade: String,
    token: String,
}

pub struct Identity {
    path: PathBuf,
    /// Locked while the bot runs, since two programs cannot play one seat.
    file: File,
    saved: Option<Saved>,
}

impl Identity {
    /// With no `path`, each bot that is `known_by` the same words and runs at once has a file of its own.
    pub fn open(path: Option<PathBuf>, known_by: &str) -> Result<Identity> {
        if let Some(path) = path {
            return Identity::lock(&path)?
                .with_context(|| format!("another bot is using {}", path.display()));
        }
        let folder = data_folder()
            .context("there is no home folder; name a file with --identity")?
            .join("bots");
        fs::create_dir_all(&folder).with_context(|| {
            format!("cannot create {}; name a file with --identity", folder.display())
        })?;
        let key: String =
            Sha256::digest(known_by)[..8].iter().map(|it| format!("{it:02x}")).collect();
        let mut copies =
            (1..).map(|copy| Identity::lock(&folder.join(format!("{key}-{copy}.json"))));
        copies.find_map(Result::transpose).context("no file is free")?
    }

    pub fn token(&self) -> Option<&str> {
        self.saved.as_ref().map(|it| it.token.as_str())
    }

    /// Connects as the saved bot, or else as a new one. `name` was typed, and `own_name` is the program's.
    pub fn sign_in(
        &mut self,
        address: &Address,
        name: Option<&str>,
        own_name: &str,
        code: Option<String>,
    ) -> Result<(Connection, Player)> {
        if let Some(Saved { arcade, .. }) = &self.saved {
            ensure!(
                arcade == address.socket.as_str(),
                "{} is a bot of another arcade, at {arcade}",
                self.path.display()
            );
        }
        let mut connection = Connection::open(address, self.token())?;
        let mut player = connection.call("GET", "session", Value::Null)?["player"].take();
        if player.is_null() {
            if self.saved.is_some() {
                eprintln!(
                    "plummet: the arcade no longer knows this bot, so it begins as a new one"
                );
            }
            player = register(&mut connection, name, own_name, code)?;
            let token = player["token"].as_str().context("the arcade gave no token")?.to_owned();
            self.save(Saved { version: VERSION, arcade: address.socket.to_string(), token })?;
            connection = Connection::open(address, self.token())?;
        } else if name.is_some_and(|name| player["name"] != name) {
            match connection.call("PATCH", "session", json!({ "name": name })) {
                Ok(mut session) => player = session["player"].take(),
                Err(error) if is_temporary(&error) => return Err(error),
                Err(error) => eprintln!("plummet: it keeps its name: {error}"),
            }
        }
        Ok((connection, serde_json::from_value(player)?))
    }

    /// Returns `None` if another bot has it.
    fn lock(path: &Path) -> Result<Option<Identity>> {
        let unusable = || format!("cannot use {}", path.display());
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .with_context(unusable)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            locked => locked.with_context(unusable)?,
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).with_context(unusable)?;
        let saved =
            (!bytes.is_empty()).then(|| serde_json::from_slice::<Saved>(&bytes)).transpose();
        let saved = saved.with_context(|| format!("{} is not a bot's identity", path.display()))?;
        ensure!(
            saved.as_ref().is_none_or(|it| it.version <= VERSION),
            "{} was written by a newer version",
            path.display()
        );
        Ok(Some(Identity { path: path.to_owned(), file, saved }))
    }

    /// In place, since the lock is on this very file.
    fn save(&mut self, saved: Saved) -> Result<()> {
        let (bytes, file) = (serde_json::to_vec(&saved)?, &mut self.file);
        let written = file
            .rewind()
            .and_then(|()| file.write_all(&bytes))
            .and_then(|()| file.set_len(bytes.len() as u64));
        self.saved = Some(saved);
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn register(
    connection: &mut Connection,
    name: Option<&str>,
    own_name: &str,
    code: Option<String>,
) -> Result<Value> {
    let name = name.map_or_else(|| own_name.chars().take(LONGEST_NAME).collect(), str::to_owned);
    match connection.call("POST", "guests", json!({ "bot": true, "name": name, "code": code })) {
        Err(error) if has_code(&error, "wrong_code") && code.is_none() => {
            bail!("this arcade has a door code; give it with --code")
        }
        Err(error) if has_code(&error, "invalid_name") || has_code(&error, "filtered") => {
            Err(error.context(format!("it cannot be called {name:?}, so give another with --name")))
        }
        guest => guest,
    }
}
