//! Playing chosen placements in the real game, with real keys.

use plummet_blocks::{Clear, Event, Game, Mode, Piece, Settings, Shape, Spin, Stack};
use plummet_blocks_bot::{Placement, Stroke, strokes_for};
use plummet_replay::Simulation;

/// Practice on `stack`, with `queue` as its first pieces.
pub(crate) fn practice(stack: Stack, queue: &[Piece]) -> Game {
    let settings = Settings { mode: Mode::Practice, ..Settings::default() };
    Game::from_position(0, settings, stack, queue).for_study(settings.handling)
}

/// Presses the keys for a placement. Returns what happened, or `None` if no keys lead there.
pub(crate) fn play(game: &mut Game, placement: Placement) -> Option<Vec<Event>> {
    let strokes = strokes_for(game, placement)?;
    game.take_events();
    strokes.into_iter().flat_map(Stroke::inputs).for_each(|input| game.apply(input));
    Some(game.take_events())
}

/// As [`play`], with the best spin that the place can be reached by.
pub(crate) fn place(game: &mut Game, shape: Shape) -> Option<Vec<Event>> {
    let pose = shape.pose()?;
    let spins = [Spin::Full, Spin::Mini, Spin::None].into_iter();
    let mut spins = spins.filter(|&spin| spin == Spin::None || shape.piece == Piece::T);
    spins.find_map(|spin| play(game, Placement { pose, spin }))
}

/// The piece that locked among `events`.
pub(crate) fn locked(events: &[Event]) -> Option<Shape> {
    events.iter().find_map(|event| match *event {
        Event::Locked { piece, mut cells } => {
            cells.sort_unstable();
            Some(Shape { piece, cells })
        }
        _ => None,
    })
}

pub(crate) fn scored(events: &[Event]) -> Option<Clear> {
    events.iter().find_map(|it| if let Event::Scored { clear } = it { Some(*clear) } else { None })
}
