use crate::{Colour, Field, Game};

/// What a screen reads at every frame, laid out as plain numbers that stay at one address.
pub struct Painter {
    cells: Box<[u8]>,
    piece: Box<[i16; 11]>,
    reaches: Box<[[u8; Field::WIDTH]]>,
}

impl Default for Painter {
    fn default() -> Painter {
        Painter {
            cells: vec![0; Field::WIDTH * Field::HEIGHT].into(),
            piece: Box::default(),
            reaches: vec![[0; Field::WIDTH]; Colour::ALL.len()].into(),
        }
    }
}

impl Painter {
    /// A byte for each cell on screen, as [`Field::paint`] writes them.
    pub fn cells(&mut self, game: &Game) -> &[u8] {
        game.field().paint(&mut self.cells);
        &self.cells
    }

    /// For each colour, a byte for each column: 2 in its widest [reach](Field::reach), 1 in any
    /// other, and else 0.
    pub fn reaches(&mut self, game: &Game) -> &[u8] {
        for (colour, columns) in Colour::ALL.into_iter().zip(&mut self.reaches) {
            let reach = game.field().reach(colour);
            *columns =
                std::array::from_fn(|x| (reach.all >> x & 1) as u8 + (reach.widest >> x & 1) as u8);
        }
        self.reaches.as_flattened()
    }

    /// The piece in play: its colour, the thousandths of a row that it has fallen, the rows to its
    /// landing, and x and y of each block.
    pub fn piece(&mut self, game: &Game) -> Option<&[i16]> {
        let solid = game.solid()?;
        let drop_rows = solid.centre().1 - solid.dropped(game.field()).centre().1;
        let (head, blocks) = self.piece.split_at_mut(3);
        head.copy_from_slice(&[solid.colour() as i16, game.fall_progress() as i16, drop_rows]);
        blocks.copy_from_slice(solid.blocks().map(<[i16; 2]>::from).as_flattened());
        Some(&*self.piece)
    }
}
