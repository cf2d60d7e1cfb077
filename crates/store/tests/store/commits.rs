//! What is checked and written in the same transaction as a match's events.

use futures_util::future::try_join_all;
use plummet_store::Appended::{Committed, Outrun};
use plummet_store::{Append, Commit, NameChange, StoredRating, StoredResult};

use crate::Outcome;
use crate::sample::{Database, append};

crate::on_both![
    of_two_ratings_worked_out_from_the_same_one_only_the_first_is_stored,
    a_name_that_has_changed_or_been_deleted_is_not_written,
    a_change_of_name_that_missed_an_event_changes_nothing,
    a_result_is_stored_with_its_events_and_read_once,
];

fn commit_of(append: Append) -> Commit {
    let mut commit = Commit::default();
    commit.appends.push(append);
    commit
}

fn renaming<'a>(player_id: &'a str, name: &'a str, deletes: bool) -> NameChange<'a> {
    NameChange { player_id, name, redactions: &[], deletes }
}

async fn of_two_ratings_worked_out_from_the_same_one_only_the_first_is_stored(
    database: Database,
) -> Outcome {
    database.add_players(&["ada"]).await?;
    let rating = |rating, games| StoredRating { rating, deviation: 90.0, volatility: 0.06, games };
    for (id, new, outcome) in [
        ("a", rating(1510.0, 1), Committed),
        ("b", rating(1490.0, 1), Outrun),
        ("b", rating(1500.0, 2), Committed),
        ("c", rating(1520.0, 2), Outrun),
    ] {
        let mut commit =
            commit_of(Append { ratings: vec![("ada".into(), new)], ..append(id, 1..=1) });
        commit.checks_ratings = true;
        assert_eq!(database.commit(commit, 0).await?, outcome, "{id}");
    }
    assert_eq!(database.rating("ada", "four").await?, Some(rating(1500.0, 2)));
    assert_eq!(database.match_events("c").await?, None);
    Ok(())
}

async fn a_name_that_has_changed_or_been_deleted_is_not_written(database: Database) -> Outcome {
    database.add_players(&["ada", "bo"]).await?;
    assert!(database.change_name(renaming("ada", "Ada", false), 0).await?);
    assert!(database.change_name(renaming("bo", "Gone", true), 0).await?);
    for (player, name, outcome) in
        [("ada", "ada", Outrun), ("bo", "Gone", Outrun), ("ada", "Ada", Committed)]
    {
        let mut commit = commit_of(append("a", 1..=1));
        commit.names.push((player.into(), name.into()));
        assert_eq!(database.commit(commit, 0).await?, outcome, "{name}");
    }
    Ok(())
}

async fn a_change_of_name_that_missed_an_event_changes_nothing(database: Database) -> Outcome {
    database.add_players(&["ada"]).await?;
    let seated = Append { seats: vec!["ada".into()], ..append("a", 1..=2) };
    assert_eq!(database.append(&[seated], 0).await?, Committed);
    for (events_read, name) in [(1, "ada"), (2, "Ada")] {
        let has_changed = database.change_name(renaming("ada", "Ada", false), events_read).await?;
        assert_eq!(has_changed, name == "Ada");
        assert_eq!(database.player("ada").await?.map(|it| it.name).as_deref(), Some(name));
    }
    Ok(())
}

async fn a_result_is_stored_with_its_events_and_read_once(database: Database) -> Outcome {
    for (id, body, unread_by, outcome) in [
        ("a", "first", Some("league"), Committed),
        ("a", "too late", Some("league"), Outrun),
        ("b", "for nobody", None, Committed),
    ] {
        let mut commit = commit_of(append(id, 1..=1));
        commit.results.push(StoredResult { match_id: id.into(), unread_by, body: body.into() });
        assert_eq!(database.commit(commit, 0).await?, outcome);
    }
    assert_eq!(database.unread_results("league").await?, ["first"]);
    let readers = (0..8).map(|_| database.mark_results_read(&["a", "b"]));
    assert_eq!(try_join_all(readers).await?.concat(), ["a"]);
    assert!(database.unread_results("league").await?.is_empty());
    Ok(())
}
