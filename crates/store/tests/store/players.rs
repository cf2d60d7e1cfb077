use futures_util::future::try_join_all;
use plummet_store::{Change, Sanction, StoredLogin};

use crate::Outcome;
use crate::sample::{Database, say};

crate::on_both![
    a_login_belongs_to_one_player,
    lines_sent_at_once_are_held_to_the_allowance,
    what_servers_must_read_again_is_logged_in_order,
    a_guest_with_anything_to_lose_is_kept,
];

async fn a_login_belongs_to_one_player(database: Database) -> Outcome {
    database.add_players(&["a", "b"]).await?;
    let login = |id: &str| StoredLogin {
        login: "ada".into(),
        player_id: id.into(),
        password_hash: "hash".into(),
    };
    let (first, second) = (login("a"), login("b"));
    let taken =
        tokio::try_join!(database.set_login(&first, None), database.set_login(&second, None))?;
    assert_ne!(taken.0, taken.1);
    assert_eq!(database.login("ada").await?, Some(if taken.0 { first } else { second }));
    Ok(())
}

async fn lines_sent_at_once_are_held_to_the_allowance(database: Database) -> Outcome {
    database.add_players(&["a"]).await?;
    let said = try_join_all((0..12).map(|_| say(&database, "a", "hello", 5_000))).await?;
    assert_eq!(said.iter().flatten().count(), 5);
    assert_eq!(database.chat("lobby", 100).await?.len(), 5);
    Ok(())
}

async fn what_servers_must_read_again_is_logged_in_order(database: Database) -> Outcome {
    database.add_players(&["a"]).await?;
    let start = database.latest_change().await?;
    say(&database, "a", "hello", 0).await?;
    database.set_sanction("a", Sanction::Mute, true).await?;
    database.switch_chat(false).await?;
    let changes = database.changes_after(start).await?.into_iter().map(|(_, change)| change);
    let expected = [Change::Chat("lobby".into()), Change::Player("a".into()), Change::Settings];
    assert_eq!(changes.collect::<Vec<_>>(), expected);
    assert_eq!(database.changes_after(database.latest_change().await?).await?, []);
    Ok(())
}

async fn a_guest_with_anything_to_lose_is_kept(database: Database) -> Outcome {
    database.add_players(&["idle", "seen", "banned", "talker", "scorer"]).await?;
    database.note_seen("seen", 50).await?;
    database.set_sanction("banned", Sanction::Ban, true).await?;
    say(&database, "talker", "hello", 0).await?;
    database.add_score("run", "scorer", 1, 0).await?;
    assert_eq!(database.forget_guests_before(1_000, 50).await?, 0);
    assert_eq!(database.forget_guests_before(2_000, 50).await?, 1);
    assert_eq!(database.account_by_token("idle").await?, None);
    Ok(())
}
