use std::path::Path;

use plummet_rig::Postgres;
use tempfile::tempdir;

use crate::running::{Running, plummet, serve};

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
