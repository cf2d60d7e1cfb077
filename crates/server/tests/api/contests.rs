use plummet_bench::players::block_fall;
use plummet_blocks::{Game, Mode};
use plummet_replay::Replay;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::tournament::{Tournament, list};
use crate::harness::{Arcade, DAY, Guest, Reply, text};

const COUNTDOWN: i64 = 10_000;

/// A try as the server began it, and the computer's first forty seconds of it.
struct Try {
    run: String,
    whole: Replay<Game>,
}

impl Try {
    fn up_to(&self, millis: u32) -> Vec<u8> {
        let mut replay = self.whole.clone();
        replay.duration_ms = replay.duration_ms.min(millis);
        replay.inputs.retain(|input| input.at <= millis);
        replay.to_bytes().expect("a replay")
    }
}

impl Arcade {
    async fn sprint_contest(&self, tries: u32, entrants: usize) -> Tournament {
        let terms = json!({ "format": "contest", "game": "blocks", "minutes": 2, "tries": tries });
        self.started_tournament(terms, entrants).await
    }

    async fn ask_for_try(&self, contest: &Tournament, who: &Guest) -> Reply {
        self.post(who, &contest.path("/tries"), json!({})).await
    }

    async fn begin_try(&self, contest: &Tournament, who: &Guest) -> Try {
        let begun = self.ask_for_try(contest, who).await.ok();
        let seed = text(&begun["seed"]).parse().expect("a seed");
        Try { run: text(&begun["run"]), whole: block_fall(seed, Mode::Sprint, 40_000) }
    }

    async fn report(&self, contest: &Tournament, who: &Guest, run: &str, replay: Vec<u8>) -> Reply {
        let request = self.request(Method::PUT, &contest.path(&format!("/tries/{run}")));
        self.send(request.bearer_auth(&who.token).body(replay)).await
    }
}

#[tokio::test]
async fn the_pieces_are_secret_until_the_countdown_ends_and_then_the_same_for_all() {
    let arcade = Arcade::start().await;
    let contest = arcade.sprint_contest(1, 2).await;
    let [ada, bo] = &contest.entrants[..] else { unreachable!() };
    arcade.pass(COUNTDOWN - 1);
    arcade.ask_for_try(&contest, ada).await.refused(409, "not_started");
    arcade.pass(1);
    arcade.ask_for_try(&contest, &contest.organiser).await.refused(409, "not_entered");
    let first = arcade.ask_for_try(&contest, ada).await.ok();
    assert_eq!(arcade.ask_for_try(&contest, ada).await.ok()["run"], first["run"]);
    assert_eq!(arcade.ask_for_try(&contest, bo).await.ok()["seed"], first["seed"]);
    for path in [contest.path(""), "tournaments".to_owned(), "session/data".to_owned()] {
        let shown = arcade.get_as(&contest.organiser, &path).await.ok().to_string();
        assert!(!shown.contains(&text(&first["seed"])), "{path}");
    }
}

#[tokio::test]
async fn an_unfinished_sprint_ranks_by_lines_and_keeps_its_replay() {
    let mut arcade = Arcade::start().await;
    let contest = arcade.sprint_contest(1, 3).await;
    arcade.pass(COUNTDOWN);
    let [slow, fast, _] = &contest.entrants[..] else { unreachable!() };
    let tries = [arcade.begin_try(&contest, slow).await, arcade.begin_try(&contest, fast).await];
    arcade.pass(40_000);
    arcade.report(&contest, slow, &tries[0].run, tries[0].up_to(1_000)).await.ok();
    arcade.report(&contest, fast, &tries[1].run, tries[1].up_to(2_000)).await.ok();
    arcade.restart().await;
    assert_eq!(arcade.ask_for_try(&contest, fast).await.ok()["has_replay"], true);
    let receipt = arcade.report(&contest, fast, &tries[1].run, tries[1].up_to(16_000)).await.ok();
    let best = &receipt["standing"]["best_try"];
    assert!(best["lines"].as_u64() > Some(0) && best["result"].is_null(), "{best}");

    arcade.advance(DAY).await;
    arcade
        .report(&contest, slow, &tries[0].run, tries[0].up_to(30_000))
        .await
        .refused(409, "tournament_over");
    arcade.advance(400 * DAY).await;
    let shown = arcade.settled(&contest).await;
    let order: Vec<&Value> =
        list(&shown["standings"]).iter().map(|row| &row["player"]["id"]).collect();
    assert_eq!(json!(order), json!([fast.id, slow.id, contest.entrants[2].id]));
    let kept =
        arcade.request(Method::GET, &format!("replays/{}", tries[1].run)).send().await.unwrap();
    assert_eq!(kept.bytes().await.unwrap(), tries[1].up_to(16_000));
    assert_eq!(arcade.leaders("blocks/sprint").await, [""; 0]);
}

#[tokio::test]
async fn a_replay_must_be_of_this_contest_in_time_and_the_same_game_as_before() {
    let arcade = Arcade::start().await;
    let contest = arcade.sprint_contest(2, 1).await;
    let player = &contest.entrants[0];
    arcade.pass(COUNTDOWN);
    let attempt = arcade.begin_try(&contest, player).await;
    let report = async |replay| arcade.report(&contest, player, &attempt.run, replay).await;
    report(attempt.up_to(8_000)).await.refused(422, "too_fast");
    arcade.pass(20_000);
    let seed = attempt.whole.seed;
    for other in [block_fall(seed ^ 1, Mode::Sprint, 8_000), block_fall(seed, Mode::Ultra, 8_000)] {
        report(other.to_bytes().unwrap()).await.refused(422, "invalid_replay");
    }
    report(attempt.up_to(8_000)).await.ok();
    report(attempt.up_to(6_000)).await.ok();
    let mut started_again = attempt.whole.clone();
    (started_again.inputs, started_again.duration_ms) = (Vec::new(), 9_000);
    report(started_again.to_bytes().unwrap()).await.refused(422, "invalid_replay");
}

#[tokio::test]
async fn it_ends_as_soon_as_everyone_has_used_their_tries() {
    let arcade = Arcade::start().await;
    let contest = arcade.sprint_contest(2, 2).await;
    arcade.pass(COUNTDOWN);
    for (player, others_are_left) in contest.entrants.iter().zip([true, false]) {
        for tries_left in [1, 0] {
            let attempt = arcade.begin_try(&contest, player).await;
            let ending = format!("{}?over=true", attempt.run);
            assert_eq!(
                arcade.report(&contest, player, &ending, attempt.up_to(500)).await.ok()["tries_left"],
                tries_left
            );
        }
        assert_eq!(arcade.settled(&contest).await["status"] == "playing", others_are_left);
        let code = if others_are_left { "no_tries_left" } else { "tournament_over" };
        arcade.ask_for_try(&contest, player).await.refused(409, code);
    }
}
