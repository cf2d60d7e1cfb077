//! A round in which only bots are alive ends within seconds. Run with `--nocapture` for the figures.

use std::time::Instant;

use plummet_blocks::{Game, Handling, Input, Key};
use plummet_replay::{Recording, SoloGame};
use plummet_versus::{Arena, Bot, Cause, Client, Cursor, MatchFile};

use crate::level;

/// The server ticks this often, and the browser's worker about twice as often.
const TICK_MS: i64 = 100;

/// The person in seat 0 tops out at once. Returns the arena when the round is decided, and how
/// long they waited. Without `fast_forward`, the arena only starts overtime.
fn wait_for_bots(levels: [u8; 7], seed: u64, fast_forward: bool) -> (Arena, i64) {
    let bots = if fast_forward { 1..8 } else { 0..0 };
    let mut arena = Arena::new(SoloGame::Blocks, 8, 1, seed).with_bots(bots);
    let bot = |(seat, it)| {
        Bot::new(SoloGame::Blocks, seat, level(it).on_a_budget(), seed * 8 + seat as u64)
    };
    let mut bots: Vec<_> = (1..).zip(levels).map(bot).collect();
    let (mut person, mut cursor) =
        (Client::<Game>::new(8, Handling::default()), Cursor::playing(0));
    let (mut now, mut waited) = (0, 0);
    arena.begin(now);
    while !person.score().decided {
        now += TICK_MS;
        person.apply(Input::Press(Key::HardDrop), now);
        person.apply(Input::Release(Key::HardDrop), now);
        person.flush().inspect(|play| arena.play(0, play, now));
        bots.iter_mut().for_each(|bot| bot.take_turn(&mut arena, now));
        if arena.score().out[0] {
            waited += TICK_MS;
            if !fast_forward {
                arena.hurry(now);
            }
        }
        arena.tick(now);
        arena.bulletin(&mut cursor, now).into_iter().for_each(|news| person.hear(news, now));
        person.advance(now);
        assert!(!person.is_lost());
        for seat in 1..8 {
            let handback =
                arena.bulletin(&mut Cursor::playing(seat), now).and_then(|it| it.handback);
            assert!(matches!(handback.expect("a board").cause, None | Some(Cause::Stopped)));
        }
    }
    (arena, waited)
}

#[test]
fn seven_bots_of_any_level_settle_a_round_within_three_seconds() {
    for (number, seed) in (1..=6).flat_map(|number| [(number, 1), (number, 2)]) {
        let (arena, waited) = wait_for_bots([number; 7], seed, true);
        assert!(waited <= 3_000, "level {number}: {waited} ms");

        let file = MatchFile::from_bytes(&arena.file().unwrap().to_bytes().unwrap()).unwrap();
        let progress = |bytes: &Vec<u8>| {
            let recording = Recording::<Game>::from_bytes(bytes).unwrap();
            let ended_at = plummet_versus::VersusGame::ended_at(&recording.play_through().unwrap());
            plummet_versus::BoardProgress { duration_ms: recording.replay.duration_ms, ended_at }
        };
        let boards = file.replay.rounds[0].boards.iter().map(progress).collect();
        assert_eq!((file.check_boards(&[boards]), file.result), (Ok(()), arena.result()));
    }
}

#[test]
fn the_better_bots_still_win() {
    let winners = (0..10).map(|seed| wait_for_bots([1, 1, 2, 2, 3, 5, 6], seed, true).0.leader());
    let winners: Vec<_> = winners.collect();
    assert!(winners.iter().filter(|&&winner| winner >= Some(6)).count() >= 8, "{winners:?}");
}

#[test]
fn the_clock_waits_for_bots_that_fall_behind() {
    let mut arena = Arena::new(SoloGame::Blocks, 3, 1, 1).with_bots([1, 2]);
    let mut person = Client::<Game>::new(3, Handling::default());
    arena.begin(0);
    person.hear(arena.bulletin(&mut Cursor::playing(0), 0).expect("news"), 0);
    for input in [Input::Press(Key::HardDrop), Input::Release(Key::HardDrop)].repeat(30) {
        person.apply(input, 3_100);
    }
    arena.play(0, &person.flush().expect("a stretch"), 3_100);
    (0..50).for_each(|_| _ = arena.tick(3_100));
    let news = arena.bulletin(&mut Cursor::watching(), 3_100).expect("news");
    assert_eq!(
        (news.score.expect("a score").out, news.clock_ms),
        (vec![true, false, false], 4_600)
    );
}

#[test]
#[ignore = "a measurement"]
fn measure_the_wait() {
    for (number, fast_forward) in (1..=6).flat_map(|number| [(number, false), (number, true)]) {
        let started = Instant::now();
        let waits = (0..5).map(|seed| wait_for_bots([number; 7], seed, fast_forward).1);
        let (waits, work) = (Vec::from_iter(waits), started.elapsed() / 5);
        println!(
            "level {number}, fast-forward {fast_forward}: {waits:?} ms, {work:?} of work each"
        );
    }
}
