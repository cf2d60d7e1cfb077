//! Stopping, and a database that takes no writes.

use plummet_store::Location;
use reqwest::Method;
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, raw_sql};

use crate::harness::{Arcade, text};

/// Holds a lock that stops every move, until it is dropped.
async fn lock(database: &Location) -> sqlx::Result<Box<dyn Send>> {
    Ok(match database {
        Location::Sqlite(file) => {
            let mut connection = SqliteConnectOptions::new().filename(file).connect().await?;
            raw_sql("BEGIN IMMEDIATE").execute(&mut connection).await?;
            Box::new(connection)
        }
        Location::Postgres(options) => {
            let mut connection = options.connect().await?;
            let locking = raw_sql("BEGIN; LOCK match_events IN SHARE MODE");
            locking.execute(&mut connection).await?;
            Box::new(connection)
        }
    })
}

#[tokio::test]
async fn a_locked_database_refuses_moves_stops_the_clocks_and_recovers() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "3+2" }), "44").await;
    let mut opponent = arcade.watch(&game, Some(&game.players[1])).await;

    let lock = lock(&arcade.database).await.unwrap();
    let refused = arcade.play(&game, 0, 2, 1).await;
    refused.refused(503, "storage_unavailable");
    assert!(text(&refused.body["detail"]).contains("locked, so nothing was saved"), "{refused:?}");
    assert_eq!(arcade.state(&game).await["moves"], "44");
    arcade.until_figure("plummet_storage_failing 1").await;
    arcade.pass(3_600_000);

    drop(lock);
    assert_eq!(arcade.play(&game, 0, 2, 5).await.ok()["status"], "playing");
    arcade.until_figure("plummet_storage_failing 0").await;
    assert_eq!(opponent.next("four_game").await["game"]["moves"], "445");
}

#[tokio::test]
async fn a_stopping_server_tells_its_sockets_to_reconnect_and_ends_no_game() {
    let mut arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    let (mut socket, mut live) = (arcade.watch(&game, None).await, arcade.live_match(2, 1).await);
    let told = async {
        socket.next("reconnect").await;
        assert_eq!(socket.close_code().await, 1012);
        live.sockets[0].next("reconnect").await;
    };
    tokio::join!(arcade.stop(), told);

    arcade.restart().await;
    arcade.play(&game, 0, 2, 5).await.ok();
    let mut live = arcade.sit_down(live.id, live.players).await;
    live.win_round(&arcade, 1).await;
    assert_eq!(live.result(0).await["winner"], 1);
}

#[tokio::test]
async fn a_stopping_server_answers_those_who_wait_for_events() {
    let mut arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    let mut socket = arcade.watch(&game, None).await;
    let events = format!("{}/events?after=5&wait=true", game.path());
    let request = arcade.request(Method::GET, &events).bearer_auth(arcade.guest().await.token);
    let waiting = tokio::spawn(request.send());
    socket.until(|it| it["presence"]["spectators"] == 2).await;
    drop(socket);
    arcade.stop().await;
    assert_eq!(waiting.await.unwrap().unwrap().status(), 200);
}
