use plummet_blocks::{Game, Handling, Input, Key};
use plummet_replay::SoloGame;
use plummet_versus::{Arena, Client, Cursor};

/// Presses soft drop once a second without letting go, with a frame and a message every `gap_ms`.
/// Returns the pieces placed.
fn pieces_placed(is_guarded: bool, gap_ms: usize) -> u32 {
    let mut arena = Arena::new(SoloGame::Blocks, 2, 1, 7);
    let handling = Handling { soft_drop_factor: None, ..Handling::default() };
    let (mut client, mut cursor) = (Client::<Game>::new(2, handling), Cursor::playing(0));
    client.guard_soft_drop(is_guarded);
    arena.begin(0);
    let mut next_press = 4_000;
    for now in (0..6_900).step_by(gap_ms) {
        if let Some(bulletin) = arena.bulletin(&mut cursor, now) {
            assert_eq!(bulletin.handback.as_ref().and_then(|it| it.cause), None, "at {now}");
            client.hear(bulletin, now);
        }
        client.advance(now);
        if now >= next_press {
            client.apply(Input::Press(Key::SoftDrop), now);
            next_press += 1_000;
        }
        if let Some(play) = client.flush() {
            arena.play(0, &play, now);
        }
    }
    client.board(0).game().tally().pieces
}

#[test]
fn a_guarded_soft_drop_places_a_piece_for_each_press_and_the_arena_agrees() {
    assert_eq!(pieces_placed(false, 16), 5);
    for gap_ms in [1, 16, 100, 250] {
        assert_eq!(pieces_placed(true, gap_ms), 3, "{gap_ms}");
    }
}
