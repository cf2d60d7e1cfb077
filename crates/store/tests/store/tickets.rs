use futures_util::future::try_join_all;
use plummet_store::Appended::Committed;
use plummet_store::{Append, Appended, Claims, Lease, Store, StoreError, Ticket};

use crate::Outcome;
use crate::sample::{Database, append};

crate::on_both![a_place_is_given_to_one_game, a_place_that_was_renewed_does_not_lapse];

fn ticket(player_id: &str) -> Ticket {
    let lease = Lease { ends: 100, watched_on: None };
    Ticket { player_id: player_id.into(), game: "four".into(), rating: 1500, entered: 0, lease }
}

async fn pair(store: &Store, players: [&str; 2]) -> Result<Appended, StoreError> {
    let seats = players.map(String::from).to_vec();
    let tickets = players.map(|id| (id.into(), "four")).to_vec();
    let opening = Append { seats, rated: true, ..append(&players.concat(), 1..=2) };
    store.append_claiming(vec![opening], Claims { tickets, boards: None }, 0).await
}

async fn a_place_is_given_to_one_game(database: Database) -> Outcome {
    database.add_players(&["a", "b", "c"]).await?;
    for id in ["a", "b", "c"] {
        database.add_ticket(&ticket(id)).await?;
    }
    let other_node = Store::open_at(&database.location).await?;
    let rivals =
        [pair(&database, ["a", "b"]), pair(&other_node, ["b", "c"]), pair(&database, ["c", "a"])];
    assert_eq!(try_join_all(rivals).await?.iter().filter(|&&it| it == Committed).count(), 1);

    let left = database.tickets().await?;
    assert_eq!(left.len(), 1);
    for id in ["a", "b", "c"] {
        database.add_ticket(&ticket(id)).await?;
    }
    assert_eq!(database.tickets().await?, left, "those with a rated game cannot enter");
    Ok(())
}

async fn a_place_that_was_renewed_does_not_lapse(database: Database) -> Outcome {
    database.add_players(&["a", "b", "c"]).await?;
    for id in ["a", "b", "c"] {
        database.add_ticket(&ticket(id)).await?;
    }
    let read = database.tickets().await?;
    database.renew_ticket("a", &Lease { ends: 200, watched_on: None }).await?;
    database.renew_ticket("b", &Lease { ends: 100, watched_on: Some("node".into()) }).await?;
    database.remove_lapsed(&read).await?;
    let left: Vec<_> = database.tickets().await?.into_iter().map(|it| it.player_id).collect();
    assert_eq!(left, ["a", "b"]);
    Ok(())
}
