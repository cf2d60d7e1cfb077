//! Bot accounts, and the arcade's own Four in a Row bots.

use serde_json::{Value, json};

use crate::harness::tournament::list;
use crate::harness::{Arcade, Guest, ids, text};

/// Plays the leftmost open column for `who` until the game is over.
async fn play_out(arcade: &Arcade, who: &Guest, id: &str) -> Value {
    let path = format!("four/games/{id}");
    for _ in 0..100 {
        let game = arcade.get_as(who, &path).await.ok();
        let moves = text(&game["moves"]);
        if game["status"] == "finished" {
            return game;
        }
        if game["players"][["first", "second"][moves.len() % 2]]["id"] == who.id {
            let column = (1..=7).find(|it| moves.matches(&it.to_string()).count() < 6);
            arcade
                .post(
                    who,
                    &format!("{path}/moves"),
                    json!({ "ply": moves.len(), "column": column }),
                )
                .await
                .ok();
        }
        arcade.advance(0).await;
    }
    panic!("the bot stopped moving");
}

#[tokio::test]
async fn a_bot_is_labelled_wherever_it_is_shown_and_a_person_never() {
    let arcade = Arcade::start().await;
    let made = arcade.knock("guests", json!({ "bot": true, "name": "Robo" })).await.ok();
    let (bot, ada) =
        (Guest { id: text(&made["id"]), token: text(&made["token"]) }, arcade.guest().await);
    let mut lobby = arcade.watch_lobby(Some(&bot)).await;
    let room = arcade.room(&bot, json!({ "public": true })).await;
    arcade.post(&ada, &format!("four/games/{room}/join"), json!({})).await.ok();
    arcade.say(&bot, "lobby", "beep").await.ok();
    arcade.take_name(&bot, "Human").await.ok();
    lobby.send(json!({ "type": "watch_arcade", "playing": "blocks" })).await;
    lobby.next("arcade").await;

    let host = arcade.host().await;
    for (path, pointer) in [
        ("session".to_owned(), "/player"),
        (format!("players/{}", bot.id), ""),
        (format!("four/games/{room}"), "/players/first"),
        (format!("four/games/{room}/events"), "/events/1/player"),
        ("lobby".to_owned(), "/online/0"),
        ("lobby".to_owned(), "/playing/0/players/first"),
        ("lobby/chat".to_owned(), "/lines/0/player"),
    ] {
        let shown = arcade.get_as(&bot, &path).await.ok();
        assert_eq!(shown.pointer(pointer).unwrap()["bot"], true, "{path}: {shown}");
    }
    assert_eq!(made["bot"], true);
    assert_eq!(
        arcade.get_as(&ada, &format!("players/{}/head-to-head", bot.id)).await.ok()["plays"],
        "blocks"
    );
    assert_eq!(arcade.get_as(&host, &format!("host/players/{}", bot.id)).await.ok()["bot"], true);
    assert_eq!(arcade.get_as(&ada, "session").await.ok()["player"].get("bot"), None);
    for (game, listed) in [("blocks", vec![bot.id]), ("four", vec![])] {
        assert_eq!(
            ids(&arcade.get_as(&ada, &format!("session/opponents?game={game}")).await.ok()["bots"]),
            listed
        );
    }
}

#[tokio::test]
async fn bots_meet_only_bots_in_quick_play_and_have_a_ladder_of_their_own() {
    let arcade = Arcade::start().await;
    let (ada, bots) = (arcade.guest().await, [arcade.bot().await, arcade.bot().await]);
    arcade.enqueue(&ada).await;
    assert_eq!(arcade.enqueue(&bots[0]).await["status"], "waiting");
    assert_eq!(arcade.get("lobby").await.ok()["queue_length"], 1);
    let game = arcade.rated_game(bots).await;
    arcade.play_all(&game, "1212121").await;

    let bot = &game.players[0];
    assert_eq!(
        arcade.get_as(bot, "ladders/four").await.ok(),
        json!({ "rows": [], "own": null, "players": 0 })
    );
    let ladder = arcade.get_as(bot, "ladders/four?bots=true").await.ok();
    assert_eq!((&ladder["players"], &ladder["own"]), (&json!(2), &ladder["rows"][0]));
    arcade.challenge(&ada, &bot.id, json!({ "rated": true })).await.refused(422, "invalid_terms");
    arcade.challenge(bot, &game.players[1].id, json!({ "rated": true })).await.ok();
}

#[tokio::test]
async fn a_bots_run_is_on_no_leaderboard_even_after_a_host_removes_another() {
    let arcade = Arcade::start().await;
    let bot = arcade.bot().await;
    assert_eq!(arcade.marathon(&bot, 10).await["ranks"], json!([]));
    let id = text(&arcade.marathon(&bot, 20).await["run"]["id"]);
    arcade.delete(&arcade.host().await, &format!("host/runs/{id}")).await.ok();
    assert_eq!(arcade.get("leaderboards/blocks/marathon").await.ok()["players"], 0);
}

#[tokio::test]
async fn a_bot_needs_the_door_code_but_no_place_on_the_class_list() {
    let arcade = Arcade::start().await;
    let host = arcade.host().await;
    arcade
        .call(reqwest::Method::PUT, &host, "host/class-list", json!({ "names": ["Ann"] }))
        .await
        .ok();
    arcade.set(&host, json!({ "door": "code", "code": "OPEN", "names": "class_list" })).await.ok();
    arcade.knock("guests", json!({ "bot": true, "name": "Ann" })).await.refused(403, "wrong_code");
    let bot = arcade
        .knock("guests", json!({ "bot": true, "name": "Ann", "code": "open" }))
        .await
        .player();
    assert_eq!(arcade.get_as(&bot, "session").await.ok().get("status"), None);
    arcade.knock("guests", json!({ "name": "Ann", "code": "open" })).await.ok();
    arcade.take_name(&bot, "Perfect bot").await.refused(422, "invalid_name");
}

#[tokio::test]
async fn a_tournament_admits_bots_only_if_it_says_so_and_rates_no_game_across_the_two() {
    let arcade = Arcade::start().await;
    let (bot, closed) = (arcade.bot().await, arcade.tournament(json!({}), 0).await);
    arcade.enter(&closed, &bot).await.refused(403, "no_bots");
    assert_eq!(arcade.get_as(&bot, &closed.path("")).await.ok()["viewer"]["actions"], json!([]));

    let mut open = arcade.tournament(json!({ "format": "round_robin", "bots": true }), 1).await;
    arcade.enter(&open, &bot).await.ok();
    open.entrants.push(bot);
    arcade.organise(&open, json!("start")).await.ok();
    assert_eq!(arcade.state(&arcade.games_in_play(&open).await[0]).await["rated"], false);
    assert!(arcade.page(&open.path("/standings.csv")).await.contains(",yes,"));
}

#[tokio::test]
async fn a_built_in_bot_takes_a_seat_plays_through_a_crash_and_accepts_a_rematch() {
    let mut arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let id = arcade.room(&ada, json!({ "starts": "opponent" })).await;
    let path = format!("four/games/{id}");
    let add = async |who, level| {
        arcade.post(who, &format!("{path}/bot"), json!({ "level": level })).await
    };
    let stranger = arcade.guest().await;
    add(&stranger, 6).await.refused(403, "not_seated");
    add(&ada, 7).await.refused(422, "invalid_terms");
    for _ in 0..2 {
        let seat = add(&ada, 6).await.ok()["players"]["first"].take();
        assert_eq!((&seat["name"], &seat["bot"]), (&json!("Perfect bot"), &json!(true)));
    }
    add(&ada, 1).await.refused(409, "room_full");
    arcade.crash();
    arcade.restart().await;

    arcade.post(&ada, &format!("{path}/actions"), json!({ "action": "offer_draw" })).await.ok();
    let game = play_out(&arcade, &ada, &id).await;
    assert_eq!((&game["result"], &game["ending"]), (&json!("first"), &json!("four_in_a_row")));
    arcade.advance(120_000).await;
    let offer = json!({ "action": "offer_rematch" });
    let next = text(&arcade.post(&ada, &format!("{path}/actions"), offer).await.ok()["next_game"]);
    assert_eq!(arcade.get(&format!("four/games/{next}")).await.ok()["status"], "playing");
}

/// There is no crash here, since absences are excused for as long as a crashed node is missed.
#[tokio::test]
async fn a_built_in_bot_keeps_no_game_open_for_someone_who_has_gone() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let path = format!("four/games/{}", arcade.room(&ada, json!({ "starts": "opponent" })).await);
    arcade.post(&ada, &format!("{path}/bot"), json!({ "level": 1 })).await.ok();
    arcade.advance(0).await;
    arcade.advance(61_000).await;
    arcade.advance(0).await;
    assert_eq!(arcade.get(&path).await.ok()["ending"], "abandoned");
}

#[tokio::test]
async fn a_built_in_bot_answers_a_challenge_at_once() {
    let arcade = Arcade::start().await;
    let ada = arcade.guest().await;
    let refused = arcade.challenge(&ada, "botlevel1001", json!({ "game": "blocks" })).await.ok();
    assert_eq!(
        (&refused["status"], &refused["reason"]),
        (&json!("declined"), &json!("other_game"))
    );
    let accepted = arcade.challenge(&ada, "botlevel1001", json!({})).await.ok();
    assert!(play_out(&arcade, &ada, &text(&accepted["id"])).await["result"].is_string());
}

#[tokio::test]
async fn built_in_bots_fill_out_a_tournament_and_play_it_to_its_end() {
    let arcade = Arcade::start().await;
    let cup = arcade.tournament(json!({ "format": "knockout" }), 0).await;
    let add = async |level, count: Option<u32>| {
        arcade.organise(&cup, json!({ "action": "add_bots", "level": level, "count": count })).await
    };
    add(1, Some(9)).await.refused(422, "invalid_terms");
    for (level, count) in [(1, Some(2)), (1, Some(2)), (1, None), (5, None)] {
        add(level, count).await.ok();
    }
    let mut shown = arcade.organise(&cup, json!("start")).await.ok();
    let names =
        Vec::from_iter(list(&shown["standings"]).iter().map(|it| text(&it["player"]["name"])));
    assert_eq!(names, ["Beginner bot", "Beginner bot 2", "Beginner bot 3", "Master bot"]);
    for _ in 0..300 {
        if shown["status"] != "finished" {
            shown = arcade.settled(&cup).await;
        }
    }
    assert_eq!((&shown["ending"], &shown["winner"]["bot"]), (&json!("completed"), &json!(true)));

    let falling = arcade.tournament(json!({ "game": "blocks" }), 0).await;
    arcade
        .organise(&falling, json!({ "action": "add_bots", "level": 1 }))
        .await
        .refused(409, "wrong_format");
}

#[tokio::test]
async fn built_in_bots_take_only_so_many_seats() {
    let arcade = Arcade::start().await;
    for _ in 0..64 {
        arcade.challenge(&arcade.guest().await, "botlevel1001", json!({})).await.ok();
    }
    arcade.challenge(&arcade.guest().await, "botlevel2001", json!({})).await.refused(503, "busy");
}
