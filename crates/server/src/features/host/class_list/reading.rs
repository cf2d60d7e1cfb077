//! Reads names from a list as a teacher has it. Some of this is guesswork, so the result is only
//! ever shown, and the host saves it or names the columns.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use plummet_protocol::limits::{LARGEST_CLASS_LIST_BYTES, LONGEST_NAME, MOST_CLASS_NAMES};
use plummet_protocol::{ClassListPreview, ProblemCode, ReadName};
use unicode_segmentation::UnicodeSegmentation;

use super::columns::{self, Row};
use super::rows::rows_of;
use super::{invalid, too_many};
use crate::base::error::ApiError;
use crate::base::text;

/// What the host says of a list that was misread.
#[derive(Default)]
#[non_exhaustive]
pub struct Layout {
    /// Those that make a name, in order, from 1. With none, they are found.
    pub columns: Vec<usize>,
}

pub fn read_class_list(bytes: &[u8], layout: &Layout) -> Result<ClassListPreview, ApiError> {
    if bytes.len() > LARGEST_CLASS_LIST_BYTES {
        let detail = format!("A class list can have {LARGEST_CLASS_LIST_BYTES} bytes.");
        return Err(ApiError::new(ProblemCode::TooLarge, detail));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err(invalid(
            "That file is not text. Save it as CSV, or copy its cells and paste them.",
        ));
    }
    let rows = rows_of(&text)?;
    let table = columns::find(&rows);
    let width = table.labels.len();
    if let Some(column) = layout.columns.iter().find(|it| !(1..=width).contains(it)) {
        return Err(invalid(format!("There is no column {column}. This list has {width}.")));
    }
    let mut preview = ClassListPreview { columns: table.labels, ..Default::default() };
    preview.used_columns = match layout.columns.is_empty() {
        true => table.name_columns.iter().map(|it| it + 1).collect(),
        false => layout.columns.clone(),
    };
    let mut taken = HashSet::new();
    for (place, row) in rows.iter().enumerate() {
        let is_pupil = place >= table.first_row && !columns::is_heading(row) && !is_total(row);
        let full = full_name(row, &preview.used_columns);
        match is_pupil.then(|| unique_name(&full, &mut taken)).flatten() {
            Some(name) => {
                preview.names.push(ReadName { changed_from: (name != full).then_some(full), name })
            }
            None => preview.skipped.push(
                row.iter().filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>().join(", "),
            ),
        }
    }
    match preview.names.len() {
        0 => Err(invalid("No names were found. Put each on a line of its own.")),
        count if count > MOST_CLASS_NAMES => Err(too_many()),
        _ => Ok(preview),
    }
}

fn is_total(row: &Row) -> bool {
    let first =
        row.iter().find(|cell| !cell.is_empty()).map(|cell| text::folded(cell)).unwrap_or_default();
    let word = first.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    first.starts_with('#') || ["total", "totals", "subtotal", "average", "count"].contains(&word)
}

fn full_name(row: &Row, columns: &[usize]) -> String {
    let cells = columns.iter().filter_map(|column| row.get(column - 1));
    let parts = cells.flat_map(|cell| match cell.split_once(',') {
        // As in "Ann Lee, 7B".
        Some((name, rest)) if rest.contains(|c: char| c.is_numeric() || c == '@') => [name, ""],
        Some((surname, given)) => [given, surname],
        None => [cell, ""],
    });
    text::clean(&parts.collect::<Vec<_>>().join(" "))
}

/// A name that fits and that nobody else on the list has, if `full` is a name at all.
fn unique_name(full: &str, taken: &mut HashSet<String>) -> Option<String> {
    if !full.contains(char::is_alphabetic) {
        return None;
    }
    let short = shortened(full, LONGEST_NAME);
    let numbered = (2..)
        .map(|number| format!(" {number}"))
        .map(|it| shortened(&short, LONGEST_NAME - it.len()) + &it);
    let name = std::iter::once(short.clone())
        .chain(numbered)
        .find(|it| !taken.contains(&it.to_lowercase()))?;
    text::name(&name).ok().inspect(|name| _ = taken.insert(name.to_lowercase()))
}

/// Words become initials, from the last to the second, until it fits.
fn shortened(name: &str, longest: usize) -> String {
    let first = |text: &str, count| text.graphemes(true).take(count).collect::<String>();
    let mut words: Vec<_> =
        name.split(' ').take(longest).map(|word| first(word, longest + 1)).collect();
    for place in (1..words.len()).rev() {
        if words.join(" ").graphemes(true).count() > longest {
            words[place] = first(&words[place], 1) + ".";
        }
    }
    first(&words.join(" "), longest).trim_end().to_owned()
}
