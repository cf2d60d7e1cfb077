//! What the arena makes of clients that are late, early, wrong or dishonest.

use plummet_blocks::{Game, Handling, Input, Key};
use plummet_replay::{SoloGame, Timed, write_log};
use plummet_versus::{Arena, Bot, Bulletin, Cause, Client, Cursor, Play, Stretch, VersusGame};

use crate::level;

/// A match in which the test speaks for the first seat.
struct Fixture {
    arena: Arena,
    cursor: Cursor,
    now: i64,
}

impl Fixture {
    fn new(seats: usize) -> Fixture {
        Fixture::first_to(1, seats)
    }

    fn first_to(wins: u8, seats: usize) -> Fixture {
        let mut arena = Arena::new(SoloGame::Blocks, seats, wins, 1);
        arena.begin(0);
        let mut fixture = Fixture { arena, cursor: Cursor::playing(0), now: 0 };
        fixture.news();
        fixture
    }

    fn news(&mut self) -> Bulletin {
        self.arena.bulletin(&mut self.cursor, self.now).unwrap_or_default()
    }

    fn send(&mut self, seat: usize, [since, until]: [u32; 2], inputs: &[(u32, Input)]) {
        let inputs: Vec<_> = inputs.iter().map(|&(at, input)| Timed { at, input }).collect();
        let stretch =
            Stretch { since, until, log: write_log::<Game>(&inputs, since), checksum: None };
        self.arena.play(seat, &Play { round: 1, epoch: 0, stretch }, self.now);
    }

    fn cause(&mut self) -> Option<Cause> {
        self.news().handback.and_then(|handback| handback.cause)
    }

    /// The board of `seat` as a new spectator finds it.
    fn board(&self, seat: usize) -> Game {
        let mut client = Client::<Game>::new(0, Handling::default());
        client.hear(self.arena.bulletin(&mut Cursor::watching(), self.now).expect("news"), 0);
        (1..10).for_each(|second| client.advance(second * 1_000));
        client.board(seat).game().clone()
    }
}

/// Enough hard drops to top out, one a millisecond from `from`.
fn topping_out(from: u32) -> Vec<(u32, Input)> {
    let tap = |at| [(at, Input::Press(Key::HardDrop)), (at, Input::Release(Key::HardDrop))];
    (from..from + 30).flat_map(tap).collect()
}

#[test]
fn a_board_that_runs_ahead_is_refused() {
    let mut fixture = Fixture::new(2);
    fixture.now = 3_000;
    fixture.send(0, [0, 3_250], &[]);
    assert_eq!(fixture.cause(), None);
    fixture.send(0, [3_250, 3_400], &topping_out(3_300));
    assert_eq!(fixture.cause(), Some(Cause::TooFast));
    assert_eq!(fixture.board(0).tally().pieces, 0);
}

#[test]
fn more_inputs_than_hands_can_make_are_refused() {
    let mut fixture = Fixture::new(2);
    fixture.now = 1_000;
    fixture.send(0, [0, 1_000], &vec![(5, Input::StepDown); 1_251]);
    assert_eq!(fixture.cause(), Some(Cause::TooFast));
}

#[test]
fn a_silent_board_is_played_on_with_its_keys_let_go() {
    let mut fixture = Fixture::new(2);
    fixture.now = 3_100;
    fixture.send(0, [0, 3_100], &[(3_050, Input::Press(Key::SoftDrop))]);
    fixture.arena.tick(5_100);
    assert_eq!(fixture.cause(), None);
    fixture.now = 5_101;
    fixture.arena.tick(fixture.now);
    let handback = fixture.news().handback.expect("a handback");
    assert_eq!((handback.cause, handback.stretch.until), (Some(Cause::Late), 5_101));
    assert!(fixture.board(0).pose().expect("the first piece").bottom() > 12);

    fixture.send(0, [3_100, 5_200], &topping_out(5_150));
    assert_eq!(fixture.board(0).tally().pieces, 0, "a stretch from before the handback is stale");
}

#[test]
fn a_stretch_may_be_repeated_but_not_skipped_or_garbled() {
    let mut fixture = Fixture::new(2);
    fixture.now = 3_500;
    let drop = &topping_out(3_100)[..2];
    fixture.send(0, [0, 3_200], drop);
    fixture.send(0, [0, 3_200], drop);
    fixture.send(0, [0, 3_300], drop);
    assert_eq!((fixture.cause(), fixture.board(0).tally().pieces), (None, 1));
    fixture.send(0, [3_301, 3_400], &[]);
    assert_eq!(fixture.cause(), Some(Cause::Malformed));

    for (since, log) in [(0, vec![32 + 31]), (0, vec![u32::MAX; 40]), (0, vec![3]), (900, vec![])] {
        let mut fixture = Fixture::new(2);
        let stretch = Stretch { since, until: 100, log, checksum: None };
        fixture.arena.play(0, &Play { round: 1, epoch: 0, stretch }, 100);
        assert_eq!(fixture.cause(), Some(Cause::Malformed));
    }
}

#[test]
fn garbage_can_be_neither_made_up_nor_ignored() {
    let mut fixture = Fixture::new(2);
    fixture.now = 500;
    fixture.send(0, [0, 500], &[(400, Input::Receive(4))]);
    assert_eq!(fixture.cause(), Some(Cause::Garbage));
    assert_eq!(VersusGame::meter(&fixture.board(0)).incoming, 0);

    let mut fixture = Fixture::new(2);
    let mut bot = Bot::new(SoloGame::Blocks, 1, level(5).skill(), 1);
    let (mut attacked_at, mut rows) = (None, 0);
    let cause = loop {
        fixture.now += 100;
        bot.take_turn(&mut fixture.arena, fixture.now);
        fixture.send(0, [fixture.now as u32 - 100, fixture.now as u32], &[]);
        let news = fixture.news();
        rows += news.attacks.iter().map(|attack| u32::from(attack.rows)).sum::<u32>();
        attacked_at = attacked_at.or((rows > 0).then_some(fixture.now));
        if let Some(handback) = news.handback {
            break handback.cause;
        }
    };
    assert_eq!((cause, attacked_at), (Some(Cause::Garbage), Some(fixture.now - 1_100)));
    assert_eq!(VersusGame::meter(&fixture.board(0)).incoming, rows);
}

#[test]
fn a_client_that_has_diverged_takes_the_arenas_board() {
    let mut fixture = Fixture::new(2);
    let mut client = Client::<Game>::new(2, Handling::default());
    fixture.cursor = Cursor::playing(0);
    client.hear(fixture.news(), 0);
    fixture.now = 3_200;
    client.apply(Input::Press(Key::HardDrop), 3_100);
    client.advance(fixture.now);
    let mut play = client.flush().expect("a stretch");
    // The drop is lost on the way, but the checksum is not.
    play.stretch.log.pop();
    fixture.arena.play(0, &play, fixture.now);
    let news = fixture.news();
    assert_eq!(news.handback.as_ref().and_then(|it| it.cause), Some(Cause::Diverged));
    assert_eq!(client.board(0).game().tally().pieces, 1);
    client.hear(news, fixture.now);
    assert_eq!(client.board(0).game().tally().pieces, 0);

    client.advance(3_500);
    fixture.arena.play(0, &client.flush().expect("a stretch"), 3_500);
    assert_eq!(fixture.cause(), None);
}

#[test]
fn a_spectator_who_has_diverged_knows_it_and_recovers_by_watching_afresh() {
    let mut fixture = Fixture::new(2);
    fixture.now = 3_200;
    fixture.send(0, [0, 3_200], &topping_out(3_100)[..2]);
    let whole = fixture.arena.bulletin(&mut Cursor::watching(), fixture.now).expect("news");
    let mut damaged = whole.clone();
    damaged.boards[0].stretch.log.clear();
    let mut client = Client::<Game>::new(2, Handling::default());
    for (bulletin, is_lost) in [(damaged, true), (whole, false)] {
        client.hear(bulletin, 0);
        client.advance(0);
        assert_eq!(client.is_lost(), is_lost);
    }
    assert_eq!(client.board(0).game().tally().pieces, 1);
}

#[test]
fn the_board_that_lasts_longer_wins_whoever_reports_first() {
    let mut fixture = Fixture::new(2);
    fixture.now = 4_000;
    fixture.send(0, [0, 4_000], &topping_out(3_900));
    assert!(!fixture.arena.score().decided);
    fixture.send(1, [0, 4_000], &topping_out(3_500));
    assert_eq!((fixture.arena.leader(), fixture.arena.is_over()), (Some(0), true));
}

#[test]
fn players_who_leave_together_do_not_beat_each_other() {
    let mut fixture = Fixture::new(3);
    fixture.now = 4_000;
    fixture.send(0, [0, 4_000], &topping_out(3_500));
    fixture.send(2, [0, 4_000], &[]);
    fixture.arena.withdraw(&[1, 2], fixture.now);
    assert_eq!((fixture.arena.leader(), fixture.arena.score().wins), (Some(0), vec![1, 0, 0]));
}

#[test]
fn players_who_never_touch_a_key_tie_three_times_and_draw() {
    let mut fixture = Fixture::new(2);
    while !fixture.arena.is_over() {
        fixture.now += 500;
        fixture.arena.tick(fixture.now);
    }
    assert_eq!((fixture.arena.leader(), fixture.arena.replay().unwrap().rounds.len()), (None, 3));
}

#[test]
fn a_match_that_ties_bring_to_an_end_goes_to_its_leader() {
    let mut fixture = Fixture::first_to(2, 2);
    fixture.now = 4_000;
    fixture.send(0, [0, 4_000], &topping_out(3_500));
    fixture.send(1, [0, 4_000], &[]);
    assert_eq!((fixture.arena.score().winner, fixture.arena.score().leader), (Some(1), None));
    while !fixture.arena.is_over() {
        fixture.now += 500;
        fixture.arena.tick(fixture.now);
    }
    let score = fixture.arena.score();
    assert_eq!((score.wins, score.winner, score.leader), (vec![0, 1], None, Some(1)));
}

#[test]
fn attacks_go_to_each_opponent_who_is_left_in_turn() {
    let mut fixture = Fixture::new(4);
    let mut bot = Bot::new(SoloGame::Blocks, 1, level(5).skill(), 1);
    fixture.arena.withdraw(&[3], 0);
    let mut targets = Vec::new();
    while targets.len() < 4 {
        fixture.now += 100;
        bot.take_turn(&mut fixture.arena, fixture.now);
        targets.extend(fixture.news().attacks.iter().map(|attack| attack.to));
    }
    assert_eq!(targets, [2, 0, 2, 0]);
}

#[test]
fn overtime_ends_a_round_that_nobody_would_lose() {
    let mut fixture = Fixture::new(2);
    let mut bots = [0, 1].map(|seat| Bot::new(SoloGame::Blocks, seat, level(3).skill(), 1));
    fixture.arena.hurry(0);
    while !fixture.arena.score().decided {
        fixture.now += 100;
        bots.iter_mut().for_each(|bot| bot.take_turn(&mut fixture.arena, fixture.now));
        fixture.arena.tick(fixture.now);
    }
    assert!(fixture.arena.score().overtime && fixture.now < 120_000, "{}", fixture.now);
}

#[test]
fn a_client_counts_only_the_handbacks_that_undo_its_moves() {
    for (drops, reconnects) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut fixture = Fixture::new(2);
        let mut client = Client::<Game>::new(2, Handling::default());
        client.hear(fixture.arena.bulletin(&mut Cursor::playing(0), 0).expect("news"), 0);
        client.advance(4_000);
        if drops {
            client.apply(Input::Press(Key::HardDrop), 4_000);
        }
        fixture.now = 5_000;
        fixture.arena.tick(fixture.now);
        if reconnects {
            fixture.cursor = Cursor::playing(0);
        }
        client.hear(fixture.news(), fixture.now);
        assert_eq!(client.board(0).game().tally().pieces, 0);
        assert_eq!(client.undos(), u32::from(drops));
    }
}
