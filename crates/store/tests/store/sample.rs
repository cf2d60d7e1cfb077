//! Databases, and things to put in them.

use std::ops::{Deref, RangeInclusive};

use plummet_rig::Postgres;
use plummet_store::{
    Append, Issue, Location, NewLine, NewRun, Said, Stage, Store, StoredEvent, StoredPlayer,
    StoredRun,
};
use tempfile::TempDir;

use crate::Outcome;

pub struct Database {
    pub store: Store,
    pub location: Location,
    pub folder: TempDir,
}

impl Deref for Database {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

pub fn new_postgres() -> Outcome<Location> {
    Ok(Location::parse(Postgres::shared().new_database()?.into())?)
}

impl Database {
    pub async fn sqlite() -> Outcome<Database> {
        let folder = tempfile::tempdir()?;
        Database::at(Location::Sqlite(folder.path().join("arcade.db")), folder).await
    }

    pub async fn postgres() -> Outcome<Database> {
        Database::at(new_postgres()?, tempfile::tempdir()?).await
    }

    async fn at(location: Location, folder: TempDir) -> Outcome<Database> {
        Ok(Database { store: Store::open_at(&location).await?, location, folder })
    }

    /// Each has their id for a name and for the hash of their token.
    pub async fn add_players(&self, ids: &[&str]) -> Outcome {
        for &id in ids {
            self.create_player(&StoredPlayer { id: id.into(), name: id.into() }, id, 1_000).await?;
        }
        Ok(())
    }

    /// Ranks a Sprint under the period "all". Says whether it was added.
    pub async fn add_score(&self, id: &str, player_id: &str, merit: i64, at: i64) -> Outcome<bool> {
        let seeds = [id.to_owned()];
        let issue = Issue {
            player_id,
            game: "blocks",
            seeds: &seeds,
            day: 0,
            daily_seed: "daily",
            at,
            kept: 8,
        };
        self.issue_seeds(issue).await?;
        let run = StoredRun {
            id: id.into(),
            player_id: player_id.into(),
            name: player_id.into(),
            game: "blocks".into(),
            mode: "sprint".into(),
            board: Some("sprint".into()),
            merit: Some(merit),
            day: 0,
            duration_ms: 60_000,
            at,
        };
        let ranking = Some((id, &["all".to_owned()][..]));
        Ok(self.add_run(NewRun { run: &run, replay: &[0, 255, 0], digest: id, ranking }).await?)
    }
}

/// Gives the line's number, unless the player has had five in ten seconds.
pub async fn say(store: &Store, player_id: &str, text: &str, at: i64) -> Outcome<Option<i64>> {
    let line = NewLine { channel: "lobby", player_id, text, spectator: false, at };
    Ok(match store.say(line, 5, 10_000).await? {
        Said::As { id } => Some(id),
        Said::TooSoon { .. } => None,
    })
}

/// Events of a public game in play, whose room has the game's own id for a number.
pub fn append(id: &str, numbers: RangeInclusive<u32>) -> Append {
    let event = |seq| StoredEvent { seq, at: 1_000, uptime: 10, body: format!("event {seq}") };
    Append {
        id: id.into(),
        game: "four",
        events: numbers.map(event).collect(),
        relists: true,
        room: id.into(),
        stage: Stage::Playing,
        public: true,
        rated: false,
        due: None,
        created_at: 1_000,
        seats: Vec::new(),
        ratings: Vec::new(),
    }
}
