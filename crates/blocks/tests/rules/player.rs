use plummet_blocks::{
    Cell, Clear, Ending, Event, Game, Handling, Input, Key, Mode, Phase, Piece, Pose, Settings,
    Stack,
};
use plummet_replay::{Simulation, Time};

pub fn stack(drawing: &str) -> Stack {
    drawing.parse().expect("a well-drawn field")
}

/// A game, and a player who follows scripts.
pub struct Player {
    pub game: Game,
    pub now: u32,
    pub events: Vec<Event>,
}

impl Player {
    pub fn new(settings: Settings, drawing: &str, queue: &str) -> Player {
        let queue: Vec<_> = queue.chars().filter_map(Piece::from_letter).collect();
        let game = Game::from_position(1, settings, stack(drawing), &queue);
        Player { game, now: 0, events: Vec::new() }
    }

    pub fn in_mode(mode: Mode, drawing: &str, queue: &str) -> Player {
        Player::new(Settings { mode, ..Settings::default() }, drawing, queue)
    }

    pub fn marathon(drawing: &str, queue: &str) -> Player {
        Player::in_mode(Mode::Marathon, drawing, queue)
    }

    pub fn with_handling(handling: Handling, drawing: &str, queue: &str) -> Player {
        Player::new(Settings { handling, ..Settings::default() }, drawing, queue)
    }

    /// Follows words such as `left` (a tap), `+left` (down), `-left` (up), `~left` (by a finger),
    /// `250` (a wait in milliseconds), `land` (to the ground in no time) and `left*3`.
    pub fn play(&mut self, script: &str) -> &mut Player {
        for word in script.split_whitespace() {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            (0..times.parse::<u32>().expect("a count")).for_each(|_| self.follow(word));
        }
        self.events.extend(self.game.take_events());
        self
    }

    fn follow(&mut self, word: &str) {
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            self.now += word.parse::<u32>().expect("milliseconds");
            return self.game.advance_to(Time::from_millis(self.now));
        }
        let inputs = match word.split_at(1) {
            ("+", name) => vec![Input::Press(key(name))],
            ("-", name) => vec![Input::Release(key(name))],
            ("~", name) => Input::gesture(key(name)).to_vec(),
            _ if word == "land" => vec![Input::StepDown; 40],
            _ if word == "step" => vec![Input::StepDown],
            _ if word == "blur" => vec![Input::ReleaseAll],
            _ if word == "undo" => vec![Input::Undo],
            _ if word == "redo" => vec![Input::Redo],
            _ => vec![Input::Press(key(word)), Input::Release(key(word))],
        };
        inputs.into_iter().for_each(|input| self.game.apply(input));
    }

    pub fn pose(&self) -> Pose {
        self.game.pose().expect("a piece in play")
    }

    pub fn cells(&self) -> [Cell; 4] {
        self.pose().footprint()
    }

    /// The column of the piece's leftmost cell.
    pub fn x(&self) -> i8 {
        self.cells()[0].0
    }

    /// The row of the piece's lowest cell.
    pub fn y(&self) -> i8 {
        self.pose().bottom()
    }

    pub fn locked(&self) -> u32 {
        self.game.view().tally.pieces
    }

    pub fn clears(&self) -> Vec<Clear> {
        let clear = |event: &Event| match event {
            Event::Scored { clear } => Some(*clear),
            _ => None,
        };
        self.events.iter().filter_map(clear).collect()
    }

    pub fn points(&self) -> Vec<u64> {
        self.clears().iter().map(|clear| clear.points).collect()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.game.view().phase {
            Phase::Over { ending } => Some(ending),
            _ => None,
        }
    }

    #[track_caller]
    pub fn assert_stack(&self, drawing: &str) {
        assert_eq!(self.game.stack().to_string(), stack(drawing).to_string());
    }
}

fn key(name: &str) -> Key {
    match name {
        "left" => Key::Left,
        "right" => Key::Right,
        "soft" => Key::SoftDrop,
        "drop" => Key::HardDrop,
        "cw" => Key::Clockwise,
        "ccw" => Key::Anticlockwise,
        "half" => Key::HalfTurn,
        "hold" => Key::Hold,
        _ => panic!("no key is called {name}"),
    }
}

/// `row`, `count` times over.
pub fn rows(row: &str, count: usize) -> String {
    format!("{row}\n").repeat(count)
}
