//! A page's action: from its lowest bits up, its piece, orientation, place and flags.

use super::error::{Fault, ROWS};
use super::grid::{CELLS, TILES, WIDTH, number_of};
use crate::{Cell, Orientation, Piece, Shape, Tile};

/// In the order of fumen's numbers for them.
const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

pub const RISE: usize = 1;
pub const MIRROR: usize = 2;
/// It only chooses the editor's palette, so it changes no cell.
pub const COLOURED: usize = 4;
pub const COMMENT: usize = 8;
pub const NO_LOCK: usize = 16;

pub fn flags_of(action: usize) -> usize {
    action / 32 / CELLS
}

pub fn piece_of(action: usize) -> Result<Option<Shape>, Fault> {
    let Tile::Of(piece) = TILES[action % 8] else { return Ok(None) };
    let (orientation, place) = (ORIENTATIONS[action / 8 % 4], action / 32 % CELLS);
    let (across, up) = anchor(piece, orientation);
    let left = (place % WIDTH) as i8 - across;
    let bottom = (ROWS - 1) as i8 - (place / WIDTH) as i8 - up;
    let cells = piece.cells(orientation).map(|(x, y)| (left + x, bottom + y));
    let is_inside = cells.iter().all(|&(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0);
    if is_inside { Ok(Some(Shape { piece, cells })) } else { Err(Fault::Damaged) }
}

/// Returns `None` if the piece reaches above fumen's field.
pub fn action_of(shape: Option<Shape>, flags: usize) -> Option<usize> {
    let Some(shape) = shape else { return Some(flags * CELLS * 32) };
    let pose = shape.pose().filter(|pose| pose.top() < ROWS as i8)?;
    let (across, up) = anchor(pose.piece, pose.orientation);
    let (x, y) = ((pose.corner.0 + across) as usize, (pose.corner.1 + up) as usize);
    let place = (ROWS - 1 - y) * WIDTH + x;
    let turns = ORIENTATIONS.iter().position(|&it| it == pose.orientation)?;
    Some(((flags * CELLS + place) * 4 + turns) * 8 + usize::from(number_of(Tile::Of(pose.piece))))
}

/// Which cell of the piece's box an action's place names. It is not always the centre.
fn anchor(piece: Piece, orientation: Orientation) -> Cell {
    use Orientation::{East, North, South, West};
    match (piece, orientation) {
        (Piece::O, _) | (Piece::Z, West) => (0, 1),
        (Piece::I, East) => (2, 2),
        (Piece::I, South) => (1, 1),
        (Piece::I, _) | (Piece::S | Piece::Z, North) => (1, 2),
        (Piece::S, East) => (2, 1),
        _ => (1, 1),
    }
}
