use plummet_bench::players::{block_fall, sandtris};
use plummet_blocks::Mode::{self, Marathon, Practice, Sprint};
use plummet_replay::{Recordable, Replay};
use plummet_store::SeedBatch;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Arcade, DAY, Guest, Reply, ids, text};

const MINUTE: i64 = 60_000;

fn seed(value: &Value) -> u64 {
    text(value).parse().expect("a seed")
}

fn file<Game: Recordable>(replay: &Replay<Game>) -> Vec<u8> {
    replay.to_bytes().expect("a replay within the limits")
}

impl Arcade {
    async fn seeds(&self, who: &Guest, game: &str) -> Value {
        self.post(who, "seeds", json!({ "game": game })).await.ok()
    }

    /// A seed of Block Fall that is the same each time the test runs. The server's own are random,
    /// and how far the computer player gets depends on its pieces.
    async fn fixed_seed(&self, who: &Guest) -> u64 {
        let at = self.now();
        let batch = SeedBatch {
            player_id: &who.id,
            game: "blocks",
            seeds: &[at.to_string()],
            day: at / DAY,
            daily_seed: "0",
            at,
            kept: 100,
        };
        self.store().await.issue_seeds(batch).await.expect("an issued seed");
        at.unsigned_abs()
    }

    pub async fn upload(&self, who: &Guest, path: &str, bytes: Vec<u8>) -> Reply {
        self.send(self.request(Method::POST, path).bearer_auth(&who.token).body(bytes)).await
    }

    /// Some seconds of Marathon, honestly played. More of them score more.
    pub async fn marathon(&self, who: &Guest, seconds: u32) -> Value {
        let seed = self.fixed_seed(who).await;
        self.pass(i64::from(seconds + 1) * 1000);
        self.upload(who, "runs", file(&block_fall(seed, Marathon, seconds * 1000))).await.ok()
    }

    /// Today's challenge in Sandtris, given up after some seconds.
    async fn daily_run(&self, who: &Guest, seconds: u32) -> Vec<u8> {
        let daily = self.seeds(who, "sand").await["daily"].take();
        self.pass(MINUTE);
        let mode = serde_json::from_value(daily["mode"].clone()).expect("a mode");
        file(&sandtris(seed(&daily["seed"]), mode, seconds * 1000))
    }

    pub async fn leaders(&self, path: &str) -> Vec<String> {
        let rows = self.get(&format!("leaderboards/{path}")).await.ok()["rows"].take();
        rows.as_array().into_iter().flatten().map(|row| text(&row["run"]["player"]["id"])).collect()
    }
}

#[tokio::test]
async fn the_server_plays_the_run_and_keeps_its_replay() {
    let mut arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let sprint = block_fall(arcade.fixed_seed(&player).await, Sprint, u32::MAX);
    arcade.pass(10 * MINUTE);
    arcade.restart().await;

    let checked = arcade.upload(&player, "runs", file(&sprint)).await.ok();
    assert_eq!(checked["run"]["result"], json!(sprint.play_through().unwrap().result()));
    assert_eq!(checked["ranks"][2], json!({ "period": "all", "rank": 1, "by_this_run": true }));
    let board = arcade.get_as(&player, "leaderboards/blocks/sprint").await.ok();
    assert_eq!((&board["rows"][0]["run"], &board["own"]["rank"]), (&checked["run"], &json!(1)));

    let path = format!("replays/{}", text(&checked["run"]["id"]));
    let kept = arcade.request(Method::GET, &path).send().await.unwrap().bytes().await.unwrap();
    assert_eq!(kept, file(&sprint));
}

#[tokio::test]
async fn a_repeat_succeeds_and_counts_once_but_a_seed_is_good_for_one_run() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let seed = seed(&arcade.seeds(&player, "blocks").await["seeds"][0]);
    arcade.pass(MINUTE);
    let submit = |seconds: u32| {
        arcade.upload(&player, "runs", file(&block_fall(seed, Marathon, seconds * 1000)))
    };

    let (one, other) = tokio::join!(submit(10), submit(10));
    let first = one.ok();
    assert_eq!(first, other.ok());
    submit(20).await.refused(409, "seed_spent");
    // Even once the seed has been forgotten.
    arcade.pass(40 * DAY);
    assert_eq!(submit(10).await.ok()["run"], first["run"]);
    let history = arcade.get(&format!("players/{}/runs", player.id)).await.ok();
    assert_eq!(ids(&history["runs"]), [text(&first["run"]["id"])]);
}

#[tokio::test]
async fn forged_runs_are_refused() {
    let arcade = Arcade::start().await;
    let (player, thief) = (arcade.guest().await, arcade.guest().await);
    let issued = arcade.fixed_seed(&player).await;
    let run = |seed, mode: Mode| file(&block_fall(seed, mode, 30_000));

    arcade.pass(29_000);
    arcade.upload(&player, "runs", run(issued, Marathon)).await.refused(422, "too_fast");
    arcade.pass(2_000);
    arcade.upload(&player, "runs", run(7, Marathon)).await.refused(403, "seed_not_issued");
    arcade.upload(&thief, "runs", run(issued, Marathon)).await.refused(403, "seed_not_issued");
    let other_game = file(&sandtris(issued, plummet_sand::Mode::Classic, 9_000));
    arcade.upload(&player, "runs", other_game).await.refused(403, "seed_not_issued");
    arcade.upload(&player, "runs", run(issued, Practice)).await.refused(422, "not_ranked");
    arcade.upload(&player, "runs", run(issued, Sprint)).await.refused(422, "not_ranked");
    let mut boosted = block_fall(issued, Marathon, 9_000);
    boosted.setup.settings.start_level = 255;
    arcade.upload(&player, "runs", file(&boosted)).await.refused(422, "invalid_replay");
    assert_eq!(arcade.leaders("blocks/marathon").await, [""; 0]);

    // No refusal has spent the seed.
    arcade.upload(&player, "runs", run(issued, Marathon)).await.ok();
    arcade.upload(&thief, "runs", run(issued, Marathon)).await.refused(409, "seed_spent");

    let stale = seed(&arcade.seeds(&player, "blocks").await["seeds"][0]);
    arcade.pass(31 * DAY);
    arcade.upload(&player, "runs", run(stale, Marathon)).await.refused(403, "seed_not_issued");
}

#[tokio::test]
async fn damaged_and_oversized_replays_are_refused() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let whole = file(&block_fall(1, Marathon, 9_000));
    let mut altered = whole.clone();
    altered[40] ^= 4;
    for path in ["runs", "replays"] {
        for bytes in [whole[..60].to_vec(), altered.clone(), Vec::new(), br#"{"score":9}"#.to_vec()]
        {
            arcade.upload(&player, path, bytes).await.refused(422, "invalid_replay");
        }
        arcade.upload(&player, path, vec![0; 1_000_000]).await.refused(422, "invalid_replay");
        arcade.upload(&player, path, vec![0; 1_000_001]).await.refused(413, "too_large");
        let stranger = arcade.request(Method::POST, path).body(whole.clone());
        arcade.send(stranger).await.refused(401, "unauthenticated");
    }
}

#[tokio::test]
async fn a_board_has_each_players_best_of_its_period() {
    let arcade = Arcade::start().await;
    let [old_hand, regular, newcomer] =
        [arcade.guest().await, arcade.guest().await, arcade.guest().await];
    // From a Friday to the Sunday, the Monday and the Tuesday.
    arcade.pass(2 * DAY);
    arcade.marathon(&old_hand, 120).await;
    arcade.pass(DAY);
    arcade.marathon(&regular, 60).await;
    arcade.pass(DAY);
    arcade.marathon(&newcomer, 20).await;
    let worse = arcade.marathon(&regular, 2).await;

    let ranks: Vec<_> = worse["ranks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["rank"], it["by_this_run"]]))
        .collect();
    assert_eq!(ranks, [json!([2, true]), json!([1, false]), json!([2, false])]);
    let [old_hand, regular, newcomer] =
        [&old_hand.id, &regular.id, &newcomer.id].map(String::as_str);
    assert_eq!(arcade.leaders("blocks/marathon?period=today").await, [newcomer, regular]);
    assert_eq!(arcade.leaders("blocks/marathon?period=week").await, [regular, newcomer]);
    assert_eq!(arcade.leaders("blocks/marathon").await, [old_hand, regular, newcomer]);

    let profile = arcade.get(&format!("players/{regular}")).await.ok();
    assert_eq!(profile["solo"][0]["bests"][0]["rank"], 2);
    arcade.get("leaderboards/blocks/zen").await.refused(404, "not_found");
    arcade.get("leaderboards/chess/sprint").await.refused(400, "malformed");
}

#[tokio::test]
async fn ones_own_rank_is_shown_from_below_the_fifty_and_ties_go_to_the_earlier() {
    let arcade = Arcade::start().await;
    let mut players = Vec::new();
    for _ in 0..52 {
        players.push(arcade.guest().await);
        arcade.marathon(&players[players.len() - 1], 0).await;
    }
    let board = arcade.get_as(&players[51], "leaderboards/blocks/marathon").await.ok();
    assert_eq!((&board["own"]["rank"], &board["players"]), (&json!(52), &json!(52)));
    let first_fifty: Vec<_> = players[..50].iter().map(|it| it.id.clone()).collect();
    assert_eq!(arcade.leaders("blocks/marathon").await, first_fifty);
}

#[tokio::test]
async fn the_daily_seed_is_everyones_and_a_missed_day_ends_a_streak() {
    let arcade = Arcade::start().await;
    let (player, rival) = (arcade.guest().await, arcade.guest().await);
    let daily = async |who| arcade.seeds(who, "sand").await["daily"].take();
    let first_seed = daily(&player).await["seed"].take();
    assert_eq!(daily(&rival).await["seed"], first_seed);

    for (days_on, streak) in [(0, 1), (0, 1), (1, 2), (1, 3), (2, 1)] {
        arcade.pass(days_on * DAY);
        let seconds = 5 + 3 * daily(&player).await["streak"].as_u64().unwrap() as u32;
        let run = arcade.daily_run(&player, seconds).await;
        assert_eq!(arcade.upload(&player, "runs", run.clone()).await.ok()["streak"], streak);
        daily(&rival).await;
        arcade.upload(&rival, "runs", run).await.refused(409, "seed_spent");
    }
    assert_ne!(daily(&player).await["seed"], first_seed);
    assert_eq!(arcade.leaders("sand/daily").await, [player.id.as_str()]);
    assert!(
        arcade.leaders("sand/colour").await.is_empty()
            && arcade.leaders("sand/speed").await.is_empty()
    );
}

#[tokio::test]
async fn a_daily_run_counts_for_its_own_day_and_mode() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let daily = arcade.seeds(&player, "sand").await["daily"].take();
    let (late, too_late) = (arcade.daily_run(&player, 5).await, arcade.daily_run(&player, 9).await);
    let easier = file(&sandtris(seed(&daily["seed"]), plummet_sand::Mode::Classic, 5_000));
    arcade.upload(&player, "runs", easier).await.refused(422, "not_ranked");

    arcade.pass(DAY);
    assert_eq!(arcade.upload(&player, "runs", late).await.ok()["run"]["day"], daily["day"]);
    assert!(arcade.leaders("sand/daily").await.is_empty());
    arcade.pass(DAY);
    arcade.upload(&player, "runs", too_late).await.refused(422, "not_ranked");
}

#[tokio::test]
async fn any_replay_can_be_shared_and_is_on_no_board() {
    let arcade = Arcade::start().await;
    let player = arcade.guest().await;
    let share = || arcade.upload(&player, "replays", file(&block_fall(7, Marathon, 9_000)));
    let run = share().await.ok();
    assert_eq!((&run["result"], &run["board"]), (&Value::Null, &Value::Null));
    assert_eq!(share().await.ok(), run);
    assert_eq!(arcade.get(&format!("runs/{}", text(&run["id"]))).await.ok(), run);
    assert!(arcade.leaders("blocks/marathon").await.is_empty());
    assert_eq!(arcade.get(&format!("players/{}/runs", player.id)).await.ok()["runs"], json!([]));
}

#[tokio::test]
async fn trends_give_the_figures_of_the_latest_runs_of_a_board() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let (first, second) = (arcade.marathon(&ada, 5).await, arcade.marathon(&ada, 20).await);
    let trends =
        async |board| arcade.get(&format!("players/{}/trends?board={board}", ada.id)).await;
    let runs = trends("marathon").await.ok()["runs"].take();
    assert_eq!([&runs[0]["id"], &runs[1]["id"]], [&second["run"]["id"], &first["run"]["id"]]);
    let pieces = block_fall(arcade.now().unsigned_abs() - 21_000, Marathon, 20_000);
    let pieces = pieces.play_through().unwrap().tally().pieces;
    let pace = runs[0]["pieces_per_second"].as_f64().unwrap();
    assert!((pace - f64::from(pieces) / 20.0).abs() < 0.05, "{pace} for {pieces} pieces");
    assert_eq!(trends("dig100").await.ok()["runs"], json!([]));
    trends("zen").await.refused(404, "not_found");
}
