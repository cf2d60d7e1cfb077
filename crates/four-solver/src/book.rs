//! The scores of the openings that take longest to search.

use std::sync::LazyLock;

use crate::bits;
use crate::{Position, Score};

const HEADER: &[u8] = b"plummet four book 1\n";

static BUILT_IN: LazyLock<Book> = LazyLock::new(|| {
    Book::from_bytes(include_bytes!("../opening.book")).expect("the committed book is whole")
});

/// As bytes, a header line and then a [postcard] list of pairs: how far a position's code is past
/// the one before, and its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// In order of code.
    pub(crate) entries: Vec<(Code, Score)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not an opening book of version 1, or it is damaged")]
pub struct BadBook;

/// Names a position and its mirror image: a 1, then for each column a 1 for each token and a 0,
/// then a bit for each token that is set if it belongs to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Code(u64);

impl Code {
    const MAX_TOKENS: usize = 28;

    pub fn of(position: &Position) -> Option<Code> {
        let write = |filled: bits::Cells, mine: bits::Cells| {
            let (mut shape, mut owners) = (1_u64, 0_u64);
            for (filled, mine) in filled.to_le_bytes().into_iter().zip(mine.to_le_bytes()).take(7) {
                let height = filled.count_ones();
                shape = (shape << height | u64::from(filled)) << 1;
                owners = owners << height | u64::from(mine);
            }
            Code(shape << position.ply | owners)
        };
        let (filled, mine) = (position.filled(), position.mine);
        (position.ply() <= Code::MAX_TOKENS)
            .then(|| write(filled, mine).min(write(bits::mirror(filled), bits::mirror(mine))))
    }
}

impl Book {
    pub fn built_in() -> &'static Book {
        &BUILT_IN
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn score(&self, position: &Position) -> Option<Score> {
        let at = self.entries.binary_search_by_key(&Code::of(position)?, |&(code, _)| code);
        Some(self.entries[at.ok()?].1)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BadBook> {
        let body = bytes.strip_prefix(HEADER).ok_or(BadBook)?;
        let steps: Vec<(u64, Score)> = postcard::from_bytes(body).map_err(|_| BadBook)?;
        let entries = steps.into_iter().scan(0_u64, |code, (step, score)| {
            *code = code.wrapping_add(step);
            Some((Code(*code), score))
        });
        Ok(Book { entries: entries.collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = self.entries.iter().scan(0, |last, &(Code(code), score)| {
            Some((code - std::mem::replace(last, code), score))
        });
        postcard::to_extend(&steps.collect::<Vec<_>>(), HEADER.to_vec())
            .expect("numbers can be written to memory")
    }
}
