//! Who may do what in a room, and what absence comes to.

use plummet_room::{Player, SeatOutcome, Status};
use plummet_versus::room::{Action, Circumstances, Command, Ending, Event, Match, Refusal, Terms};

use crate::level;

struct Room {
    state: Match,
    away: Vec<i64>,
}

impl Room {
    fn with(names: &[&str]) -> Room {
        let mut room = Room { state: Match::default(), away: vec![0; 8] };
        room.apply(vec![Event::Opened { terms: Terms { seats: 4, ..Terms::default() } }]);
        names.iter().for_each(|name| room.ask(name, Command::Join).expect("a seat"));
        room
    }

    fn apply(&mut self, events: Vec<Event>) {
        events.iter().for_each(|event| self.state.apply(event, 0).expect("a fitting event"));
    }

    fn ask(&mut self, name: &str, command: Command) -> Result<(), Refusal> {
        let known = Circumstances { away: self.away.clone(), next_id: "next".into() };
        let player = Player { id: name.into(), name: name.into() };
        self.state.decide(&player, command, &known).map(|events| self.apply(events))
    }

    fn act(&mut self, name: &str, action: Action) -> Result<(), Refusal> {
        self.ask(name, Command::Act(action))
    }

    fn names(&self) -> Vec<&str> {
        self.state.seats.iter().map(|seat| seat.player.name.as_str()).collect()
    }

    fn played(names: &[&str]) -> Room {
        let mut room = Room::with(names);
        room.act("a", Action::AddBot { level: level(2) }).expect("a seat");
        room.act("a", Action::Start).expect("a start");
        room.apply(vec![Event::Ended { ending: Ending::PlayedOut, winner: Some(0), wins: vec![] }]);
        room
    }
}

#[test]
fn the_host_fills_the_seats_and_starts() {
    let mut room = Room::with(&["a"]);
    assert_eq!(room.act("a", Action::Start), Err(Refusal::NoOpponent));
    room.ask("b", Command::Join).unwrap();
    assert_eq!(room.act("b", Action::Start), Err(Refusal::NotHost));
    for number in [1, 6] {
        room.act("a", Action::AddBot { level: level(number) }).unwrap();
    }
    assert_eq!(room.ask("c", Command::Join), Err(Refusal::RoomFull));
    assert_eq!(room.act("a", Action::RemoveBot { seat: 1 }), Err(Refusal::NoSuchBot));
    room.act("a", Action::RemoveBot { seat: 2 }).unwrap();
    room.act("a", Action::Leave).unwrap();
    room.act("b", Action::Start).unwrap();
    assert_eq!((room.names(), room.state.status()), (vec!["b", "Ruthless bot"], Status::Playing));
    assert_eq!(room.ask("c", Command::Join), Err(Refusal::RoomFull));
    assert_eq!(room.act("b", Action::Leave), Err(Refusal::Started));
}

#[test]
fn a_host_who_has_gone_holds_nobody_up() {
    let mut room = Room::with(&["a", "b", "c"]);
    room.away[0] = 59_999;
    assert_eq!(room.act("b", Action::Start), Err(Refusal::NotHost));
    room.away[0] = 60_000;
    room.act("b", Action::Start).unwrap();
    assert_eq!(room.names(), ["b", "c"]);
}

#[test]
fn players_who_drop_together_void_the_match_and_one_alone_loses_it() {
    let mut room = Room::with(&["a", "b"]);
    room.act("a", Action::Start).unwrap();
    let abandoned = Event::Withdrew { seat: 1, ending: Ending::Abandoned };
    assert_eq!(room.state.absences(&[0, 14_999]), []);
    for away in [[0, 15_000], [2_000, 15_000]] {
        assert_eq!(room.state.absences(&away), std::slice::from_ref(&abandoned));
    }
    assert_eq!(room.state.absences(&[14_000, 15_000]), []);
    assert_eq!(room.state.absences(&[15_000, 16_000]), [Event::without_result(Ending::Void)]);
}

#[test]
fn a_rematch_takes_two_people_unless_there_is_only_one() {
    let mut alone = Room::played(&["a"]);
    alone.act("a", Action::OfferRematch).unwrap();
    assert!(alone.state.next_game.is_some());

    let mut deserted = Room::played(&["a", "b"]);
    deserted.away[1] = 15_000;
    deserted.act("a", Action::OfferRematch).unwrap();
    assert!(deserted.state.next_game.is_some());

    let mut pair = Room::played(&["a", "b"]);
    pair.act("a", Action::OfferRematch).unwrap();
    pair.act("b", Action::DeclineRematch).unwrap();
    assert_eq!(pair.act("a", Action::OfferRematch), Err(Refusal::RematchDeclined));
    pair.act("b", Action::OfferRematch).unwrap();
    assert!(pair.state.next_game.is_none());
    pair.act("a", Action::AcceptRematch).unwrap();
    assert!(pair.state.next_game.is_some());
}

#[test]
fn a_rematch_seats_those_who_are_here_and_waits_if_some_have_not_agreed() {
    let played = Room::played(&["a", "b", "c"]);
    for (away, names, status) in [
        ([0, 0, 0, 0], vec!["a", "b", "c", "Casual bot"], Status::Waiting),
        ([0, 15_000, 0, 0], vec!["a", "c", "Casual bot"], Status::Waiting),
    ] {
        let mut next = Room { state: Match::default(), away: Vec::new() };
        next.apply(played.state.rematch("this".into(), "123456".into(), &away));
        assert_eq!((next.names(), next.state.status()), (names, status));
    }
}

#[test]
fn a_room_takes_only_so_many_changes_but_can_always_be_left() {
    let mut room = Room::with(&["a", "b"]);
    let mut changes = [Action::AddBot { level: level(1) }, Action::RemoveBot { seat: 2 }]
        .into_iter()
        .cycle()
        .take(400);
    assert_eq!(changes.try_for_each(|it| room.act("a", it)), Err(Refusal::TooManyChanges));
    room.act("b", Action::Leave).unwrap();
}

#[test]
fn bots_of_one_level_have_different_names() {
    let (mut room, add) = (Room::with(&["a"]), Action::AddBot { level: level(2) });
    for action in [add, add, Action::RemoveBot { seat: 1 }, add, add] {
        room.act("a", action).unwrap();
    }
    assert_eq!(room.names(), ["a", "Casual bot 2", "Casual bot", "Casual bot 3"]);
}

#[test]
fn with_no_winner_only_the_leaders_who_stayed_have_drawn() {
    use SeatOutcome::*;
    let mut room = Room::with(&["a", "b", "c", "d"]);
    room.act("a", Action::Start).unwrap();
    room.act("a", Action::Forfeit).unwrap();
    room.apply(vec![Event::Ended {
        ending: Ending::PlayedOut,
        winner: None,
        wins: vec![1, 1, 1, 0],
    }]);
    assert_eq!(room.state.outcomes(), [Loss, Draw, Draw, Loss]);
}

#[test]
fn the_host_sets_teams_and_handicaps_and_each_player_their_own_team() {
    let mut room = Room::with(&["a", "b"]);
    let teams = |room: &Room| Vec::from_iter(room.state.seats.iter().map(|seat| seat.team));
    assert_eq!(room.act("b", Action::SetTeams { teams: 2 }), Err(Refusal::NotHost));
    assert_eq!(room.act("a", Action::SetTeams { teams: 5 }), Err(Refusal::NoSuchTeams));
    room.act("a", Action::SetTeams { teams: 2 }).unwrap();
    let to_team = |seat, team| Action::SetTeam { seat, team, seq: 4 };
    assert_eq!(room.act("b", to_team(0, 1)), Err(Refusal::NotHost));
    assert_eq!(room.act("b", to_team(1, 2)), Err(Refusal::NoSuchTeam));
    room.act("b", to_team(1, 0)).unwrap();
    assert_eq!(room.act("a", Action::Start), Err(Refusal::OneTeam));
    room.ask("c", Command::Join).unwrap();
    assert_eq!(teams(&room), [Some(0), Some(0), Some(1)], "a newcomer joins the smallest");

    let handicap = |percent| Action::SetHandicap { seat: 1, percent, seq: 6 };
    assert_eq!(room.act("b", handicap(50)), Err(Refusal::NotHost));
    assert_eq!(room.act("a", handicap(5)), Err(Refusal::NoSuchHandicap));
    room.act("b", Action::Leave).unwrap();
    assert_eq!(room.act("a", handicap(50)), Err(Refusal::NoSuchPlayer), "the seats have moved up");
}
