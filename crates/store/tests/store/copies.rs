//! Backups, and copies between the two kinds of database.

use std::collections::BTreeSet;
use std::fs;

use plummet_store::Appended::Committed;
use plummet_store::{Append, BackupError, Location, Sanction, Store, StoredRating, back_up, copy};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use crate::Outcome;
use crate::sample::{Database, append, new_postgres, say};

crate::on_both![
    a_backup_restores_whole_to_sqlite_or_postgres,
    a_backup_replaces_only_another_backup,
    a_damaged_backup_replaces_nothing,
];

async fn fill(database: &Database) -> Outcome {
    database.add_players(&["a", "b"]).await?;
    database.set_sanction("b", Sanction::Mute, true).await?;
    database.switch_chat(false).await?;
    database.add_score("run", "a", i64::MIN + 1, 5).await?;
    say(database, "a", "שלום '; -- 👩🏽‍🚀", 0).await?;
    let rating = StoredRating { rating: 1e4 / 7.0, deviation: 0.1, volatility: 0.06, games: 1 };
    let (seats, ratings) = (vec!["a".into(), "b".into()], vec![("a".into(), rating)]);
    let game = Append { seats, ratings, due: Some(900), ..append("game", 1..=250) };
    assert_eq!(database.append(&[game], 77).await?, Committed);
    Ok(())
}

async fn contents(store: &Store) -> Outcome<Vec<String>> {
    Ok(vec![
        format!("{:?}", (store.account_by_token("b").await?, store.rating("a", "four").await?)),
        format!("{:?}", (store.run("run").await?, store.replay("run").await?)),
        format!("{:?}", (store.chat("lobby", 9).await?, store.is_chat_on().await?)),
        format!("{:?}", (store.events("game").await?, store.open_seats("b").await?)),
        format!("{:?}", (store.next_due(9).await?, store.uptime().await?)),
    ])
}

async fn a_backup_restores_whole_to_sqlite_or_postgres(database: Database) -> Outcome {
    fill(&database).await?;
    let file = database.folder.path().join("backup.db");
    back_up(&database.location, &file).await?;
    for target in [Location::Sqlite(database.folder.path().join("new.db")), new_postgres()?] {
        copy(&Location::Sqlite(file.clone()), &target).await?;
        let restored = Store::open_at(&target).await?;
        assert_eq!(contents(&restored).await?, contents(&database).await?);
        assert_eq!(say(&restored, "a", "numbering goes on", 1).await?, Some(2));

        let refusal = copy(&database.location, &target).await;
        assert!(matches!(refusal, Err(BackupError::InUse(_) | BackupError::NotEmpty(_))));
    }
    Ok(())
}

async fn a_backup_replaces_only_another_backup(database: Database) -> Outcome {
    let [file, letter] = ["backup.db", "letter.txt"].map(|it| database.folder.path().join(it));
    back_up(&database.location, &file).await?;
    database.add_players(&["a"]).await?;
    back_up(&database.location, &file).await?;
    let served = Store::open(&file).await?;
    assert!(served.player("a").await?.is_some());
    served.close().await;
    assert!(matches!(back_up(&database.location, &file).await, Err(BackupError::NotABackup(_))));

    fs::write(&letter, "Dear Ada")?;
    assert!(back_up(&database.location, &letter).await.is_err());
    assert_eq!(fs::read_to_string(letter)?, "Dear Ada");
    Ok(())
}

async fn a_damaged_backup_replaces_nothing(database: Database) -> Outcome {
    fill(&database).await?;
    let [file, target] = ["backup.db", "target.db"].map(|it| database.folder.path().join(it));
    back_up(&database.location, &file).await?;
    let whole = fs::read(&file)?;
    fs::write(&target, &whole)?;
    fs::write(&file, &whole[..whole.len() / 2])?;
    assert!(copy(&Location::Sqlite(file), &Location::Sqlite(target.clone())).await.is_err());
    assert!(fs::read(target)? == whole);
    Ok(())
}

/// Each has migrations of its own, which must not drift apart.
#[tokio::test]
async fn sqlite_and_postgres_have_the_same_columns_and_indexes() -> Outcome {
    let (sqlite, postgres) = (Database::sqlite().await?, Database::postgres().await?);
    let (Location::Sqlite(file), Location::Postgres(options)) =
        (&sqlite.location, &postgres.location)
    else {
        unreachable!()
    };
    let of_sqlite = sqlx::query_scalar(
        "SELECT s.name || '.' || c.name FROM sqlite_schema AS s, pragma_table_info(s.name) AS c
         WHERE s.type = 'table' AND s.name NOT LIKE 'sqlite%'
         UNION SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL",
    );
    let of_postgres = sqlx::query_scalar(
        "SELECT table_name || '.' || column_name FROM information_schema.columns
         WHERE table_schema = 'public'
         UNION SELECT indexname::text FROM pg_indexes
         WHERE schemaname = 'public' AND indexname NOT LIKE '%key'",
    );
    let mut connection = SqliteConnectOptions::new().filename(file).connect().await?;
    let of_sqlite = BTreeSet::<String>::from_iter(of_sqlite.fetch_all(&mut connection).await?);
    let of_postgres =
        BTreeSet::from_iter(of_postgres.fetch_all(&mut options.connect().await?).await?);
    assert!(of_sqlite.contains("players.banned"));
    assert_eq!(of_sqlite, of_postgres);
    Ok(())
}
