//! A SQLite file and its write-ahead log, when a host parts them or pairs them wrongly.

use std::fs;
use std::path::{Path, PathBuf};

use plummet_store::{Store, StoredPlayer};
use tempfile::tempdir;

use crate::running::{Running, names_in, plummet, serve};
use crate::starting::{assert_refused, run_sql};

fn log_of(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}

fn word(path: &Path) -> &str {
    path.to_str().expect("UTF-8")
}

/// Adds a player, and is killed.
async fn crash(database: &Path, name: &str) {
    Running::start(serve("0", database)).guest(name).await;
}

/// The same, by a release that did not stamp its files. It works on a copy, which it leaves open.
async fn crash_unstamped(database: &Path, players: std::ops::Range<u32>) {
    let folder = tempdir().expect("a folder");
    let open = folder.path().join("open.db");
    _ = fs::copy(database, &open);
    let store = Store::open(&open).await.expect("a database");
    for id in players.map(|number| format!("player-{number}")) {
        let player = StoredPlayer { id: id.clone(), name: id.clone() };
        store.create_player(&player, &id, 1).await.expect("a player");
    }
    fs::copy(&open, database).expect("a copy");
    fs::copy(log_of(&open), log_of(database)).expect("a copy");
    store.close().await;
}

/// Opening and closing it with any program moves its log into it.
async fn fold_log_into(database: &Path) {
    run_sql(database, "SELECT count(*) FROM players").await.expect("a database");
    assert!(!log_of(database).exists());
}

fn players(database: &Path) -> String {
    plummet(&["moderate", "players"], database).expect("a list")
}

#[tokio::test]
async fn a_file_copied_in_beside_a_stale_log_is_refused_until_the_log_is_moved() {
    let folder = tempdir().unwrap();
    let [database, backup, copy, own] =
        ["a.db", "backup.db", "copy.db", "own.db"].map(|name| folder.path().join(name));
    crash(&database, "Monday").await;
    plummet(&["backup", word(&backup)], &database).unwrap();
    fold_log_into(&database).await;
    fs::copy(&database, &copy).unwrap();
    crash(&database, "Tuesday").await;
    fs::copy(&database, &own).unwrap();
    let log = fs::read(log_of(&database)).unwrap();

    for monday in [&backup, &copy] {
        fs::copy(monday, &database).unwrap();
        assert_refused(serve("0", &database), &database, &["a.db-wal", "move that log away"]);
        for words in [&["moderate", "players"][..], &["backup", word(&backup)]] {
            assert!(plummet(words, &database).unwrap_err().contains("a.db-wal"));
        }
    }
    fs::remove_file(&database).unwrap();
    assert_refused(serve("0", &database), &database, &["a.db-wal", "put the database back"]);
    assert!(fs::read(log_of(&database)).unwrap() == log);
    fs::copy(&own, &database).unwrap();
    assert!(players(&database).contains("Tuesday"));

    fs::copy(&copy, &database).unwrap();
    fs::write(log_of(&database), &log).unwrap();
    plummet(&["restore", word(&backup)], &database).unwrap();
    assert!(players(&database).contains("Monday") && !players(&database).contains("Tuesday"));
    assert!(fs::read(folder.path().join("a.db.replaced-1")).unwrap() == fs::read(copy).unwrap());
}

#[tokio::test]
async fn an_unstamped_log_opens_with_its_own_file_and_with_no_other() {
    let folder = tempdir().unwrap();
    let [database, small, own, large] =
        ["a.db", "small.db", "own.db", "large.db"].map(|name| folder.path().join(name));
    for (players, copy) in [(0..1, &small), (1..150, &own)] {
        crash_unstamped(&database, players).await;
        fold_log_into(&database).await;
        fs::copy(&database, copy).unwrap();
    }
    crash_unstamped(&large, 0..400).await;
    fold_log_into(&large).await;
    crash_unstamped(&database, 150..151).await;
    for other in [small, large] {
        fs::copy(other, &database).unwrap();
        assert_refused(serve("0", &database), &database, &["a.db-wal"]);
    }
    fs::copy(own, &database).unwrap();
    let _server = Running::start(serve("0", &database));
    let found = plummet(&["moderate", "players", "player-150"], &database);
    assert!(found.unwrap().contains("player-150"));
}

#[tokio::test]
async fn a_release_that_takes_no_lock_still_keeps_its_file_to_itself() {
    let folder = tempdir().unwrap();
    let database = folder.path().join("a.db");
    let _older_server = Store::open(&database).await.unwrap();
    assert_refused(serve("0", &database), Path::new("none"), &["another program has it open"]);
}

#[tokio::test]
async fn a_file_without_the_log_that_has_its_data_is_refused() {
    let (folder, away) = (tempdir().unwrap(), tempdir().unwrap());
    let [stamped, unstamped, target] = ["a.db", "b.db", "c.db"].map(|it| folder.path().join(it));
    crash(&stamped, "player-0").await;
    crash_unstamped(&unstamped, 0..1).await;
    let copy = away.path().join("copy.db");
    for database in [unstamped, stamped] {
        fs::copy(&database, &copy).unwrap();
        let words = ["copy.db-wal", "is missing"];
        assert_refused(serve("0", &copy), &copy, &words);
        let complaints = [
            plummet(&["restore", word(&copy)], &target),
            plummet(&["backup", word(&away.path().join("backup.db"))], &copy),
        ];
        for complaint in complaints.map(Result::unwrap_err) {
            assert!(words.iter().all(|it| complaint.contains(it)), "{complaint}");
        }
        assert_eq!(names_in(away.path()), ["copy.db"]);

        fs::copy(log_of(&database), log_of(&copy)).unwrap();
        plummet(&["restore", word(&copy)], &target).unwrap();
        assert!(players(&target).contains("player-0"));
        fs::copy(&database, &copy).unwrap();
    }

    // The way on that the refusal gives, for when the log is lost.
    fs::write(log_of(&copy), "").unwrap();
    assert_eq!(Running::start(serve("0", &copy)).page("/healthz").await, "ok\n");
}
