use fumen::{CellColor, Fumen, PieceType, RotationState};
use plummet_blocks::diagram::{
    Diagram, DiagramError, Fault, PageError, PageView, Quiz, read, start_of, write,
};
use plummet_blocks::{Piece, Stack};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::player::{rows, stack};

const FIELD: &str = "T.........\nTTSS....OO\nTSSXJLZIOO";
/// An I, an O and an L, one on each page.
const THREE_PIECES: &str = "v115@vhCxOJTtBywB";

fn pages(link: &str) -> Diagram {
    Diagram::read(link).expect("a diagram")
}

fn stack_of(page: &fumen::Page) -> Stack {
    let row = |row: &[CellColor; 10]| row.map(|it| char::from(b".ILOZTJSX"[it as usize]));
    let rows: Vec<_> = page.field.iter().rev().map(|it| String::from_iter(row(it))).collect();
    stack(&rows.join("\n"))
}

fn piece(kind: PieceType, x: u32, y: u32) -> Option<fumen::Piece> {
    Some(fumen::Piece { kind, rotation: RotationState::North, x, y })
}

#[test]
fn a_field_survives_the_round_trip_in_every_form_of_link() {
    let data = write(&stack(FIELD)).unwrap();
    let digits = data.strip_prefix("v115@").unwrap();
    let (head, tail) = digits.split_at(7);
    for link in [
        data.clone(),
        format!("https://example.org/fumen/?m115@{digits}"),
        format!("https://me@example.org/#?d=d115@{digits}&page=2"),
        format!("  <D115@{head}? \n{tail}>."),
        format!("https://example.org/?v115%40{}", digits.replace('+', "%2B")),
    ] {
        assert_eq!(read(&link), Ok(stack(FIELD)), "{link}");
    }
    assert_eq!(read(&write(&stack("")).unwrap()), Ok(stack("")));
}

#[test]
fn each_fault_is_named() {
    assert_eq!(read("https://example.org/"), Err(DiagramError::NotFumen));
    assert_eq!(read("v110@7eEfC3"), Err(DiagramError::Version("110".into())));
    assert_eq!(read("v115@9g!8"), Err(DiagramError::Symbol('!')));
    assert_eq!(read("v115@9gD8"), Err(DiagramError::CutShort));
    assert_eq!(read("v115@"), Err(DiagramError::CutShort));
    assert_eq!(read("v115@AAAAAAAA"), Err(DiagramError::Damaged));
    assert_eq!(write(&stack(&rows("X.........", 24))), Err(DiagramError::TooHigh));
}

#[test]
fn each_page_rests_on_the_pieces_before_it() {
    for link in [THREE_PIECES, "(fumen.zui.jp/?v115@vhCx?OJT\u{200b}tB\n ywB#english.js)."] {
        let Diagram { pages, end, unread, .. } = pages(link);
        let stacks: Vec<_> = pages.iter().map(|page| page.stack.clone()).collect();
        assert_eq!(stacks, ["", "IIII......", "........OO\nIIII....OO"].map(stack));
        assert_eq!(pages[2].piece.map(|it| it.piece), Some(Piece::L));
        assert_eq!((end.stack, unread), (stack("......L.OO\nIIIILLL.OO"), None));
    }
}

#[test]
fn a_page_that_does_not_lock_neither_clears_rises_nor_mirrors() {
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    (page.field[0], page.garbage_row[0]) = ([CellColor::Grey; 10], CellColor::Grey);
    (page.field[1][0], page.piece) = (CellColor::S, piece(PieceType::T, 4, 5));
    (page.lock, page.rise, page.mirror) = (false, true, true);
    assert_eq!(pages(&fumen.encode()).end.stack, stack("S.........\nXXXXXXXXXX"));
}

#[test]
fn a_comment_lasts_and_a_quiz_follows_the_pieces() {
    let mut fumen = Fumen::default();
    for (y, kind) in (0..).zip([PieceType::T, PieceType::S, PieceType::I]) {
        fumen.add_page().piece = piece(kind, 4, 2 * y);
    }
    fumen.pages[0].comment = Some("#Q=[](I)TS;開幕 100% 🙂".into());
    let Diagram { pages, end, .. } = pages(&fumen.encode());
    let quiz = |hold, queue: &[Piece]| Some(Quiz { hold, queue: queue.to_vec() });
    assert_eq!(pages[0].quiz, quiz(None, &[Piece::I, Piece::T, Piece::S]));
    assert_eq!(pages[1].quiz, quiz(Some(Piece::I), &[Piece::S]));
    assert_eq!(pages[2].quiz, quiz(Some(Piece::I), &[]));
    assert_eq!((end.quiz, end.comment.as_str()), (None, "開幕 100% 🙂"));
}

#[test]
fn the_pages_before_a_fault_are_kept_and_the_fault_is_named() {
    for (link, kept, page, fault) in [
        ("v115@vhCxOJTtBy", 2, 3, Fault::CutShort),
        ("v115@vhCxOJTtB", 2, 3, Fault::CutShort),
        ("v115@vhCxOJT!BywB", 1, 2, Fault::Symbol('!')),
        ("v115@vhAxOJ…", 1, 2, Fault::Symbol('…')),
        ("v115@vhAxOJAAAAAAAA", 1, 2, Fault::Damaged),
        // A piece beyond the wall, and a comment that stops.
        ("v115@vhBxOJRAA", 1, 2, Fault::Damaged),
        ("v115@vhAAgWDA6v", 1, 1, Fault::CutShort),
    ] {
        let diagram = pages(link);
        let wanted = (kept, Some(PageError { page, fault }));
        assert_eq!((diagram.pages.len(), diagram.unread), wanted, "{link}");
    }
}

#[test]
fn practice_opens_at_the_numbered_page_or_else_at_one_with_blocks() {
    let place = |link: &str| PageView::of(link).map(|it| (it.number, it.pages, it.last));
    assert_eq!(place(THREE_PIECES), Ok((4, 3, 4)));
    assert_eq!(place(&format!("{THREE_PIECES}#1 ")), Ok((1, 3, 4)));
    assert_eq!(place(&format!("{THREE_PIECES}#9")), Ok((4, 3, 4)));
    assert_eq!(start_of(&format!("{THREE_PIECES}#2")), Ok(stack("IIII......")));
    let plain = write(&stack("TTSS....OO")).unwrap();
    assert_eq!(place(&plain), Ok((1, 1, 1)));
    assert_eq!(place(&format!("{plain}vhAVBJ")), Ok((1, 2, 3)));
}

/// A page's piece, orientation, place and flags, and a row and a mask of grey cells to add.
type Edit = ((usize, usize, u32, u32), [bool; 3], (usize, u16));

fn written_by_another_program(edits: &[Edit]) -> Fumen {
    use PieceType::{I, J, L, O, S, T, Z};
    use RotationState::{East, North, South, West};
    let mut fumen = Fumen::default();
    for &((kind, turn, x, y), [lock, rise, mirror], (row, mask)) in edits {
        let page = fumen.add_page();
        let rotation = [North, East, South, West][turn];
        let kind = [I, J, L, O, S, T, Z].get(kind);
        page.piece = kind.map(|&kind| fumen::Piece { kind, rotation, x, y });
        (page.lock, page.rise, page.mirror) = (lock, lock && rise, lock && mirror);
        let row = page.field[..6].get_mut(row).unwrap_or(&mut page.garbage_row);
        (0..10).filter(|x| mask >> x & 1 == 1).for_each(|x| row[x] = CellColor::Grey);
    }
    fumen
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_page_is_what_another_program_wrote(edits in prop::collection::vec((
        (0..8_usize, 0..4_usize, 2..8_u32, 2..8_u32),
        any::<[bool; 3]>(),
        (0..8_usize, prop_oneof![Just(0), Just(1023), 0..1024_u16]),
    ), 1..12)) {
        let fumen = written_by_another_program(&edits);
        let diagram = pages(&fumen.encode());
        let stacks: Vec<_> = diagram.pages.into_iter().map(|page| page.stack).collect();
        prop_assert_eq!(stacks, Vec::from_iter(fumen.pages.iter().map(stack_of)));
        let end = fumen.pages[edits.len() - 1].next_page();
        let written = Fumen::decode(&write(&diagram.end.stack).unwrap()).unwrap();
        prop_assert_eq!((written.pages[0].field, diagram.unread), (end.field, None));
    }

    #[test]
    fn any_later_pages_are_read_or_named(data in "(vh[A-D]|[A-Za-z0-9+/]{3}|.){0,30}") {
        let diagram = pages(&format!("v115@vhAAgH{data}"));
        prop_assert!(diagram.unread.is_none_or(|it| it.page == diagram.pages.len() + 1));
    }

    #[test]
    fn any_data_is_read_or_refused(link in "(é|v)115@(vh|9g|[A-Za-z0-9+/]e|.){0,30}") {
        if let Ok(stack) = read(&link) {
            prop_assert_eq!(read(&write(&stack).unwrap()), Ok(stack));
        }
    }
}
