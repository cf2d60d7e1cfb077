//! Finds which rows and columns of a table hold names.

use std::collections::HashSet;

use crate::base::text;

pub type Row = Vec<String>;

/// A heading is looked for in this many rows, since titles may stand above it.
const TOP_ROWS: usize = 12;

/// Headings, in lower case and without accents, spaces or words such as "pupil".
const GIVEN: [&str; 17] = [
    "first",
    "firstname",
    "given",
    "givenname",
    "givennames",
    "forename",
    "forenames",
    "christianname",
    "vorname",
    "prenom",
    "voornaam",
    "fornamn",
    "fornavn",
    "imie",
    "имя",
    "名",
    "nombres",
];
const FAMILY: [&str; 17] = [
    "last",
    "lastname",
    "surname",
    "family",
    "familyname",
    "nachname",
    "familienname",
    "nomdefamille",
    "apellido",
    "apellidos",
    "cognome",
    "sobrenome",
    "achternaam",
    "efternamn",
    "nazwisko",
    "фамилия",
    "姓",
];
/// Each is the whole name, or whichever half has no column of its own.
const WHOLE: [&str; 19] = [
    "",
    "name",
    "names",
    "fullname",
    "displayname",
    "nom",
    "nombre",
    "nome",
    "naam",
    "namn",
    "navn",
    "schuler",
    "eleve",
    "alumno",
    "фио",
    "姓名",
    "氏名",
    "名前",
    "الاسم",
];
const QUALIFIERS: [&str; 14] = [
    "student",
    "students",
    "pupil",
    "pupils",
    "learner",
    "child",
    "player",
    "participant",
    "member",
    "employee",
    "preferred",
    "legal",
    "s",
    "of",
];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Given,
    Family,
    Whole,
}

pub struct Table {
    /// Below any title and heading.
    pub first_row: usize,
    /// Each column's heading, or else its first value.
    pub labels: Vec<String>,
    /// In the order in which they make a name, from 0.
    pub name_columns: Vec<usize>,
}

pub fn find(rows: &[Row]) -> Table {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let heading = rows.iter().take(TOP_ROWS).position(is_heading);
    let (first_row, name_columns) = match heading {
        Some(place) => (place + 1, by_heading(&rows[place])),
        None => (titles(rows), by_content(rows, width)),
    };
    let below = &rows[heading.unwrap_or(first_row)..];
    let label = |column| cells(below, column).next().unwrap_or_default().to_owned();
    Table { first_row, labels: (0..width).map(label).collect(), name_columns }
}

pub fn is_heading(row: &Row) -> bool {
    let named = row.iter().filter(|cell| part(cell).is_some()).count();
    // Alone among other cells, these may be a pupil's surname.
    let is_surname =
        |cell: &String| ["child", "player", "last", "first"].contains(&&*cell.to_lowercase());
    named > 1 || (named == 1 && (row.len() == 1 || !row.iter().any(is_surname)))
}

fn part(heading: &str) -> Option<Part> {
    // As in "Name (surname, given)", or "Last, First" in one cell.
    let folded = text::folded(heading.split('(').next().unwrap_or(heading));
    if let Some((first, second)) = folded.split_once(',') {
        return part(first).and(part(second)).map(|_| Part::Whole);
    }
    let words: Vec<_> =
        folded.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let key: String = words.iter().copied().filter(|word| !QUALIFIERS.contains(word)).collect();
    // One letter is a mark or an initial.
    let is_word = !key.is_empty() || words.concat().len() > 2;
    let lists = [(Part::Given, &GIVEN[..]), (Part::Family, &FAMILY), (Part::Whole, &WHOLE)];
    lists.into_iter().find(|(_, list)| is_word && list.contains(&&*key)).map(|(part, _)| part)
}

fn by_heading(heading: &Row) -> Vec<usize> {
    let column = |wanted| heading.iter().position(|cell| part(cell) == Some(wanted));
    match (column(Part::Given), column(Part::Family), column(Part::Whole)) {
        (Some(given), Some(family), _)
        | (Some(given), None, Some(family))
        | (None, Some(family), Some(given)) => vec![given, family],
        (given, family, whole) => Vec::from_iter(whole.or(given).or(family)),
    }
}

/// The first column that reads as names, and its neighbour if each has half of them.
fn by_content(rows: &[Row], width: usize) -> Vec<usize> {
    let is_mostly = |column, test: fn(&str) -> bool| {
        2 * cells(rows, column).filter(|it| test(it)).count() > rows.len()
    };
    let is_names = |column| {
        // A class or a house is much the same all the way down.
        let different: HashSet<_> = cells(rows, column).collect();
        is_mostly(column, is_name) && 2 * different.len() > cells(rows, column).count().min(12)
    };
    let has_letters = |&column: &usize| is_mostly(column, |it| it.contains(char::is_alphabetic));
    let Some(first) = (0..width).find(|&it| is_names(it)).or((0..width).find(has_letters)) else {
        return Vec::from_iter((0..width).take(1));
    };
    let is_whole = is_mostly(first, |it| it.contains([' ', ',']));
    if !is_whole && is_names(first + 1) { vec![first, first + 1] } else { vec![first] }
}

/// How many rows at the top stand alone above a table, or end as a title does.
fn titles(rows: &[Row]) -> usize {
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    let is_table = 2 * rows.iter().filter(|row| filled(row) > 1).count() > rows.len();
    rows.iter().take_while(|row| filled(row) == 1 && (is_table || row[0].ends_with(':'))).count()
}

fn is_name(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    (letters > 1 || !cell.is_ascii()) && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .filter_map(move |row| row.get(column))
        .map(String::as_str)
        .filter(|it| !it.is_empty())
}
