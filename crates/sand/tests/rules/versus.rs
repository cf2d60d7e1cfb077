use plummet_replay::{Simulation, Time};
use plummet_sand::{
    Colour, Event, Field, Game, Grain, Input, Key, Mode, Outlook, Painter, Settings,
};

/// Just after the countdown, on a tower in `columns`.
fn game_with_tower(columns: std::ops::Range<usize>) -> Game {
    let mut field = Field::default();
    for (x, y) in columns.flat_map(|x| (0..12).map(move |y| (x, y))) {
        field.put(x, y, Grain { colour: Colour::Pink, shade: 0 });
    }
    let mut game =
        Game::from_field(1, Settings { mode: Mode::Versus, ..Settings::default() }, field);
    game.advance_to(Time::from_millis(3_000));
    game
}

fn drop_at(game: &mut Game, x: i16, millis: u32) {
    game.advance_to(Time::from_millis(millis));
    for input in [Input::Aim(x), Input::Press(Key::HardDrop), Input::ReleaseAll] {
        game.apply(input);
    }
}

fn grey_grains(game: &Game) -> usize {
    Painter::default().cells(game).iter().filter(|cell| (12..16).contains(*cell)).count()
}

#[test]
fn a_round_counts_down_and_then_grows_harder_with_time_alone() {
    let mut game = game_with_tower(0..0);
    assert_eq!(game.take_events(), [3, 2, 1, 0].map(|number| Event::Counted { number }));
    let (first, mut quick) = (game.status(), game.clone());
    (4..50)
        .for_each(|second| drop_at(&mut quick, [10, 40, 70][second as usize % 3], second * 1_000));
    let [slow, quick] = [game, quick].map(|mut game| {
        game.advance_to(Time::from_millis(60_000));
        game.status()
    });
    assert!(quick.tally.pieces > 40 && slow.tally.pieces < 15, "{quick:?} {slow:?}");
    assert!(slow.line < first.line && slow.damp > first.damp, "{first:?} {slow:?}");
    assert_eq!((slow.line, slow.damp), (quick.line, quick.damp));
}

#[test]
fn grey_sand_is_announced_over_the_highest_dune_and_pours_after_a_piece() {
    let mut game = game_with_tower(60..70);
    game.apply(Input::Receive(2));
    assert!((60..70).contains(&game.status().pour_x.unwrap()));
    drop_at(&mut game, 80, 5_999);
    game.advance_to(Time::from_millis(6_500));
    assert_eq!((grey_grains(&game), game.meter().unwrap().ready), (0, 2));
    drop_at(&mut game, 80, 6_500);
    game.advance_to(Time::from_millis(7_000));
    assert_eq!((grey_grains(&game), game.status().pour_x), (2 * Field::WIDTH, None));
}

#[test]
fn clearing_rows_cancels_grey_sand_and_then_sends_it() {
    let mut game = game_with_tower(0..0);
    game.apply(Input::Receive(1));
    let pieces = (0..12).map(|piece| ([12, 40, 68][piece as usize % 3], 3_100 + piece * 400));
    pieces.for_each(|(x, millis)| drop_at(&mut game, x, millis));
    let attacks: Vec<_> =
        game.take_events().into_iter().filter(|it| matches!(it, Event::Attacked { .. })).collect();
    assert_eq!(
        attacks[..2],
        [(0, 1), (1, 0)].map(|(sent, cancelled)| Event::Attacked { sent, cancelled })
    );
    assert_eq!((grey_grains(&game), game.meter().unwrap().incoming), (0, 0));
}

#[test]
fn the_bot_fills_the_valley() {
    let piece = plummet_blocks::Piece::O;
    let depths = (0..80i16).map(|x| 3 * (x - 56).abs().min(10)).collect();
    for looks_ahead in [false, true] {
        let outlook = Outlook { depths: Vec::clone(&depths), damp: 4, piece, next: piece };
        assert_eq!(outlook.plans(looks_ahead)[0].x, 56);
    }
}
