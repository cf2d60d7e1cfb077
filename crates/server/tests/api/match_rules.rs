//! Rules, teams, handicaps and targets in the rooms of the falling games.

use plummet_referee::MatchReport;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::live_match::path;
use crate::harness::{Arcade, text};

fn column(game: &Value, field: &str) -> Value {
    game["players"].as_array().expect("players").iter().map(|it| it[field].clone()).collect()
}

#[tokio::test]
async fn a_rule_that_is_out_of_range_or_unknown_is_refused_by_name() {
    let arcade = Arcade::start().await;
    let host = arcade.guest().await;
    for (options, name) in [
        (json!({ "game": "blocks", "rules": { "garbage_cap": 0 } }), "`garbage_cap`"),
        (json!({ "game": "blocks", "rules": { "gravity": 70_000 } }), "`gravity`"),
        (json!({ "game": "sand", "rules": { "previews": 1 } }), "`previews`"),
        (json!({ "game": "sand", "rules": { "preset": "multiplier" } }), "`preset`"),
        (json!({ "game": "blocks", "teams": 1 }), "`teams`"),
    ] {
        let reply = arcade.post(&host, "versus/matches", options).await;
        reply.refused(422, "invalid_terms");
        assert!(reply.body.to_string().contains(name), "{}", reply.body);
    }
    let misspelt = json!({ "game": "blocks", "rules": { "gravty": 2 } });
    let reply = arcade.post(&host, "versus/matches", misspelt).await;
    reply.refused(400, "malformed");
    assert!(reply.body.to_string().contains("gravty"), "{}", reply.body);
}

#[tokio::test]
async fn a_team_wins_together_and_the_rematch_keeps_the_setup_and_the_score() {
    let arcade = Arcade::start().await;
    let players = vec![arcade.guest().await, arcade.guest().await, arcade.guest().await];
    let options = json!({ "game": "blocks", "seats": 3, "first_to": 1, "teams": 2 });
    let id = arcade.match_room(&players[0], options).await;
    for player in &players[1..] {
        arcade.join_match(player, &id).await.ok();
    }
    let set_rules =
        json!({ "action": "set_rules", "rules": { "preset": "gentle", "hold": false } });
    arcade.act_in(&players[1], &id, set_rules.clone()).await.refused(403, "not_host");
    let game = arcade.act_in(&players[0], &id, set_rules.clone()).await.ok();
    assert_eq!(
        (&game["rules"]["garbage_percent"], &game["rules"]["hold"]),
        (&json!(50), &json!(false))
    );
    let handicap =
        json!({ "action": "set_handicap", "seat": 1, "percent": 40, "seq": game["seq"] });
    arcade.act_in(&players[0], &id, handicap).await.ok();
    arcade.act_in(&players[0], &id, json!("start")).await.ok();
    arcade.act_in(&players[0], &id, set_rules).await.refused(409, "already_started");

    let mut live = arcade.sit_down(id.clone(), players.clone()).await;
    let opening = arcade.watch_match(None, &id).await.next("bulletin").await;
    assert_eq!(opening["bulletin"]["opening"]["rules"], game["rules"]);
    live.win_round(&arcade, 2).await;
    assert_eq!(live.result(0).await["outcomes"], json!(["win", "loss", "win"]));
    let file = arcade.request(Method::GET, &format!("{}/replay", path(&id))).send().await.unwrap();
    assert_eq!(MatchReport::of(&file.bytes().await.unwrap()).unwrap().wins, [1, 0, 1]);

    arcade.act_in(&players[0], &id, json!("offer_rematch")).await.ok();
    let next = arcade.act_in(&players[1], &id, json!("accept_rematch")).await.ok();
    let rematch = arcade.get(&path(&text(&next["next_game"]))).await.ok();
    assert_eq!(rematch["rules"], game["rules"]);
    assert_eq!(
        json!(["team", "handicap", "matches_won"].map(|field| column(&rematch, field))),
        json!([[0, 1, 0], [100, 40, 100], [1, 0, 1]])
    );
}

#[tokio::test]
async fn thirty_two_play_and_only_a_player_chooses_a_target() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(32, 1).await;
    let target = json!({ "type": "target", "game": live.id, "targeting": { "seat": 31 } });
    let mut spectator = arcade.watch_match(None, &live.id).await;
    spectator.send(target.clone()).await;
    assert_eq!(spectator.next("error").await["problem"]["code"], "not_seated");

    live.sockets[4].send(target).await;
    live.sockets[31]
        .until(|it| it["bulletin"]["aims"] == json!([{ "seat": 4, "target": 31 }]))
        .await;
    live.sockets[4].until(|it| it["bulletin"]["targeting"] == json!({ "seat": 31 })).await;
    live.win_round(&arcade, 17).await;
    assert_eq!(live.result(0).await["winner"], 17);
}

#[tokio::test]
async fn a_tournaments_matches_have_its_rules_and_are_then_unrated() {
    let arcade = Arcade::start().await;
    let terms =
        json!({ "game": "blocks", "format": "swiss", "match_rules": { "preset": "multiplier" } });
    let made = arcade.started_tournament(terms.clone(), 2).await;
    let tournament = arcade.settled(&made).await;
    let game = arcade.get(&path(&text(&tournament["pairings"][0]["game"]))).await.ok();
    assert_eq!((&game["rules"]["attack"], &game["rated"]), (&json!("multiplier"), &json!(false)));

    let mut rated = terms;
    (rated["name"], rated["rated"]) = (json!("Rated"), json!(true));
    arcade.post(&made.organiser, "tournaments", rated).await.refused(422, "invalid_terms");
}
