//! Reads every page of a link. Each depends on the pieces, clears, rises and mirrors before it.

use super::action::{COMMENT, MIRROR, NO_LOCK, RISE, flags_of, piece_of};
use super::comment::{Comment, Quiz};
use super::digits::Digits;
use super::error::{DiagramError, Fault, MAX_PAGES, PageError};
use super::grid::Grid;
use crate::{Shape, Stack};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// There is at least one.
    pub pages: Vec<Page>,
    /// What the last page leaves: its field once its piece has locked.
    pub end: Page,
    /// Why the link was not read to its end. The pages before the fault are sound.
    pub unread: Option<PageError>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Without the page's own piece.
    pub stack: Stack,
    /// Its cells are where it lies in the field.
    pub piece: Option<Shape>,
    pub comment: String,
    pub quiz: Option<Quiz>,
}

impl Diagram {
    /// Reads a link, as people paste it. Fails only if not even the first field can be read.
    pub fn read(link: &str) -> Result<Diagram, DiagramError> {
        let first = Page { stack: super::single::read(link)?, ..Page::default() };
        let (digits, grid, comment) = (Digits::of(link)?, Grid::default(), Comment::default());
        let mut reader = Reader { digits, grid, comment, unchanged_pages: 0 };
        let (mut pages, mut end, mut unread) = (Vec::new(), first, None);
        while unread.is_none() && (reader.unchanged_pages > 0 || !reader.digits.are_finished()) {
            match if pages.len() < MAX_PAGES { reader.read_page() } else { Err(Fault::TooMany) } {
                Ok(page) => {
                    pages.push(page);
                    end = reader.page(None);
                }
                Err(fault) => unread = Some(PageError { page: pages.len() + 1, fault }),
            }
        }
        if pages.is_empty() {
            pages.push(end.clone());
        }
        Ok(Diagram { pages, end, unread })
    }
}

struct Reader {
    digits: Digits,
    grid: Grid,
    comment: Comment,
    /// How many of the coming pages have no changes written for their field.
    unchanged_pages: usize,
}

impl Reader {
    /// Reads a page, and then does to the field what its flags say.
    fn read_page(&mut self) -> Result<Page, Fault> {
        self.unchanged_pages = match self.unchanged_pages.checked_sub(1) {
            Some(left) => left,
            None => self.grid.read_changes(&mut self.digits)?,
        };
        let action = self.digits.number(3)?;
        let has = |flag| flags_of(action) & flag != 0;
        if has(COMMENT) {
            self.comment = Comment::read(&mut self.digits)?;
        }
        let page = self.page(piece_of(action)?);
        if !has(NO_LOCK) {
            if let Some(shape) = page.piece {
                self.grid.place(shape);
                self.comment.spend(shape.piece);
            }
            self.grid.clear_full_rows();
            if has(RISE) {
                self.grid.rise();
            }
            if has(MIRROR) {
                self.grid.mirror();
            }
        }
        Ok(page)
    }

    fn page(&self, piece: Option<Shape>) -> Page {
        let Comment { text, quiz } = &self.comment;
        Page { stack: self.grid.stack(), piece, comment: text.clone(), quiz: quiz.clone() }
    }
}
