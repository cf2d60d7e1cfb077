//! Parts a list's text into rows and cells.

use plummet_protocol::limits::MOST_CLASS_NAMES;

use super::columns::{Row, is_heading};
use super::{invalid, too_many};
use crate::base::error::ApiError;
use crate::base::text;

const MOST_COLUMNS: usize = 200;

/// The rows that are not empty.
pub fn rows_of(text: &str) -> Result<Vec<Row>, ApiError> {
    let text = text.trim_start_matches(['\r', '\n']);
    // Excel's hint at the separator.
    let text =
        text.strip_prefix("sep=").and_then(|it| it.get(1..)).unwrap_or(text).replace('，', ", ");
    // A stray quotation mark would join all that follows it into one cell.
    let text =
        if text.matches('"').count().is_multiple_of(2) { text } else { text.replace('"', "") };
    let unquoted: String = text.split('"').step_by(2).collect();
    let separator = separator_of(&unquoted);
    // A cell counts as quoted only if nothing stands before its mark.
    let text = text.replace(", \"", ",\"").replace("; \"", ";\"");

    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records() {
        let row: Row =
            record.map_err(|why| invalid(why.to_string()))?.iter().map(tidy_cell).collect();
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
        // With room for titles and totals.
        if rows.len() > 2 * MOST_CLASS_NAMES {
            return Err(too_many());
        }
    }
    // One line of several names, or of several addresses from an email.
    if let [row] = &rows[..]
        && !is_heading(row)
        && (row.len() > 2 || separator == b';' || row.iter().all(|it| it.contains(' ')))
        && row.iter().all(|it| !it.chars().all(char::is_numeric) || it.is_empty())
    {
        rows = row
            .iter()
            .filter(|it| !it.is_empty())
            .take(MOST_CLASS_NAMES + 1)
            .map(|it| vec![it.clone()])
            .collect();
    }
    rows.iter_mut().for_each(|row| row.truncate(MOST_COLUMNS));
    Ok(rows)
}

fn separator_of(unquoted: &str) -> u8 {
    let lines: Vec<_> =
        unquoted.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).collect();
    let lines_with =
        |&separator: &u8| lines.iter().filter(|it| it.contains(char::from(separator))).count();
    // A comma may be inside a name, so another separator wins unless it is rare.
    let other = [b'\t', b';', b'|'].into_iter().find(|it| 2 * lines_with(it) > lines_with(&b','));
    // Spreadsheets put no space after a comma, so a line's only comma with one is "Surname, Given".
    let is_typed = |line: &&&str| {
        line.split_once(", ").is_some_and(|(surname, given)| {
            let is_two_people = lines.len() == 1 && surname.contains(' ') && given.contains(' ');
            !is_two_people && [surname, given].iter().all(|it| !it.is_empty() && !it.contains(','))
        })
    };
    let heads_columns =
        |line: &&str| line.contains(',') && is_heading(&line.split(',').map(tidy_cell).collect());
    let is_one_column = !lines.iter().take(3).any(heads_columns)
        && 2 * lines.iter().filter(is_typed).count() > lines_with(&b',');
    other.unwrap_or(if is_one_column { b'\t' } else { b',' })
}

/// Without a list's number or bullet before it, or an email address after it.
fn tidy_cell(cell: &str) -> String {
    let cell = text::clean(
        cell.split_once('<').filter(|(_, rest)| rest.contains('@')).map_or(cell, |it| it.0),
    );
    let after_number = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = match after_number.len() < cell.len() {
        true => after_number.strip_prefix(['.', ')', ' ']),
        false => cell.strip_prefix(['-', '*', '•', '–', '·']),
    };
    let name =
        name.map(str::trim).filter(|it| it.starts_with(char::is_alphabetic)).unwrap_or(&cell);
    name.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(name).trim().to_owned()
}
