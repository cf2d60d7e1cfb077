//! Fields as fumen links, the way that players share diagrams.

use fumen::{CellColor, Fumen};
use percent_encoding::percent_decode_str;

use crate::{Piece, Stack, Tile};

const ROWS: usize = 23;
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The cells of a page: its rows, and one beneath the floor.
const CELLS: usize = (ROWS + 1) * 10;
/// The digits that follow a page's field when it has no piece and no comment.
const PLAIN_PAGE: &str = "AgH";

const COLOURS: [(CellColor, Tile); 9] = [
    (CellColor::Empty, Tile::Empty),
    (CellColor::Grey, Tile::Grey),
    (CellColor::I, Tile::Of(Piece::I)),
    (CellColor::O, Tile::Of(Piece::O)),
    (CellColor::T, Tile::Of(Piece::T)),
    (CellColor::J, Tile::Of(Piece::J)),
    (CellColor::L, Tile::Of(Piece::L)),
    (CellColor::S, Tile::Of(Piece::S)),
    (CellColor::Z, Tile::Of(Piece::Z)),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    #[error("this is not a fumen link: it has no v115@, m115@, d115@ or D115@ in it")]
    NotFumen,
    #[error("this is fumen version {0}; save it again in a fumen editor to get version 115")]
    Version(String),
    #[error("the link has {0:?} in its data, which fumen never writes; copy it again")]
    Symbol(char),
    #[error("the link stops before the end of its first page; copy all of it")]
    CutShort,
    #[error("the link's first page is damaged; copy it again")]
    Damaged,
    #[error("the stack is higher than the {ROWS} rows that a fumen link can hold")]
    TooHigh,
}

/// The field on the first page of a link, as people paste it.
pub fn read(link: &str) -> Result<Stack, DiagramError> {
    let link = percent_decode_str(link).decode_utf8_lossy().replace(char::is_whitespace, "");
    let field = first_field(data_of(&link)?)?;
    let fumen =
        Fumen::decode(&format!("v115@{field}{PLAIN_PAGE}")).map_err(|_| DiagramError::Damaged)?;
    let mut stack = Stack::default();
    for (y, row) in (0..).zip(fumen.pages[0].field) {
        for (x, colour) in (0..).zip(row) {
            let known = COLOURS.iter().find(|(known, _)| *known == colour);
            stack.put((x, y), known.map_or(Tile::Grey, |&(_, tile)| tile));
        }
    }
    Ok(stack)
}

/// The stack as fumen data, beginning `v115@`.
pub fn write(stack: &Stack) -> Result<String, DiagramError> {
    if stack.rows().len() > ROWS {
        return Err(DiagramError::TooHigh);
    }
    let mut fumen = Fumen::default();
    for (colours, tiles) in fumen.add_page().field.iter_mut().zip(stack.rows()) {
        *colours = tiles.map(|tile| {
            let known = COLOURS.iter().find(|(_, known)| *known == tile);
            known.map_or(CellColor::Grey, |&(colour, _)| colour)
        });
    }
    Ok(fumen.encode())
}

/// What follows the version mark.
fn data_of(link: &str) -> Result<&str, DiagramError> {
    for (at, _) in link.match_indices('@') {
        let Some(mark) = at.checked_sub(4).and_then(|start| link.get(start..at)) else { continue };
        match mark.strip_prefix(['v', 'm', 'd', 'D', 'V', 'M']) {
            Some("115") => return Ok(&link[at + 1..]),
            Some(version) if version.bytes().all(|digit| digit.is_ascii_digit()) => {
                return Err(DiagramError::Version(version.to_owned()));
            }
            _ => {}
        }
    }
    Err(DiagramError::NotFumen)
}

/// The digits of the first page's field, checked. The fumen crate is given no more than these,
/// because it panics on impossible colours and on pieces outside the field.
fn first_field(data: &str) -> Result<String, DiagramError> {
    let mut symbols = data.chars().filter(|&symbol| symbol != '?');
    let mut read = String::new();
    let mut digit = || {
        let symbol = symbols.next().ok_or(DiagramError::CutShort)?;
        read.push(symbol);
        DIGITS.find(symbol).ok_or(DiagramError::Symbol(symbol))
    };
    let (mut cells, mut blank) = (0, true);
    while cells < CELLS {
        let run = digit()? + 64 * digit()?;
        let colour = (run / CELLS).checked_sub(8).filter(|&colour| colour < COLOURS.len());
        cells += run % CELLS + 1;
        if colour.is_none() || cells > CELLS {
            return Err(DiagramError::Damaged);
        }
        blank &= colour == Some(0);
    }
    if blank {
        // A blank field is followed by the number of pages that repeat it.
        digit()?;
    }
    for _ in 0..PLAIN_PAGE.len() {
        digit()?;
    }
    read.truncate(read.len() - PLAIN_PAGE.len());
    Ok(read)
}
