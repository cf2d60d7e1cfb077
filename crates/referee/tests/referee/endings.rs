//! However a match ends, its result, last score, file and playback agree, and a file that claims
//! another ending is refused.

use std::collections::BTreeSet;

use plummet_blocks::{Game, Input, Key};
use plummet_referee::VerifiedMatch;
use plummet_replay::{Rng, SoloGame, Timed, write_log};
use plummet_versus::room::Ending::{self, Abandoned, Aborted, Forfeit, PlayedOut};
use plummet_versus::{
    Arena, Cursor, Departure, MatchFile, MatchResult, Play, Playback, Score, Stretch,
};

/// A match in which the test plays every seat.
struct Script {
    arena: Arena,
    seats: usize,
    now: i64,
}

impl Script {
    fn new(seats: usize, first_to: u8, bots: &[usize]) -> Script {
        let mut arena = Arena::new(SoloGame::Blocks, seats, first_to, 1).with_bots(bots.to_vec());
        arena.begin(0);
        Script { arena, seats, now: 0 }
    }

    /// Plays the round's first four seconds, in which `losers` top out in that order.
    fn play(mut self, losers: &[usize]) -> Script {
        self.now += 4_000;
        let news = self.arena.bulletin(&mut Cursor::watching(), self.now).expect("news");
        let others = (0..self.seats).filter(|seat| !losers.contains(seat));
        for seat in others.chain(losers.iter().copied()) {
            let from = losers.iter().position(|&it| it == seat).map(|it| 3_100 + 50 * it as u32);
            let drop = [Input::Press(Key::HardDrop), Input::Release(Key::HardDrop)];
            let times = from.into_iter().flat_map(|from| from..from + 30);
            let inputs: Vec<_> =
                times.flat_map(|at| drop.map(|input| Timed { at, input })).collect();
            let log = write_log::<Game>(&inputs, 0);
            let stretch = Stretch { since: 0, until: 4_000, log, checksum: None };
            self.arena.play(seat, &Play { round: news.round, epoch: 0, stretch }, self.now);
        }
        self
    }

    fn wait(mut self, millis: i64) -> Script {
        self.now += millis;
        self.arena.tick(self.now);
        self
    }

    fn next_round(self) -> Script {
        self.wait(3_000)
    }

    fn leave(mut self, seat: usize, how: Ending) -> Script {
        self.arena.leave(&[(seat, how)], self.now);
        self
    }

    /// The result, having checked that everything which tells it agrees.
    fn result(&self) -> MatchResult {
        let result = self.arena.result().expect("a result");
        let news = self.arena.bulletin(&mut Cursor::watching(), self.now).expect("news");
        let score = news.score.expect("a score");
        assert_eq!((score.last, score.leader, &score.wins), (true, result.winner, &result.wins));

        let stored = self.arena.file().and_then(|file| file.to_bytes()).expect("a file");
        let names = vec!["Renamed".to_owned(); self.seats];
        let served = MatchFile::from_bytes(&stored).and_then(|it| it.with_names(names).to_bytes());
        let served = served.expect("a file");
        assert_eq!(VerifiedMatch::of(&served).map(|it| it.result), Ok(Some(result.clone())));

        let mut playback = Playback::<Game>::open(&served).expect("a playback");
        playback.seek(playback.duration());
        assert_eq!(playback.score(), Score { overtime: false, ..score });
        assert_eq!((playback.first_to(), playback.result()), (result.first_to, Some(&result)));
        result
    }

    fn summary(&self) -> (Ending, Option<usize>, Vec<u8>) {
        let MatchResult { ending, winner, wins, .. } = self.result();
        (ending, winner, wins)
    }
}

#[test]
fn a_player_who_wins_a_round_and_leaves_in_the_break_has_lost() {
    let script = Script::new(2, 3, &[]).play(&[1]).wait(1_000).leave(0, Forfeit);
    assert_eq!(script.summary(), (Forfeit, Some(1), vec![1, 0]));
    let departure = Departure { seat: 0, how: Forfeit, round: 1, at_ms: None };
    assert_eq!(script.result().departures, [departure]);
}

#[test]
fn a_match_left_in_mid_round_keeps_its_first_to() {
    let script = Script::new(2, 3, &[]).play(&[0]).next_round().play(&[]).leave(0, Abandoned);
    assert_eq!(script.summary(), (Abandoned, Some(1), vec![0, 2]));
    let result = script.result();
    assert_eq!((result.first_to, result.departures[0].at_ms), (3, Some(4_000)));
}

#[test]
fn when_the_last_person_leaves_a_bot_wins_only_if_it_leads() {
    let level = Script::new(3, 2, &[1, 2]).play(&[]).leave(0, Forfeit);
    assert_eq!(level.summary(), (Forfeit, None, vec![0, 0, 0]));
    let ahead = Script::new(3, 2, &[1, 2]).play(&[1, 0]).next_round().leave(0, Forfeit);
    assert_eq!(ahead.summary(), (Forfeit, Some(2), vec![0, 0, 1]));
}

#[test]
fn a_match_that_others_finish_is_played_out_and_leaving_after_it_changes_nothing() {
    let script = Script::new(3, 1, &[]).leave(0, Abandoned).play(&[2]).leave(1, Forfeit);
    assert_eq!(script.summary(), (PlayedOut, Some(1), vec![0, 1, 0]));
    assert_eq!(script.result().departures.len(), 1);
}

#[test]
fn a_match_left_before_its_first_round_has_no_winner() {
    let mut arena = Arena::new(SoloGame::Blocks, 2, 1, 1);
    arena.leave(&[(0, Forfeit)], 0);
    assert!(!arena.begin(0));
    assert_eq!(arena.result().map(|it| (it.ending, it.winner)), Some((Aborted, None)));
}

#[test]
fn any_match_agrees_with_its_file_even_across_snapshots() {
    let mut kinds = BTreeSet::new();
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let seats = 2 + rng.below(3);
        let bots = Vec::from_iter(1 + rng.below(seats)..seats);
        let mut script = Script::new(seats, 1 + rng.below(3) as u8, &bots);
        while !script.arena.is_over() {
            let some_seats = Vec::from_iter((0..seats).filter(|_| rng.below(2) == 0));
            match rng.below(8) {
                0 => {
                    let people = some_seats.into_iter().filter(|seat| !bots.contains(seat));
                    let leavers = people.map(|seat| (seat, rng.pick(&[Forfeit, Abandoned])));
                    script.arena.leave(&Vec::from_iter(leavers), script.now);
                }
                1 => {
                    let snapshot = script.arena.snapshot(script.now).unwrap();
                    script.arena = Script::new(seats, 9, &bots).arena;
                    script.arena.restore(&snapshot, script.now).unwrap();
                }
                2..5 => script = script.play(&some_seats),
                _ => script = script.wait(rng.below(9_000) as i64),
            }
        }
        let (ending, winner, _) = script.summary();
        kinds.insert((ending as u8, winner.is_some()));
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

/// Seat 0 wins two rounds, seat 1 drops in the second, and seat 0 then leaves the bot to win.
fn eventful_match() -> MatchFile {
    let first_round = Script::new(3, 3, &[2]).play(&[1, 2]).next_round();
    let mut script = first_round.wait(1_000).leave(1, Abandoned);
    script.now -= 1_000;
    script.play(&[2]).leave(0, Forfeit).arena.file().expect("a file")
}

#[test]
fn a_file_whose_ending_contradicts_its_boards_is_refused() {
    type Change = fn(&mut MatchResult, &mut MatchFile);
    let verify = |change: Change| {
        let mut file = eventful_match();
        let mut result = file.result.take().unwrap();
        change(&mut result, &mut file);
        file.result = Some(result);
        VerifiedMatch::of(&file.to_bytes().unwrap()).map_err(|error| error.to_string())
    };
    assert!(verify(|_, _| ()).is_ok());
    let changes: [(Change, &str); 17] = [
        (|result, _| result.winner = Some(0), "its winner"),
        (|result, _| result.winner = None, "its winner"),
        (|result, _| result.wins[2] = 1, "its wins"),
        (|result, _| result.ending = PlayedOut, "its ending"),
        (|result, _| result.ending = Abandoned, "its ending"),
        (|result, _| result.first_to = 1, "after the match was over"),
        (|result, _| result.first_to = 2, "a departure"),
        (|result, _| result.duration_ms += 1, "its length"),
        (|result, _| result.bots = vec![3], "its bots"),
        (|result, _| _ = result.departures.pop(), "before the match was over"),
        (|result, _| result.departures[0].seat = 9, "a departure"),
        (|result, _| result.departures[0].how = PlayedOut, "a departure"),
        (|result, _| result.departures[1].round = 3, "a departure"),
        (|result, _| result.departures[0].round = 1, "after its player has left"),
        (|result, _| result.departures[0].at_ms = None, "a round's winner"),
        (|_, file| file.replay.rounds[0].boards.swap(0, 1), "a round's winner"),
        (
            |result, file| (result.wins, file.replay.rounds[0].winner) = (vec![1, 0, 1], Some(2)),
            "a round's winner",
        ),
    ];
    for (number, (change, cause)) in changes.into_iter().enumerate() {
        let refusal = verify(change).map(drop).expect_err(cause);
        assert!(refusal.contains(cause), "change {number}: {refusal}");
    }
}
