//! Starting the server, and each way that it can refuse to start.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::{TempDir, tempdir};

fn serve(listen: &str, database: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plummet"));
    command.args(["serve", "--listen", listen, "--database"]).arg(database);
    command
}

struct Running {
    process: Child,
    address: String,
}

impl Running {
    fn start(mut command: Command) -> Running {
        let mut process = command.stdout(Stdio::piped()).spawn().expect("a started server");
        let mut greeting = String::new();
        let stdout = process.stdout.as_mut().expect("piped output");
        BufReader::new(stdout).read_line(&mut greeting).expect("a greeting");
        let (_, address) = greeting.trim().split_once("http://").expect("an address");
        Running { address: address.to_owned(), process }
    }

    fn get(&self, path: &str) -> std::io::Result<String> {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address)?, String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n")?;
        stream.read_to_string(&mut reply).map(|_| reply)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Checks that the server stops with one line that has `words`, and that `file` is as it was.
#[track_caller]
fn assert_refused(mut command: Command, file: &Path, words: &[&str]) {
    let before = fs::read(file).ok();
    let output = command.output().expect("a finished command");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
    assert!(words.iter().all(|word| complaint.contains(word)), "{complaint}");
    assert!(fs::read(file).ok() == before, "the file changed");
}

async fn run_sql(database: &Path, sql: &'static str) -> Result<(), sqlx::Error> {
    let options = SqliteConnectOptions::new().filename(database).create_if_missing(true);
    let mut connection = options.connect().await?;
    sqlx::raw_sql(sql).execute(&mut connection).await?;
    connection.close().await
}

fn entries(folder: &TempDir) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[test]
fn with_no_command_it_serves_from_any_folder_as_the_environment_says() {
    let folder = tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_plummet"));
    command
        .current_dir(&folder)
        .env("PLUMMET_LISTEN", "0")
        .env("PLUMMET_DATABASE", "sqlite://a.db");
    let server = Running::start(command);
    assert!(server.get("/healthz").unwrap().starts_with("HTTP/1.0 200"));
    assert!(server.get("/four/abc").unwrap().contains("<title>Plummet</title>"));
    assert!(folder.path().join("a.db").exists());
}

#[test]
fn a_port_in_use() {
    let (taken, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), tempdir().unwrap());
    let (address, database) = (taken.local_addr().unwrap().to_string(), folder.path().join("a.db"));
    assert_refused(serve(&address, &database), &database, &[&address, "in use", "--listen"]);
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
fn a_database_server_is_refused_without_repeating_its_password() {
    let output = serve("0", Path::new("postgres://me:secret@localhost/games")).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(complaint.contains("SQLite") && !complaint.contains("secret"), "{complaint}");
}
