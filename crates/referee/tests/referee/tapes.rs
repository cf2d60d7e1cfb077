use plummet_referee::Entry;
use plummet_replay::{Recordable, Replay, Rng, Tape};

use crate::replays;

fn seeking_finds_the_game_that_playing_does<Game: Recordable>(replay: Replay<Game>) {
    let mut rng = Rng::new(1);
    let mut played = Tape::at_start(replay.clone());
    let mut moments = Vec::new();
    while played.now_ms() < replay.duration_ms {
        played.advance_to(replay.duration_ms.min(played.now_ms() + rng.below(9_000) as u32));
        moments.push((played.now_ms(), played.game().checksum()));
    }
    assert_eq!(Ok(played.game().checksum()), replay.play_through().map(|it| it.checksum()));

    let mut sought = Tape::at_start(replay.clone());
    sought.index();
    rng.shuffle(&mut moments);
    for (at, checksum) in moments {
        sought.seek(at);
        assert_eq!(sought.game().checksum(), checksum, "at {at}");
        assert!(sought.take_events().is_empty());
    }
    assert_eq!(sought.replay().to_bytes(), replay.to_bytes());
}

fn taking_over_records_a_game_that_plays_again<Game: Recordable>(replay: Replay<Game>) {
    let mut tape = Tape::at_start(replay.clone());
    tape.index();
    tape.seek(replay.duration_ms / 2);
    for entry in &replay.inputs[..60] {
        tape.apply(entry.input);
        tape.advance_to(tape.now_ms() + 70);
    }
    let (end, checksum) = (tape.now_ms(), tape.game().checksum());
    assert_eq!(tape.replay().duration_ms, end);
    let again = tape.replay().to_bytes().and_then(|bytes| Replay::<Game>::from_bytes(&bytes));
    assert_eq!(again.and_then(|it| it.play_through()).map(|it| it.checksum()), Ok(checksum));
    tape.seek(end);
    assert_eq!(tape.game().checksum(), checksum);
}

fn the_index_has_every_landing<Game: Recordable>(replay: Replay<Game>) {
    let mut tape = Tape::at_start(replay);
    let mut pieces = 0;
    for at in tape.index().into_iter().take(20) {
        tape.seek(at);
        assert_eq!(tape.game().pieces().abs_diff(pieces), 1, "at {at}");
        pieces = tape.game().pieces();
    }
    assert!(pieces > 0);
}

macro_rules! on_every_replay {
    ($($check:ident),*) => {
        mod every_replay {
            $(#[test]
            fn $check() {
                for (_, bytes) in super::replays() {
                    match super::Entry::read(&bytes).unwrap() {
                        super::Entry::Blocks(replay) => super::$check(replay),
                        super::Entry::Sand(replay) => super::$check(replay),
                    }
                }
            })*
        }
    };
}

on_every_replay!(
    seeking_finds_the_game_that_playing_does,
    taking_over_records_a_game_that_plays_again,
    the_index_has_every_landing
);
