use plummet_blocks::Game;
use plummet_replay::{ReplayError, Simulation, SoloGame};
use plummet_versus::{MatchReplay, Playback};

use crate::bot_match;

fn replay() -> MatchReplay {
    bot_match(SoloGame::Blocks, &[5, 1, 4], 2, 3).0.replay().expect("a replay")
}

#[test]
fn a_replay_shows_every_board_of_every_round_however_it_is_reached() {
    let replay = replay();
    let [mut played, mut sought] =
        [(); 2].map(|()| Playback::<Game>::open(&replay.to_bytes().unwrap()).unwrap());
    assert!(sought.index().len() > 100);
    assert_eq!(played.first_to(), 2);
    let end = played.duration();
    for millis in (0..end).step_by(1_777).chain([end]) {
        played.advance_to(millis);
        sought.seek(end - millis);
        sought.seek(millis);
        assert_eq!((played.round(), played.score()), (sought.round(), sought.score()));
        for seat in 0..3 {
            assert_eq!(played.board(seat).game().checksum(), sought.board(seat).game().checksum());
        }
    }
    let score = played.score();
    assert_eq!(played.round() as usize, replay.rounds.len());
    assert_eq!((played.result(), score.leader), (None, None), "format 1 names no winner");
    assert!(score.last && score.wins[score.winner.unwrap()] == 2, "{score:?}");
    assert_eq!(score.out.iter().filter(|&&is_out| is_out).count(), 2);
}

#[test]
fn a_file_that_is_damaged_or_makes_no_sense_is_refused() {
    let whole = replay();
    let bytes = whole.to_bytes().unwrap();
    assert_eq!(MatchReplay::from_bytes(&bytes).as_ref(), Ok(&whole));
    assert_eq!(MatchReplay::from_bytes(&bytes[..bytes.len() - 1]), Err(ReplayError::Damaged));
    assert_eq!(MatchReplay::from_bytes(b"PLMV\x04"), Err(ReplayError::Newer));
    assert!(Playback::<plummet_sand::Game>::open(&bytes).is_err());

    let changes: [fn(&mut MatchReplay); 4] = [
        |replay| replay.rounds.clear(),
        |replay| replay.rounds[0].winner = Some(3),
        |replay| _ = replay.rounds[0].boards.pop(),
        |replay| _ = replay.rounds[0].boards[0].pop(),
    ];
    for change in changes {
        let mut replay = whole.clone();
        change(&mut replay);
        assert!(Playback::<Game>::open(&replay.to_bytes().unwrap()).is_err());
    }
}
