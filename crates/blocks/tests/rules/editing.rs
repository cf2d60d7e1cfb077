use plummet_blocks::diagram::{self, Quiz};
use plummet_blocks::{Edit, Game, Input, Key, Mode, Piece, Settings, Setup};
use plummet_replay::{Recording, Replay, ReplayError, Simulation, Tape};

use crate::player::{Player, stack};

fn edit(player: &mut Player, edits: impl IntoIterator<Item = Edit>) {
    edits.into_iter().for_each(|edit| player.game.apply(Input::Edit(edit)));
}

fn pieces(game: &Game) -> String {
    game.pose().map(|it| it.piece).into_iter().chain(game.previews()).map(Piece::letter).collect()
}

#[test]
fn a_stroke_of_paint_is_undone_and_redone_whole() {
    let mut player = Player::in_mode(Mode::Practice, "", "OT");
    player.play("drop");
    edit(&mut player, [Edit::Begin, Edit::Paint((0, 0)), Edit::Paint((0, 1)), Edit::Erase((4, 1))]);
    let painted = stack("X....O....\nX...OO....");
    assert_eq!((player.game.stack(), player.pose().piece), (&painted, Piece::T));
    assert_eq!(player.play("undo").game.stack(), &stack("....OO....\n....OO...."));
    assert_eq!(player.play("undo").game.stack(), &stack(""));
    assert_eq!(player.play("redo*5").game.stack(), &painted);
    assert_eq!(player.play("undo drop redo").game.tally().pieces, 2, "a new piece ends redo");
}

#[test]
fn paint_stays_in_sight_and_fills_no_row() {
    let mut player = Player::in_mode(Mode::Practice, "", "");
    let outside = [(-1, 0), (10, 0), (0, 20), (0, -1), (i8::MIN, i8::MAX)];
    edit(&mut player, (0..10).map(|x| (x, 0)).chain(outside).map(Edit::Paint));
    edit(&mut player, outside.map(Edit::Erase));
    assert_eq!(player.game.stack(), &stack("XXXXXXXXX."));
    edit(&mut player, [Edit::AddGarbage; 30]);
    assert_eq!((player.game.stack().grey_rows(), player.game.is_over()), (20, false));
}

#[test]
fn the_pieces_can_be_set_and_mirrored_with_the_field() {
    let mut player = Player::in_mode(Mode::Practice, "LLL.......", "");
    let queue = [Piece::S, Piece::J, Piece::I, Piece::O, Piece::T, Piece::L];
    edit(&mut player, Edit::set_pieces(&queue, Some(Piece::Z)));
    assert_eq!((&*pieces(&player.game), player.game.held()), ("SJIOTL", Some(Piece::Z)));
    edit(&mut player, [Edit::Begin, Edit::Mirror]);
    assert_eq!((&*pieces(&player.game), player.game.held()), ("ZLIOTJ", Some(Piece::S)));
    assert_eq!(player.game.stack(), &stack(".......JJJ"));
}

#[test]
fn no_other_mode_can_be_edited() {
    let mut player = Player::marathon("", "T");
    edit(&mut player, [Edit::Paint((0, 0)), Edit::DealFirst(Piece::I)]);
    assert_eq!((player.game.stack(), player.pose().piece), (&stack(""), Piece::T));
}

#[test]
fn a_quiz_and_every_edit_are_kept_in_a_replay() {
    let quiz = Quiz { hold: Some(Piece::O), queue: vec![Piece::Z, Piece::Z, Piece::I] };
    let link = diagram::write_quiz(&stack("XX........"), &quiz).unwrap();
    let comment = fumen::Fumen::decode(&link).unwrap().pages[0].comment.clone();
    assert_eq!(comment.as_deref(), Some("#Q=[O](Z)ZI"));
    let (field, quiz) = diagram::start_with_quiz(&link).unwrap();
    let recording = |mode| {
        let settings = Settings { mode, ..Settings::default() };
        let field = if mode == Mode::Practice { field.to_string() } else { String::new() };
        let replay =
            Replay { seed: 1, setup: Setup { settings, field }, inputs: vec![], duration_ms: 0 };
        Recording::<Game> { rules: quiz.ruleset(), replay }
    };
    let mut tape = Tape::open(recording(Mode::Practice));
    assert_eq!((&pieces(tape.game())[..3], tape.game().held()), ("ZZI", Some(Piece::O)));

    let edits = [Edit::EraseAll, Edit::Paint((3, 2)), Edit::Paint((-1, 4)), Edit::AddGarbage];
    let edits = edits.into_iter().chain([Edit::Erase((0, 0)), Edit::Mirror, Edit::Hold(None)]);
    let edits = Edit::set_pieces(&[Piece::L], Some(Piece::T)).chain(edits).map(Input::Edit);
    edits
        .chain([Input::Press(Key::HardDrop), Input::Undo, Input::Redo])
        .for_each(|it| tape.apply(it));
    let read = Recording::<Game>::from_bytes(&tape.recording().to_bytes().unwrap()).unwrap();
    assert_eq!(read.replay.inputs, tape.replay().inputs);
    assert_eq!(read.play_through().unwrap().view(), tape.game().view());

    let sample = Recording::<Game>::from_bytes(include_bytes!("edited.plummet")).unwrap();
    assert_eq!(sample.play_through().unwrap().view(), tape.game().view());

    let ranked = Recording::<Game>::from_bytes(&recording(Mode::Sprint).to_bytes().unwrap());
    assert!(matches!(ranked, Err(ReplayError::Malformed(_))));
}
