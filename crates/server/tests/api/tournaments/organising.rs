//! Making a tournament, and what its organiser can do.

use serde_json::json;

use super::{MINUTE, swiss};
use crate::harness::tournament::{Tournament, list};
use crate::harness::{Arcade, ids, text};

#[tokio::test]
async fn a_name_is_enough_and_the_same_request_makes_one_tournament() {
    let arcade = Arcade::start().await;
    let (organiser, body) = (arcade.guest().await, json!({ "name": "  Friday   cup " }));
    let made = arcade.post_once(&organiser, "key", "tournaments", &body).await.ok();
    assert_eq!(
        [&made["name"], &made["format"], &made["game"], &made["clock"]],
        ["Friday cup", "arena", "four", "1+2"]
    );
    assert_eq!((&made["player_count"], &made["estimate_ms"]), (&json!(0), &json!(15 * MINUTE)));
    assert_eq!(
        arcade.post_once(&organiser, "key", "tournaments", &body).await.ok()["id"],
        made["id"]
    );
    assert_eq!(ids(&arcade.get("tournaments").await.ok()["tournaments"]), [text(&made["id"])]);

    let number = text(&made["number"]);
    let typed = format!("tournaments/{}%20{}", &number[..2], &number[2..]);
    assert_eq!(arcade.get(&typed).await.ok()["id"], made["id"]);
    arcade.get("tournaments/00000").await.refused(404, "not_found");
}

#[tokio::test]
async fn terms_out_of_range_are_refused_by_name() {
    let arcade = Arcade::start().await;
    let organiser = arcade.guest().await;
    for (mut terms, cause) in [
        (json!({ "minutes": 0 }), "`minutes` can be from 1 to 120"),
        (json!({ "format": "swiss", "rounds": 31 }), "`rounds`"),
        (json!({ "game": "sand", "first_to": 6 }), "`first_to`"),
        (json!({ "format": "contest" }), "Block Fall or Sandtris"),
        (json!({ "format": "contest", "game": "sand", "mode": "zen" }), "colour, classic, speed"),
        (json!({ "teams": ["Red"] }), "2 to 16 teams"),
        (json!({ "teams": ["Red, red"] }), "Two teams"),
        (json!({ "starts_at": 5 }), "has passed"),
    ] {
        terms["name"] = json!("Friday");
        let reply = arcade.post(&organiser, "tournaments", terms).await;
        reply.refused(422, "invalid_terms");
        assert!(text(&reply.body["detail"]).contains(cause), "{reply:?}");
    }
    arcade.post(&organiser, "tournaments", json!({})).await.refused(422, "invalid_name");
}

#[tokio::test]
async fn the_estimate_grows_with_the_field() {
    let arcade = Arcade::start().await;
    let rounds = async |players: u32| {
        let path = format!("tournaments/estimate?players={players}");
        arcade.knock(&path, json!({ "format": "round_robin" })).await.ok()["round_count"].take()
    };
    assert_eq!([rounds(4).await, rounds(9).await], [3, 9]);
}

#[tokio::test]
async fn the_host_decides_who_may_organise_and_can_stand_in_for_anyone() {
    let arcade = Arcade::start().await;
    let (host, cup) = (arcade.host().await, arcade.tournament(swiss(1), 2).await);
    let (make, start) = (json!({ "name": "Another" }), json!({ "action": "start" }));
    for _ in 0..4 {
        arcade.post(&cup.organiser, "tournaments", make.clone()).await.ok();
    }
    arcade
        .post(&cup.organiser, "tournaments", make.clone())
        .await
        .refused(409, "too_many_tournaments");
    arcade.set(&host, json!({ "organisers": "hosts", "filter": true })).await.ok();
    arcade.post(&cup.entrants[0], "tournaments", make.clone()).await.refused(403, "hosts_only");
    arcade.post(&host, "tournaments", json!({ "name": "Shit cup" })).await.refused(422, "filtered");
    arcade.post(&host, "tournaments", make).await.ok();

    arcade
        .post(&cup.entrants[0], &cup.path("/actions"), start.clone())
        .await
        .refused(403, "not_organiser");
    arcade.set(&host, json!({ "closed_games": ["four"] })).await.ok();
    arcade.post(&host, &cup.path("/actions"), start).await.ok();
    assert_eq!(arcade.games_in_play(&cup).await.len(), 1);
}

#[tokio::test]
async fn it_starts_at_its_time_and_takes_a_late_joiner() {
    let arcade = Arcade::start().await;
    let mut cup = arcade.tournament(swiss(3), 2).await;
    let scheduled = arcade
        .organise(&cup, json!({ "action": "schedule", "at": arcade.now() + MINUTE }))
        .await
        .ok();
    assert_eq!(scheduled["countdown"]["starts_in_ms"], MINUTE);
    arcade.pass(MINUTE - 1);
    assert_eq!(arcade.settled(&cup).await["status"], "waiting");
    arcade.pass(1);
    assert_eq!(arcade.games_in_play(&cup).await.len(), 1);

    cup.entrants.push(arcade.guest().await);
    arcade.enter(&cup, &cup.entrants[2]).await.ok();
    assert_eq!(arcade.points(&cup).await, [0.0, 0.0, 0.5]);
}

#[tokio::test]
async fn a_correction_or_a_removal_settles_a_pairing_and_closes_its_game() {
    let arcade = Arcade::start().await;
    let cup = arcade.started_tournament(swiss(1), 4).await;
    let games = arcade.games_in_play(&cup).await;
    arcade
        .organise(
            &cup,
            json!({ "action": "correct", "pairing": 0, "winner": games[1].players[0].id }),
        )
        .await
        .refused(409, "wrong_result");
    arcade.organise(&cup, json!({ "action": "correct", "pairing": 0, "winner": null })).await.ok();
    arcade
        .organise(&cup, json!({ "action": "remove", "player_id": games[1].players[0].id }))
        .await
        .ok();
    let shown = arcade.settled(&cup).await;
    assert_eq!(shown["winner"]["id"], games[1].players[1].id);
    for game in &games {
        assert_eq!(arcade.state(game).await["ending"], "closed");
    }
    arcade.enter(&cup, &games[1].players[0]).await.refused(403, "removed");

    // After the end, it changes the ranks on profiles too.
    let winner = &games[0].players[1];
    arcade
        .organise(&cup, json!({ "action": "correct", "pairing": 0, "winner": winner.id }))
        .await
        .ok();
    let record =
        arcade.get(&format!("players/{}/tournaments", winner.id)).await.ok()["tournaments"][0]
            .take();
    assert_eq!((&record["rank"], &record["winner"]), (&json!(1), &json!(null)));
}

#[tokio::test]
async fn it_ends_early_and_runs_again_once_with_the_same_people_and_teams() {
    let arcade = Arcade::start().await;
    let terms =
        json!({ "format": "swiss", "rounds": 3, "teams": ["Red, Blue"], "team_scorers": 1 });
    let cup = arcade.started_tournament(terms, 4).await;
    arcade.play_round(&cup).await;
    arcade.settled(&cup).await;
    arcade.organise(&cup, json!("repeat")).await.refused(409, "not_finished");
    let ended = arcade.organise(&cup, json!("end")).await.ok();
    assert_eq!(ended["ending"], "ended_early");
    assert!(
        list(&ended["team_standings"]).iter().all(|it| it["points"] == 1.0 && it["members"] == 2)
    );

    let id = text(&arcade.organise(&cup, json!("repeat")).await.ok()["next_tournament"]);
    assert_eq!(arcade.organise(&cup, json!("repeat")).await.ok()["next_tournament"], id);
    let again = arcade.settled(&Tournament { id, ..cup }).await;
    let teams: Vec<_> = list(&again["standings"]).iter().map(|row| row["team"].clone()).collect();
    assert_eq!((&again["status"], json!(teams)), (&json!("waiting"), json!([0, 1, 0, 1])));
}
