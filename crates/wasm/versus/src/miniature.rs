//! A Block Fall board in few bytes, for a screen that shows dozens of them.

use plummet_blocks::{Field, Game, Tile};

const WIDTH: usize = Field::WIDTH as usize;
const ROWS: usize = 20;

/// The visible cells from the top left, each 0 if empty, 1 to 7 for a piece or 8 for garbage, and
/// then the rows on the meter.
pub fn of(game: &Game) -> Vec<u8> {
    let mut bytes = vec![0; WIDTH * ROWS];
    let mut put = |x: usize, y: usize, tile| {
        if y < ROWS {
            bytes[(ROWS - 1 - y) * WIDTH + x] = match tile {
                Tile::Empty => 0,
                Tile::Of(piece) => 1 + piece as u8,
                Tile::Grey => 8,
            };
        }
    };
    for (y, row) in game.stack().rows().iter().enumerate() {
        row.iter().enumerate().for_each(|(x, &tile)| put(x, y, tile));
    }
    if let Some(pose) = game.pose() {
        pose.cells()
            .into_iter()
            .for_each(|(x, y)| put(x as usize, y as usize, Tile::Of(pose.piece)));
    }
    bytes.push(game.meter().map_or(0, |meter| meter.incoming.min(ROWS as u32) as u8));
    bytes
}
