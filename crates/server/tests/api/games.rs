use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{Arcade, Game};

const TIED: &str = "534432435444363126553552221216611716677777";

#[tokio::test]
async fn a_game_runs_from_waiting_to_a_win() {
    let arcade = Arcade::start().await;
    let players = [arcade.guest().await, arcade.guest().await];
    let game = Game { id: arcade.room(&players[0], json!({})).await, players };
    assert_eq!(arcade.state(&game).await["status"], "waiting");
    arcade.play(&game, 0, 0, 4).await.refused(409, "not_started");
    arcade.join(&game, 0).await.refused(409, "already_seated");

    let joined = arcade.join(&game, 1).await.ok();
    assert_eq!(joined["status"], "playing");
    assert_eq!(joined["players"]["second"]["id"], game.players[1].id);
    assert_eq!(arcade.join(&game, 1).await.ok()["seq"], joined["seq"]);

    arcade.play_all(&game, "1212121").await;
    let state = arcade.state(&game).await;
    assert_eq!(
        [&state["status"], &state["moves"], &state["result"]],
        ["finished", "1212121", "first"]
    );
    arcade.play(&game, 1, 7, 2).await.refused(409, "game_over");
    arcade.play(&game, 0, 6, 1).await.ok();
}

#[tokio::test]
async fn a_full_board_is_a_draw() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), TIED).await;
    assert_eq!(arcade.state(&game).await["result"], "draw");
}

#[tokio::test]
async fn a_refused_move_has_a_code_and_changes_nothing() {
    let arcade = Arcade::start().await;
    let mut game = arcade.game(json!({}), "444444").await;
    let before = arcade.state(&game).await;
    arcade.play(&game, 0, 6, 4).await.refused(409, "column_full");
    arcade.play(&game, 0, 6, 0).await.refused(422, "no_such_column");
    arcade.play(&game, 0, 6, 260).await.refused(422, "no_such_column");
    arcade.play(&game, 1, 6, 1).await.refused(409, "not_your_turn");
    arcade.play(&game, 0, 8, 1).await.refused(409, "wrong_ply");
    arcade.play(&game, 0, 4, 1).await.refused(409, "wrong_ply");
    // The opponent's move is not one's own to repeat.
    arcade.play(&game, 0, 5, 4).await.refused(409, "wrong_ply");
    let moves = format!("{}/moves", game.path());
    arcade.post(&game.players[0], &moves, json!({ "ply": -1 })).await.refused(400, "malformed");
    game.players[0] = arcade.guest().await;
    arcade.play(&game, 0, 6, 1).await.refused(403, "not_seated");
    game.players[0].token = "forged".into();
    arcade.play(&game, 0, 6, 1).await.refused(401, "unauthenticated");
    assert_eq!(arcade.state(&game).await, before);
}

#[tokio::test]
async fn of_many_who_take_the_last_seat_at_once_one_gets_it() {
    let arcade = Arcade::start().await;
    let path = format!("four/games/{}/join", arcade.room(&arcade.guest().await, json!({})).await);
    let rivals = join_all((0..8).map(|_| arcade.guest())).await;
    let mut replies = join_all(rivals.iter().map(|who| arcade.post(who, &path, json!({})))).await;
    replies.sort_by_key(|reply| reply.status);
    assert_eq!(replies[0].status, 200);
    replies[1..].iter().for_each(|reply| reply.refused(409, "room_full"));
}

#[tokio::test]
async fn a_move_sent_many_times_at_once_is_played_once() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "").await;
    for reply in join_all((0..8).map(|_| arcade.play(&game, 0, 0, 4))).await {
        assert_eq!(reply.ok()["moves"], "4");
    }
    let rivals = join_all((1..=7).map(|column| arcade.play(&game, 1, 1, column))).await;
    assert_eq!(rivals.iter().filter(|reply| reply.status == 200).count(), 1);
}

#[tokio::test]
async fn a_game_and_its_players_outlive_the_server() {
    let mut arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "445").await;
    arcade.restart().await;
    assert_eq!(arcade.play(&game, 1, 3, 3).await.ok()["moves"], "4453");
}

#[tokio::test]
async fn of_a_win_a_forfeit_a_draw_and_a_flag_fall_just_one_stands() {
    let arcade = Arcade::start().await;
    for round in 0..12 {
        let game = arcade.rated_game([arcade.guest().await, arcade.guest().await]).await;
        arcade.play_all(&game, "121212").await;
        arcade.act(&game, 1, "offer_draw").await.ok();
        let flag = async {
            // The flag falls earlier or later in the race from round to round.
            for _ in 0..round % 4 {
                arcade.state(&game).await;
            }
            arcade.pass(200_000);
        };
        let (win, forfeit, draw, ()) = tokio::join!(
            arcade.play(&game, 0, 6, 1),
            arcade.act(&game, 0, "forfeit"),
            arcade.act(&game, 0, "accept_draw"),
            flag,
        );
        let news = arcade.get(&format!("{}/events", game.path())).await.ok();
        let count =
            |kind| news["events"].as_array().unwrap().iter().filter(|e| e["type"] == kind).count();
        assert_eq!((count("ended"), count("rated")), (1, 2));
        for (reply, ending) in [(win, "four_in_a_row"), (forfeit, "forfeit"), (draw, "agreed_draw")]
        {
            assert_eq!(reply.status == 200, news["game"]["ending"] == ending, "{reply:?}");
        }
        for player in &game.players {
            assert_eq!(arcade.rating(player).await["games"], 1);
        }
    }
}

#[tokio::test]
async fn the_creator_chooses_who_starts() {
    let arcade = Arcade::start().await;
    let starts = async |who: &str| {
        let creator = arcade.guest().await;
        let game = arcade.post(&creator, "four/games", json!({ "starts": who })).await.ok();
        game["players"]["first"]["id"] == creator.id
    };
    assert_eq!((starts("creator").await, starts("opponent").await), (true, false));
    let tosses = join_all((0..40).map(|_| starts("random"))).await;
    assert!(tosses.contains(&true) && tosses.contains(&false));
}
