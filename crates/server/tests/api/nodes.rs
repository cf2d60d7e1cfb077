//! Two nodes on one database and one bus, with a player on each.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::chat::texts;
use crate::harness::live_match::{LiveMatch, path};
use crate::harness::{Arcade, Game, Guest, eventually, ids, text};

/// A rated match of Block Fall. Either node may pair it, so the one with its boards is put second.
async fn table_across(nodes: &mut [Arcade; 2]) -> LiveMatch {
    let (id, players) = nodes[1].rated_match("blocks").await;
    let has_boards = async |node: &Arcade| node.has_figure("plummet_live_matches 1").await;
    let has_begun = async || has_boards(&nodes[0]).await || has_boards(&nodes[1]).await;
    eventually("a node takes the match", has_begun).await;
    if has_boards(&nodes[0]).await {
        nodes.reverse();
    }
    let [one, other] = nodes;
    let sockets = vec![
        one.watch_match(Some(&players[0]), &id).await,
        other.watch_match(Some(&players[1]), &id).await,
    ];
    LiveMatch::at(id, players, sockets).await
}

async fn await_pairing(node: &Arcade, who: &Guest) -> String {
    let mut socket = node.socket(Some(who)).await;
    socket.send(json!({ "type": "watch_queue" })).await;
    socket.next("queue").await;
    node.enqueue(who).await;
    text(&socket.until(|it| it["queue"]["status"] == "matched").await["queue"]["game"])
}

#[tokio::test]
async fn they_share_the_lobby_and_its_chat() {
    let ([one, other], _bus) = Arcade::two_nodes().await;
    let (host, friend) = (one.guest().await, other.guest().await);
    let mut friends_socket = other.watch_lobby(Some(&friend)).await;
    let game = Game {
        id: one.room(&host, json!({ "public": true })).await,
        players: [host.clone(), friend],
    };
    let hosts_socket = one.watch(&game, Some(&host)).await;
    friends_socket
        .until(|it| it["lobby"]["waiting"][0]["id"] == game.id && it["lobby"]["online_count"] == 2)
        .await;
    one.say(&host, "lobby", "anyone?").await.ok();
    assert_eq!(texts(&friends_socket.next("chat").await), ["anyone?"]);

    drop(hosts_socket);
    friends_socket.until(|it| it["lobby"]["online_count"] == 1).await;
}

#[tokio::test]
async fn players_who_queue_on_either_are_each_paired_once() {
    let (nodes, _bus) = Arcade::two_nodes().await;
    let players = join_all((0..12).map(|_| nodes[0].guest())).await;
    let pairings = players.iter().zip(nodes.iter().cycle());
    let games = join_all(pairings.map(|(player, node)| await_pairing(node, player))).await;
    for (player, game) in players.iter().zip(&games) {
        assert_eq!(games.iter().filter(|it| *it == game).count(), 2);
        let own = nodes[1].get_as(player, "session/games").await.ok();
        assert_eq!(ids(&own["games"]), [game.as_str()]);
    }
}

#[tokio::test]
async fn of_two_moves_for_one_ply_only_one_is_played() {
    let ([one, other], _bus) = Arcade::two_nodes().await;
    let game = one.game(json!({}), "").await;
    let mut watchers = [one.watch(&game, None).await, other.watch(&game, None).await];
    let mut moves = String::new();
    for ply in 0..6 {
        let (left, right) =
            tokio::join!(one.play(&game, ply % 2, ply, 1), other.play(&game, ply % 2, ply, 7));
        assert_eq!(left.status + right.status, 200 + 409, "{left:?} {right:?}");
        moves.push(if left.status == 200 { '1' } else { '7' });
    }
    for watcher in &mut watchers {
        watcher.until(|it| it["game"]["moves"] == moves).await;
    }
}

#[tokio::test]
async fn a_game_outlives_its_node() {
    let ([mut one, other], _bus) = Arcade::two_nodes().await;
    let game = one.rated_game([one.guest().await, one.guest().await]).await;
    one.play_all(&game, "121212").await;
    one.crash();
    assert_eq!(other.play(&game, 0, 6, 1).await.ok()["result"], "first");
    assert_eq!(other.rating(&game.players[0]).await["games"], 1);
}

#[tokio::test]
async fn with_no_bus_moves_and_chat_still_arrive_and_nobody_is_counted_away() {
    let ([one, other], mut bus) = Arcade::two_nodes().await;
    let game = one.game(json!({}), "44").await;
    let mut opponent = other.watch(&game, Some(&game.players[1])).await;
    bus.stop();
    one.play(&game, 0, 2, 5).await.ok();
    opponent.until(|it| it["game"]["moves"] == "445").await;
    one.say(&game.players[0], &game.path(), "still there?").await.ok();
    assert_eq!(texts(&opponent.next("chat").await), ["still there?"]);

    let presence = format!("{}/presence", game.path());
    let away_ms = async || one.get(&presence).await.ok()["away_ms"]["second"].as_i64();
    one.pass(120_000);
    eventually("all are excused", async || away_ms().await.is_none_or(|it| it == 0)).await;
    one.act(&game, 0, "claim_win").await.refused(409, "opponent_present");

    one.until_figure("plummet_peers_unheard 1").await;
    bus.restart().unwrap();
    one.until_figure("plummet_peers_unheard 0").await;
    drop(opponent);
    eventually("the opponent is missed", async || away_ms().await.is_some()).await;
    one.pass(60_000);
    assert_eq!(one.act(&game, 0, "claim_win").await.ok()["result"], "first");
}

#[tokio::test]
async fn a_new_name_reaches_a_socket_on_the_other_node() {
    let ([one, other], _bus) = Arcade::two_nodes().await;
    let player = one.guest().await;
    let mut socket = other.watch_lobby(Some(&player)).await;
    one.call(Method::PATCH, &player, "session", json!({ "name": "Ada" })).await.ok();
    socket.until(|it| it["lobby"]["online"][0]["name"] == "Ada").await;
}

#[tokio::test]
async fn a_falling_match_is_played_over_the_bus() {
    let (mut nodes, _bus) = Arcade::two_nodes().await;
    let mut live = table_across(&mut nodes).await;
    nodes[0].until_figure("plummet_live_matches 0").await;
    for (round, winner) in [1, 0, 0, 0].into_iter().enumerate() {
        if round > 0 {
            live.next_round(&nodes[0]).await;
        }
        live.win_round(&nodes[0], winner).await;
    }
    for seat in 0..2 {
        let game = live.result(seat).await;
        assert_eq!((&game["ending"], &game["winner"]), (&json!("played_out"), &json!(0)));
    }
    assert_eq!(nodes[0].rated_games(&live.players[0]).await, [1, 0, 0]);
}

#[tokio::test]
async fn a_falling_match_moves_to_another_node_once_its_own_is_gone() {
    let (mut nodes, _bus) = Arcade::two_nodes().await;
    let mut live = table_across(&mut nodes).await;
    nodes[0].restart().await;
    nodes[0].until_figure("plummet_peers_unheard 0").await;
    live.sockets[0] = nodes[0].watch_match(Some(&live.players[0]), &live.id).await;
    live.sockets[0].next("bulletin").await;
    assert_eq!(nodes[0].get(&path(&live.id)).await.ok()["status"], "playing");

    live.win_round(&nodes[0], 0).await;
    nodes[0].advance(0).await;
    nodes[1].crash();
    for seat in 0..2 {
        live.sockets[seat] = nodes[0].watch_match(Some(&live.players[seat]), &live.id).await;
    }
    nodes[0].until_figure("plummet_live_matches 1").await;
    for _ in 0..2 {
        live.next_round(&nodes[0]).await;
        live.win_round(&nodes[0], 0).await;
    }
    assert_eq!(live.result(0).await["players"][0]["wins"], 3);
    assert_eq!(nodes[0].rated_games(&live.players[0]).await, [1, 0, 0]);
}

#[tokio::test]
async fn a_node_that_thaws_gives_up_the_boards_that_it_has_lost() {
    let (mut nodes, _bus) = Arcade::two_nodes().await;
    let mut live = table_across(&mut nodes).await;
    let freeze = nodes[1].freeze().await;
    nodes[0].until_figure("plummet_live_matches 1").await;
    drop(freeze);
    nodes[1].until_figure("plummet_live_matches 0").await;
    // Neither socket has had to watch again.
    for socket in &mut live.sockets {
        socket.until(|it| !it["bulletin"]["opening"].is_null()).await;
    }
    live.win_round(&nodes[0], 1).await;
}
