//! A duel's results, as text or as JSON.

use std::fmt::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::elo::{self, Elo};
use super::score::Score;
use super::{Outcome, letter};

const NAME_WIDTH: usize = 40;

#[derive(Serialize)]
pub struct Report {
    /// In the order in which they were given.
    players: Vec<Row>,
    games: usize,
    seed: u64,
    replays: Option<PathBuf>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    command: String,
    /// These three count forfeited games too.
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: usize,
    points: f64,
    elo: Option<Elo>,
    /// Its points against each player, and `None` against itself.
    against: Vec<Option<f64>>,
}

impl Report {
    pub fn new(
        commands: &[String],
        names: Vec<String>,
        outcomes: &[Outcome],
        seed: u64,
        replays: Option<PathBuf>,
    ) -> Report {
        let ratings = elo::ratings(commands.len(), outcomes);
        let row = |(bot, name): (usize, String)| {
            let own: Vec<_> = outcomes.iter().filter(|it| it.pair.contains(&bot)).collect();
            let worth = |points| own.iter().filter(|it| it.points(bot) == points).count();
            let against = |other| {
                own.iter().filter(|it| it.pair.contains(&other)).map(|it| it.points(bot)).sum()
            };
            Row {
                name,
                command: commands[bot].clone(),
                wins: worth(1.0),
                draws: worth(0.5),
                losses: worth(0.0),
                forfeits: own
                    .iter()
                    .filter(|it| it.forfeits[usize::from(it.pair[1] == bot)])
                    .count(),
                points: against(bot),
                elo: ratings[bot],
                against: (0..commands.len())
                    .map(|other| (other != bot).then(|| against(other)))
                    .collect(),
            }
        };
        Report {
            players: names.into_iter().enumerate().map(row).collect(),
            games: outcomes.len(),
            seed,
            replays,
        }
    }

    /// The crosstable, best first. Each cell has its row's points against its column.
    pub fn table(&self) -> String {
        let mut order = Vec::from_iter(0..self.players.len());
        order.sort_by(|&a, &b| self.players[b].points.total_cmp(&self.players[a].points));
        let mut heading = ["", "Bot", "Points", "Elo", "Range"].map(String::from).to_vec();
        heading.extend(order.iter().copied().map(letter));
        let row = |&bot: &usize| {
            let Row { name, points, elo, against, .. } = &self.players[bot];
            let mut cells = vec![
                letter(bot),
                // Commands that differ do so near their ends.
                name.chars().skip(name.chars().count().saturating_sub(NAME_WIDTH)).collect(),
                points.to_string(),
                elo.map_or("-".into(), |it| format!("{:+}", it.rating)),
                elo.map_or("-".into(), |it| format!("{:+} to {:+}", it.low, it.high)),
            ];
            cells.extend(
                order.iter().map(|&other| against[other].map_or("-".into(), |it| it.to_string())),
            );
            cells
        };
        in_columns(&std::iter::once(heading).chain(order.iter().map(row)).collect::<Vec<_>>())
    }

    pub fn summary(&self, remarks: impl Iterator<Item = String>, outcomes: &[Outcome]) -> String {
        let mut text = String::new();
        for (bot, (Row { name, wins, forfeits, .. }, remark)) in
            self.players.iter().zip(remarks).enumerate()
        {
            _ = writeln!(text, "{}, {name}: {wins} won, {forfeits} forfeited{remark}", letter(bot));
        }
        if self.players.len() == 2 {
            let mut score = Score::default();
            outcomes.iter().for_each(|it| score.add(it.winner, it.is_forfeit()));
            text += &score.to_string();
        }
        text.extend(self.replays.iter().map(|it| format!("Replays are in {}\n", it.display())));
        text
    }
}

/// The first two columns are set to the left, and the rest to the right.
fn in_columns(rows: &[Vec<String>]) -> String {
    let widths: Vec<_> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let pad = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
        ..2 => format!("{cell:<width$}"),
        _ => format!("{cell:>width$}"),
    };
    rows.iter()
        .map(|row| {
            row.iter().zip(&widths).enumerate().map(pad).collect::<Vec<_>>().join("  ") + "\n"
        })
        .collect()
}
