//! Rooms and live matches of the falling games. The refereeing itself is tested in its own crate.

use futures_util::future::join_all;
use plummet_referee::MatchReport;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::live_match::path;
use crate::harness::{Arcade, ids, text};

fn column(list: &Value, field: &str) -> Value {
    list.as_array().expect("a list").iter().map(|item| item[field].clone()).collect()
}

#[tokio::test]
async fn a_rated_match_is_played_to_a_result_a_rating_a_replay_and_a_rematch() {
    let arcade = Arcade::start().await;
    let (id, players) = arcade.rated_match("blocks").await;
    let mut live = arcade.sit_down(id.clone(), players.clone()).await;
    let mut spectator = arcade.watch_match(None, &id).await;
    assert_eq!(ids(&arcade.get("lobby").await.ok()["playing_matches"]), [id.as_str()]);
    for (round, winner) in [1, 0, 1, 1].into_iter().enumerate() {
        if round > 0 {
            live.next_round(&arcade).await;
        }
        live.win_round(&arcade, winner).await;
    }
    let game = live.result(0).await;
    assert_eq!((&game["ending"], &game["winner"]), (&json!("played_out"), &json!(1)));
    assert_eq!(column(&game["players"], "wins"), json!([1, 3]));
    assert_eq!(column(&game["players"], "rating_change"), json!([-162, 162]));
    assert_eq!(arcade.rated_games(&players[1]).await, [1, 0, 0]);
    spectator.until(|it| it["bulletin"]["score"]["wins"] == json!([1, 3])).await;

    let history = format!("players/{}/games", players[0].id);
    assert_eq!(
        ids(&arcade.get(&format!("{history}?game=blocks")).await.ok()["matches"]),
        [id.as_str()]
    );
    assert_eq!(
        arcade.get(&history).await.ok(),
        json!({ "games": [], "matches": [], "next": null })
    );
    let file = arcade.request(Method::GET, &format!("{}/replay", path(&id))).send().await.unwrap();
    let report = MatchReport::of(&file.bytes().await.unwrap()).unwrap();
    assert_eq!(
        (json!(report.players), report.wins),
        (column(&game["players"], "name"), vec![1, 3])
    );

    arcade.act_in(&players[0], &id, json!("offer_rematch")).await.ok();
    let next =
        arcade.act_in(&players[1], &id, json!("accept_rematch")).await.ok()["next_game"].take();
    let rematch = arcade.get(&format!("rooms/{}", text(&game["room"]))).await.ok();
    assert_eq!((&rematch["id"], &rematch["rated"]), (&next, &json!(false)));
    arcade.sit_down(text(&next), players).await;
}

#[tokio::test]
async fn the_last_of_eight_standing_wins() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(8, 1).await;
    live.win_round(&arcade, 5).await;
    assert_eq!(live.result(0).await["winner"], 5);
}

#[tokio::test]
async fn each_game_has_its_own_queue_and_a_player_is_in_one_at_a_time() {
    let arcade = Arcade::start().await;
    let [one, other] = [arcade.guest().await, arcade.guest().await];
    arcade.enqueue(&one).await;
    assert_eq!(arcade.post(&other, "sand/queue", json!({})).await.ok()["status"], "waiting");
    let lobby = arcade.get("lobby").await.ok();
    assert_eq!(lobby["queue_lengths"], json!({ "blocks": 0, "sand": 1, "four": 1 }));
    let id = text(&arcade.post(&one, "sand/queue", json!({})).await.ok()["game"]);
    assert_eq!(arcade.get(&path(&id)).await.ok()["game"], "sand");
    assert_eq!(arcade.get_as(&one, "four/queue").await.ok()["status"], "idle");
    arcade.get(&format!("four/games/{id}")).await.refused(404, "not_found");
    assert_eq!(ids(&arcade.get_as(&one, "session/games").await.ok()["matches"]), [id]);
}

#[tokio::test]
async fn a_room_refuses_what_its_terms_and_host_do_not_allow() {
    let arcade = Arcade::start().await;
    let [host, guest] = [arcade.guest().await, arcade.guest().await];
    for options in [
        json!({ "game": "sand", "seats": 9 }),
        json!({ "game": "blocks", "seats": 33 }),
        json!({ "game": "blocks", "seats": 1 }),
        json!({ "game": "blocks", "first_to": 0 }),
    ] {
        arcade.post(&host, "versus/matches", options).await.refused(422, "invalid_terms");
    }
    let id = arcade.match_room(&host, json!({ "game": "blocks", "public": true })).await;
    assert_eq!(ids(&arcade.get("lobby").await.ok()["waiting_matches"]), [id.as_str()]);
    arcade.act_in(&host, &id, json!("start")).await.refused(409, "no_opponent");
    arcade
        .act_in(&host, &id, json!({ "action": "add_bot", "level": 7 }))
        .await
        .refused(400, "malformed");
    arcade.join_match(&guest, &id).await.ok();
    arcade.act_in(&guest, &id, json!("start")).await.refused(403, "not_host");
    arcade.join_match(&arcade.guest().await, &id).await.refused(409, "room_full");
    arcade.get(&format!("{}/replay", path(&id))).await.refused(404, "not_found");

    arcade.act_in(&host, &id, json!("leave")).await.ok();
    assert_eq!(arcade.get_as(&host, "session/games").await.ok()["matches"], json!([]));
    assert_eq!(arcade.act_in(&guest, &id, json!("leave")).await.ok()["ending"], "aborted");
}

#[tokio::test]
async fn a_bot_plays_its_board_and_the_arcade_has_only_so_many() {
    let arcade = Arcade::start().await;
    let mut rooms = Vec::new();
    for _ in 0..8 {
        let host = arcade.guest().await;
        rooms.push((arcade.room_of_bots(&host, 7).await, host));
    }
    let (id, host) = rooms.remove(0);
    arcade.act_in(&host, &id, json!("start")).await.ok();
    let starts = rooms.iter().map(|(id, host)| arcade.act_in(host, id, json!("start")));
    let refused: Vec<_> =
        join_all(starts).await.into_iter().filter(|it| it.status != 200).collect();
    assert_eq!(refused.iter().inspect(|reply| reply.refused(503, "busy")).count(), 2);
    arcade.act_in(&host, &id, json!("start")).await.ok();
    for status in [200, 503] {
        let another = arcade.room_of_bots(&host, 1).await;
        assert_eq!(arcade.act_in(&host, &another, json!("start")).await.status, status);
    }

    let mut live = arcade.sit_down(id, vec![host.clone()]).await;
    for until in [1_900, 3_800] {
        arcade.pass(1_900);
        let has_caught_up =
            |board: &Value| board["seat"] == 1 && board["stretch"]["until"] == until;
        live.sockets[0]
            .until(|it| {
                it["bulletin"]["boards"].as_array().is_some_and(|it| it.iter().any(has_caught_up))
            })
            .await;
    }
    let game = arcade.act_in(&host, &live.id, json!("forfeit")).await.ok();
    assert_eq!((&game["status"], &game["ending"]), (&json!("finished"), &json!("forfeit")));
    let file =
        arcade.request(Method::GET, &format!("{}/replay", path(&live.id))).send().await.unwrap();
    let report = MatchReport::of(&file.bytes().await.unwrap()).unwrap();
    assert_eq!(report.rounds[0].boards[1].outcome.tally["pieces"], 2);
}

#[tokio::test]
async fn a_player_who_drops_has_fifteen_seconds_to_return() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 2).await;
    for (millis, returns) in [(14_999, true), (15_000, false)] {
        live.sockets.pop();
        live.sockets[0].until(|it| it["presence"]["away_ms"][1] == 0).await;
        arcade.pass(millis);
        if returns {
            live.sockets[0]
                .until(|it| it["bulletin"]["boards"][0]["stretch"]["until"] == millis)
                .await;
            let mut socket = arcade.watch_match(Some(&live.players[1]), &live.id).await;
            let handback = socket.next("bulletin").await["bulletin"]["handback"].take();
            assert_eq!(
                (&handback["cause"], &handback["stretch"]["until"]),
                (&json!("late"), &json!(millis))
            );
            live.sockets.push(socket);
            live.sockets[0].until(|it| it["presence"]["away_ms"] == json!([null, null])).await;
        }
    }
    let game = live.result(0).await;
    assert_eq!((&game["ending"], &game["winner"]), (&json!("abandoned"), &json!(0)));
}

#[tokio::test]
async fn a_rated_match_that_someone_never_comes_to_is_called_off() {
    let arcade = Arcade::start().await;
    let (id, players) = arcade.rated_match("sand").await;
    let mut socket = arcade.watch_match(Some(&players[0]), &id).await;
    arcade.pass(10_000);
    // Requests do not count as coming.
    arcade.join_match(&players[1], &id).await.ok();
    arcade.pass(5_000);
    let game = socket.until(|it| it["game"]["status"] == "finished").await;
    assert_eq!(game["game"]["ending"], "aborted");
    assert_eq!(arcade.rated_games(&players[0]).await, [0, 0, 0]);
}

#[tokio::test]
async fn after_a_crash_a_match_keeps_its_finished_rounds_and_plays_the_next_again() {
    let mut arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 2).await;
    live.win_round(&arcade, 1).await;
    arcade.advance(0).await;
    live.next_round(&arcade).await;
    arcade.restart().await;

    // Nothing goes on until both are back.
    live.sockets[0] = arcade.watch_match(Some(&live.players[0]), &live.id).await;
    let kept = live.sockets[0].next("bulletin").await["bulletin"].take();
    assert_eq!((&kept["round"], &kept["score"]["wins"]), (&json!(1), &json!([0, 1])));
    arcade.advance(10_000).await;
    live.sockets[1] = arcade.watch_match(Some(&live.players[1]), &live.id).await;
    live.round = 1;
    live.await_round().await;
    live.win_round(&arcade, 1).await;
    assert_eq!(live.result(0).await["winner"], 1);
    let file = arcade
        .request(reqwest::Method::GET, &format!("{}/replay", path(&live.id)))
        .send()
        .await
        .unwrap();
    assert_eq!(
        plummet_referee::MatchReport::of(&file.bytes().await.unwrap()).unwrap().wins,
        [0, 2]
    );
}

#[tokio::test]
async fn a_match_to_which_nobody_returns_after_a_crash_is_void_and_unrated() {
    let mut arcade = Arcade::start().await;
    let (id, players) = arcade.rated_match("blocks").await;
    arcade.sit_down(id.clone(), players.clone()).await.win_round(&arcade, 0).await;
    arcade.restart().await;
    arcade.until_figure("plummet_live_matches 1").await;
    arcade.advance(15_000).await;
    let game = arcade.get(&path(&id)).await.ok();
    assert_eq!((&game["ending"], &game["winner"]), (&json!("void"), &json!(null)));
    assert_eq!(arcade.rated_games(&players[0]).await, [0, 0, 0]);
    assert_eq!(arcade.get_as(&players[0], "blocks/queue").await.ok()["status"], "idle");
}

#[tokio::test]
async fn a_board_is_played_only_from_its_players_latest_socket() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 1).await;
    let mut newer = arcade.watch_match(Some(&live.players[0]), &live.id).await;
    assert_eq!(newer.next("bulletin").await["bulletin"]["opening"]["seat"], 0);
    let has_opening = |it: &Value| it["bulletin"]["opening"].is_object();
    assert_eq!(
        live.sockets[0].until(has_opening).await["bulletin"]["opening"]["seat"],
        json!(null)
    );
    let (play, mut stranger) = (live.play(100, 0), arcade.watch_match(None, &live.id).await);
    for socket in [&mut live.sockets[0], &mut stranger] {
        socket.send(play.clone()).await;
        assert_eq!(socket.next("error").await["problem"]["code"], "not_seated");
    }
    drop(newer);
    assert_eq!(live.sockets[0].until(has_opening).await["bulletin"]["opening"]["seat"], 0);
}

#[tokio::test]
async fn of_the_tabs_that_waited_for_the_start_the_latest_plays_and_the_absent_lose_their_seats() {
    let arcade = Arcade::start().await;
    let [host, gone] = [arcade.guest().await, arcade.guest().await];
    let id = arcade.room_of_bots(&host, 0).await;
    arcade.join_match(&gone, &id).await.ok();
    let mut tabs = Vec::new();
    for _ in 0..6 {
        tabs.push(arcade.watch_match(Some(&host), &id).await);
    }
    arcade.pass(15_000);
    arcade.act_in(&host, &id, json!({ "action": "add_bot", "level": 1 })).await.ok();
    let game = arcade.act_in(&host, &id, json!("start")).await.ok();
    assert_eq!(column(&game["players"], "level"), json!([null, 1]));
    assert_eq!(tabs[5].next("bulletin").await["bulletin"]["opening"]["seat"], 0);
}

#[tokio::test]
async fn spectators_are_heard_once_the_match_is_over() {
    let arcade = Arcade::start().await;
    let live = arcade.live_match(2, 1).await;
    let chat = format!("{}/chat", path(&live.id));
    arcade.post(&arcade.guest().await, &chat, json!({ "text": "Hold the T" })).await.ok();
    assert_eq!(arcade.get_as(&live.players[0], &chat).await.ok()["lines"], json!([]));
    arcade.act_in(&live.players[1], &live.id, json!("forfeit")).await.ok();
    assert_eq!(arcade.get_as(&live.players[0], &chat).await.ok()["lines"][0]["text"], "Hold the T");
}

#[tokio::test]
async fn a_deleted_player_forfeits_and_is_named_nowhere() {
    let arcade = Arcade::start().await;
    let live = arcade.live_match(2, 1).await;
    let (leaver, host) = (&live.players[1], &live.players[0]);
    arcade.call(Method::PATCH, leaver, "session", json!({ "name": "Old Name" })).await.ok();
    let visited = arcade.match_room(host, json!({ "game": "sand" })).await;
    arcade.join_match(leaver, &visited).await.ok();
    arcade.act_in(leaver, &visited, json!("leave")).await.ok();
    assert_eq!(ids(&arcade.get_as(leaver, "session/data").await.ok()["versus_matches"]).len(), 2);

    arcade.call(Method::DELETE, leaver, "session/data", json!({})).await.ok();
    assert_eq!(arcade.get(&path(&live.id)).await.ok()["winner"], 0);
    let file =
        arcade.request(Method::GET, &format!("{}/replay", path(&live.id))).send().await.unwrap();
    assert_eq!(MatchReport::of(&file.bytes().await.unwrap()).unwrap().players[1], "Deleted player");
    let store = arcade.store().await;
    for id in [&live.id, &visited] {
        let events = format!("{:?}", store.events(id).await.unwrap());
        assert!(events.contains("Deleted player") && !events.contains("Old Name"), "{events}");
    }
}
