//! Where a piece can get to, for every position at once.
//!
//! The piece and the plane's size are constants, so each use compiles to straight runs of shifts.
//! The search stops as soon as it has reached every place where the piece could rest.

use plummet_blocks::{Field, Piece, Pose};

use crate::outline::{Outline, SYSTEM};
use crate::plane::Plane;

/// Above a stack no higher than this, the piece can get to every position in every orientation.
pub(crate) const LOW_STACK: usize = 17;
const SPAWN_ROW: i8 = 20;

/// Repeats a body with each number as a constant, where a loop might be left rolled.
macro_rules! for_each {
    ($name:ident in [$($number:literal),+] $body:block) => {
        $({
            const $name: usize = $number;
            $body
        })+
    };
}

/// Each array is by orientation.
pub(crate) struct Reach<const PIECE: usize, const WORDS: usize> {
    field: Plane<WORDS>,
    blocked: [Plane<WORDS>; 4],
    reached: [Plane<WORDS>; 4],
}

/// Resting places that a turn reaches as a spin. A place is in one of the two at most.
pub(crate) struct Spins<const WORDS: usize> {
    pub full: [Plane<WORDS>; 4],
    pub mini: [Plane<WORDS>; 4],
}

impl<const PIECE: usize, const WORDS: usize> Reach<PIECE, WORDS> {
    pub const OUTLINES: [Outline; 4] = Outline::all(Piece::ALL[PIECE]);
    pub const SHAPES: usize = Outline::shapes(Piece::ALL[PIECE]);
    /// The highest stack that the plane can search. A kick may start a row or two above it.
    pub const MAX_STACK: usize =
        Plane::<WORDS>::ROWS - if PIECE == Piece::I as usize { 2 } else { 1 };
    const IS_FULL_SIZE: bool = Plane::<WORDS>::ROWS > Field::HEIGHT as usize;

    #[inline]
    pub fn search(field: Plane<WORDS>) -> Self {
        let mut reach = Self::start(field);
        if !reach.is_complete() {
            reach.explore(false);
        }
        reach
    }

    /// A fixed number of steps with no branch, so that vectors can take several fields at once.
    /// Also returns whether those steps have found every resting place. Only for a low stack.
    #[inline(always)]
    pub fn glance(field: Plane<WORDS>) -> (Self, bool) {
        let mut reach = Self::start(field);
        reach.step(Self::SHAPES);
        reach.step(Self::SHAPES);
        reach.step(Self::SHAPES);
        let mut grown = reach.step(Self::SHAPES);
        reach.copy_shapes(Self::SHAPES);
        if Self::SHAPES > 1 {
            for_each!(TO in [0, 1, 2, 3] {
                grown = grown | reach.turn_into::<TO>();
            });
        }
        let is_settled = grown.is_empty() | reach.is_complete();
        (reach, is_settled)
    }

    /// With the positions that a piece reaches by falling straight down, or else with its spawn.
    #[inline(always)]
    fn start(mut field: Plane<WORDS>) -> Self {
        if Self::IS_FULL_SIZE {
            field = field | !Plane::rows(Field::HEIGHT as usize);
        }
        let mut reach = Reach { field, blocked: [field; 4], reached: [Plane::EMPTY; 4] };
        for_each!(FACING in [0, 1, 2, 3] {
            let [a, b, c, d] = Self::OUTLINES[FACING % Self::SHAPES].cells;
            let blocked = field.obstructing(a)
                | field.obstructing(b)
                | field.obstructing(c)
                | field.obstructing(d);
            reach.blocked[FACING] = blocked;
            if !Self::IS_FULL_SIZE {
                reach.reached[FACING] = !blocked.shadow();
            }
        });
        if Self::IS_FULL_SIZE {
            reach.spawn();
        }
        reach
    }

    /// By shape, the resting places that have been reached.
    #[inline(always)]
    pub fn resting(&self) -> [Plane<WORDS>; 4] {
        let mut resting = [Plane::EMPTY; 4];
        for_each!(FACING in [0, 1, 2, 3] {
            let shape = FACING % Self::SHAPES;
            resting[shape] = resting[shape] | self.reached[FACING] & self.supported(shape);
        });
        resting
    }

    /// Only for the T.
    pub fn spins(&mut self) -> Spins<WORDS> {
        let (mut cornered, mut facing_corners) = ([Plane::EMPTY; 4], [Plane::EMPTY; 4]);
        for_each!(FACING in [0, 1, 2, 3] {
            let (left, bottom) = Self::OUTLINES[FACING].inset;
            // Clockwise from the top left, so that the two in front start at the orientation.
            let corners = [
                self.field.obstructing((-left, 2 - bottom)),
                self.field.obstructing((2 - left, 2 - bottom)),
                self.field.obstructing((2 - left, -bottom)),
                self.field.obstructing((-left, -bottom)),
            ];
            let [a, b, c, d] = corners;
            cornered[FACING] = (a & b & (c | d) | c & d & (a | b)) & self.supported(FACING);
            facing_corners[FACING] = corners[FACING] & corners[(FACING + 1) % 4];
        });
        let mut spins = Spins { full: [Plane::EMPTY; 4], mini: [Plane::EMPTY; 4] };
        if (cornered[0] | cornered[1] | cornered[2] | cornered[3]).is_empty() {
            return spins;
        }
        self.explore(true);
        for_each!(TO in [0, 1, 2, 3] {
            let (one, other) = (self.turned_into::<TO, 0>(), self.turned_into::<TO, 1>());
            let spun = (one.by_any_kick | other.by_any_kick) & cornered[TO];
            spins.full[TO] = spun & (facing_corners[TO] | one.by_last_kick | other.by_last_kick);
            spins.mini[TO] = spun & !spins.full[TO];
        });
        spins
    }

    fn spawn(&mut self) {
        let (pose, (left, bottom)) =
            (Pose::spawn(SYSTEM, Piece::ALL[PIECE], SPAWN_ROW), Self::OUTLINES[0].inset);
        let open = !self.blocked[0];
        let spawn = Plane::cell((pose.corner.0 + left, pose.corner.1 + bottom)) & open;
        let lower = spawn.moved((0, -1)) & open;
        self.reached[0] = if lower.is_empty() { spawn } else { lower };
    }

    /// Free positions with something underneath.
    #[inline(always)]
    fn supported(&self, facing: usize) -> Plane<WORDS> {
        self.blocked[facing].obstructing((0, -1)) & !self.blocked[facing]
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let (resting, mut missed) = (self.resting(), Plane::EMPTY);
        for_each!(SHAPE in [0, 1, 2, 3] {
            if SHAPE < Self::SHAPES {
                missed = missed | self.supported(SHAPE) & !resting[SHAPE];
            }
        });
        missed.is_empty()
    }

    #[inline(never)]
    fn explore(&mut self, exhaustively: bool) {
        // Above a low stack, orientations of the same shape start alike and so spread alike.
        let mut distinct = if Self::IS_FULL_SIZE || exhaustively { 4 } else { Self::SHAPES };
        loop {
            self.spread(distinct);
            if Self::SHAPES == 1 || !exhaustively && self.is_complete() || !self.turn() {
                return;
            }
            distinct = 4;
        }
    }

    /// Adds all that shifts and drops can reach.
    #[inline(always)]
    fn spread(&mut self, distinct: usize) {
        while !self.step(distinct).is_empty() {}
        self.copy_shapes(distinct);
    }

    /// Adds, and returns, what one shift or drop reaches in the first `distinct` orientations.
    #[inline(always)]
    fn step(&mut self, distinct: usize) -> Plane<WORDS> {
        let mut grown = Plane::EMPTY;
        for_each!(FACING in [0, 1, 2, 3] {
            if FACING < distinct {
                let reached = self.reached[FACING];
                let near = reached.moved((1, 0)) | reached.moved((-1, 0)) | reached.moved((0, -1));
                let fresh = near & !self.blocked[FACING] & !reached;
                (self.reached[FACING], grown) = (reached | fresh, grown | fresh);
            }
        });
        grown
    }

    /// Gives each later orientation what the one of the same shape has reached.
    #[inline(always)]
    fn copy_shapes(&mut self, distinct: usize) {
        for_each!(FACING in [1, 2, 3] {
            if FACING >= distinct {
                self.reached[FACING] = self.reached[FACING % Self::SHAPES];
            }
        });
    }

    /// Adds all that one turn can reach. Returns whether anything was added.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        let mut grown = Plane::EMPTY;
        for_each!(TO in [0, 1, 2, 3] {
            if !(!(self.reached[TO] | self.blocked[TO])).is_empty() {
                grown = grown | self.turn_into::<TO>();
            }
        });
        !grown.is_empty()
    }

    /// Adds, and returns, what one turn reaches in one orientation.
    #[inline(always)]
    fn turn_into<const TO: usize>(&mut self) -> Plane<WORDS> {
        let (one, other) = (self.turned_into::<TO, 0>(), self.turned_into::<TO, 1>());
        let fresh = (one.by_any_kick | other.by_any_kick) & !self.reached[TO];
        self.reached[TO] = self.reached[TO] | fresh;
        fresh
    }

    /// Where a turn takes the reached positions: each by the first kick that fits.
    #[inline(always)]
    fn turned_into<const TO: usize, const TURN: usize>(&self) -> Turned<WORDS> {
        let from = (TO + 4 - Outline::TURNS[TURN] as usize) % 4;
        let (mut waiting, blocked) = (self.reached[from], self.blocked[TO]);
        let kicks = Self::OUTLINES[from].kicks[TURN];
        let (mut tried, mut last) = (Plane::EMPTY, Plane::EMPTY);
        for_each!(TEST in [0, 1, 2, 3, 4] {
            if TEST != 0 {
                waiting = waiting & blocked.obstructing(kicks[TEST.saturating_sub(1)]);
            }
            tried = tried | last;
            last = waiting.moved(kicks[TEST]);
        });
        Turned { by_any_kick: (tried | last) & !blocked, by_last_kick: last & !blocked }
    }
}

struct Turned<const WORDS: usize> {
    by_any_kick: Plane<WORDS>,
    by_last_kick: Plane<WORDS>,
}

/// Calls a function with a piece as its constant, for a piece that is known only at run time.
macro_rules! with_piece {
    ($piece:expr, $function:ident($($argument:expr),*)) => {
        match $piece {
            Piece::I => $function::<0>($($argument),*),
            Piece::O => $function::<1>($($argument),*),
            Piece::T => $function::<2>($($argument),*),
            Piece::J => $function::<3>($($argument),*),
            Piece::L => $function::<4>($($argument),*),
            Piece::S => $function::<5>($($argument),*),
            Piece::Z => $function::<6>($($argument),*),
        }
    };
}

pub(crate) use with_piece;
