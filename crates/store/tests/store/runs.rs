use plummet_store::Leaderboard;

use crate::Outcome;
use crate::sample::Database;

crate::on_both![a_board_has_each_players_best_and_the_earlier_of_equals_first];

async fn a_board_has_each_players_best_and_the_earlier_of_equals_first(
    database: Database,
) -> Outcome {
    database.add_players(&["a", "b", "c"]).await?;
    let scores = [("a1", "a", 5), ("c1", "c", 9), ("b1", "b", 9), ("a2", "a", 7), ("c2", "c", 1)];
    for (at, (id, player, merit)) in (0..).zip(scores) {
        assert!(database.add_score(id, player, merit, at).await?);
    }
    assert!(!database.add_score("a1", "a", 99, 9).await?, "its seed is spent");

    let leaderboard = Leaderboard { game: "blocks", board: "sprint", period: "all" };
    let leaders: Vec<_> =
        database.leaders(leaderboard, 9).await?.into_iter().map(|it| it.id).collect();
    assert_eq!(leaders, ["c1", "b1", "a2"]);
    assert_eq!(database.standing(leaderboard, "b").await?.map(|(rank, _)| rank), Some(2));
    assert_eq!(database.entrants(leaderboard).await?, 3);
    assert_eq!(database.replay("a2").await?, Some(vec![0, 255, 0]));
    Ok(())
}
