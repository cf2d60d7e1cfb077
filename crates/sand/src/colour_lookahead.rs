//! The bot's search where sand clears by colour. Which colour ends up on top depends on how each
//! grain runs, so it drops the piece in each place on a copy of the sand itself.

use plummet_blocks::{Orientation, Piece};
use plummet_replay::Rng;
use serde::{Deserialize, Serialize};

use crate::{Coins, Colour, Field, Grain, Plan, Solid};

const PLACES: i16 = 9;
/// Enough for a piece to come to rest, or very nearly.
const MOST_STEPS: u32 = 90;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "sand.ts"))]
pub struct ColourOutlook {
    /// As [`Field::paint`] writes them.
    cells: Vec<u8>,
    damp: u32,
    piece: Piece,
    colour: Colour,
    next_colour: Colour,
}

impl ColourOutlook {
    pub(crate) fn new(
        field: &Field,
        damp: u32,
        solid: Solid,
        next_colour: Colour,
    ) -> ColourOutlook {
        let mut cells = vec![0; Field::WIDTH * field.height()];
        field.paint(&mut cells);
        ColourOutlook { cells, damp, piece: solid.piece(), colour: solid.colour(), next_colour }
    }

    /// Every plan for the piece in play, best first.
    pub fn plans(&self) -> Vec<Plan> {
        let mut field = Field::default();
        for (cell, &byte) in self.cells.iter().enumerate().filter(|(_, byte)| **byte != 0) {
            field.put(cell % Field::WIDTH, cell / Field::WIDTH, Grain::from_bits(byte & 15));
        }
        self.settle(&mut field);

        // A piece's other two orientations leave much the same heap.
        let turns = if self.piece == Piece::O { 1 } else { 2 };
        let mut plans = Vec::new();
        for orientation in Orientation::ALL.into_iter().take(turns) {
            let solid =
                Solid::new(self.piece, self.colour, field.height() as i16 + 2 * Solid::BLOCK);
            let solid = solid.facing(orientation);
            let reach = solid.half_size().0;
            for place in 0..PLACES {
                let x = reach + (Field::WIDTH as i16 - 2 * reach) * place / (PLACES - 1);
                let landed = solid.moved(x - solid.centre().0, 0).dropped(&field);
                let mut after = field.clone();
                landed.crumble(&mut after, &mut Rng::new(0));
                self.settle(&mut after);
                plans.push((self.worth(&after), Plan { orientation, x, blocks: landed.blocks() }));
            }
        }
        plans.sort_by_key(|&(worth, _)| -worth);
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    fn settle(&self, field: &mut Field) {
        let mut rng = Rng::new(0);
        for _ in 0..2 {
            _ = (0..MOST_STEPS).all(|_| field.flow(self.damp as usize, Coins(rng.next_u64())));
            if field.clear_bridges().is_empty() {
                break;
            }
        }
    }

    /// Less and flatter sand is better, and so are colours that are wide and reach a wall: the next
    /// piece's colour most of all. The weights are those that lasted longest in endless games.
    fn worth(&self, field: &Field) -> i64 {
        let promise = |colour| {
            let reach = field.reach(colour);
            let [widest, all] = [reach.widest, reach.all].map(|it| i64::from(it.count_ones()));
            let walls = ((reach.widest & 1) + (reach.widest >> (Field::WIDTH - 1))) as i64;
            let weight = if colour == self.next_colour { 4 } else { 1 };
            weight * (widest * widest + all * all + 80 * walls * widest)
        };
        let (grains, height) = (i64::from(field.grains()), field.height() as i64);
        let mean = grains / Field::WIDTH as i64;
        let roughness: i64 = field.depths().iter().map(|&it| (i64::from(it) - mean).pow(2)).sum();
        let promises: i64 = Colour::ALL.into_iter().map(promise).sum();
        promises - 200 * grains - height * height / 2 - roughness * 2 / 5
    }
}
