//! Starting the server, and each way that it can refuse to start.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use plummet_rig::{Nats, Postgres};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::{TempDir, tempdir};

use crate::running::{Running, plummet, serve};

/// Checks that the server stops with one line that has `words`, and that `file` is as it was.
#[track_caller]
pub fn assert_refused(mut command: Command, file: &Path, words: &[&str]) {
    let before = fs::read(file).ok();
    let output = command.output().expect("a finished command");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(words.iter().all(|word| complaint.contains(word)), "{complaint}");
    assert!(fs::read(file).ok() == before, "the file changed");
}

pub async fn run_sql(database: &Path, sql: &'static str) -> Result<(), sqlx::Error> {
    let options = SqliteConnectOptions::new().filename(database).create_if_missing(true);
    let mut connection = options.connect().await?;
    sqlx::raw_sql(sql).execute(&mut connection).await?;
    connection.close().await
}

fn entries(folder: &TempDir) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[tokio::test]
async fn with_no_command_it_serves_from_any_folder_as_the_environment_says() {
    let folder = tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_plummet"));
    command
        .current_dir(&folder)
        .env("PLUMMET_LISTEN", "0")
        .envs(["PUBLIC_URL", "LAN", "BUS", "KEEP_CHAT"].map(|it| (format!("PLUMMET_{it}"), "")))
        .env("PLUMMET_DATABASE", "sqlite://a.db");
    let server = Running::start(command);
    assert_eq!(server.page("/healthz").await, "ok\n");
    assert!(server.page("/four/abc").await.contains("<title>Plummet</title>"));
    assert!(folder.path().join("a.db").exists());
}

#[test]
fn a_bad_variable_stops_only_the_command_that_reads_it() {
    let run = |words: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plummet"));
        command.args(words).env("PLUMMET_KEEP_CHAT", "soon").output().unwrap()
    };
    assert_eq!(run(&["blocks", "perft", "O"]).stdout, b"9\n");
    for words in [&[][..], &["serve"]] {
        assert!(String::from_utf8_lossy(&run(words).stderr).contains("--keep-chat"));
    }
}

#[test]
fn a_port_in_use() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), tempdir().unwrap());
    let (address, database) = (taken.local_addr().unwrap().to_string(), folder.path().join("a.db"));
    assert_refused(serve(&address, &database), &database, &[&address, "in use", "--listen"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_another_server_has_by_any_name() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    std::os::unix::fs::symlink("a.db", at("link.db")).unwrap();
    std::os::unix::fs::symlink(".", at("here")).unwrap();
    let server = Running::start(serve("0", &at("link.db")));
    let game = server.game().await;
    fs::hard_link(at("a.db"), at("hard.db")).unwrap();
    for name in ["a.db", "link.db", "here/./a.db", "hard.db"] {
        assert_refused(serve("0", &at(name)), &at("none"), &[name, "another", "stop that one"]);
    }

    let backup = at("backup.db").display().to_string();
    plummet(&["backup", &backup], &at("link.db")).unwrap();
    assert!(plummet(&["moderate", "players"], &at("a.db")).unwrap().contains("Ada"));
    let refusal = plummet(&["restore", &backup], &at("link.db")).unwrap_err();
    assert!(refusal.contains("link.db is in use"), "{refusal}");
    assert_eq!(server.play(&game, 0, 4).await["moves"], "4");

    drop(server);
    assert!(plummet(&["restore", &backup], &at("link.db")).unwrap().contains("a.db.replaced-1"));
    assert!(at("link.db").is_symlink());
    assert_eq!(Running::start(serve("0", &at("a.db"))).get(&game.path).await["moves"], "");
}

#[test]
fn an_unwritable_database() {
    let folder = tempdir().unwrap();
    let lost = folder.path().join("missing/a.db");
    assert_refused(serve("0", &lost), &lost, &["cannot write", "does not exist", "--database"]);
    assert_refused(serve("0", folder.path()), &lost, &["is a folder", "--database"]);
    assert_eq!(entries(&folder), 0);
}

#[tokio::test]
async fn a_file_that_is_not_a_plummet_database() {
    let folder = tempdir().unwrap();
    let (letter, recipes) = (folder.path().join("letter.txt"), folder.path().join("recipes.db"));
    fs::write(&letter, "x").unwrap();
    run_sql(&recipes, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)").await.unwrap();
    for file in [letter, recipes] {
        assert_refused(serve("0", &file), &file, &["not a Plummet database", "--database"]);
    }
    assert_eq!(entries(&folder), 2);
}

#[tokio::test]
async fn a_database_from_a_newer_version_or_a_damaged_one() {
    let folder = tempdir().unwrap();
    let database = folder.path().join("a.db");
    drop(Running::start(serve("0", &database)));
    let future = "INSERT INTO _sqlx_migrations VALUES (9999, 'future', 0, true, x'00', 0)";
    run_sql(&database, future).await.unwrap();
    assert_refused(serve("0", &database), &database, &["newer version", "9999", "upgrade"]);

    let mut bytes = fs::read(&database).unwrap();
    bytes[100..].fill(0xff);
    fs::write(&database, bytes).unwrap();
    assert_refused(serve("0", &database), &database, &["malformed", "backup"]);
}

#[test]
fn a_database_or_bus_that_cannot_be_used_is_named_without_its_password() {
    let (folder, mut postgres) = (tempdir().unwrap(), Postgres::start().unwrap());
    let (file, url) = (folder.path().join("a.db"), postgres.new_database().unwrap());
    let url = url.replace('@', ":secret@");
    let assert_refused = |database: &str, bus: &str, words: &str| {
        let output = serve("0", Path::new(database)).args(["--bus", bus]).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(complaint.contains(words) && !complaint.contains("secret"), "{complaint}");
    };
    let mut nats = Nats::start().unwrap();
    nats.stop();
    let bus = nats.url().replace("//", "//me:secret@");
    assert_refused(file.to_str().unwrap(), &bus, "must share a PostgreSQL database");
    assert_refused("mysql://me:secret@127.0.0.1/games", "", "cannot use a mysql database");
    assert_refused(&format!("{url}_missing"), "", "does not exist");
    assert_refused(&url, &bus, "cannot reach the bus");
    assert_refused(&url, "me:secret@bus", "must be a URL");
    assert_refused(&url, &format!("{}/secret@bus", nats.url()), "must be a URL");
    assert_refused(&format!("{url}/secret@db/games"), "", "not a URL");
    assert_refused("host=db password=secret", "", "not a URL");
    postgres.stop();
    assert_refused(&url, "", "PostgreSQL is running");
}
