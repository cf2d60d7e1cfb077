use plummet_blocks::diagram::{DiagramError, read, write};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::player::{rows, stack};

const FIELD: &str = "T.........\nTTSS....OO\nTSSXJLZIOO";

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

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_data_is_read_or_refused(link in "(é|v)115@(vh|9g|[A-Za-z0-9+/]e|.){0,30}") {
        if let Ok(stack) = read(&link) {
            prop_assert_eq!(read(&write(&stack).unwrap()), Ok(stack));
        }
    }
}
