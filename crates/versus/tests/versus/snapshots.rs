//! A match that is saved and opened again goes on from where it was.

use plummet_replay::{ReplayError, SoloGame};
use plummet_versus::room::Ending;
use plummet_versus::{Arena, Bot, Bulletin, Cursor, Departure};

use crate::level;

/// Format 1: three seats of Block Fall, first to 2, in the second round.
const SAMPLE: &[u8] = include_bytes!("snapshot-1.bin");
/// Format 2: the same, after seat 2 has dropped.
const SAMPLE_2: &[u8] = include_bytes!("snapshot-2.bin");

fn bots(game: SoloGame, seats: usize) -> Vec<Bot> {
    let skill = |seat| level(if seat == 0 { 5 } else { 1 }).on_a_budget();
    (0..seats).map(|seat| Bot::new(game, seat, skill(seat), seat as u64)).collect()
}

fn play(arena: &mut Arena, bots: &mut [Bot], now: &mut i64, until: impl Fn(&Bulletin) -> bool) {
    arena.begin(*now);
    while !until(&first_news(arena, *now)) {
        *now += 500;
        bots.iter_mut().for_each(|bot| bot.take_turn(arena, *now));
        arena.tick(*now);
    }
}

/// All of the present round, as a new spectator is told it.
fn first_news(arena: &Arena, now: i64) -> Bulletin {
    arena.bulletin(&mut Cursor::watching(), now).expect("news")
}

fn in_second_round_under_attack(news: &Bulletin) -> bool {
    news.round == 2 && !news.attacks.is_empty()
}

fn is_over(news: &Bulletin) -> bool {
    news.score.as_ref().is_some_and(|score| score.last)
}

#[test]
fn a_restored_match_is_as_it_was_and_plays_on_with_no_board_put_right() {
    for (game, seats) in [(SoloGame::Blocks, 3), (SoloGame::Sand, 2)] {
        let (mut arena, mut now) = (Arena::new(game, seats, 2, 5), 0);
        play(&mut arena, &mut bots(game, seats), &mut now, in_second_round_under_attack);
        let snapshot = arena.snapshot(now).expect("a snapshot");

        let mut restored = Arena::new(game, seats, 1, 99);
        restored.restore(&snapshot, 0).expect("it opens");
        assert_eq!(first_news(&restored, 0), first_news(&arena, now));
        assert_eq!(restored.replay(), arena.replay());

        // Garbage that was on its way must be taken exactly once.
        let (mut bots, later, mut now) = (bots(game, seats), first_news(&arena, now), 0);
        play(&mut restored, &mut bots, &mut now, |news| news.clock_ms > later.clock_ms + 4_000);
        for seat in 0..seats {
            let news = restored.bulletin(&mut Cursor::playing(seat), now).expect("news");
            assert_eq!(news.handback.expect("a handback").cause, None);
        }
        play(&mut restored, &mut bots, &mut now, is_over);
        assert_eq!((restored.leader(), restored.score().wins[0]), (Some(0), 2));
    }
}

#[test]
fn the_first_format_opens() {
    let mut arena = Arena::new(SoloGame::Blocks, 3, 1, 0);
    arena.restore(SAMPLE, 0).expect("it opens");
    let news = first_news(&arena, 0);
    assert!(in_second_round_under_attack(&news));
    assert_eq!(news.score.expect("a score").wins, [1, 0, 0]);
    assert!(!arena.is_over());

    play(&mut arena, &mut bots(SoloGame::Blocks, 3), &mut 0, is_over);
    let result = arena.file().expect("a file").result.expect("a result");
    assert_eq!((result.first_to, result.ending), (2, Ending::PlayedOut));
}

#[test]
fn the_second_format_opens_and_says_who_left() {
    let mut arena = Arena::new(SoloGame::Blocks, 3, 1, 0);
    arena.restore(SAMPLE_2, 0).expect("it opens");
    // Format 3 is format 2 with more before the checksum.
    let [old, new] =
        [SAMPLE_2, &arena.snapshot(0).expect("a snapshot")].map(|it| it[5..it.len() - 4].to_vec());
    assert!(new.starts_with(&old));
    arena.leave(&[(0, Ending::Forfeit)], 0);
    let result = arena.result().expect("a result");
    assert_eq!((result.winner, result.wins), (Some(1), vec![1, 1, 0]));
    let dropped = result.departures[0];
    assert!(matches!(
        dropped,
        Departure { seat: 2, how: Ending::Abandoned, round: 2, at_ms: Some(_) }
    ));
}

#[test]
fn a_snapshot_that_is_damaged_or_of_another_match_is_refused() {
    let restore = |game, seats, bytes| Arena::new(game, seats, 2, 0).restore(bytes, 0);
    assert_eq!(restore(SoloGame::Blocks, 3, &SAMPLE[..200]), Err(ReplayError::Damaged));
    assert!(matches!(restore(SoloGame::Blocks, 2, SAMPLE), Err(ReplayError::Malformed(_))));
    assert!(matches!(restore(SoloGame::Sand, 3, SAMPLE), Err(ReplayError::Malformed(_))));
}
