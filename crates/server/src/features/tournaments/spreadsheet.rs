//! Standings as CSV that a spreadsheet opens rightly.

use plummet_protocol::{TournamentStanding, is_bot};
use plummet_replay::Measure;
use plummet_tournament::Format;

use super::record::Record;
use super::views;
use crate::base::error::ApiError;

/// Without it, Excel reads the file in the computer's own old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn standings(record: &Record) -> Result<Vec<u8>, ApiError> {
    let rules = &record.state.rules;
    let is_contest = rules.format == Format::Contest;
    let has_tie_break = matches!(rules.format, Format::Swiss | Format::RoundRobin);
    let has_bots = record.state.entrants.iter().any(|it| is_bot(&it.player));
    let has_lines = is_contest && record.setup.terms.game == plummet_protocol::OnlineGame::Blocks;
    let is_race =
        is_contest && matches!(record.setup.terms.mode.as_deref(), Some("sprint" | "dig"));
    let team =
        |row: &TournamentStanding| row.team.map(|it| as_text(&rules.teams[it])).unwrap_or_default();
    let lines = |row: &TournamentStanding| {
        row.best_try.as_ref().map(|it| it.lines.to_string()).unwrap_or_default()
    };
    let mut columns: Vec<(&str, bool, Cell)> = vec![
        ("Rank", true, &|row| row.rank.to_string()),
        ("Name", true, &|row| as_text(&row.player.name)),
        ("Bot", has_bots, &|row| if is_bot(&row.player.id) { "yes" } else { "no" }.to_owned()),
        ("Team", !rules.teams.is_empty(), &team),
        ("Points", true, &|row| row.points.to_string()),
        ("Tie-break", has_tie_break, &|row| row.tie_break.to_string()),
        ("Wins", !is_contest, &|row| row.wins.to_string()),
        ("Draws", !is_contest, &|row| row.draws.to_string()),
        ("Losses", !is_contest, &|row| row.losses.to_string()),
        (if is_race { "Seconds" } else { "Score" }, is_contest, &best_result),
        ("Lines", has_lines, &lines),
        ("Tries", is_contest, &|row| row.tries.to_string()),
    ];
    columns.retain(|&(_, is_shown, _)| is_shown);

    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(columns.iter().map(|&(heading, ..)| heading)).map_err(ApiError::storage)?;
    for standing in &record.ranking().standings {
        let row = views::standing(record, standing);
        sheet
            .write_record(columns.iter().map(|(.., cell)| cell(&row)))
            .map_err(ApiError::storage)?;
    }
    sheet.into_inner().map_err(ApiError::storage)
}

type Cell<'a> = &'a dyn Fn(&TournamentStanding) -> String;

fn best_result(row: &TournamentStanding) -> String {
    match row.best_try.as_ref().and_then(|it| it.result) {
        Some(Measure::Points(points)) => points.to_string(),
        Some(Measure::Millis(millis)) => format!("{:.3}", f64::from(millis) / 1_000.0),
        None => String::new(),
    }
}

/// Puts an apostrophe before what would be a formula. In much of the world a spreadsheet splits
/// cells at semicolons, so what follows one could begin a cell too.
fn as_text(name: &str) -> String {
    let guard = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn no_part_of_a_name_is_left_as_a_formula() {
        for (name, cell) in [
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("-Zoë", "'-Zoë"),
            ("a; +1", "a;' +1"),
            ("Anne-Marie = 1", "Anne-Marie = 1"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
