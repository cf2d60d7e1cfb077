//! One-use links.

use futures_util::future::join_all;
use plummet_server::Clock;
use plummet_server::moderation::first_host_link;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Arcade, DAY, Guest, text};

async fn rescue(arcade: &Arcade, host: &Guest, who: &Guest) -> String {
    text(
        &arcade.post(host, &format!("host/players/{}/rescue", who.id), json!({})).await.ok()["path"],
    )
}

#[tokio::test]
async fn a_link_is_spent_once_and_never_by_looking_at_it() {
    let arcade = Arcade::start().await;
    let link = arcade.command_line().await.host_link().await.unwrap().path;
    assert!(arcade.page(&format!("/{link}")).await.contains("<html"));
    arcade
        .get(&format!("links/use?secret={}", &link[8..]))
        .await
        .refused(405, "method_not_allowed");
    let retyped = format!("{}).", link[8..].to_uppercase());
    assert_eq!(arcade.open_link("check", &retyped).await.ok(), json!({ "kind": "host" }));

    let mut replies = join_all((0..6).map(|_| arcade.open_link("use", &link))).await;
    replies.sort_by_key(|reply| reply.status);
    replies[1..].iter().for_each(|reply| reply.refused(410, "link_used"));
    let people = arcade.get_as(&replies.remove(0).player(), "host/players").await.ok();
    assert_eq!(people["players"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn used_expired_and_wrong_links_each_say_so() {
    let arcade = Arcade::start().await;
    let (host, player) = (arcade.host().await, arcade.guest().await);
    let replaced = rescue(&arcade, &host, &player).await;
    let used = rescue(&arcade, &host, &player).await;
    arcade.open_link("use", &used).await.ok();
    let (late, old) = (
        rescue(&arcade, &host, &player).await,
        arcade.command_line().await.host_link().await.unwrap(),
    );
    arcade.pass(10 * 60_000);
    arcade.open_link("check", &old.path).await.ok();
    arcade.open_link("check", &late).await.refused(410, "link_expired");
    arcade.pass(DAY);
    for step in ["check", "use"] {
        arcade.open_link(step, &used).await.refused(410, "link_used");
        for expired in [&replaced, &late, &old.path] {
            arcade.open_link(step, expired).await.refused(410, "link_expired");
        }
        for wrong in ["", &used[..20]] {
            arcade.open_link(step, wrong).await.refused(404, "not_found");
        }
    }
}

#[tokio::test]
async fn the_first_link_makes_a_player_a_host_and_lapses_once_there_is_one() {
    let arcade = Arcade::start().await;
    let (store, player, now) = (arcade.store().await, arcade.guest().await, arcade.now());
    let first = async || first_host_link(&store, Clock::new(move || now)).await.unwrap();
    let [earlier, later] = [first().await.unwrap().path, first().await.unwrap().path];
    assert_eq!(
        arcade.post(&player, "links/use", json!({ "secret": later[8..] })).await.player().id,
        player.id
    );
    assert_eq!(arcade.get_as(&player, "session").await.ok()["status"]["host"], true);
    arcade.open_link("use", &earlier).await.refused(410, "link_expired");
    assert!(first().await.is_none());
}

#[tokio::test]
async fn a_rescue_passes_a_closed_door_and_allows_one_new_password() {
    let arcade = Arcade::start().await;
    let (host, lost) = (arcade.host().await, arcade.guest().await);
    let password = |password| json!({ "login": "sam", "password": password });
    let change = async |who: &Guest, to| {
        arcade.call(Method::PUT, who, "session/password", password(to)).await
    };
    change(&lost, "forgotten one").await.ok();
    arcade.set(&host, json!({ "door": "closed" })).await.ok();

    let slow = arcade.open_link("use", &rescue(&arcade, &host, &lost).await).await.player();
    arcade.pass(30 * 60_000);
    let found = arcade.open_link("use", &rescue(&arcade, &host, &lost).await).await.player();
    assert_eq!(found.id, lost.id);
    for other in [&lost, &slow] {
        change(other, "stolen device").await.refused(403, "wrong_password");
    }
    change(&found, "remembered one").await.ok();
    change(&found, "yet another one").await.refused(403, "wrong_password");
    arcade.get_as(&lost, "lobby").await.refused(401, "unauthenticated");
    arcade.knock("session", password("forgotten one")).await.refused(403, "wrong_password");
    arcade.knock("session", password("remembered one")).await.ok();
}

#[tokio::test]
async fn a_rescue_lapses_with_a_ban_a_signing_out_or_its_makers_dismissal() {
    let arcade = Arcade::start().await;
    let (host, helper, player) = (arcade.host().await, arcade.host().await, arcade.guest().await);
    let takeover = rescue(&arcade, &helper, &host).await;
    arcade.deal_with(&host, &helper, json!({ "host": false })).await.ok();
    arcade.open_link("use", &takeover).await.refused(410, "link_expired");

    let link = rescue(&arcade, &host, &player).await;
    arcade.deal_with(&host, &player, json!({ "banned": true })).await.ok();
    arcade.open_link("use", &link).await.refused(403, "banned");
    arcade.delete(&host, &format!("host/players/{}/tokens", player.id)).await.ok();
    arcade.open_link("use", &link).await.refused(410, "link_expired");
}
