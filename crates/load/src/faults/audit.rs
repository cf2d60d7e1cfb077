//! What must hold once every game is over, whatever went wrong on the way.

use anyhow::{Context, Result, ensure};
use plummet_four::{Event, Side};

use super::records::{ClientLog, GameUpdate, Rating, Stored};

const FIRST_RATING: i32 = 1500;

/// Returns a message for each failed check.
pub fn audit(stored: &Stored, logs: &[ClientLog]) -> Vec<String> {
    let games =
        stored.games.iter().map(|(id, game)| check_game(game).context(format!("game {id}")));
    let players = logs.iter().map(|log| {
        let checked =
            check_client_log(stored, log).and_then(|()| check_rating_history(stored, &log.id));
        checked.context(format!("player {}", log.id))
    });
    games.chain(players).filter_map(Result::err).map(|error| format!("{error:#}")).collect()
}

fn check_game(game: &GameUpdate) -> Result<()> {
    let numbers = game.events.iter().map(|event| event.seq);
    let is_whole = numbers.eq(1..=game.events.len()) && game.game["seq"] == game.events.len();
    ensure!(is_whole, "its events have a gap");
    let ends = events(game).filter(|event| matches!(event, Event::Ended { .. })).count();
    ensure!(ends == 1, "it ended {ends} times");
    for side in Side::BOTH {
        let changes = changes(game, side).count();
        ensure!(changes == 1, "{side:?} has {changes} rating changes");
    }
    Ok(())
}

fn check_client_log(stored: &Stored, log: &ClientLog) -> Result<()> {
    for (id, ply, column) in &log.acknowledged {
        let moved = Event::Moved { ply: *ply, column: *column };
        let is_stored =
            stored.games.get(id).is_some_and(|game| events(game).any(|it| *it == moved));
        ensure!(is_stored, "move {ply} of {id} was acknowledged and is lost");
    }
    for (id, seen) in &log.games {
        let game = stored.games.get(id).with_context(|| format!("{id} is lost"))?;
        let lost = seen.events.iter().find(|event| !game.events.contains(event));
        ensure!(lost.is_none(), "in {id}, {lost:?} was announced and is lost");
        ensure!(seen.events == game.events, "they missed events of {id}");
        ensure!(seen.game == game.game, "they saw {}, but {} is stored", seen.game, game.game);
    }
    let unseen = stored
        .games
        .iter()
        .find(|&(id, game)| seat_in(game, &log.id).is_some() && !log.games.contains_key(id));
    ensure!(unseen.is_none(), "they never heard of {:?}", unseen.map(|(id, _)| id));
    Ok(())
}

/// Each game must begin after the last ended, from the rating that it left.
fn check_rating_history(stored: &Stored, player_id: &str) -> Result<()> {
    let seated = |(id, game)| Some((id, game, seat_in(game, player_id)?));
    let mut games: Vec<_> = stored.games.iter().filter_map(seated).collect();
    games.sort_by_key(|(_, game, _)| game.events[0].at);
    let (mut expected, mut free_at) = (FIRST_RATING, i64::MIN);
    for &(id, game, (side, rating)) in &games {
        ensure!(game.events[0].at >= free_at, "they were in {id} and another game at once");
        ensure!(rating == Some(expected), "they began {id} at {rating:?}, and not {expected}");
        expected += changes(game, side).sum::<i32>();
        let end = game.events.iter().find(|it| matches!(it.event, Event::Ended { .. }));
        free_at = end.map_or(i64::MAX, |end| end.at);
    }
    let Rating { rating, games: count } = *stored.ratings.get(player_id).context("no rating")?;
    ensure!(count == games.len(), "{count} games are counted, of {}", games.len());
    ensure!(rating.round() as i32 == expected, "their rating is {rating}, and not {expected}");
    Ok(())
}

fn events(game: &GameUpdate) -> impl Iterator<Item = &Event> {
    game.events.iter().map(|numbered| &numbered.event)
}

fn changes(game: &GameUpdate, of: Side) -> impl Iterator<Item = i32> {
    events(game).filter_map(move |event| match *event {
        Event::Rated { side, change } if side == of => Some(change),
        _ => None,
    })
}

/// A player's side, and their rating at the start.
fn seat_in(game: &GameUpdate, player_id: &str) -> Option<(Side, Option<i32>)> {
    events(game).find_map(|event| match event {
        Event::Seated { side, player, rating } if player.id == player_id => Some((*side, *rating)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use plummet_four::Column;
    use serde_json::json;

    use super::*;
    use crate::faults::records::Numbered;

    /// Ann moves and Bob forfeits, which hands her 10 points. Its events are 1 ms apart.
    fn game(at: i64, lead: i32) -> GameUpdate {
        let seated = |side, id, rating| {
            let player = json!({ "id": id, "name": id });
            json!({ "type": "seated", "side": side, "player": player, "rating": rating })
        };
        let mut events = [
            seated("first", "ann", FIRST_RATING + lead),
            seated("second", "bob", FIRST_RATING - lead),
            json!({ "type": "moved", "ply": 0, "column": 4 }),
            json!({ "type": "ended", "ending": "forfeit", "result": "first" }),
            json!({ "type": "rated", "side": "first", "change": 10 }),
            json!({ "type": "rated", "side": "second", "change": -10 }),
        ];
        for (seq, event) in (1..).zip(&mut events) {
            (event["seq"], event["at"]) = (seq.into(), (at + seq).into());
        }
        serde_json::from_value(json!({ "game": { "seq": 6, "moves": "4" }, "events": events }))
            .unwrap()
    }

    fn failures(corrupt: impl Fn(&mut Stored, &mut ClientLog)) -> String {
        let games = [("a".into(), game(0, 0)), ("b".into(), game(100, 10))].into();
        let ratings = [("ann".into(), Rating { rating: 1520.2, games: 2 })].into();
        let mut stored = Stored { games, ratings };
        let acknowledged = vec![("a".into(), 0, Column::ALL[3])];
        let mut ann = ClientLog { id: "ann".into(), games: stored.games.clone(), acknowledged };
        corrupt(&mut stored, &mut ann);
        audit(&stored, &[ann]).join("\n")
    }

    #[track_caller]
    fn finds(failure: &str, corrupt: impl Fn(&mut Stored, &mut ClientLog)) {
        let found = failures(corrupt);
        assert!(found.contains(failure), "expected {failure:?} in {found:?}");
    }

    fn edit(stored: &mut Stored, id: &str, edit: impl Fn(&mut Vec<Numbered>)) {
        let game = stored.games.get_mut(id).unwrap();
        edit(&mut game.events);
        (1..).zip(&mut game.events).for_each(|(seq, event)| event.seq = seq);
        game.game["seq"] = game.events.len().into();
    }

    #[test]
    fn passes_a_sound_record() {
        assert_eq!(failures(|_, _| {}), "");
    }

    #[test]
    fn finds_what_was_lost() {
        finds("acknowledged and is lost", |it, _| edit(it, "a", |events| drop(events.remove(2))));
        finds("announced and is lost", |it, _| edit(it, "b", |events| drop(events.remove(2))));
        finds("b is lost", |it, _| drop(it.games.remove("b")));
        finds("a gap", |it, _| drop(it.games.get_mut("a").unwrap().events.remove(2)));
    }

    #[test]
    fn finds_what_was_doubled() {
        let repeat =
            |index: usize| move |events: &mut Vec<Numbered>| events.push(events[index].clone());
        finds("ended 2 times", |it, _| edit(it, "a", repeat(3)));
        finds("2 rating changes", |it, _| edit(it, "a", repeat(4)));
        finds("rating is 1530.2", |it, _| it.ratings.get_mut("ann").unwrap().rating += 10.0);
        finds("3 games are counted", |it, _| it.ratings.get_mut("ann").unwrap().games += 1);
    }

    #[test]
    fn finds_two_games_at_once() {
        for (second, failure) in [(game(1, 10), "at once"), (game(100, 0), "and not 1510")] {
            finds(failure, |stored, ann| {
                stored.games.insert("b".into(), second.clone());
                ann.games = stored.games.clone();
            });
        }
    }

    #[test]
    fn finds_a_player_left_behind() {
        finds("missed events", |_, ann| drop(ann.games.get_mut("b").unwrap().events.pop()));
        finds("is stored", |_, ann| ann.games.get_mut("b").unwrap().game["moves"] = "".into());
        finds("never heard", |_, ann| drop(ann.games.remove("b")));
    }

    #[test]
    fn news_may_repeat_events_but_not_skip_or_change_them() {
        let (whole, mut seen) = (game(0, 0), GameUpdate::default());
        let part = |from, to| GameUpdate { events: whole.events[from..to].into(), ..whole.clone() };
        seen.extend(part(0, 2)).unwrap();
        seen.extend(part(1, 3)).unwrap();
        assert_eq!(seen.events, whole.events[..3]);
        assert!(seen.extend(part(4, 6)).is_err());
        assert!(seen.extend(game(0, 10)).is_err());
    }
}
