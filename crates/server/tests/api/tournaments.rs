//! The formats that pair players. Pairing and scoring themselves are tested in their own crate.

mod absences;
mod organising;
mod results;
mod survival;

use serde_json::{Value, json};

use crate::harness::live_match::path;
use crate::harness::tournament::list;
use crate::harness::{Arcade, text};

const MINUTE: i64 = 60_000;

fn swiss(rounds: u32) -> Value {
    json!({ "format": "swiss", "rounds": rounds })
}

#[tokio::test]
async fn an_entrant_is_told_each_next_step() {
    let arcade = Arcade::start().await;
    let cup = arcade.tournament(json!({ "format": "knockout", "break_s": 10 }), 3).await;
    let [mut top, mut bottom] = [
        arcade.watch_entries(&cup.entrants[0]).await,
        arcade.watch_entries(&cup.entrants[2]).await,
    ];
    top.until_step("await_start").await;
    assert_eq!(
        arcade.organise(&cup, json!("start")).await.ok()["countdown"]["resumes_in_ms"],
        5_000
    );
    top.until_step("await_round").await;

    arcade.advance(5_000).await;
    top.until_step("bye").await;
    let step = bottom.until_step("play").await;
    assert_eq!(step["opponent"]["id"], cup.entrants[1].id);
    assert_eq!(
        arcade.get(&format!("four/games/{}", text(&step["game"]))).await.ok()["tournament"],
        cup.id
    );
    arcade.play_round(&cup).await;
    bottom.until_step("knocked_out").await;

    arcade.advance(10_000).await;
    top.until_step("play").await;
    arcade.play_round(&cup).await;
    top.until_step("over").await;
    assert_eq!(arcade.settled(&cup).await["winner"]["id"], cup.entrants[0].id);
}

#[tokio::test]
async fn an_arena_pairs_those_who_are_here_and_drops_what_is_unfinished_at_its_end() {
    let arcade = Arcade::start().await;
    let cup =
        arcade.tournament(json!({ "format": "arena", "minutes": 1, "clock": "10+0" }), 3).await;
    let mut sockets = [
        arcade.watch_entries(&cup.entrants[0]).await,
        arcade.watch_entries(&cup.entrants[1]).await,
    ];
    for socket in &mut sockets {
        socket.until_step("await_start").await;
    }
    // Long enough for the third's request to join to be forgotten.
    arcade.advance(11_000).await;
    arcade.organise(&cup, json!("start")).await.ok();
    arcade.advance(5_000).await;
    for _ in 0..3 {
        arcade.play_round(&cup).await;
        arcade.settled(&cup).await;
        arcade.advance(3_000).await;
    }
    assert_eq!(arcade.points(&cup).await, [8.0, 0.0, 0.0]);

    let agreed = arcade.games_in_play(&cup).await.remove(0);
    arcade.play_all(&agreed, "44").await;
    arcade.act(&agreed, 0, "offer_draw").await.ok();
    arcade.act(&agreed, 1, "accept_draw").await.ok();
    assert_eq!(arcade.settled(&cup).await["pairings"][3]["result"], "short_draw");

    arcade.advance(3_000).await;
    let late = arcade.games_in_play(&cup).await.remove(0);
    arcade.play_all(&late, "12").await;
    arcade.advance(MINUTE).await;
    arcade.act(&late, 1, "forfeit").await.ok();
    assert_eq!(arcade.settled(&cup).await["ending"], "completed");
    assert_eq!(arcade.points(&cup).await, [8.0, 0.0, 0.0]);
}

#[tokio::test]
async fn a_program_with_no_socket_is_paired_for_as_long_as_it_keeps_asking() {
    let arcade = Arcade::start().await;
    let cup = arcade.started_tournament(json!({ "format": "arena" }), 2).await;
    arcade.pass(11_000);
    assert_eq!(arcade.settled(&cup).await["pairing_count"], 0);
    for entrant in &cup.entrants {
        arcade.get_as(entrant, &cup.path("")).await.ok();
    }
    assert_eq!(arcade.games_in_play(&cup).await.len(), 1);
}

#[tokio::test]
async fn a_falling_game_has_its_own_terms_and_no_rematch() {
    let arcade = Arcade::start().await;
    let cup = arcade
        .started_tournament(json!({ "format": "knockout", "game": "blocks", "first_to": 1 }), 2)
        .await;
    let id = text(&arcade.settled(&cup).await["pairings"][0]["game"]);
    let mut live = arcade.sit_down(id.clone(), cup.entrants.clone()).await;
    live.win_round(&arcade, 1).await;
    let game = live.result(0).await;
    assert_eq!(
        (&game["first_to"], &game["rated"], &game["actions"]),
        (&json!(1), &json!(true), &json!([[], []]))
    );
    arcade.act_in(&cup.entrants[0], &id, json!("offer_rematch")).await.refused(409, "no_rematch");
    assert_eq!(arcade.settled(&cup).await["winner"]["id"], cup.entrants[1].id);
    arcade.get(&format!("{}/replay", path(&id))).await.ok();
}

#[tokio::test]
async fn a_large_field_is_paged_and_its_watchers_are_sent_no_more_than_a_class() {
    let arcade = Arcade::start_with(|hosting| hosting.rate_limit = false).await;
    let cup = arcade.started_tournament(json!({ "format": "knockout" }), 210).await;
    let first = arcade.settled(&cup).await;
    let second = arcade.get(&cup.path("?standings_from=200&pairings_from=120")).await.ok();
    let sizes = |page: &Value| (list(&page["standings"]).len(), list(&page["pairings"]).len());
    assert_eq!((sizes(&first), sizes(&second)), ((200, 128), (10, 8)));

    let last = cup.entrant(&second["standings"][9]["player"]["id"]);
    let mut socket = arcade.socket(Some(last)).await;
    socket.send(json!({ "type": "watch_tournament", "tournament": cup.id })).await;
    let live = socket.next("tournament").await["tournament"].take();
    assert_eq!((sizes(&live), list(&live["leading"]).len()), ((40, 63), 4));
    assert_eq!(live["viewer"]["standing"], second["standings"][9]);
}
