//! A server that is stopped for a while and then goes on, as under SIGSTOP or on a laptop that sleeps.

use serde_json::json;

use crate::harness::live_match::path;
use crate::harness::{Arcade, DAY, eventually};

const GRACE_SECONDS: u32 = 10;

impl Arcade {
    /// One for which any step of the clock of two seconds or more is a freeze.
    async fn that_can_freeze() -> Arcade {
        let mut arcade = Arcade::start().await;
        arcade.notices_freezes = true;
        arcade.restart().await;
        arcade
    }

    /// Lets time pass with the server running. Reading the lobby makes it look at its clock.
    async fn run_for(&self, seconds: u32) {
        for _ in 0..seconds {
            self.pass(1_000);
            self.get("lobby").await.ok();
        }
    }
}

#[tokio::test]
async fn a_freeze_and_the_time_to_reconnect_are_charged_to_no_clock() {
    let arcade = Arcade::that_can_freeze().await;
    let game = arcade.game(json!({ "clock": "1+2" }), "44").await;
    let mut watcher = arcade.watch(&game, None).await;
    arcade.run_for(59).await;
    arcade.pass(70_000);
    assert_eq!(watcher.next("four_game").await["game"]["clocks"]["first_ms"], 1_000);
    arcade.run_for(GRACE_SECONDS).await;
    assert_eq!(watcher.next("four_game").await["game"]["clocks"]["first_ms"], 1_000);
    arcade.run_for(1).await;
    assert_eq!(watcher.next("four_game").await["game"]["ending"], "out_of_time");
}

#[tokio::test]
async fn after_a_freeze_absence_is_counted_afresh_and_no_room_has_expired() {
    let arcade = Arcade::that_can_freeze().await;
    let (game, host) = (arcade.game(json!({}), "44").await, arcade.guest().await);
    let room = format!("four/games/{}", arcade.room(&host, json!({})).await);
    arcade.run_for(59).await;
    arcade.pass(2 * DAY);
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
    arcade.run_for(GRACE_SECONDS + 59).await;
    arcade.act(&game, 0, "claim_win").await.refused(409, "opponent_present");
    arcade.run_for(1).await;
    assert_eq!(arcade.act(&game, 0, "claim_win").await.ok()["result"], "first");
    assert_eq!(arcade.get(&room).await.ok()["status"], "waiting");
}

#[tokio::test]
async fn a_place_in_quick_play_outlasts_a_freeze_and_the_socket_that_it_broke() {
    let arcade = Arcade::that_can_freeze().await;
    let (poller, watcher) = (arcade.guest().await, arcade.guest().await);
    arcade.post(&poller, "sand/queue", json!({})).await.ok();
    let mut socket = arcade.socket(Some(&watcher)).await;
    socket.send(json!({ "type": "watch_queue" })).await;
    socket.next("queue").await;
    arcade.enqueue(&watcher).await;

    arcade.pass(70_000);
    drop(socket);
    arcade.until_figure("plummet_sockets 0").await;
    // Entering a queue makes the server go through every place.
    arcade.post(&arcade.guest().await, "blocks/queue", json!({})).await.ok();
    for (player, queue) in [(&poller, "sand/queue"), (&watcher, "four/queue")] {
        assert_eq!(arcade.get_as(player, queue).await.ok()["status"], "waiting", "{queue}");
    }
}

#[tokio::test]
async fn a_falling_match_goes_on_from_where_it_froze() {
    let arcade = Arcade::that_can_freeze().await;
    let mut live = arcade.live_match(2, 1).await;
    arcade.run_for(1).await;
    drop(live.sockets.pop());
    arcade.until_figure("plummet_sockets 1").await;
    arcade.pass(70_000);

    let mut onlooker = arcade.watch_match(None, &live.id).await;
    assert_eq!(onlooker.next("bulletin").await["bulletin"]["clock_ms"], 1_000);
    arcade.run_for(GRACE_SECONDS + 14).await;
    assert_eq!(
        arcade.get(&format!("{}/presence", path(&live.id))).await.ok()["away_ms"][1],
        14_000
    );
    let mut back = arcade.watch_match(Some(&live.players[1]), &live.id).await;
    assert_eq!(back.next("bulletin").await["bulletin"]["opening"]["seat"], 1);
    assert_eq!(arcade.get(&path(&live.id)).await.ok()["status"], "playing");
}

#[tokio::test]
async fn a_node_that_thaws_takes_the_time_from_the_others_and_blames_nobody() {
    let ([mut frozen, running], mut bus) = Arcade::two_nodes().await;
    frozen.stop().await;
    frozen.notices_freezes = true;
    frozen.restart().await;
    frozen.until_figure("plummet_peers_unheard 0").await;
    let game = running.game(json!({ "clock": "3+2" }), "44").await;
    let store = running.store().await;

    let freeze = frozen.freeze().await;
    bus.stop();
    running.pass(70_000);
    eventually("the time is stored", async || store.uptime().await.unwrap() == 70_000).await;
    drop(freeze);

    let (moved, claim) =
        tokio::join!(frozen.play(&game, 0, 2, 4), frozen.act(&game, 0, "claim_win"));
    claim.refused(409, "opponent_present");
    assert_eq!(moved.ok()["moves"], "444");
    assert_eq!(running.state(&game).await["clocks"]["second_ms"], 180_000);
}
