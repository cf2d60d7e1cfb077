use plummet_bench::players::block_fall;
use plummet_blocks::Mode;
use plummet_server::Retention;
use reqwest::Method;
use serde_json::json;

use crate::chat::texts;
use crate::harness::live_match::path;
use crate::harness::{Arcade, DAY, Guest, eventually, text};

impl Arcade {
    async fn has(&self, path: &str) -> bool {
        self.request(Method::GET, path).send().await.expect("an answer").status().is_success()
    }

    /// Lets days pass, after the moment from which the rules count.
    async fn age(&self, days: i64) {
        self.store().await.expiry_began(1_800_000_000_000).await.expect("a setting");
        self.advance(days * DAY).await;
    }

    async fn knows(&self, guest: &Guest) -> bool {
        self.has(&format!("players/{}", guest.id)).await
    }

    async fn shared_replay(&self, who: &Guest) -> String {
        let file = block_fall(7, Mode::Marathon, 5_000).to_bytes().expect("a replay");
        format!("replays/{}", text(&self.upload(who, "replays", file).await.ok()["id"]))
    }
}

#[tokio::test]
async fn chat_lasts_thirty_days() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let mut socket = arcade.watch_lobby(None).await;
    let old = arcade.say(&player, "lobby", "old").await.ok();
    socket.next("chat").await;
    arcade.age(2).await;
    arcade.say(&player, "lobby", "newer").await.ok();
    arcade.age(29).await;
    assert_eq!(socket.next("chat_removed").await["ids"], json!([old["id"]]));
    assert_eq!(texts(&arcade.get("lobby/chat").await.ok()), ["newer"]);
}

#[tokio::test]
async fn only_a_guest_who_has_nothing_and_stays_away_is_forgotten() {
    let arcade = Arcade::start().await;
    let [idle, visitor, member, scorer] =
        [arcade.guest().await, arcade.guest().await, arcade.guest().await, arcade.guest().await];
    let [player, _] = arcade.game(json!({}), "1212121").await.players;
    let login = json!({ "login": "ada", "password": "long enough" });
    arcade.call(Method::PUT, &member, "session/password", login).await.ok();
    arcade.marathon(&scorer, 10).await;
    arcade.post(&idle, "seeds", json!({ "game": "blocks" })).await.ok();

    arcade.age(60).await;
    arcade.get_as(&visitor, "session").await.ok();
    let store = arcade.store().await;
    let is_noted = async || store.account(&visitor.id).await.unwrap().unwrap().seen_day > 0;
    eventually("the visit is noted", is_noted).await;
    arcade.age(32).await;
    assert!(!arcade.knows(&idle).await);
    assert!(arcade.get_as(&idle, "session").await.ok()["player"].is_null());
    for kept in [&visitor, &member, &scorer, &player] {
        assert_eq!(arcade.get_as(kept, "session").await.ok()["player"]["id"], kept.id);
    }
}

#[tokio::test]
async fn replays_that_rank_nothing_last_half_a_year() {
    let arcade = Arcade::start().await;
    let mut live = arcade.live_match(2, 1).await;
    live.win_round(&arcade, 0).await;
    live.result(0).await;
    let (player, idle) = (&live.players[0], arcade.guest().await);
    let (shared, unrated) =
        (arcade.shared_replay(player).await, format!("{}/replay", path(&live.id)));
    let ranked = format!("replays/{}", text(&arcade.marathon(player, 10).await["run"]["id"]));

    arcade.age(179).await;
    assert!(!arcade.knows(&idle).await);
    assert!(arcade.has(&shared).await && arcade.has(&unrated).await);
    arcade.age(2).await;
    assert!(!arcade.has(&unrated).await);
    assert!(!arcade.has(&shared).await && arcade.has(&ranked).await);
    assert_eq!(arcade.get(&path(&live.id)).await.ok()["winner"], 0);
}

#[tokio::test]
async fn the_host_may_keep_things_for_ever() {
    let arcade = Arcade::start_with(|hosting| {
        hosting.retention = Retention { chat: None, replays: None, ..Retention::default() };
    });
    let arcade = arcade.await;
    let (player, idle) = (arcade.guest().await, arcade.guest().await);
    let shared = arcade.shared_replay(&player).await;
    arcade.say(&player, "lobby", "old").await.ok();
    arcade.age(4_000).await;
    assert!(!arcade.knows(&idle).await);
    assert!(arcade.has(&shared).await);
    assert_eq!(texts(&arcade.get("lobby/chat").await.ok()), ["old"]);
}
