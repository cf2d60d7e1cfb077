//! Counts finished tournaments again from their games alone, with none of the server's code.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::api::{Api, Guest, NO_TOKEN, list};
use crate::tasks::in_batches;

#[derive(Clone, Deserialize)]
struct Published {
    format: String,
    standings: Vec<Standing>,
    pairings: Vec<Pairing>,
}

#[derive(Clone, Deserialize)]
struct Standing {
    player: Value,
    points: f64,
}

#[derive(Clone, Deserialize)]
struct Pairing {
    round: u32,
    players: Vec<String>,
    games: Vec<String>,
    winner: Option<String>,
}

/// Each game as its own route shows it, by id.
type Games = BTreeMap<String, Value>;

/// Checks tournaments that hold every game that `entrants` have played, and returns how many that is.
pub async fn recount(api: &Api, ids: &[String], entrants: &[Guest]) -> Result<usize> {
    let tournaments = in_batches(ids.iter().map(|id| read(api, id))).await?;
    // Through the players, so as to find a game that no tournament owns to.
    let played = in_batches(entrants.iter().map(|guest| api.games_of(guest))).await?;
    let game = async |id: String| {
        let game = api.get(NO_TOKEN, &format!("four/games/{id}")).await?;
        Ok((id, game))
    };
    let played: BTreeSet<_> = played.into_iter().flatten().collect();
    let games: Games = in_batches(played.into_iter().map(game)).await?.into_iter().collect();
    check(&tournaments, &games).with_context(|| format!("in tournaments {ids:?}"))?;
    Ok(games.len())
}

async fn read(api: &Api, id: &str) -> Result<Published> {
    let mut whole = api.get(NO_TOKEN, &format!("tournaments/{id}")).await?;
    ensure!(whole["status"] == "finished", "tournament {id} is not over");
    for (rows, count) in [("standings", "player_count"), ("pairings", "pairing_count")] {
        let mut all = list(&whole[rows])?.clone();
        while whole[count] != all.len() {
            let page =
                api.get(NO_TOKEN, &format!("tournaments/{id}?{rows}_from={}", all.len())).await?;
            ensure!(!list(&page[rows])?.is_empty(), "{id} has fewer {rows} than it says");
            all.extend(list(&page[rows])?.iter().cloned());
        }
        whole[rows] = all.into();
    }
    Ok(serde_json::from_value(whole)?)
}

fn check(tournaments: &[Published], games: &Games) -> Result<()> {
    let mut listed = BTreeSet::new();
    for id in tournaments.iter().flat_map(|it| &it.pairings).flat_map(|it| &it.games) {
        ensure!(listed.insert(id), "game {id} is counted twice");
        ensure!(games.contains_key(id), "game {id} is lost");
    }
    let stray = games.keys().find(|id| !listed.contains(id));
    ensure!(stray.is_none(), "game {stray:?} is in no pairing");
    tournaments.iter().try_for_each(|it| check_rounds(it).and_then(|()| check_points(it, games)))
}

fn check_rounds(Published { format, pairings, .. }: &Published) -> Result<()> {
    let (mut seats, mut meetings) = (BTreeSet::new(), BTreeSet::new());
    for Pairing { round, players, games, .. } in pairings {
        ensure!(games.len() <= 1 || format == "knockout", "{players:?} played one pairing twice");
        let is_new_round = players.iter().all(|id| seats.insert((round, id)));
        ensure!(is_new_round || format == "arena", "round {round} was paired twice");
        let is_new_pair = meetings.insert(BTreeSet::from_iter(players));
        ensure!(is_new_pair || format != "swiss", "{players:?} met twice");
    }
    Ok(())
}

fn check_points(
    Published { format, standings, pairings }: &Published,
    games: &Games,
) -> Result<()> {
    // By player: their points, and their wins running.
    let mut tallies = HashMap::<&str, (f64, u32)>::new();
    for pairing in pairings {
        for player in &pairing.players {
            let Some(share) = share(format, pairing, player, games) else { continue };
            let (points, wins_running) = tallies.entry(player).or_default();
            *points += match (format.as_str(), *wins_running) {
                ("arena", 2..) => 4.0 * share,
                ("arena", _) => 2.0 * share,
                _ => share,
            };
            *wins_running = if share == 1.0 { *wins_running + 1 } else { 0 };
        }
    }
    for Standing { player, points } in standings {
        let (counted, _) =
            player["id"].as_str().and_then(|id| tallies.remove(id)).unwrap_or_default();
        ensure!(counted == *points, "{player} has {points} points, but their games give {counted}");
    }
    ensure!(tallies.is_empty(), "{:?} played and have no standing", tallies.keys());
    ensure!(standings.is_sorted_by(|a, b| a.points >= b.points), "the standings are out of order");
    Ok(())
}

/// What a pairing is worth to a player, from 0 to 1, or `None` if it had no game.
fn share(format: &str, pairing: &Pairing, player: &str, games: &Games) -> Option<f64> {
    if pairing.players.len() == 1 {
        return Some(if format == "round_robin" { 0.0 } else { 1.0 });
    }
    let lead = |id: &String| match games[id]["result"].as_str()? {
        "draw" => Some(0),
        side if games[id]["players"][side]["id"] == player => Some(1),
        _ => Some(-1),
    };
    Some(match pairing.games.iter().filter_map(lead).reduce(|a, b| a + b)? {
        1.. => 1.0,
        // One that stays level goes by seed, which its games cannot tell.
        0 if format == "knockout" => f64::from(pairing.winner.as_deref() == Some(player)),
        0 => 0.5,
        _ => 0.0,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Ann beats Bob three times, the last of them for double points.
    fn failure(corrupt: impl Fn(&mut Published, &mut Games)) -> String {
        let players = json!({ "first": { "id": "ann" }, "second": { "id": "bob" } });
        let ids = ["a", "b", "c"];
        let mut games =
            ids.map(|id| (id.into(), json!({ "players": players, "result": "first" }))).into();
        let pairings =
            ids.map(|id| json!({ "round": 1, "players": ["ann", "bob"], "games": [id] }));
        let standings = [("ann", 8), ("bob", 0)]
            .map(|(id, points)| json!({ "player": { "id": id }, "points": points }));
        let arena = json!({ "format": "arena", "standings": standings, "pairings": pairings });
        let mut arena = serde_json::from_value(arena).unwrap();
        corrupt(&mut arena, &mut games);
        check(&[arena], &games).err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[track_caller]
    fn finds(expected: &str, corrupt: impl Fn(&mut Published, &mut Games)) {
        let found = failure(corrupt);
        assert!(found.contains(expected), "expected {expected:?} in {found:?}");
    }

    #[test]
    fn passes_sound_standings() {
        assert_eq!(failure(|_, _| {}), "");
    }

    #[test]
    fn finds_what_was_lost() {
        finds("games give 8", |it, _| it.standings[0].points = 4.0);
        finds("games give 6", |_, games| games.get_mut("c").unwrap()["result"] = "draw".into());
        finds("is lost", |_, games| drop(games.remove("b")));
        finds("in no pairing", |it, _| drop(it.pairings.pop()));
        finds("no standing", |it, _| drop(it.standings.pop()));
        finds("out of order", |it, _| it.standings.reverse());
    }

    #[test]
    fn finds_what_was_doubled() {
        finds("counted twice", |it, _| it.pairings.push(it.pairings[0].clone()));
        finds("paired twice", |it, _| it.format = "round_robin".into());
        finds("met twice", |it, _| {
            it.format = "swiss".into();
            it.pairings.iter_mut().zip(1..).for_each(|(pairing, round)| pairing.round = round);
        });
    }
}
