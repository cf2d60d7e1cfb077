//! The lifecycle, with no database: a spec, then commands and time, then a result.

use plummet_four::{Column, Series};
use plummet_protocol::{OnlineGame, Player, ProblemCode, RoomGame};
use plummet_replay::SoloGame;
use plummet_room::{GONE_FOR_GOOD, SeatOutcome, Status};
use plummet_versus::room::{self, Action, Ending};

use super::result::MatchResult;
use super::rules::{self, Event};
use super::spec::Purpose;
use super::*;
use crate::base::ids::MatchId;
use crate::base::time::{UnixMillis, Uptime};

const FOUR: GameTerms =
    GameTerms::Four { clock: None, series: Series { first: 0, second: 0, draws: 0 } };

fn versus(seats: usize, starts_at_once: bool) -> GameTerms {
    GameTerms::Versus {
        game: SoloGame::Blocks,
        seats,
        first_to: 2,
        setup: Default::default(),
        starts_at_once,
    }
}

fn both_kinds() -> [GameTerms; 2] {
    [FOUR, versus(2, true)]
}

fn spec(terms: GameTerms, players: &[&str]) -> MatchSpec {
    MatchSpec::room(
        terms,
        false,
        players.iter().map(|&id| Some(Entrant::Player(id.into()))).collect(),
    )
}

fn player(id: &str) -> Player {
    Player { id: id.into(), name: id.to_uppercase() }
}

struct Played {
    game: Match,
    stored: Vec<plummet_store::StoredEvent>,
    away: Vec<i64>,
    now: Uptime,
}

impl Played {
    fn open(spec: &MatchSpec) -> Played {
        let occupant = |entrant: &Entrant| match entrant {
            Entrant::Player(id) => (player(id), None, None),
            Entrant::Bot(bot, level) => (bot.clone(), Some(*level), None),
        };
        let occupants = spec.seats.iter().map(|seat| seat.as_ref().map(occupant)).collect();
        let purpose = Purpose { origin: spec.origin.clone(), no_show: spec.no_show };
        let game = Match::empty(MatchId(crate::base::ids::new_id()), spec.terms.game(), purpose);
        let mut played = Played { game, stored: Vec::new(), away: vec![0; 8], now: Uptime(0) };
        played.add(rules::opening(spec, "123456".into(), occupants));
        played
    }

    fn add(&mut self, events: Vec<Event>) {
        self.stored.extend(self.game.extend(events, UnixMillis(self.now.0), self.now).unwrap());
    }

    fn away(&self) -> &[i64] {
        &self.away[..self.game.overview.seats.len()]
    }

    fn ask(&mut self, id: &str, command: Command) -> Result<(), ProblemCode> {
        let events = self.game.decide(&player(id), command, self.away()).map_err(|it| it.code())?;
        self.add(events);
        Ok(())
    }

    /// Takes an action by its name on the wire, in either kind of match.
    fn command(&self, name: &str) -> Command {
        let action = serde_json::json!({ "action": name });
        match self.game.overview.kind() {
            Kind::Four => Command::Four(plummet_four::Command::Act(
                serde_json::from_value(name.into()).unwrap(),
            )),
            Kind::Versus => {
                Command::Versus(room::Command::Act(serde_json::from_value(action).unwrap()))
            }
        }
    }

    fn act(&mut self, id: &str, name: &str) -> Result<(), ProblemCode> {
        self.ask(id, self.command(name))
    }

    fn may(&self, id: &str, name: &str) -> bool {
        self.game.permitted_commands(&id.into(), self.away()).contains(&self.command(name))
    }

    fn play(&mut self, id: &str, ply: usize) {
        let column = Column::try_from(4_i64).unwrap();
        self.ask(id, Command::Four(plummet_four::Command::Move { ply, column })).unwrap();
    }

    fn pass(&mut self, millis: i64) {
        self.now = self.now + millis;
        let Match { state, purpose, overview, .. } = &self.game;
        let timeout = state.timeout(purpose.no_show, self.now).map(|end| vec![end]);
        self.add(
            timeout.unwrap_or_else(|| {
                state.absences(overview, purpose.no_show, self.away(), self.now)
            }),
        );
    }

    /// Seat 0 wins.
    fn finished(spec: &MatchSpec) -> Played {
        let mut played = Played::open(spec);
        if played.game.overview.kind() == Kind::Four {
            played.play("a", 0);
            played.play("b", 1);
            played.act("b", "forfeit").unwrap();
        } else {
            let wins = vec![2];
            played.add(vec![Event::Versus(room::Event::Ended {
                ending: Ending::PlayedOut,
                winner: Some(0),
                wins,
            })]);
        }
        played
    }

    fn rematch(&self) -> Played {
        assert!(self.game.overview.next_match.is_some());
        Played::open(&self.game.rematch_spec(self.away(), 0))
    }

    fn people(&self) -> Vec<&str> {
        self.game.overview.people().map(|seat| &*seat.player).collect()
    }
}

#[test]
fn reserved_seats_are_nobody_elses_and_the_purpose_is_stored_with_the_match() {
    for terms in both_kinds() {
        let mut played = Played::open(&MatchSpec {
            origin: Origin::QuickPlay,
            no_show: NoShow::CallOff,
            ..spec(terms.clone(), &["a", "b"])
        });
        assert_eq!(
            (played.people(), played.game.overview.status),
            (vec!["a", "b"], Status::Playing)
        );
        let joins =
            [Command::Four(plummet_four::Command::Join), Command::Versus(room::Command::Join)];
        let refusals = joins.map(|join| played.ask("c", join).unwrap_err());
        assert!(
            refusals.contains(&ProblemCode::RoomFull) && refusals.contains(&ProblemCode::NotFound)
        );

        let read =
            Match::from_stored("m".into(), &(terms.game().id().into(), played.stored)).unwrap();
        assert_eq!(
            (read.purpose.origin, read.purpose.no_show),
            (Origin::QuickPlay, NoShow::CallOff)
        );
    }
}

#[test]
fn both_kinds_of_match_end_in_the_same_kind_of_result() {
    for terms in both_kinds() {
        let result =
            MatchResult::of(&Played::finished(&spec(terms.clone(), &["a", "b"])).game, Uptime(0));
        assert_eq!(result.players, [Some("a".into()), Some("b".into())]);
        assert_eq!(
            (result.outcomes, result.was_played),
            (vec![SeatOutcome::Win, SeatOutcome::Loss], true)
        );
    }
}

#[test]
fn a_result_of_version_1_is_still_read() {
    let stored = r#"{"version":1,"id":"m","game":"sand","origin":{"rematch":{"previous":"p","first":"f"}},
        "players":["a",null],"outcomes":["loss","win"],"was_played":true}"#;
    let result: MatchResult = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (result.game, &result.players[1], result.outcomes[1]),
        (OnlineGame::Sand, &None, SeatOutcome::Win)
    );
}

#[test]
fn each_side_has_thirty_seconds_for_a_first_move_unless_the_other_is_to_wait() {
    use SeatOutcome::*;
    for (no_show, status, outcomes) in [
        (NoShow::Wait, Status::Playing, vec![]),
        (NoShow::CallOff, Status::Finished, vec![]),
        (NoShow::Forfeit, Status::Finished, vec![Win, Loss]),
    ] {
        let mut played = Played::open(&MatchSpec { no_show, ..spec(FOUR, &["a", "b"]) });
        assert_eq!(played.may("a", "abort"), no_show != NoShow::Forfeit);
        played.pass(29_999);
        played.play("a", 0);
        // An offer buys no time.
        played.pass(29_999);
        played.act("b", "offer_draw").unwrap();
        let RoomGame::Four(shown) = played.game.show(played.away(), played.now) else { panic!() };
        assert_eq!(shown.first_move_ms, (no_show != NoShow::Wait).then_some(1));
        played.pass(1);
        let overview = played.game.overview;
        assert_eq!(
            (overview.status, overview.outcomes, overview.was_played),
            (status, outcomes, false)
        );
    }
}

#[test]
fn a_no_show_at_a_falling_match_calls_it_off_or_loses_it_with_no_replay() {
    use SeatOutcome::*;
    for (no_show, outcomes) in [(NoShow::CallOff, vec![]), (NoShow::Forfeit, vec![Loss, Win])] {
        let mut played = Played::open(&MatchSpec { no_show, ..spec(versus(2, true), &["a", "b"]) });
        played.away[0] = 15_000;
        played.pass(15_000);
        let aborted = room::Event::without_result(Ending::Aborted);
        let end = super::versus::conclusion(played.game.versus().unwrap(), no_show, aborted);
        played.add(vec![Event::Versus(end.unwrap())]);
        assert_eq!(
            (played.game.overview.outcomes, played.game.overview.was_played),
            (outcomes, false)
        );
    }
}

#[test]
fn leaving_takes_whichever_way_is_open_and_only_once() {
    for (terms, players) in [
        (FOUR, &["a"][..]),
        (FOUR, &["a", "b"]),
        (versus(3, false), &["a", "b"]),
        (versus(2, true), &["a", "b"]),
    ] {
        let mut played = Played::open(&spec(terms.clone(), players));
        let before = played.game.seq();
        for _ in 0..2 {
            played.ask("a", Command::Leave).unwrap();
            assert_eq!(played.game.seq(), before + 1, "{terms:?}");
        }
    }
}

#[test]
fn a_guest_who_is_away_loses_their_seat_and_a_host_only_if_someone_waits() {
    let mut played = Played::open(&spec(versus(3, false), &["a", "b", "c"]));
    played.away[..3].copy_from_slice(&[59_999, 15_000, 14_999]);
    played.pass(0);
    assert_eq!(played.people(), ["a", "c"]);
    played.away[..2].copy_from_slice(&[60_000, 0]);
    played.pass(1);
    assert_eq!(played.people(), ["c"]);
    played.away[0] = 600_000;
    played.pass(600_000);
    assert_eq!((played.people(), played.game.overview.status), (vec!["c"], Status::Waiting));
}

#[test]
fn the_host_removes_anyone_and_only_someone_who_was_away_may_come_back() {
    let mut played = Played::open(&spec(versus(3, false), &["a", "b", "c"]));
    let seq = played.game.seq() as usize;
    let remove =
        |seat, seq| Command::Versus(room::Command::Act(Action::RemovePlayer { seat, seq }));
    assert_eq!(played.ask("b", remove(2, seq)), Err(ProblemCode::NotHost));
    assert_eq!(played.ask("a", remove(0, seq)), Err(ProblemCode::NotFound));
    played.ask("a", remove(1, seq)).unwrap();
    // Someone else has moved up into that seat.
    assert_eq!(played.ask("a", remove(1, seq)), Err(ProblemCode::NotFound));
    played.away[1] = 2_000;
    played.ask("a", remove(1, seq + 1)).unwrap();
    let join = Command::Versus(room::Command::Join);
    assert_eq!((played.ask("b", join), played.ask("c", join)), (Err(ProblemCode::Removed), Ok(())));
}

#[test]
fn a_rematch_is_not_offered_after_a_refusal_or_against_a_deleted_player() {
    for terms in both_kinds() {
        let mut played = Played::finished(&spec(terms.clone(), &["a", "b"]));
        played.act("a", "offer_rematch").unwrap();
        played.act("b", "decline_rematch").unwrap();
        assert!(!played.may("a", "offer_rematch") && played.may("b", "offer_rematch"));

        played.away[0] = GONE_FOR_GOOD;
        assert!(!played.may("b", "offer_rematch"));
        assert_eq!(played.act("b", "offer_rematch"), Err(ProblemCode::OpponentAway));
    }
}

#[test]
fn every_rematch_belongs_to_the_room_of_the_first_match() {
    for terms in both_kinds() {
        let mut first = Played::finished(&MatchSpec { rated: true, ..spec(terms, &["a", "b"]) });
        ["a", "b"].into_iter().for_each(|id| first.act(id, "offer_rematch").unwrap());
        let second = first.rematch().game;
        let third = Played::open(&second.rematch_spec(&[0, 0], 0)).game;
        assert_eq!([second.room_id(), third.room_id()], [&first.game.id; 2]);
        assert_eq!((second.overview.status, second.overview.rated), (Status::Playing, false));
    }
}

#[test]
fn an_offer_outlasts_one_refusal_of_two_and_the_refuser_is_not_seated() {
    let mut played = Played::finished(&spec(versus(3, true), &["a", "b", "c"]));
    played.act("a", "offer_rematch").unwrap();
    played.act("c", "decline_rematch").unwrap();
    assert!(!played.may("c", "accept_rematch") && !played.may("c", "decline_rematch"));
    played.act("b", "accept_rematch").unwrap();
    let next = played.rematch();
    assert_eq!((next.people(), next.game.overview.status), (vec!["a", "b"], Status::Waiting));
}

#[test]
fn a_refuser_can_change_their_mind_while_a_third_person_never_answers() {
    let mut played = Played::finished(&spec(versus(3, true), &["a", "b", "c"]));
    played.away[2] = GONE_FOR_GOOD;
    played.act("a", "offer_rematch").unwrap();
    played.act("b", "decline_rematch").unwrap();
    assert!(played.may("b", "offer_rematch"));
    played.act("b", "offer_rematch").unwrap();
    assert_eq!(played.rematch().people(), ["a", "b"]);
}

#[test]
fn a_fresh_offer_asks_those_who_declined_the_last_one() {
    let mut played = Played::finished(&spec(versus(3, true), &["a", "b", "c"]));
    played.act("a", "offer_rematch").unwrap();
    ["b", "c"].into_iter().for_each(|id| played.act(id, "decline_rematch").unwrap());
    played.act("b", "offer_rematch").unwrap();
    played.act("c", "accept_rematch").unwrap();
    assert_eq!(played.rematch().people(), ["a", "b", "c"]);
}

#[test]
fn a_rematch_with_a_free_seat_waits_for_whoever_might_take_it() {
    for (players, away) in [(&["a", "b"][..], 0), (&["a", "b", "c"], 15_000)] {
        let mut played = Played::finished(&spec(versus(3, true), players));
        played.away[2] = away;
        ["a", "b"].into_iter().for_each(|id| played.act(id, "offer_rematch").unwrap());
        let mut next = played.rematch();
        next.ask("c", Command::Versus(room::Command::Join)).unwrap();
        assert_eq!(next.people(), ["a", "b", "c"]);
    }
}

/// Walks at random through rooms of both kinds, and at each step tries every action for every seat.
#[test]
fn an_action_is_listed_exactly_when_it_would_succeed_and_change_something() {
    let rematch = ["offer_rematch", "accept_rematch", "decline_rematch"];
    let (mut rng, mut rematches) = (plummet_replay::Rng::new(17), 0);
    let mut pick = |count: usize| rng.next_u64() as usize % count;
    for round in 0..300 {
        let (terms, players, names) = match round % 2 {
            0 => (
                FOUR,
                &["a", "b"][..],
                &["offer_draw", "decline_draw", "abort", "forfeit", "claim_win"][..],
            ),
            _ => (
                versus(4, round % 4 == 1),
                &["a", "b", "c"][..],
                &["start", "leave", "forfeit"][..],
            ),
        };
        let spec = spec(terms.clone(), players);
        let mut played = if round % 4 < 2 { Played::finished(&spec) } else { Played::open(&spec) };
        for _ in 0..8 {
            played.away.fill_with(|| [0, 0, 0, 15_000, 60_000][pick(5)]);
            let mut possible = Vec::new();
            for &id in players {
                let listed = played.game.permitted_commands(&id.into(), played.away());
                let changes = |command| {
                    played
                        .game
                        .decide(&player(id), command, played.away())
                        .is_ok_and(|it| !it.is_empty())
                };
                assert!(listed.iter().all(|&command| changes(command)), "{listed:?}");
                for &name in
                    names.iter().chain(&rematch).filter(|name| changes(played.command(name)))
                {
                    // Offers that cross agree, and are listed as accepting.
                    let same = match name {
                        "offer_rematch" => "accept_rematch",
                        "accept_rematch" => "offer_rematch",
                        "offer_draw" => "accept_draw",
                        _ => name,
                    };
                    assert!(
                        played.may(id, name) || played.may(id, same),
                        "{name} is not in {listed:?}"
                    );
                }
                possible.extend(listed.into_iter().map(|command| (id, command)));
            }
            if !possible.is_empty() {
                let (id, command) = possible[pick(possible.len())];
                played.ask(id, command).unwrap();
            }
        }
        rematches += usize::from(played.game.overview.next_match.is_some());
    }
    assert!(rematches > 50, "{rematches}");
}
