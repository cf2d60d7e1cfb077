//! How many rooms a player may have, and what becomes of those that nobody used.

use futures_util::future::join_all;
use plummet_store::Location;
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, raw_sql};

use crate::harness::live_match::path;
use crate::harness::{Arcade, Game, ids, text};

const MINUTE: i64 = 60_000;

#[tokio::test]
async fn a_player_has_ten_rooms_waiting_at_most_however_they_ask() {
    let arcade = Arcade::start().await;
    let (host, terms) = (arcade.guest().await, json!({ "game": "blocks" }));
    let kinds = ["four/games", "versus/matches"].into_iter().cycle().take(40);
    let replies = join_all(kinds.map(|kind| arcade.post(&host, kind, terms.clone()))).await;
    let (opened, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|it| it.status == 201);
    assert_eq!(opened.len(), 10);
    refused.iter().for_each(|reply| reply.refused(409, "too_many_rooms"));
    arcade.room(&arcade.guest().await, json!({})).await;

    let id = text(&opened[0].body["id"]);
    match opened[0].body.get("game") {
        Some(_) => arcade.act_in(&host, &id, json!("leave")).await.ok(),
        None => {
            arcade.act(&Game { id, players: [host.clone(), host.clone()] }, 0, "abort").await.ok()
        }
    };
    arcade.room(&host, json!({})).await;
}

#[tokio::test]
async fn one_player_fills_no_list_in_the_lobby_even_with_limits_off() {
    let arcade = Arcade::start_with(|hosting| hosting.rate_limit = false).await;
    let (public, bot) = (json!({ "public": true }), arcade.guest().await);
    let waiting = arcade.room(&arcade.guest().await, public.clone()).await;
    let playing = arcade.game(public.clone(), "4").await.id;
    arcade.pass(1);
    for id in &join_all((0..230).map(|_| arcade.room(&bot, public.clone()))).await[..25] {
        arcade.post(&arcade.guest().await, &format!("four/games/{id}/join"), json!({})).await.ok();
    }
    let lobby = arcade.get("lobby").await.ok();
    assert_eq!(ids(&lobby["waiting"])[3..], [waiting]);
    assert_eq!(ids(&lobby["playing"])[3..], [playing]);
}

#[tokio::test]
async fn a_room_that_closes_unused_is_deleted_with_its_chat() {
    let arcade = Arcade::start().await;
    let (host, store) = (arcade.guest().await, arcade.store().await);
    let joined = arcade.game(json!({}), "").await;
    arcade.act(&joined, 0, "abort").await.ok();
    let players = [host.clone(), host.clone()];
    let aborted = Game { id: arcade.room(&host, json!({})).await, players };
    let (left, idle) = (arcade.room_of_bots(&host, 1).await, arcade.room_of_bots(&host, 0).await);
    let forgotten = format!("four/games/{}", arcade.room(&host, json!({})).await);
    let (closed, expired) = ([aborted.path(), path(&left)], [forgotten, path(&idle)]);
    for room in closed.iter().chain(&expired) {
        arcade.say(&host, room, "anyone?").await.ok();
    }
    arcade.act(&aborted, 0, "abort").await.ok();
    arcade.act_in(&host, &left, json!("leave")).await.ok();

    arcade.advance(30 * MINUTE).await;
    for room in &closed {
        arcade.get(room).await.refused(404, "not_found");
    }
    for room in &expired {
        assert_eq!(arcade.get(room).await.body["ending"], "expired");
    }
    arcade.advance(10 * MINUTE).await;
    assert!(store.matches_of(&host.id).await.unwrap().is_empty());
    assert_eq!(store.lines_of(&host.id).await.unwrap(), []);
    assert_eq!(arcade.state(&joined).await["ending"], "aborted");
}

#[tokio::test]
async fn the_unused_rooms_of_an_earlier_format_are_deleted_too() {
    let mut arcade = Arcade::on_sqlite().await;
    let host = arcade.guest().await;
    let [unused, started] =
        [arcade.room_of_bots(&host, 1).await, arcade.room_of_bots(&host, 1).await];
    for (id, action) in [(&unused, "leave"), (&started, "start"), (&started, "forfeit")] {
        arcade.act_in(&host, id, json!(action)).await.ok();
    }
    arcade.stop().await;
    let Location::Sqlite(file) = &arcade.database else { unreachable!() };
    let mut connection = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
    let back_to_format_4 = raw_sql(
        "DROP TABLE receipts; DROP TABLE match_results; ALTER TABLE ratings DROP COLUMN rated_at;
         DROP TABLE links; DROP TABLE class_list; DROP TABLE reports; DROP TABLE host_log;
         DROP TABLE tournament_entrants; DROP TABLE tournament_events; DROP TABLE tournaments;
         DROP TABLE kept_replays; DROP TABLE match_rounds; DROP INDEX ladders;
         DROP TABLE challenges; DROP TABLE player_settings;
         DROP TABLE counts; DROP TABLE counted_games;
         DROP INDEX hosts; ALTER TABLE tokens DROP COLUMN rescued_until;
         ALTER TABLE players DROP COLUMN host; ALTER TABLE players DROP COLUMN name_locked;
         UPDATE matches SET due_uptime = NULL; DELETE FROM _sqlx_migrations WHERE version >= 5",
    );
    back_to_format_4.execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();

    arcade.restart().await;
    arcade.advance(10 * MINUTE).await;
    arcade.get(&path(&unused)).await.refused(404, "not_found");
    arcade.get(&path(&started)).await.ok();
    assert_eq!(arcade.store().await.next_due(9).await.unwrap(), []);
}
