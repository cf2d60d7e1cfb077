//! Where garbage goes in a match of more than two, and what comes of it.

use plummet_blocks::{Game, Handling};
use plummet_replay::SoloGame;
use plummet_versus::{
    Arena, Attack, Bot, Client, Cursor, MatchFile, MatchRules, Playback, Preset, Targeting,
};

use crate::level;

/// Format 3: three seats of Block Fall, first to 2, in the second round. Seat 0 has picked seat 2.
const SNAPSHOT: &[u8] = include_bytes!("snapshot-3.bin");

/// A strong bot in the first seat, and beginners in the rest.
struct Table {
    arena: Arena,
    bots: Vec<Bot>,
    now: i64,
}

impl Table {
    fn new(seats: usize, first_to: u8, set_up: impl FnOnce(Arena) -> Arena) -> Table {
        let mut arena = set_up(Arena::new(SoloGame::Blocks, seats, first_to, 3));
        arena.begin(0);
        let skill = |seat| level(if seat == 0 { 6 } else { 1 }).on_a_budget();
        let bot = |seat| Bot::new(SoloGame::Blocks, seat, skill(seat), seat as u64);
        Table { arena, bots: (0..seats).map(bot).collect(), now: 0 }
    }

    fn play_until(&mut self, is_done: impl Fn(&Table) -> bool) {
        while !is_done(self) {
            assert!(!self.arena.is_over(), "the match ended first");
            self.now += 250;
            self.bots.iter_mut().for_each(|bot| bot.take_turn(&mut self.arena, self.now));
            self.arena.tick(self.now);
        }
    }

    fn attacks_from(&self, seat: usize) -> Vec<Attack> {
        let news = self.arena.bulletin(&mut Cursor::watching(), self.now).expect("news");
        news.attacks.into_iter().filter(|attack| attack.from == Some(seat)).collect()
    }

    fn targets(&self) -> Vec<Option<usize>> {
        let mut client = Client::<Game>::new(0, Handling::default());
        client.hear(self.arena.bulletin(&mut Cursor::watching(), self.now).expect("news"), 0);
        client.targets().to_vec()
    }

    fn first_victims(&mut self, count: usize) -> Vec<usize> {
        self.play_until(|table| table.attacks_from(0).len() >= count);
        self.attacks_from(0).iter().take(count).map(|attack| attack.to).collect()
    }
}

#[test]
fn attacks_go_to_each_opponent_in_turn_and_never_to_a_teammate() {
    assert_eq!(Table::new(4, 1, |it| it).first_victims(4), [1, 2, 3, 1]);
    assert_eq!(Table::new(4, 1, |it| it.with_teams([0, 1, 0, 1])).first_victims(4), [1, 3, 1, 3]);
}

#[test]
fn a_picked_target_takes_everything_and_its_knock_out_is_credited() {
    let mut table = Table::new(4, 1, |it| it);
    table.arena.set_targeting(0, Targeting::Seat(2));
    table.play_until(|table| table.arena.score().out[2]);
    assert!(table.attacks_from(0).iter().all(|attack| attack.to == 2));
    let score = table.arena.score();
    assert_eq!((score.knocked_out_by[2], score.knock_outs[0]), (Some(0), 1));
    assert_eq!(score.places, [None, None, Some(4), None]);
    assert_eq!((table.targets()[0], table.targets()[2]), (Some(3), None));
}

#[test]
fn oneself_a_teammate_or_no_seat_cannot_be_picked() {
    let mut table = Table::new(4, 1, |it| it.with_teams([0, 1, 0, 1]));
    for seat in [0, 2, 4, usize::MAX] {
        table.arena.set_targeting(0, Targeting::Seat(seat));
        assert_eq!(table.targets()[0], Some(1));
    }
}

#[test]
fn attackers_and_the_weakest_are_found() {
    let mut table = Table::new(5, 1, |it| it);
    table.arena.set_targeting(0, Targeting::Seat(3));
    table.arena.set_targeting(2, Targeting::Seat(1));
    table.arena.set_targeting(3, Targeting::Attackers);
    assert_eq!(table.targets()[3], Some(0));

    table.play_until(|table| table.attacks_from(0).iter().map(|it| it.rows).sum::<u8>() >= 8);
    table.arena.set_targeting(1, Targeting::Weakest);
    assert_eq!(table.targets()[1], Some(3));
}

#[test]
fn a_random_target_changes_every_few_seconds() {
    let mut table = Table::new(8, 1, |it| it);
    table.arena.set_targeting(1, Targeting::Random);
    let mut seen = std::collections::BTreeSet::new();
    for seconds in 1..=15 {
        table.play_until(|table| table.now >= seconds * 1_000);
        seen.extend(table.targets()[1]);
    }
    assert!((3..=6).contains(&seen.len()) && !seen.contains(&1), "{seen:?}");
}

#[test]
fn a_handicap_changes_what_a_seat_takes_and_loses_no_fraction() {
    let taken = |percent| {
        let mut table = Table::new(2, 1, |it| it.with_handicaps([10, percent]));
        table.play_until(|table| table.now >= 12_000);
        table.attacks_from(0).iter().map(|attack| u32::from(attack.rows)).sum::<u32>()
    };
    let usual = taken(100);
    assert!(usual >= 4, "{usual}");
    assert_eq!([taken(30), taken(150)], [usual * 30 / 100, usual * 150 / 100]);
}

#[test]
fn a_team_wins_together_and_its_file_has_the_rules_and_the_figures() {
    let rules = Preset::Multiplier.rules(SoloGame::Blocks).expect("rules");
    let mut table = Table::new(4, 2, |it| it.with_rules(rules).with_teams([0, 1, 0, 1]));
    table.play_until(|table| table.arena.is_over());
    let score = table.arena.score();
    assert_eq!((score.leader, score.wins), (Some(0), vec![2, 0, 2, 0]));

    let file = table.arena.file().expect("a file");
    let bytes = file.to_bytes().expect("bytes");
    assert_eq!(MatchFile::from_bytes(&bytes), Ok(file));
    let playback = Playback::<Game>::open(&bytes).expect("a replay");
    assert_eq!(playback.rules(), rules);
    let figures = playback.figures();
    assert_eq!((&figures.teams[..], figures.rounds.len()), (&[0, 1, 0, 1][..], 2));
    let (last, sent) = (&figures.rounds[1], table.attacks_from(0));
    assert!(last[0].attack >= sent.iter().map(|attack| u32::from(attack.rows)).sum());
    assert_eq!(last[0].attack_by_second.last(), Some(&last[0].attack));
    assert_eq!((last[0].place, last[0].knock_outs, last[1].place.min(last[3].place)), (1, 2, 3));
    assert!(last[1].received > 0 && last[0].pieces > last[1].pieces);
}

#[test]
fn a_standard_match_of_two_has_nothing_new_on_the_wire_but_places() {
    let table = Table::new(2, 1, |it| it.with_rules(MatchRules::standard(SoloGame::Blocks)));
    let news = serde_json::json!(table.arena.bulletin(&mut Cursor::playing(0), 0));
    let extras = [news.get("aims"), news.get("targeting"), news["opening"].get("rules")];
    assert_eq!(extras, [None; 3]);
}

#[test]
fn a_snapshot_of_format_3_keeps_targets_and_knock_outs() {
    let mut table = Table::new(3, 2, |it| it);
    table.arena.restore(SNAPSHOT, 0).expect("a snapshot");
    let score = table.arena.score();
    assert_eq!((score.wins, score.knock_outs), (vec![1, 0, 0], vec![2, 0, 0]));
    assert_eq!(table.targets()[0], Some(2));
}
