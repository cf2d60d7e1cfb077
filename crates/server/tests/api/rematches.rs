//! A room as one place that outlasts its matches: its seats, its chat, its link and its rematches.

use plummet_referee::VerifiedMatch;
use reqwest::Method;
use serde_json::{Value, json};

use crate::chat::texts;
use crate::harness::live_match::path;
use crate::harness::{Arcade, Game, ids, text};

fn actions(game: &Value, seat: usize) -> Vec<String> {
    game["actions"][seat]
        .as_array()
        .expect("actions")
        .iter()
        .map(|it| text(&it["action"]))
        .collect()
}

async fn rematch_of(arcade: &Arcade, game: &Game) -> Game {
    arcade.act(game, 0, "offer_rematch").await.ok();
    let id = text(&arcade.act(game, 1, "accept_rematch").await.ok()["next_game"]);
    Game { id, players: [game.players[1].clone(), game.players[0].clone()] }
}

#[tokio::test]
async fn an_absent_guests_seat_is_freed_though_nobody_watches() {
    let arcade = Arcade::start().await;
    let [host, gone, friend] = [arcade.guest().await, arcade.guest().await, arcade.guest().await];
    let id = arcade.match_room(&host, json!({ "game": "sand" })).await;
    arcade.join_match(&gone, &id).await.ok();
    arcade.advance(10_000).await;
    arcade.join_match(&gone, &id).await.ok();
    arcade.advance(10_000).await;
    // A program with no socket keeps its seat by reading the match.
    arcade.get_as(&gone, &path(&id)).await.ok();
    arcade.advance(14_999).await;
    arcade.join_match(&friend, &id).await.refused(409, "room_full");
    arcade.advance(1).await;
    let game = arcade.join_match(&friend, &id).await.ok();
    assert_eq!(ids(&game["players"]), [&*host.id, &friend.id]);

    let removal = json!({ "action": "remove_player", "seat": 1, "seq": game["seq"] });
    assert!(game["actions"][0].as_array().unwrap().contains(&removal));
    arcade.act_in(&host, &id, removal).await.ok();
    arcade.join_match(&friend, &id).await.refused(403, "removed");
    assert_eq!(arcade.get_as(&friend, "session/games").await.ok()["matches"], json!([]));
}

#[tokio::test]
async fn a_player_is_sent_their_actions_again_when_an_absence_changes_them() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "44").await;
    let mut socket = arcade.watch(&game, Some(&game.players[0])).await;
    arcade.advance(60_000).await;
    let may_claim = |it: &Value| {
        it["game"]["actions"]["first"] == json!(["offer_draw", "forfeit", "claim_win"])
    };
    socket.until(may_claim).await;
    let _back = arcade.watch(&game, Some(&game.players[1])).await;
    assert!(!may_claim(&socket.next("four_game").await));
}

#[tokio::test]
async fn a_forfeit_in_the_break_is_the_same_loss_in_the_result_and_the_replay() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 3).await;
    live.win_round(&arcade, 0).await;
    let game = arcade.act_in(&live.players[0], &live.id, json!("forfeit")).await.ok();
    assert_eq!(game["outcomes"], json!(["loss", "win"]));
    let file =
        arcade.request(Method::GET, &format!("{}/replay", path(&live.id))).send().await.unwrap();
    let result = VerifiedMatch::of(&file.bytes().await.unwrap()).unwrap().result.unwrap();
    assert_eq!((result.winner, result.first_to, result.wins), (Some(1), 3, vec![1, 0]));
}

#[tokio::test]
async fn a_forfeit_against_two_bots_is_a_loss_in_the_history_too() {
    let arcade = Arcade::start().await;
    let host = arcade.guest().await;
    let id = arcade.room_of_bots(&host, 2).await;
    arcade.act_in(&host, &id, json!("start")).await.ok();
    let _live = arcade.sit_down(id.clone(), vec![host.clone()]).await;
    arcade.act_in(&host, &id, json!("forfeit")).await.ok();
    let history =
        arcade.get_as(&host, &format!("players/{}/games?game=blocks", host.id)).await.ok();
    assert_eq!(history["matches"][0]["outcomes"][0], "loss");
}

#[tokio::test]
async fn chat_and_the_first_link_follow_a_room_through_its_rematches() {
    let arcade = Arcade::start().await;
    let (first, fan) = (arcade.game(json!({}), "1212121").await, arcade.guest().await);
    arcade.say(&fan, &first.path(), "well played").await.ok();
    arcade.pass(1);
    let second = rematch_of(&arcade, &first).await;
    arcade.play_all(&second, "1212121").await;
    let third = rematch_of(&arcade, &second).await;
    // Through the old match's address, but during play.
    arcade.say(&fan, &first.path(), "play 3!").await.ok();

    let mut socket = arcade.socket(Some(&third.players[0])).await;
    socket.send(json!({ "type": "watch", "game": third.id })).await;
    assert_eq!(texts(&socket.next("chat").await), ["well played"]);
    let mut at_the_second = arcade.watch(&second, Some(&third.players[0])).await;
    assert_eq!(texts(&at_the_second.next("chat").await), ["well played"]);
    arcade.act(&third, 1, "forfeit").await.ok();
    assert_eq!(texts(&socket.next("chat").await), ["play 3!"]);

    let link = format!("rooms/{}", first.id);
    assert_eq!(arcade.get(&link).await.ok()["id"], first.id);
    assert_eq!(arcade.get(&format!("{link}?latest=true")).await.ok()["id"], third.id);
}

#[tokio::test]
async fn someone_who_has_left_the_room_hears_of_its_rematch_and_can_take_a_seat() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(3, 1).await;
    live.win_round(&arcade, 0).await;
    live.result(0).await;
    let (id, [one, other, watcher]) = (&live.id, [0, 1, 2].map(|seat| &live.players[seat]));
    live.sockets.pop();
    let mut elsewhere = arcade.socket(Some(watcher)).await;
    elsewhere.send(json!({ "type": "watch_player" })).await;
    assert_eq!(elsewhere.next("player_news").await["news"], json!({ "rematch": null }));
    live.sockets[0].until(|it| it["presence"]["away_ms"][2].is_number()).await;
    arcade.advance(15_000).await;

    arcade.act_in(one, id, json!("offer_rematch")).await.ok();
    assert_eq!(elsewhere.next("player_news").await["news"]["rematch"]["offered_by"]["id"], one.id);
    let next = text(&arcade.act_in(other, id, json!("accept_rematch")).await.ok()["next_game"]);
    assert_eq!(elsewhere.next("player_news").await["news"]["rematch"]["next_game"], next);
    let joined = arcade.join_match(watcher, &next).await.ok();
    assert_eq!((ids(&joined["players"]).len(), &joined["status"]), (3, &json!("waiting")));
}

#[tokio::test]
async fn no_rematch_is_listed_once_the_opponent_is_deleted() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 1).await;
    live.win_round(&arcade, 0).await;
    assert_eq!(actions(&live.result(0).await, 0), ["offer_rematch"]);
    arcade.call(Method::DELETE, &live.players[1], "session/data", json!({})).await.ok();
    let game =
        live.sockets[0].until(|it| it["game"]["players"][1]["name"] == "Deleted player").await;
    assert!(actions(&game["game"], 0).is_empty());
}

#[tokio::test]
async fn a_deletion_that_races_a_rematch_or_a_join_leaves_no_name_and_no_seat() {
    let arcade = Arcade::start().await;
    let store = arcade.store().await;
    for reads_first in 0..12 {
        let game = arcade.game(json!({}), "1212121").await;
        let (leaver, room) = (&game.players[0], arcade.room(&game.players[1], json!({})).await);
        arcade.call(Method::PATCH, leaver, "session", json!({ "name": "Real Name" })).await.ok();
        arcade.act(&game, 0, "offer_rematch").await.ok();
        let seat = async {
            // Each round lands at another point of the deletion.
            for _ in 0..reads_first / 2 {
                arcade.get("/healthz").await.ok();
            }
            let join = format!("four/games/{room}/join");
            tokio::join!(
                arcade.act(&game, 1, "accept_rematch"),
                arcade.post(leaver, &join, json!({}))
            )
        };
        tokio::join!(arcade.call(Method::DELETE, leaver, "session/data", json!({})), seat).0.ok();
        let events = format!(
            "{:?}",
            store.matches(&store.matches_of(&leaver.id).await.unwrap()).await.unwrap()
        );
        assert!(!events.contains("Real Name"), "{events}");
        assert_eq!(store.open_seats(&leaver.id).await.unwrap(), []);
    }
}

#[tokio::test]
async fn a_rematch_against_bots_keeps_a_free_seat_only_while_someone_watches() {
    let arcade = Arcade::start().await;
    let [host, friend] = [arcade.guest().await, arcade.guest().await];
    let rematch = async |id: &str| {
        arcade.act_in(&host, id, json!("forfeit")).await.ok();
        arcade.until_figure("plummet_live_matches 0").await;
        text(&arcade.act_in(&host, id, json!("offer_rematch")).await.ok()["next_game"])
    };
    let first = arcade.room_of_bots(&host, 1).await;
    arcade.act_in(&host, &first, json!("start")).await.ok();
    let second = rematch(&first).await;
    assert_eq!(arcade.get(&path(&second)).await.ok()["status"], "playing");

    let mut watching = arcade.socket(Some(&friend)).await;
    watching.send(json!({ "type": "watch", "game": second })).await;
    watching.next("versus_presence").await;
    let third = rematch(&second).await;
    assert_eq!(ids(&arcade.join_match(&friend, &third).await.ok()["players"])[2], friend.id);
}

#[tokio::test]
async fn a_refusal_is_shown_and_ends_the_offers_of_the_one_refused() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "1212121").await;
    arcade.act(&game, 0, "offer_rematch").await.ok();
    let refused = arcade.act(&game, 1, "decline_rematch").await.ok();
    assert_eq!(refused["rematch_declined"], json!(["second"]));
    assert_eq!(refused["actions"], json!({ "first": [], "second": ["offer_rematch"] }));
}
