//! The page of a link that Practice starts from. A `#N` at the link's end chooses it, so the text
//! alone says which.

use serde::Serialize;

use super::{Diagram, DiagramError, Page, Quiz};
use crate::{Shape, Stack};

/// All that a screen needs to offer a link's pages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "blocks.ts"))]
#[non_exhaustive]
pub struct PageView {
    /// The link without its `#N`.
    pub link: String,
    /// From 1. One more than `pages` is the field that the last page leaves.
    pub number: u32,
    pub pages: u32,
    /// The highest `number`: `pages`, or one more if the last page changes the field.
    pub last: u32,
    /// From the floor up, as in a game's view.
    pub rows: Vec<String>,
    pub piece: Option<Shape>,
    pub comment: String,
    pub quiz: Option<Quiz>,
    /// Why the link was not read to its end.
    pub unread: Option<String>,
}

impl PageView {
    pub fn of(text: &str) -> Result<PageView, DiagramError> {
        open(text).map(|(view, _)| view)
    }
}

/// The field of the page that [`PageView::of`] gives.
pub fn start_of(text: &str) -> Result<Stack, DiagramError> {
    open(text).map(|(_, stack)| stack)
}

/// As [`start_of`], with the pieces that the page's quiz gives, if it has one.
pub fn start_with_quiz(text: &str) -> Result<(Stack, Quiz), DiagramError> {
    open(text).map(|(view, stack)| (stack, view.quiz.unwrap_or_default()))
}

fn open(text: &str) -> Result<(PageView, Stack), DiagramError> {
    let numbered = text.trim_end().rsplit_once('#');
    let numbered = numbered.and_then(|(link, number)| Some((link, number.parse::<u32>().ok()?)));
    let link = numbered.map_or(text, |(link, _)| link);
    let Diagram { mut pages, end, unread } = Diagram::read(link)?;
    let count = pages.len() as u32;
    if pages.last().is_some_and(|page| page.stack != end.stack) {
        pages.push(end);
    }
    let last = pages.len() as u32;
    let number = numbered.map_or_else(|| default_page(&pages), |(_, number)| number.clamp(1, last));
    let Page { stack, piece, comment, quiz } = pages.swap_remove(number as usize - 1);
    let view = PageView {
        link: link.to_owned(),
        number,
        pages: count,
        last,
        rows: (0..stack.rows().len()).map(|y| stack.row_text(y)).collect(),
        piece,
        comment,
        quiz,
        unread: unread.map(|error| error.to_string()),
    };
    Ok((view, stack))
}

/// The first page, unless it is empty. Such a link builds a stack, so it opens at what it builds.
fn default_page(pages: &[Page]) -> u32 {
    let has_blocks = |page: &Page| !page.stack.rows().is_empty();
    let built = pages.iter().rposition(has_blocks).filter(|_| !has_blocks(&pages[0]));
    built.unwrap_or(0) as u32 + 1
}
