use futures_util::future::try_join_all;
use plummet_store::Appended::{Committed, Outrun};
use plummet_store::{Append, Stage, Store, StoredRating};

use crate::Outcome;
use crate::sample::{Database, append};

crate::on_both![
    a_number_goes_to_one_of_many_writers,
    a_loser_or_a_fault_spoils_nothing_else_in_its_group,
    appends_made_together_stand_or_fall_together,
    a_room_is_free_again_once_its_match_is_over,
    the_end_of_a_match_rates_it_once_and_files_it,
    a_match_is_never_due_later_than_it_should_be,
    matches_that_have_moved_on_are_found,
];

async fn a_number_goes_to_one_of_many_writers(database: Database) -> Outcome {
    let stores = [database.store.clone(), Store::open_at(&database.location).await?];
    for seq in 1..=10 {
        let next = [append("a", seq..=seq)];
        let writers = stores.iter().cycle().take(8).map(|store| store.append(&next, 0));
        let outcomes = try_join_all(writers).await?;
        assert_eq!(outcomes.iter().filter(|&&it| it == Committed).count(), 1);
    }
    assert_eq!(database.events("a").await?, append("a", 1..=10).events);
    Ok(())
}

async fn a_loser_or_a_fault_spoils_nothing_else_in_its_group(database: Database) -> Outcome {
    assert_eq!(database.append(&[append("13", 1..=1)], 0).await?, Committed);
    let mut appends: Vec<_> = (0..200).map(|id| [append(&id.to_string(), 1..=3)]).collect();
    appends[150][0].seats = vec!["nobody".into()];
    let outcomes = appends.iter().map(|it| database.append(it, 7));
    for (id, outcome) in futures_util::future::join_all(outcomes).await.into_iter().enumerate() {
        let expected = match id {
            13 => (Some(Outrun), 1),
            150 => (None, 0),
            _ => (Some(Committed), 3),
        };
        assert_eq!((outcome.ok(), database.events(&id.to_string()).await?.len()), expected, "{id}");
    }
    assert_eq!(database.uptime().await?, 7);
    Ok(())
}

async fn appends_made_together_stand_or_fall_together(database: Database) -> Outcome {
    assert_eq!(database.append(&[append("old", 1..=2)], 0).await?, Committed);
    assert_eq!(database.append(&[append("new", 1..=1), append("old", 2..=3)], 0).await?, Outrun);
    assert_eq!(database.match_events("new").await?, None);
    assert_eq!(database.events("old").await?.len(), 2);
    Ok(())
}

async fn a_room_is_free_again_once_its_match_is_over(database: Database) -> Outcome {
    let second = [Append { room: "first".into(), ..append("second", 1..=1) }];
    assert_eq!(database.append(&[append("first", 1..=1)], 0).await?, Committed);
    assert_eq!(database.append(&second, 0).await?, Outrun);
    let end = Append { stage: Stage::Finished, ..append("first", 2..=2) };
    assert_eq!(database.append(&[end], 0).await?, Committed);
    assert_eq!(database.append(&second, 0).await?, Committed);
    assert_eq!(database.match_in_room("first").await?, Some(("second".into(), Stage::Playing)));
    assert_eq!(database.public_matches("four", Stage::Playing, 9).await?, ["second"]);
    Ok(())
}

async fn the_end_of_a_match_rates_it_once_and_files_it(database: Database) -> Outcome {
    database.add_players(&["ada", "bo"]).await?;
    let seated = |it| Append { seats: vec!["ada".into(), "bo".into()], ..it };
    assert_eq!(database.append(&[seated(append("a", 1..=2))], 0).await?, Committed);
    assert_eq!(database.open_seats("bo").await?.len(), 1);

    let rating = |games| StoredRating { rating: 1662.3, deviation: 290.1, volatility: 0.06, games };
    for (games, outcome) in [(1, Committed), (2, Outrun)] {
        let ratings = vec![("ada".into(), rating(games))];
        let end = Append { stage: Stage::Finished, ratings, ..seated(append("a", 3..=3)) };
        assert_eq!(database.append(&[end], 0).await?, outcome);
    }
    assert_eq!(database.rating("ada", "four").await?, Some(rating(1)));
    assert_eq!(database.open_seats("bo").await?, []);
    assert_eq!(database.finished_matches("four", "bo", false, None, 9).await?, ["a"]);
    assert!(database.finished_matches("four", "bo", false, Some("a"), 9).await?.is_empty());
    Ok(())
}

async fn a_match_is_never_due_later_than_it_should_be(database: Database) -> Outcome {
    let due = async || Outcome::Ok(database.next_due(9).await?.pop().map(|(_, due)| due));
    for (seq, given, kept) in [(1, 500, 500), (2, 900, 500), (3, 300, 300)] {
        let next = Append { due: Some(given), ..append("a", seq..=seq) };
        assert_eq!(database.append(&[next], 0).await?, Committed);
        assert_eq!(due().await?, Some(kept));
    }
    for (known_seq, kept) in [(2, 300), (3, 800)] {
        database.reschedule(&[("a".into(), known_seq, 800)]).await?;
        assert_eq!(due().await?, Some(kept));
    }
    assert_eq!(database.append(&[append("a", 4..=4)], 0).await?, Committed);
    assert_eq!(due().await?, None);
    Ok(())
}

async fn matches_that_have_moved_on_are_found(database: Database) -> Outcome {
    let all: Vec<_> = (0..120).map(|id| append(&id.to_string(), 1..=2)).collect();
    assert_eq!(database.append(&all, 0).await?, Committed);
    let known: Vec<_> = (0..120).map(|id| (id.to_string(), 1 + u32::from(id != 99))).collect();
    assert_eq!(database.moved_on(&known).await?, ["99"]);
    let ids: Vec<_> = known.iter().map(|(id, _)| id.as_str()).chain(["no\0such"]).collect();
    let found = database.matches(&ids).await?;
    assert_eq!((found.len(), &found["119"].1), (120, &all[119].events));
    Ok(())
}
