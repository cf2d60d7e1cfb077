//! Watching a board alone.

use serde_json::json;

use crate::harness::Arcade;

#[tokio::test]
async fn a_preview_follows_the_moves_and_is_no_spectator() {
    let arcade = Arcade::start().await;
    let (game, mut socket) = (arcade.game(json!({}), "44").await, arcade.socket(None).await);
    socket.send(json!({ "type": "watch_preview", "game": game.id })).await;
    assert_eq!(socket.next("preview").await["state"]["moves"], "44");
    arcade.play(&game, 0, 2, 5).await.ok();
    assert_eq!(socket.next("preview").await["state"]["moves"], "445");
    assert_eq!(arcade.get(&format!("{}/presence", game.path())).await.ok()["spectators"], 0);
}

#[tokio::test]
async fn a_players_preview_of_their_own_match_does_not_take_their_board() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 1).await;
    let mut other_tab = arcade.socket(Some(&live.players[0])).await;
    other_tab.send(json!({ "type": "watch_preview", "game": live.id })).await;
    let first = other_tab.until(|it| !it["bulletin"].is_null()).await;
    assert_eq!(
        (&first["type"], &first["bulletin"]["opening"]["seat"]),
        (&json!("preview"), &json!(null))
    );
    live.win_round(&arcade, 1).await;
    assert_eq!(
        other_tab.until(|it| it["state"]["status"] == "finished").await["state"]["winner"],
        1
    );
}
