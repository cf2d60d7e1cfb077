use plummet_blocks::{Clear, Event, Handling, Input, Key, Piece, Shape, Spin};
use plummet_blocks_bot::{Placement, Position, Stroke, strokes_for};
use plummet_blocks_coach::drills::openers::{Opener, OpenerName};
use plummet_blocks_coach::drills::{Attempt, Exercise, Goal, Miss, Status, finesse, puzzles};
use plummet_replay::Rng;

fn start(exercise: &Exercise) -> Attempt {
    Attempt::new(exercise.clone(), Handling::default())
}

fn tap(attempt: &mut Attempt, keys: &[Key]) -> Status {
    keys.iter().flat_map(|&key| Stroke::Tap(key).inputs()).for_each(|input| attempt.apply(input));
    attempt.progress().status
}

/// Plays the solution by real keys, checks that only its last piece solves it, and returns its clears.
fn solve(exercise: &Exercise) -> Vec<Clear> {
    let mut attempt = start(exercise);
    for shape in &exercise.solution {
        let (progress, pose) = (attempt.progress(), shape.pose().expect("a piece"));
        assert_eq!(progress.status, Status::Playing, "{exercise:?}");
        assert!(!progress.guide.is_empty());
        let spins = [Spin::Full, Spin::Mini, Spin::None].into_iter();
        let strokes =
            spins.filter_map(|spin| strokes_for(attempt.game(), Placement { pose, spin })).next();
        strokes
            .expect("keys")
            .into_iter()
            .flat_map(Stroke::inputs)
            .for_each(|it| attempt.apply(it));
    }
    assert_eq!(attempt.progress().status, Status::Solved, "{exercise:?}");
    let clear = |event| if let Event::Scored { clear } = event { Some(clear) } else { None };
    attempt.take_events().into_iter().filter_map(clear).filter(|it| it.rows > 0).collect()
}

#[test]
fn every_opener_and_its_mirror_is_built_in_the_game_and_gets_its_clears() {
    let mut rng = Rng::new(1);
    assert_eq!(Opener::all().count(), 12);
    for opener in Opener::all().flat_map(|opener| [opener; 3]) {
        let exercise = opener.exercise(&mut rng);
        let clears = solve(&exercise);
        let spins: Vec<_> =
            clears.iter().filter(|it| it.spin == Spin::Full).map(|it| it.rows).collect();
        match opener.name {
            OpenerName::Tki | OpenerName::Mko | OpenerName::Albatross => assert_eq!(spins, [2]),
            OpenerName::DtCannon => assert_eq!(spins, [2, 3]),
            OpenerName::Hachispin => assert_eq!(spins, [1, 3]),
            OpenerName::PerfectClear => assert!(clears.last().unwrap().perfect),
        }
        assert!(Opener::allowed_by(&exercise.queue).contains(&opener), "{opener:?}");
    }
}

#[test]
fn a_bag_allows_only_the_openers_that_its_order_suits() {
    let allows = |bag: &str, is_mirrored| {
        let bag: Vec<_> = bag.chars().filter_map(Piece::from_letter).collect();
        Opener::allowed_by(&bag).contains(&Opener { name: OpenerName::Tki, is_mirrored })
    };
    // Its Z and S lie on the I, and only one of them can wait in hold.
    assert!(allows("ILOSZJT", false) && allows("SILOZJT", false) && allows("ZILOSJT", true));
    assert!(!allows("SZJTLOI", false) && !allows("SZJTLOI", true));
}

#[test]
fn an_opener_fails_at_a_piece_outside_its_outline() {
    let exercise = Opener::all().next().unwrap().exercise(&mut Rng::new(1));
    let status = tap(&mut start(&exercise), &[Key::Clockwise, Key::HardDrop]);
    assert_eq!(status, Status::Failed { miss: Miss::WrongPlace });
}

#[test]
fn every_puzzle_is_solved_by_its_solution_and_not_by_dropping_blindly() {
    let (mut rng, mut lucky) = (Rng::new(2), 0);
    for level in (1..=puzzles::TOP_LEVEL).flat_map(|level| [level; 4]) {
        let spin = puzzles::spin(&mut rng, level);
        let Goal::Spin { rows } = spin.goal else { panic!("{spin:?}") };
        assert_eq!(solve(&spin).last().map(|it| (it.spin, it.rows)), Some((Spin::Full, rows)));
        let position = Position::of(&spin.start()).unwrap();
        let shortest = (1..=level).find(|&pieces| puzzles::can_spin(&position, rows, pieces));
        assert_eq!((spin.solution.len(), shortest), (level, Some(level)));

        let (dig, clear) =
            (puzzles::downstack(&mut rng, level), puzzles::perfect_clear(&mut rng, level));
        assert_eq!(dig.start().stack().grey_rows() as usize, level + 1);
        assert!(solve(&dig).iter().map(|it| usize::from(it.rows)).sum::<usize>() > level);
        assert!(solve(&clear).last().unwrap().perfect && clear.solution.len() == level + 1);
        for exercise in [spin, dig, clear] {
            let status = tap(&mut start(&exercise), &[Key::HardDrop; 8]);
            lucky += usize::from(status != Status::Failed { miss: Miss::OutOfPieces });
        }
    }
    assert!(lucky <= 1, "{lucky}");
}

#[test]
fn finesse_wants_the_place_and_the_fewest_presses_and_favours_misses() {
    let weak = Shape { piece: Piece::O, cells: [(3, 0), (3, 1), (4, 0), (4, 1)] };
    assert_eq!(finesse::place_name(weak), "O30314041");
    let mut rng = Rng::new(3);
    let mut draw =
        |count| finesse::exercise(&mut rng, |name| if name == "O30314041" { count } else { 0 });
    let mut weak_ones = |count| {
        (0..300).map(|_| draw(count)).filter(|it| it.solution == [weak]).collect::<Vec<_>>()
    };
    let (usual, favoured) = (weak_ones(0), weak_ones(3));
    assert!(usual.len() < 10 && favoured.len() > 60, "{} {}", usual.len(), favoured.len());

    let play = |keys: &[Key]| tap(&mut start(&favoured[0]), keys);
    assert_eq!(play(&[Key::Hold, Key::Left, Key::HardDrop]), Status::Solved);
    assert_eq!(play(&[Key::HardDrop]), Status::Failed { miss: Miss::WrongPlace });
    let roundabout = [Key::Left, Key::Left, Key::Right, Key::HardDrop];
    assert_eq!(play(&roundabout), Status::Failed { miss: Miss::ExtraPresses });
    let mut attempt = start(&favoured[0]);
    tap(&mut attempt, &[Key::HardDrop]);
    attempt.apply(Input::Press(Key::HardDrop));
    assert_eq!(attempt.game().tally().pieces, 1, "a failed attempt takes no more input");
}
