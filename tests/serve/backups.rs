use std::fs;
use std::path::Path;

use plummet_rig::Postgres;
use tempfile::tempdir;

use crate::running::{Running, names_in, plummet, serve};

#[tokio::test]
async fn a_backup_taken_in_mid_play_restores_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let (database, file) = (folder.path().join("a.db"), folder.path().join("backup.db"));
    let file = file.to_str().unwrap();
    let server = Running::start(serve("0", &database));
    let game = server.game().await;
    server.play(&game, 0, 4).await;

    let (from, to) = (database.clone(), file.to_owned());
    let backing_up = tokio::task::spawn_blocking(move || plummet(&["backup", &to], &from));
    while !backing_up.is_finished() {
        assert_eq!(server.play(&server.game().await, 0, 1).await["moves"], "1");
    }
    backing_up.await.unwrap().unwrap();
    assert_eq!(server.play(&game, 1, 5).await["moves"], "45");
    assert!(plummet(&["restore", file], &database).unwrap_err().contains("stop the server"));

    drop(server);
    assert!(plummet(&["restore", file], folder.path()).unwrap_err().contains("is not a file"));
    assert!(plummet(&["restore", file], &database).unwrap().contains("a.db.replaced-1"));
    let restored = Running::start(serve("0", &database));
    assert_eq!(restored.play(&game, 1, 3).await["moves"], "43");
    let replaced = Running::start(serve("0", &folder.path().join("a.db.replaced-1")));
    assert_eq!(replaced.get(&game.path).await["moves"], "45");
}

#[tokio::test]
async fn an_arcade_moves_to_postgres_with_its_tokens_and_games() {
    let (folder, postgres) = (tempdir().unwrap(), Postgres::start().unwrap());
    let (file, url) = (folder.path().join("a.db"), postgres.new_database().unwrap());
    let server = Running::start(serve("0", &file));
    let game = server.game().await;
    server.play(&game, 0, 4).await;
    let copy = || plummet(&["copy", file.to_str().unwrap(), &url], &file);
    assert!(copy().unwrap_err().contains("stop the server"));

    drop(server);
    copy().unwrap();
    assert!(copy().unwrap_err().contains("has players already"));
    let moved = Running::start(serve("0", Path::new(&url)));
    assert_eq!(moved.play(&game, 1, 5).await["moves"], "45");
}

#[test]
fn a_database_that_is_not_there_is_not_made_by_backing_it_up() {
    let folder = tempdir().unwrap();
    let (database, file) = (folder.path().join("a.db"), folder.path().join("backup.db"));
    for words in [&["backup", file.to_str().unwrap()][..], &["moderate", "players"]] {
        assert!(plummet(words, &database).unwrap_err().contains("there is no such file"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_file_at_fault_is_named_and_nothing_is_left() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name).display().to_string();
    let database = folder.path().join("a.db");
    drop(Running::start(serve("0", &database)));
    plummet(&["backup", &at("whole.db")], &database).unwrap();
    let whole = fs::read(at("whole.db")).unwrap();
    fs::write(at("half.db"), &whole[..whole.len() / 2]).unwrap();
    let before = names_in(folder.path());
    for (command, file, fault) in [
        ("restore", "half.db", "half.db is damaged"),
        ("restore", "none.db", "none.db: there is no such file"),
        ("backup", "no/folder.db", "no/folder.db: there is no such folder"),
    ] {
        let complaint = plummet(&[command, &at(file)], &folder.path().join("a.db")).unwrap_err();
        assert!(complaint.contains(fault) && !complaint.contains(".plummet-"), "{complaint}");
    }
    assert!(names_in(folder.path()).iter().all(|name| before.contains(name)));
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_backup_leaves_nothing_and_a_killed_one_is_cleared_by_the_next() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let file = folder.path().join("backup.db").display().to_string();
    // A server that never answers keeps the command at its work.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://me@{}/arcade", silent.local_addr().unwrap());
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut command = std::process::Command::new(crate::running::PLUMMET);
        let mut backup = command.args(["backup", &file, "--database", &url]).spawn().unwrap();
        let _connection = silent.accept().unwrap();
        assert_eq!(names_in(folder.path()).len(), 1);
        kill_process(Pid::from_child(&backup), signal).unwrap();
        assert_eq!(backup.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(names_in(folder.path()).is_empty(), signal != Signal::KILL);
    }
    let database = elsewhere.path().join("a.db");
    drop(Running::start(serve("0", &database)));
    plummet(&["backup", &file], &database).unwrap();
    assert_eq!(names_in(folder.path()), ["backup.db"]);
}
