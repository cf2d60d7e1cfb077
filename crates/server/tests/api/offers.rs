use serde_json::json;

use crate::harness::{Arcade, Game, text};

#[tokio::test]
async fn a_draw_needs_the_opponents_offer() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    arcade.act(&game, 1, "accept_draw").await.refused(409, "no_offer");
    let offered = arcade.act(&game, 0, "offer_draw").await.ok();
    let actions =
        json!({ "first": ["forfeit"], "second": ["accept_draw", "decline_draw", "forfeit"] });
    assert_eq!(offered["actions"], actions);
    assert_eq!(arcade.act(&game, 0, "offer_draw").await.ok()["seq"], offered["seq"]);
    arcade.act(&game, 0, "accept_draw").await.refused(409, "no_offer");
    let drawn = arcade.act(&game, 1, "accept_draw").await.ok();
    assert_eq!([&drawn["result"], &drawn["ending"]], ["draw", "agreed_draw"]);
}

#[tokio::test]
async fn a_move_or_a_refusal_ends_an_offer_and_the_next_must_wait() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    arcade.act(&game, 0, "offer_draw").await.ok();
    arcade.act(&game, 1, "decline_draw").await.ok();
    arcade.act(&game, 1, "offer_draw").await.ok();
    arcade.play_all(&game, "12345").await;
    arcade.act(&game, 0, "accept_draw").await.refused(409, "no_offer");
    arcade.act(&game, 0, "offer_draw").await.refused(409, "offer_too_soon");
    arcade.play(&game, 1, 5, 6).await.ok();
    arcade.act(&game, 0, "offer_draw").await.ok();
    assert_eq!(arcade.act(&game, 1, "offer_draw").await.ok()["result"], "draw");
}

#[tokio::test]
async fn a_game_can_be_aborted_only_before_its_second_move() {
    let arcade = Arcade::start().await;
    let aborted = arcade.act(&arcade.game(json!({}), "4").await, 1, "abort").await.ok();
    assert_eq!([&aborted["status"], &aborted["ending"]], ["finished", "aborted"]);
    assert_eq!(aborted["result"], json!(null));
    let game = arcade.game(json!({}), "44").await;
    arcade.act(&game, 0, "abort").await.refused(409, "too_late_to_abort");
    assert_eq!(arcade.act(&game, 0, "forfeit").await.ok()["result"], "second");
    arcade.act(&game, 1, "forfeit").await.refused(409, "game_over");
}

#[tokio::test]
async fn a_closed_room_takes_no_second_player() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let game = Game { id: arcade.room(&players[0], json!({})).await, players };
    arcade.act(&game, 1, "abort").await.refused(403, "not_seated");
    arcade.act(&game, 0, "abort").await.ok();
    arcade.join(&game, 1).await.refused(409, "game_over");
    arcade.act(&game, 0, "offer_rematch").await.refused(409, "not_started");
    let history = format!("players/{}/games", game.players[0].id);
    assert_eq!(arcade.get_as(&game.players[0], &history).await.ok()["games"], json!([]));
}

#[tokio::test]
async fn a_rematch_does_not_begin_without_the_player_who_offered_it() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "1212121").await;
    arcade.act(&game, 0, "offer_rematch").await.ok();
    arcade.pass(15_000);
    arcade.act(&game, 1, "accept_rematch").await.refused(409, "opponent_away");
    let _back = arcade.watch(&game, Some(&game.players[0])).await;
    arcade.act(&game, 1, "accept_rematch").await.ok();
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_keeps_the_room_and_the_score() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({ "clock": "1+2" }), "12").await;
    arcade.act(&game, 0, "offer_rematch").await.refused(409, "not_finished");
    let ended = arcade.act(&game, 1, "forfeit").await.ok();
    let offers =
        tokio::join!(arcade.act(&game, 0, "offer_rematch"), arcade.act(&game, 1, "offer_rematch"));
    let id = text(&arcade.state(&game).await["next_game"]);
    assert_eq!((offers.0.status, offers.1.status), (200, 200));
    assert_eq!(arcade.act(&game, 0, "accept_rematch").await.ok()["next_game"], id);

    let [first, second] = game.players;
    let rematch = Game { id, players: [second, first] };
    arcade.play_all(&rematch, "1212121").await;
    let state = arcade.state(&rematch).await;
    assert_eq!(state["series"], json!({ "first": 1, "second": 1, "draws": 0 }));
    assert_eq!((&state["room"], &state["clock"]), (&ended["room"], &json!("1+2")));
    assert_eq!(state["previous_game"], game.id);
}

#[tokio::test]
async fn a_declined_rematch_is_the_decliners_to_offer() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "1212121").await;
    arcade.act(&game, 0, "offer_rematch").await.ok();
    arcade.act(&game, 1, "decline_rematch").await.ok();
    arcade.act(&game, 0, "offer_rematch").await.refused(409, "offer_too_soon");
    arcade.act(&game, 1, "offer_rematch").await.ok();
    assert!(arcade.act(&game, 0, "accept_rematch").await.ok()["next_game"].is_string());
}
