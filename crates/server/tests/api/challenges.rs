//! Challenges, from asking to the game, and the score between two players.

use serde_json::{Value, json};

use crate::harness::{Arcade, Guest, Socket, ids, text};

async fn watch_news(arcade: &Arcade, who: &Guest) -> Socket {
    let mut socket = arcade.socket(Some(who)).await;
    socket.send(json!({ "type": "watch_player" })).await;
    socket.next("player_news").await;
    socket
}

async fn until_status(socket: &mut Socket, status: &str) -> Value {
    let mut message = socket.until(|it| it["news"]["challenges"][0]["status"] == status).await;
    message["news"]["challenges"][0].take()
}

async fn statuses(arcade: &Arcade, who: &Guest) -> Vec<String> {
    let list = arcade.get_as(who, "challenges").await.ok();
    let mut statuses = Vec::from_iter(
        list["challenges"].as_array().expect("a list").iter().map(|it| text(&it["status"])),
    );
    statuses.sort();
    statuses
}

async fn open_games(arcade: &Arcade, who: &Guest) -> Vec<String> {
    ids(&arcade.get_as(who, "session/games").await.ok()["games"])
}

#[tokio::test]
async fn a_challenge_reaches_its_player_and_becomes_one_rated_game() {
    let arcade = Arcade::start().await;
    let [ada, bo, cy] = [arcade.guest().await, arcade.guest().await, arcade.guest().await];
    let [mut at_ada, mut at_bo] = [watch_news(&arcade, &ada).await, watch_news(&arcade, &bo).await];
    let asked = arcade.challenge(&ada, &bo.id, json!({ "rated": true })).await.ok();
    assert_eq!(asked["clock"], "3+2");
    assert_eq!(until_status(&mut at_bo, "open").await, asked);
    assert_eq!(arcade.challenge(&ada, &bo.id, json!({ "rated": true })).await.ok(), asked);

    arcade.answer(&cy, &asked, "accept").await.refused(404, "not_found");
    arcade.answer(&ada, &asked, "accept").await.refused(403, "not_seated");
    arcade.answer(&bo, &asked, "withdraw").await.refused(403, "not_seated");
    for _ in 0..2 {
        assert_eq!(arcade.answer(&bo, &asked, "accept").await.ok()["status"], "accepted");
    }
    until_status(&mut at_ada, "accepted").await;
    arcade.answer(&ada, &asked, "withdraw").await.refused(409, "challenge_closed");
    assert_eq!(open_games(&arcade, &ada).await, [text(&asked["id"])]);

    let game = arcade.seated(text(&asked["id"]), [ada, bo]).await;
    arcade.play_all(&game, "1212121").await;
    let [winner, loser] = &game.players;
    assert_eq!(arcade.rating(winner).await["games"], 1);
    let score = arcade.get_as(loser, &format!("players/{}/head-to-head", winner.id)).await.ok();
    assert_eq!(
        score,
        json!({ "here": true, "plays": null, "scores": [{ "game": "four", "wins": 0, "draws": 0, "losses": 1 }] })
    );
    let none = arcade.get_as(winner, &format!("players/{}/head-to-head", cy.id)).await.ok();
    assert_eq!(none, json!({ "here": false, "plays": null, "scores": [] }));
}

#[tokio::test]
async fn a_challenge_to_a_falling_game_starts_its_match() {
    let arcade = Arcade::start().await;
    let [ada, bo] = [arcade.guest().await, arcade.guest().await];
    arcade
        .challenge(&ada, &bo.id, json!({ "game": "sand", "first_to": 9 }))
        .await
        .refused(422, "invalid_terms");
    let asked = arcade.challenge(&ada, &bo.id, json!({ "game": "sand", "first_to": 1 })).await.ok();
    arcade.answer(&bo, &asked, "accept").await.ok();
    let game = arcade.get(&format!("versus/matches/{}", text(&asked["id"]))).await.ok();
    assert_eq!(
        [&game["game"], &game["status"], &game["first_to"]],
        [&json!("sand"), &json!("playing"), &json!(1)]
    );
}

#[tokio::test]
async fn a_challenge_is_declined_withdrawn_replaced_or_expires() {
    let arcade = Arcade::start().await;
    let [ada, bo] = [arcade.guest().await, arcade.guest().await];
    let mut at_ada = watch_news(&arcade, &ada).await;
    let declined = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
    let path = format!("challenges/{}/actions", text(&declined["id"]));
    arcade.post(&bo, &path, json!({ "action": "decline", "reason": "busy" })).await.ok();
    assert_eq!(until_status(&mut at_ada, "declined").await["reason"], "busy");

    let replaced = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
    let withdrawn = arcade.challenge(&ada, &bo.id, json!({ "clock": "1+2" })).await.ok();
    arcade.answer(&ada, &withdrawn, "withdraw").await.ok();
    let expired = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
    assert_eq!(statuses(&arcade, &bo).await, ["declined", "open", "withdrawn", "withdrawn"]);
    arcade.pass(180_000);
    assert_eq!(statuses(&arcade, &bo).await, ["expired"]);
    for closed in [declined, replaced, withdrawn, expired] {
        arcade.answer(&bo, &closed, "accept").await.refused(409, "challenge_closed");
    }
    assert_eq!(arcade.challenge(&bo, &ada.id, json!({})).await.ok()["status"], "open");
    assert!(open_games(&arcade, &ada).await.is_empty());
}

#[tokio::test]
async fn challenges_that_cross_on_two_nodes_make_one_game_which_is_rated_only_if_both_asked() {
    let ([one, other], _nats) = Arcade::two_nodes().await;
    for _ in 0..5 {
        let [ada, bo] = [one.guest().await, one.guest().await];
        let (a, b) = tokio::join!(
            one.challenge(&ada, &bo.id, json!({ "rated": true })),
            other.challenge(&bo, &ada.id, json!({})),
        );
        let id = text(&a.ok()["id"]);
        assert_eq!(b.ok()["id"], id);
        assert_eq!(one.get(&format!("four/games/{id}")).await.ok()["rated"], false);
        assert_eq!(open_games(&other, &ada).await, [id]);
    }
}

#[tokio::test]
async fn of_an_acceptance_and_a_withdrawal_that_race_just_one_stands() {
    let arcade = Arcade::start().await;
    for _ in 0..10 {
        let [ada, bo] = [arcade.guest().await, arcade.guest().await];
        let asked = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
        let (accepted, withdrawn) = tokio::join!(
            arcade.answer(&bo, &asked, "accept"),
            arcade.answer(&ada, &asked, "withdraw")
        );
        let (stands, fails) = if open_games(&arcade, &ada).await.is_empty() {
            (withdrawn, accepted)
        } else {
            (accepted, withdrawn)
        };
        stands.ok();
        fails.refused(409, "challenge_closed");
    }
}

#[tokio::test]
async fn a_game_withdraws_its_players_other_challenges_and_outlasts_a_crash() {
    let mut arcade = Arcade::start().await;
    let [ada, bo, cy] = [arcade.guest().await, arcade.guest().await, arcade.guest().await];
    let asked = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
    arcade.challenge(&ada, &cy.id, json!({})).await.ok();
    arcade.crash();
    arcade.restart().await;
    arcade.answer(&bo, &asked, "accept").await.ok();
    assert_eq!(statuses(&arcade, &cy).await, ["withdrawn"]);
}

#[tokio::test]
async fn floods_and_the_muted_banned_or_deleted_are_stopped() {
    let arcade = Arcade::start_with(|hosting| hosting.rate_limit = true).await;
    let (host, ada, bo) = (arcade.host().await, arcade.guest().await, arcade.guest().await);
    arcade.challenge(&ada, &ada.id, json!({})).await.refused(409, "own_account");
    arcade.challenge(&ada, "nobody", json!({})).await.refused(404, "not_found");
    for _ in 0..5 {
        let asked = arcade.challenge(&ada, &bo.id, json!({})).await.ok();
        arcade.answer(&bo, &asked, "decline").await.ok();
    }
    arcade.challenge(&ada, &bo.id, json!({})).await.refused(429, "rate_limited");
    let mut targets = Vec::new();
    for _ in 0..5 {
        targets.push(arcade.guest().await);
        arcade.challenge(&bo, &targets[targets.len() - 1].id, json!({})).await.ok();
    }
    arcade.challenge(&bo, &host.id, json!({})).await.refused(409, "too_many_challenges");

    arcade.call(reqwest::Method::DELETE, &targets[0], "session/data", json!({})).await.ok();
    arcade.challenge(&bo, &host.id, json!({})).await.ok();
    arcade.deal_with(&host, &ada, json!({ "muted": true })).await.ok();
    arcade.challenge(&ada, &host.id, json!({})).await.refused(403, "muted");
    arcade.deal_with(&host, &bo, json!({ "banned": true })).await.ok();
    assert!(statuses(&arcade, &targets[1]).await.is_empty());
    arcade.challenge(&host, &bo.id, json!({})).await.refused(404, "not_found");
}

#[tokio::test]
async fn recent_opponents_are_listed_while_they_are_here() {
    let arcade = Arcade::start().await;
    let game = arcade.game(json!({}), "1212121").await;
    let recent =
        async || ids(&arcade.get_as(&game.players[0], "session/opponents").await.ok()["recent"]);
    let _stranger = arcade.watch_arcade(Some(&arcade.guest().await)).await;
    assert!(recent().await.is_empty());
    let _opponent = arcade.watch_arcade(Some(&game.players[1])).await;
    assert_eq!(recent().await, [game.players[1].id.clone()]);
}
