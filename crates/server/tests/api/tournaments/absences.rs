//! Nobody's absence stalls a tournament.

use serde_json::{Value, json};

use super::{MINUTE, swiss};
use crate::harness::live_match::path;
use crate::harness::tournament::list;
use crate::harness::{Arcade, text};

fn statuses(shown: &Value) -> Vec<String> {
    list(&shown["standings"]).iter().map(|row| text(&row["status"])).collect()
}

#[tokio::test]
async fn a_missed_first_move_loses_and_pauses_until_the_entrant_returns() {
    let arcade = Arcade::start().await;
    let cup = arcade
        .started_tournament(json!({ "format": "round_robin", "meetings": 2, "break_s": 60 }), 2)
        .await;
    arcade.pass(5_000);
    let game = arcade.games_in_play(&cup).await.remove(0);
    arcade.act(&game, 0, "abort").await.refused(409, "too_late_to_abort");
    arcade.pass(30_000);
    let shown = arcade.settled(&cup).await;
    assert_eq!(shown["pairings"][0]["winner"], game.players[1].id);
    assert_eq!(statuses(&shown), ["active", "paused"]);
    assert_eq!(arcade.rating(&game.players[0]).await["games"], 0);

    let viewer = arcade.get_as(&game.players[0], &cup.path("")).await.ok()["viewer"].take();
    assert_eq!((&viewer["next"]["step"], &viewer["actions"]), (&json!("paused"), &json!(["join"])));
    arcade.enter(&cup, &game.players[0]).await.ok();
    arcade.pass(MINUTE);
    assert_eq!(arcade.games_in_play(&cup).await.len(), 1);
}

#[tokio::test]
async fn two_who_never_come_to_a_falling_match_are_both_paused() {
    let arcade = Arcade::start().await;
    let cup = arcade
        .started_tournament(json!({ "format": "swiss", "game": "sand", "rounds": 3 }), 2)
        .await;
    arcade.settled(&cup).await;
    arcade.pass(15_000);
    assert_eq!(arcade.settled(&cup).await["status"], "playing");
    // Those who are paused have half a minute to come back.
    arcade.pass(30_000);
    let shown = arcade.settled(&cup).await;
    assert_eq!(
        (&shown["pairings"][0]["result"], &shown["ending"]),
        (&json!("no_result"), &json!("too_few_players"))
    );
    assert_eq!(statuses(&shown), ["paused", "paused"]);
}

#[tokio::test]
async fn someone_who_is_at_a_falling_match_but_presses_nothing_loses_it() {
    let arcade = Arcade::start().await;
    let cup = arcade.started_tournament(json!({ "format": "knockout", "game": "blocks" }), 2).await;
    let id = text(&arcade.settled(&cup).await["pairings"][0]["game"]);
    let mut live = arcade.sit_down(id.clone(), cup.entrants.clone()).await;
    arcade.pass(1_600);
    let play = live.play(1_600, 1);
    live.sockets[1].send(play).await;
    live.sockets[0].until(|it| it["bulletin"]["boards"][0]["seat"] == 1).await;
    arcade.advance(18_000).await;
    assert_eq!(arcade.get(&path(&id)).await.ok()["status"], "playing");

    arcade.pass(400);
    let shown = arcade.settled(&cup).await;
    assert_eq!(shown["winner"]["id"], cup.entrants[1].id);
    assert_eq!(statuses(&shown), ["active", "paused"]);
    assert_eq!(arcade.rated_games(&cup.entrants[0]).await, [0, 0, 0]);
}

#[tokio::test]
async fn a_ban_a_deletion_and_a_withdrawal_each_let_the_round_end() {
    let arcade = Arcade::start().await;
    let (host, cup) = (arcade.host().await, arcade.started_tournament(swiss(2), 6).await);
    let games = arcade.games_in_play(&cup).await;
    arcade.deal_with(&host, &games[0].players[0], json!({ "banned": true })).await.ok();
    arcade.delete(&games[1].players[0], "session/data").await.ok();
    arcade.post(&games[2].players[0], &cup.path("/withdraw"), json!({})).await.ok();
    arcade.act(&games[2], 0, "forfeit").await.ok();

    let shown = arcade.settled(&cup).await;
    assert_eq!((&shown["round"], &shown["player_count"]), (&json!(2), &json!(4)));
    for (pairing, game) in list(&shown["pairings"]).iter().zip(&games) {
        assert_eq!(pairing["winner"], game.players[1].id);
        assert_eq!(arcade.state(game).await["status"], "finished");
    }
    assert_eq!(
        shown["pairings"][1]["names"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| *it == "Deleted player")
            .count(),
        1
    );
}

#[tokio::test]
async fn a_hold_lapses_once_its_organiser_has_gone() {
    let arcade = Arcade::start().await;
    let cup = arcade.started_tournament(swiss(2), 4).await;
    arcade.settled(&cup).await;
    let mut organiser = arcade.watch_entries(&cup.organiser).await;
    organiser.next("entries").await;
    arcade.organise(&cup, json!("hold")).await.ok();
    arcade.play_round(&cup).await;
    arcade.pass(10 * MINUTE);
    assert_eq!(arcade.settled(&cup).await["round"], 1);

    drop(organiser);
    arcade.until_figure("plummet_sockets 0").await;
    crate::harness::eventually("the next round", async || arcade.settled(&cup).await["round"] == 2)
        .await;
}

#[tokio::test]
async fn the_hosts_pause_stops_an_arenas_clock_and_its_pairing() {
    let arcade = Arcade::start().await;
    let (host, cup) = (arcade.host().await, arcade.tournament(json!({ "minutes": 1 }), 2).await);
    arcade.set(&host, json!({ "paused": true })).await.ok();
    arcade.organise(&cup, json!("start")).await.ok();
    arcade.pass(10 * MINUTE);
    let shown = arcade.settled(&cup).await;
    assert_eq!(
        (&shown["countdown"]["ends_in_ms"], &shown["pairing_count"]),
        (&json!(65_000), &json!(0))
    );
}

#[tokio::test]
async fn a_tournament_that_waits_for_a_banned_organiser_is_called_off_and_a_host_can_rename_it() {
    let arcade = Arcade::start().await;
    let (host, cup) = (arcade.host().await, arcade.tournament(json!({}), 1).await);
    let rename = json!({ "action": "rename", "name": " Polite " });
    arcade.organise(&cup, rename.clone()).await.refused(403, "hosts_only");
    arcade.deal_with(&host, &cup.organiser, json!({ "banned": true })).await.ok();
    assert_eq!(arcade.settled(&cup).await["ending"], "cancelled");

    assert_eq!(arcade.post(&host, &cup.path("/actions"), rename).await.ok()["name"], "Polite");
    let entry = arcade.get_as(&host, "host/log").await.ok()["entries"][0].take();
    assert_eq!(
        (&entry["action"], &entry["detail"]),
        (&json!("rename_tournament"), &json!("Friday"))
    );
    let stored = arcade.store().await.tournament(&cup.id).await.unwrap().unwrap();
    assert!(stored.terms.contains("Polite"));
}

#[tokio::test]
async fn an_arena_does_not_pair_someone_who_is_at_another_game() {
    let arcade = Arcade::start().await;
    let arena = arcade.started_tournament(json!({ "format": "arena" }), 1).await;
    let other = arcade.game(json!({}), "12").await;
    let _sockets = [
        arcade.watch_entries(&arena.entrants[0]).await,
        arcade.watch(&other, Some(&other.players[0])).await,
    ];
    arcade.enter(&arena, &other.players[0]).await.ok();
    arcade.pass(10_000);
    assert_eq!(arcade.settled(&arena).await["pairing_count"], 0);
    arcade.act(&other, 0, "forfeit").await.ok();
    assert_eq!(arcade.settled(&arena).await["pairing_count"], 1);
}
