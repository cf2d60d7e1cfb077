use std::io::{BufRead, BufReader, Read, stdin};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use plummet_rig::{Nats, Postgres};

fn is_listening(url: &str) -> bool {
    let address = url.split(['/', '@']).find(|part| part.starts_with("127.0.0.1:"));
    address.is_some_and(|address| TcpStream::connect(address).is_ok())
}

#[test]
fn postgres_restarts_on_its_port() {
    let mut postgres = Postgres::start().unwrap();
    let url = postgres.new_database().unwrap();
    postgres.stop();
    assert!(!is_listening(&url));
    postgres.restart().unwrap();
    assert!(is_listening(&url));
    assert_ne!(postgres.new_database().unwrap(), url);
    drop(postgres);
    assert!(!is_listening(&url));
}

#[test]
fn nats_restarts_on_its_port() {
    let mut nats = Nats::start().unwrap();
    let url = nats.url();
    nats.stop();
    assert!(!is_listening(&url));
    nats.restart().unwrap();
    assert!(is_listening(&url));
    drop(nats);
    assert!(!is_listening(&url));
}

/// Runs itself again, as the owner that is killed.
#[test]
fn a_killed_owner_leaves_nothing() {
    if env::var_os("RIG_OWNER").is_some() {
        let nats = Nats::start().unwrap();
        eprintln!("{}", nats.url());
        _ = stdin().read(&mut [0]);
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut owner = Command::new(env::current_exe().unwrap())
        .args(["a_killed_owner_leaves_nothing", "--nocapture"])
        .env("RIG_OWNER", "1")
        .env("TMPDIR", folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(owner.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    let is_removed = || fs::read_dir(&folder).unwrap().next().is_none();
    assert!(is_listening(&url) && !is_removed());

    owner.kill().unwrap();
    owner.wait().unwrap();
    let began = Instant::now();
    while !is_removed() {
        assert!(began.elapsed() < Duration::from_secs(60), "the folder is still there");
        thread::sleep(Duration::from_millis(10));
    }
    assert!(!is_listening(&url));
}
