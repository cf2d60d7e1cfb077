//! However the server is told to stop, its database is whole afterwards, or it says why not.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use tempfile::tempdir;

use crate::running::{PLUMMET, Running, names_in, plummet, serve};

#[tokio::test]
async fn every_signal_to_stop_leaves_one_whole_file_though_nobody_reads_the_log() {
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
        let folder = tempdir().unwrap();
        let database = folder.path().join("a.db");
        // In case the tests themselves run under nohup.
        let mut command = Command::new("env");
        command.args(["--default-signal=HUP", PLUMMET, "--listen", "0", "--database"]);
        command.arg(&database).stderr(Stdio::piped());
        let mut server = Running::start(command);
        drop(server.process.stderr.take());
        server.guest("Ada").await;
        kill_process(Pid::from_child(&server.process), signal).unwrap();
        assert!(server.process.wait().unwrap().success(), "{signal:?}");
        assert_eq!(names_in(folder.path()), ["a.db"]);

        let backup = folder.path().join("b.db");
        plummet(&["backup", backup.to_str().unwrap()], &database).unwrap();
        assert!(plummet(&["moderate", "players"], &backup).unwrap().contains("Ada"));
        assert_eq!(names_in(folder.path()), ["a.db", "b.db"]);
    }
}

#[test]
fn under_nohup_a_closed_terminal_is_still_ignored() {
    let folder = tempdir().unwrap();
    let mut command = Command::new("nohup");
    command.args([PLUMMET, "--listen", "0", "--database"]).arg(folder.path().join("a.db"));
    let server = Running::start(command);
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    let hang_up = 1 << (Signal::HUP.as_raw() - 1);
    assert_ne!(u64::from_str_radix(ignored.trim(), 16).unwrap() & hang_up, 0);
}

/// A limit on the size of its files stands in for the disk's.
#[tokio::test]
async fn stopping_on_a_full_disk_fails_and_names_the_log_to_keep() {
    let folder = tempdir().unwrap();
    let database = folder.path().join("a.db");
    let mut command = serve("0", &database);
    command.stderr(Stdio::piped());
    let mut server = Running::start(command);
    let game = server.game().await;
    server.play(&game, 0, 4).await;

    let pid = Pid::from_child(&server.process);
    prlimit(Some(pid), Resource::Fsize, Rlimit { current: Some(4096), maximum: None }).unwrap();
    kill_process(pid, Signal::TERM).unwrap();
    let mut complaint = String::new();
    server.process.stderr.take().unwrap().read_to_string(&mut complaint).unwrap();
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
    assert!(complaint.contains("still in") && complaint.contains("a.db-wal"), "{complaint}");
    assert_eq!(Running::start(serve("0", &database)).get(&game.path).await["moves"], "4");
}
